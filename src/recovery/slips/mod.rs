//! Lists the slips that a writer may have made, each with the changes that undo it.
//!
//! A cost is minus the natural logarithm of a likelihood, so a likelier slip costs less and costs add up. The cost
//! of a slip has two parts: how common its kind is, and how many ways it has to come out as just this text.

mod earlier;
mod habits;
mod misstated;
mod moves;
mod rule_of_thumb;
mod sequence;

pub use earlier::instead_of;
pub use habits::Habits;
pub use misstated::{COPIED_MOVES, WrittenTurn, is_copied, misstated};
pub use sequence::{
    cost_of_roll, first_in_its_column, lost_first_reply, missing_turn, out_of_place, shifted_columns,
    swapped_cells,
};

use super::change::{Change, ChangeKind};

/// The cost of the three common kinds: a wrong die, a wrong point and a forgotten step. Each is a third of slips.
const COMMON_KIND: f32 = 1.1;
/// The cost of a kind that is seen about once in 250 slips.
const RARE_KIND: f32 = 5.5;
/// The cost of an illegal action that both players let pass.
const STOOD: f32 = 10.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SlipKind {
    Die,
    Point,
    /// One die and one point of the same turn are wrong.
    DieAndPoint,
    ForgottenStep,
    ExtraStep,
    /// The points are counted from the opponent's side.
    Mirrored,
    /// The action is right, with unreadable text around it.
    Noise,
    /// A forced play is left out.
    Omitted,
    /// The dice are there, but the play is `???` or left blank.
    Unrecorded,
    /// The dice are right, but the moves are copied from a turn just before.
    Copied,
    /// The dice are right, and the moves are wrong in some other way.
    OtherPlay,
    /// Neither the dice nor the moves are those of the turn.
    WholeTurn,
    /// The action is legal, but is not the one made.
    Earlier,
    WrongPlayer,
    SwappedCells,
    MissingAction,
    /// A turn of each player is missing.
    MissingRow,
    RepeatedAction,
    ExtraAction,
    /// There is no slip of the pen: it happened as written.
    Stood,
}

#[derive(Clone, Debug)]
pub struct Slip {
    pub kind: SlipKind,
    /// How unlikely it is that the writer made this slip, had the game gone as `changes` say.
    pub cost: f32,
    /// How unlikely the play in `changes` is, by rule of thumb. Repairs ask the engine instead.
    play_cost: f32,
    /// The changes that undo the slip, in the order of the actions.
    pub changes: Vec<Change>,
}

impl Slip {
    pub fn new(kind: SlipKind, cost: f32, action: usize, change: ChangeKind) -> Self {
        Self { kind, cost, play_cost: 0.0, changes: vec![Change { action, kind: change }] }
    }

    /// The action happened at the table as it is written.
    pub fn stood(action: usize) -> Self {
        Self::new(SlipKind::Stood, STOOD, action, ChangeKind::Stand)
    }

    /// The same slip with one more change.
    pub fn and(mut self, action: usize, change: ChangeKind) -> Self {
        self.changes.push(Change { action, kind: change });
        self
    }

    fn with_play_cost(self, play_cost: f32) -> Self {
        Self { play_cost, ..self }
    }

    /// The cost of the slip and of its play together.
    pub fn rough_cost(&self) -> f32 {
        self.cost + self.play_cost
    }

    /// The first action that it changes.
    pub fn action(&self) -> usize {
        self.changes.first().map_or(0, |change| change.action)
    }
}

/// The cost of either of two things happening.
pub fn either(first: f32, second: f32) -> f32 {
    first.min(second) - (-(first - second).abs()).exp().ln_1p()
}
