//! Lists the slips that a writer may have made, each with the changes that undo it.
//!
//! A cost is minus the natural logarithm of a likelihood, so a likelier slip costs less and costs add up.

mod earlier;
mod habits;
mod miswritten;
mod natural;
mod nearby;
mod sequence;

pub use earlier::instead_of;
pub use habits::Habits;
pub use nearby::misstated;
pub use sequence::{missing_turn, out_of_place, shifted_columns, swapped_cells};

use super::change::{Change, ChangeKind};

/// A third of slips are in a die, a third in a point, and a third leave out a step.
const COMMON_KIND: f32 = 1.1;
const RARE_KIND: f32 = 5.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SlipKind {
    Die,
    Point,
    ForgottenStep,
    ExtraStep,
    /// Points counted from the opponent's side.
    Mirrored,
    /// The action is right, with unreadable text around it.
    Noise,
    /// A forced play left out.
    Omitted,
    /// Some legal play, with little in the text to speak for it.
    OtherPlay,
    /// A legal action that is not the one made.
    Earlier,
    WrongPlayer,
    SwappedCells,
    MissingAction,
    RepeatedAction,
    ExtraAction,
    /// No slip of the pen: it happened as written.
    Stood,
}

#[derive(Clone, Debug)]
pub struct Slip {
    pub kind: SlipKind,
    pub cost: f32,
    /// The part of the cost that comes from how the play looks, and not from the text or the rules.
    pub unnatural: f32,
    /// The changes that undo the slip, in the order of the actions.
    pub changes: Vec<Change>,
}

impl Slip {
    fn new(kind: SlipKind, cost: f32, action: usize, change: ChangeKind) -> Self {
        Self { kind, cost, unnatural: 0.0, changes: vec![Change { action, kind: change }] }
    }

    fn weighed(self, unnatural: f32) -> Self {
        Self { cost: self.cost + unnatural, unnatural, ..self }
    }

    fn and(mut self, action: usize, change: ChangeKind) -> Self {
        self.changes.push(Change { action, kind: change });
        self
    }

    /// The first action that it changes.
    pub fn action(&self) -> usize {
        self.changes.first().map_or(0, |change| change.action)
    }

    /// The action happened at the table as it is written.
    pub fn stood(action: usize) -> Self {
        Self::new(SlipKind::Stood, 10.5, action, ChangeKind::Stand)
    }
}

/// The cost of either of two things happening.
pub fn either(first: f32, second: f32) -> f32 {
    first.min(second) - (-(first - second).abs()).exp().ln_1p()
}
