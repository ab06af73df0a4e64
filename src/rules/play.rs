//! Plays as single steps.

use tinyvec::ArrayVec;

use super::{Board, Die, Player, Point, PointSet};

/// One checker moved by one die.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Step {
    pub from: Point,
    pub to: Point,
    pub hit: bool,
}

/// The steps of one turn, in an order in which they can be made.
pub type Steps = ArrayVec<[Step; 4]>;

/// A play that the rules allow, and the board it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LegalPlay {
    pub steps: Steps,
    pub after: Board,
}

impl LegalPlay {
    /// Nothing moved so far.
    pub(super) fn beginning(board: &Board) -> Self {
        Self { steps: Steps::new(), after: *board }
    }

    pub fn hits(&self) -> PointSet {
        self.steps.iter().filter(|step| step.hit).map(|step| step.to).collect()
    }
}

/// A legal play in four bytes, one for each step: its origin and its die. It has meaning only on its own board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct PackedPlay(pub(crate) u32);

impl PackedPlay {
    /// A lost turn.
    #[doc(hidden)]
    pub const NONE: Self = Self(0);

    /// The play with one more step, which follows `index` others.
    #[inline(always)]
    pub(super) fn with(self, index: usize, from: Point, die: Die) -> Self {
        Self(self.0 | u32::from(from.number() << 3 | die.pips()) << (8 * index))
    }

    /// The origin and the die of each step, in an order in which they can be played.
    #[inline(always)]
    #[doc(hidden)]
    pub fn moves(self) -> impl Iterator<Item = (Point, Die)> {
        self.0.to_le_bytes().into_iter().map_while(|byte| Some((Point::new(byte >> 3)?, Die::new(byte & 7)?)))
    }

    /// The steps, the farthest checker's first, and the board that they leave.
    #[doc(hidden)]
    pub fn made(self, board: &Board, player: Player) -> LegalPlay {
        let mut bytes = self.0.to_le_bytes();
        if bytes[1] >> 3 > bytes[0] >> 3 {
            bytes.swap(0, 1);
        }
        let mut play = LegalPlay::beginning(board);
        for (from, die) in Self(u32::from_le_bytes(bytes)).moves() {
            play.steps.push(play.after.step(player, from, die));
        }
        play
    }
}
