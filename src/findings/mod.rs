//! The kinds of fault: each one's stable name, severity, facts and explanation.

mod catalogue;
mod message;
mod problem;
mod rule;

pub use catalogue::Explanation;
pub use problem::{CubeSequence, Problem};
pub use rule::{Rule, Severity};

use crate::record::Span;
use crate::rules::{Player, Position};
use crate::timeline::Place;

/// A problem, and where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breach {
    pub problem: Problem,
    pub span: Span,
    /// The index of the game in its record.
    pub game: Option<usize>,
    pub action: Option<FoundAction>,
}

/// The action that a finding is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FoundAction {
    /// The index in the record's game.
    pub index: usize,
    pub place: Place,
    pub player: Player,
    /// Before the action, if it can be trusted.
    pub position: Option<Position>,
}

impl Breach {
    pub fn rule(&self) -> Rule {
        self.problem.rule()
    }

    pub fn is_error(&self) -> bool {
        self.rule().severity() == Severity::Error
    }
}
