//! Writes records in any format, and keeps a list of what the format cannot hold.

use super::{Losses, json, mat, plain, sgf};
use crate::record::Record;

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Target {
    /// Two-column match text, which every backgammon program reads
    Mat,
    /// One action a line
    Plain,
    /// GNU Backgammon's Smart Game Format
    Sgf,
    /// bgtool's JSON record
    Json,
}

impl Target {
    /// The target that a file name's extension stands for.
    pub(crate) fn of_extension(extension: &str) -> Option<Self> {
        let known = [("mat", Self::Mat), ("txt", Self::Plain), ("sgf", Self::Sgf), ("json", Self::Json)];
        known.into_iter().find(|(known, _)| extension.eq_ignore_ascii_case(known)).map(|(_, target)| target)
    }
}

/// Takes records in which every seat is certain and every game has its number and score.
pub struct Writer {
    target: Target,
    matches: Vec<String>,
    losses: Losses,
}

impl Writer {
    pub fn new(target: Target) -> Self {
        Self { target, matches: Vec::new(), losses: Losses::new() }
    }

    pub fn add(&mut self, record: &Record<'_>) {
        self.losses.extend(record.departures.iter().map(ToString::to_string));
        self.matches.push(match self.target {
            Target::Mat => mat::write(record, &mut self.losses),
            Target::Plain => plain::write(record, &mut self.losses),
            Target::Sgf => sgf::write(record, &mut self.losses),
            Target::Json => json::write(record),
        });
    }

    /// The file's text, and the losses.
    pub fn finish(self) -> (String, Vec<String>) {
        let text = match self.target {
            Target::Json => json::enclose(&self.matches),
            _ => self.matches.join("\n"),
        };
        (text, self.losses.into_iter().collect())
    }
}
