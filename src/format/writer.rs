//! Writes records in any format, and keeps a list of what the format cannot hold.

use super::{Annotations, Format, Losses, json, mat, plain, sgf};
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
    /// One match, and sentences on what was left out or changed. Every seat in `record` must be certain, and every
    /// game must have its number and score. Only SGF takes `annotations`.
    pub(crate) fn write(self, record: &Record<'_>, annotations: &Annotations) -> (String, Losses) {
        let mut losses: Losses = record.departures.iter().map(ToString::to_string).collect();
        let mut actions = record.games.iter().flat_map(|game| &game.actions);
        if self != Self::Sgf && actions.any(|action| action.notes.analysis.is_some()) {
            losses.insert("left out: the stored analysis".into());
        }
        let text = match self {
            Self::Mat => mat::write(record, &mut losses),
            Self::Plain => plain::write(record, &mut losses),
            Self::Sgf => sgf::write(record, annotations, &mut losses),
            Self::Json => json::write(record),
        };
        (text, losses)
    }

    pub(crate) fn format(self) -> Format {
        match self {
            Self::Mat => Format::Mat,
            Self::Plain => Format::Plain,
            Self::Sgf => Format::Sgf,
            Self::Json => Format::Json,
        }
    }

    /// The usual extension of a file name, without its dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Mat => "mat",
            Self::Plain => "txt",
            Self::Sgf => "sgf",
            Self::Json => "json",
        }
    }

    /// The target that a file name's extension stands for.
    pub fn of_extension(extension: &str) -> Option<Self> {
        let all = [Self::Mat, Self::Plain, Self::Sgf, Self::Json];
        all.into_iter().find(|target| extension.eq_ignore_ascii_case(target.extension()))
    }
}
