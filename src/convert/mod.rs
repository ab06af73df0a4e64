//! Writes a checked match in any format, and names what that changes.

mod annotations;
mod anonymize;
mod comments;
mod complete;
mod merged;
mod pseudonyms;
mod restate;
mod verify;

use std::io;

use complete::{Needs, complete};
pub use merged::MergedFile;
pub use pseudonyms::Pseudonyms;
pub use restate::restate;

use crate::analysis::Analysis;
use crate::checked::CheckedMatch;
use crate::format::{Annotations, Format, Target};

/// How the steps of a play are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Notation {
    /// One step for each die, which every program reads: 24/18 18/13
    Single,
    /// A checker's steps joined and repeats counted: 24/13, 8/5(2)
    Joined,
}

impl Notation {
    pub(crate) fn usual_in(format: Format) -> Self {
        if format == Format::Mat { Self::Single } else { Self::Joined }
    }
}

/// A match in another format. A [`MergedFile`] joins several.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Converted {
    /// The whole file.
    pub text: String,
    /// What the format could not hold, for people to read.
    pub losses: Vec<String>,
    target: Target,
    /// In JSON, the match without the file around it.
    json_entry: Option<String>,
}

impl CheckedMatch {
    /// The match in the format `target`, errors and all, with the plays in `notation` or as the format usually has
    /// them. With [`pseudonyms`](Pseudonyms) for the two players, it also drops every comment, and every tag that
    /// sets no rule. SGF keeps a [stored analysis](Analysis::stored).
    pub fn convert_with(
        &self,
        target: Target,
        notation: Option<Notation>,
        pseudonyms: Option<&[String; 2]>,
    ) -> Converted {
        let annotations = match target {
            Target::Sgf => annotations::of_stored(self, pseudonyms.is_some()),
            _ => Annotations::new(),
        };
        self.annotated(target, notation, pseudonyms, annotations)
    }

    /// The match as SGF, with `analysis` in the form in which GNU Backgammon shows its own.
    pub fn to_sgf_with(&self, analysis: &Analysis) -> Converted {
        self.annotated(Target::Sgf, None, None, annotations::of_analysis(self, analysis))
    }

    fn annotated(
        &self,
        target: Target,
        notation: Option<Notation>,
        pseudonyms: Option<&[String; 2]>,
        annotations: Annotations,
    ) -> Converted {
        let mut record = complete(self, Needs::of(target, notation));
        let annotations = annotations::moved(annotations, self.record(), &record);
        if let Some(names) = pseudonyms {
            anonymize::anonymize(&mut record, names);
        }
        let (written, mut losses) = target.write(&record, &annotations);
        // Writing to memory cannot fail.
        let text = whole_file(target, &written).unwrap_or_default();
        verify::verify(self, &record, target, &text, &mut losses);
        let json_entry = if target == Target::Json { Some(written) } else { None };
        Converted { text, losses: losses.into_iter().collect(), target, json_entry }
    }
}

fn whole_file(target: Target, written: &str) -> io::Result<String> {
    let mut file = MergedFile::new(target, Vec::new())?;
    file.add_text(written)?;
    String::from_utf8(file.finish()?).map_err(io::Error::other)
}
