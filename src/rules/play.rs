//! Plays as single steps.

use tinyvec::ArrayVec;

use super::{Board, Point, PointSet};

/// One checker moved by one die.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Step {
    pub from: Point,
    pub to: Point,
    pub hit: bool,
}

/// The steps of one turn, in an order in which they can be made.
pub type Play = ArrayVec<[Step; 4]>;

/// A play that the rules allow, and the board it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LegalPlay {
    pub steps: Play,
    pub after: Board,
}

impl LegalPlay {
    /// Nothing moved so far.
    pub(super) fn beginning(board: &Board) -> Self {
        Self { steps: Play::new(), after: *board }
    }

    pub fn hits(&self) -> PointSet {
        self.steps.iter().filter(|step| step.hit).map(|step| step.to).collect()
    }
}
