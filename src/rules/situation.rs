//! A moment in a game: everything that a position ID says.

use super::{Board, Cube, Player, Roll, Score, Terms};

/// How far the turn of the player on roll has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Phase {
    #[default]
    ToRoll,
    Rolled(Roll),
    /// The cube still shows its value before the double, here and for a beaver or raccoon.
    Doubled,
    Beavered,
    Raccooned,
    BorneOff,
    Resigned,
    Dropped,
}

impl Phase {
    pub fn roll(self) -> Option<Roll> {
        match self {
            Self::Rolled(roll) => Some(roll),
            _ => None,
        }
    }
}

/// What changes during a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub board: Board,
    pub cube: Cube,
    pub on_roll: Player,
    pub phase: Phase,
}

/// A moment of a game, in its match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Situation {
    pub now: Snapshot,
    pub terms: Terms,
    pub score: Score,
    pub crawford_game: bool,
}

impl Situation {
    /// The start of a money game, with White to roll.
    pub fn start() -> Self {
        let terms = Terms::default();
        let board = terms.variant.starting_board();
        let now = Snapshot { board, cube: Cube::default(), on_roll: Player::White, phase: Phase::ToRoll };
        Self { now, terms, score: Score::default(), crawford_game: false }
    }

    pub fn with_roll(mut self, roll: Roll) -> Self {
        self.now.phase = Phase::Rolled(roll);
        self
    }

    /// The opponent to roll, once the player on roll has left `board`.
    pub fn after_play(mut self, board: Board) -> Self {
        let phase = if board.has_borne_off_all(self.now.on_roll) { Phase::BorneOff } else { Phase::ToRoll };
        self.now = Snapshot { board, on_roll: self.now.on_roll.opponent(), phase, ..self.now };
        self
    }
}
