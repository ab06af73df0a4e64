//! Turns a replayed match back into a record that a writer can take.

mod complete;
mod restate;

pub use complete::{Needs, complete};
pub use restate::restate;

use crate::format::Format;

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
