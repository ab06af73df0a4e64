//! A checked match, written anew.

use crate::checked::CheckedMatch;
use crate::convert::{Notation, restate, write};
use crate::format::{Target, tidy};

/// A match in another format.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Converted {
    /// The whole file.
    pub text: String,
    /// What the format could not hold, for people to read.
    pub losses: Vec<String>,
}

impl CheckedMatch {
    /// The match in the format `target`, errors and all.
    pub fn convert(&self, target: Target) -> Converted {
        let (text, losses) = write(self, target, None, None);
        Converted { text: target.enclose(&text), losses: losses.into_iter().collect() }
    }

    /// The text as `bgtool fmt` prints it, or `None` unless it is `.mat` or plain.
    pub fn tidy(&self) -> Option<String> {
        self.tidy_in(Notation::usual_in(self.format()))
    }

    /// As [`tidy`](Self::tidy), with the plays in this notation.
    pub fn tidy_in(&self, notation: Notation) -> Option<String> {
        self.format().is_line_based().then(|| tidy(&restate(self, notation), self.format()))
    }
}
