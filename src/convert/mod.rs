//! Writes a checked match in any format, and names what that changes.

mod anonymize;
mod comments;
mod complete;
mod restate;
mod verify;

pub use anonymize::Pseudonyms;
use complete::{Needs, complete};
pub use restate::restate;

use crate::checked::CheckedMatch;
use crate::format::{Format, Losses, Target};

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

/// A file that holds the match, and sentences on what was left out or changed.
/// With `pseudonyms` it is anonymized.
pub fn write(
    checked: &CheckedMatch,
    target: Target,
    notation: Option<Notation>,
    pseudonyms: Option<&[String; 2]>,
) -> (String, Losses) {
    let mut record = complete(checked, Needs::of(target, notation));
    if let Some(names) = pseudonyms {
        anonymize::anonymize(&mut record, names);
    }
    let (text, mut losses) = target.write(&record);
    let text = target.enclose(&text);
    verify::verify(checked, &record, target, &text, &mut losses);
    (text, losses)
}
