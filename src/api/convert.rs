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
    target: Target,
}

impl Converted {
    /// The match without the [frame](Target::frame) of its file, so that several can be joined in one.
    pub fn unframed(&self) -> &str {
        let [start, _, end] = self.target.frame();
        self.text.strip_prefix(start).and_then(|rest| rest.strip_suffix(end)).unwrap_or(&self.text)
    }
}

impl CheckedMatch {
    /// The match in the format `target`, errors and all.
    pub fn convert(&self, target: Target) -> Converted {
        self.convert_with(target, None, None)
    }

    /// As [`convert`](Self::convert), with the plays in `notation`. With [`pseudonyms`](crate::Pseudonyms) for the
    /// two players, it also drops every comment, and every tag that sets no rule.
    pub fn convert_with(
        &self,
        target: Target,
        notation: Option<Notation>,
        pseudonyms: Option<&[String; 2]>,
    ) -> Converted {
        let (text, losses) = write(self, target, notation, pseudonyms);
        Converted { text, losses: losses.into_iter().collect(), target }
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
