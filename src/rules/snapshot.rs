//! The part of a position that changes during a game, and what each action does to it.

use super::{Board, Cube, Player, Roll};

/// How far the turn of the player on roll has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// The game has not begun. The opening throw decides who starts.
    Opening,
    /// The player on roll is about to roll, or to double.
    #[default]
    ToRoll,
    /// The player on roll has these dice to play.
    Rolled(Roll),
    /// A double waits for its answer. The doubler stays on roll, and the cube keeps its old value meanwhile.
    Doubled,
    /// A beaver waits for the doubler's answer.
    Beavered,
    /// A raccoon waits for its answer.
    Raccooned,
    /// The game is over, because a player has borne off every checker.
    BorneOff,
    /// The game is over, because a player has resigned.
    Resigned,
    /// The game is over, because a player has dropped.
    Dropped,
}

impl Phase {
    /// The dice, once they are rolled.
    pub fn roll(self) -> Option<Roll> {
        match self {
            Self::Rolled(roll) => Some(roll),
            _ => None,
        }
    }

    /// How many turns of the cube wait for an answer: 1 after a double, 2 after a beaver, 3 after a raccoon.
    pub fn offers(self) -> u32 {
        match self {
            Self::Doubled => 1,
            Self::Beavered => 2,
            Self::Raccooned => 3,
            _ => 0,
        }
    }
}

/// The part of a [`Position`](super::Position) that changes during a game.
///
/// Its methods say what an action does, not whether it is allowed, so the replay can follow an illegal one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Snapshot {
    pub board: Board,
    pub cube: Cube,
    pub on_roll: Player,
    pub phase: Phase,
}

impl Snapshot {
    /// Passes the dice to the opponent, once `player` has moved.
    #[inline(always)]
    pub fn end_turn(&mut self, player: Player) {
        self.on_roll = player.opponent();
        self.phase = if self.board.has_borne_off_all(player) { Phase::BorneOff } else { Phase::ToRoll };
    }

    /// The player who must answer a double, beaver or raccoon.
    pub fn to_answer(self) -> Option<Player> {
        match self.phase {
            Phase::Doubled | Phase::Raccooned => Some(self.on_roll.opponent()),
            Phase::Beavered => Some(self.on_roll),
            _ => None,
        }
    }

    /// After one more offer: a double, then a beaver, then a raccoon. Any further one counts as a new beaver.
    pub fn offered(self) -> Self {
        match self.phase {
            Phase::Doubled => Self { phase: Phase::Beavered, ..self },
            Phase::Beavered => Self { phase: Phase::Raccooned, ..self },
            Phase::Raccooned => Self { phase: Phase::Beavered, ..self.turned(2) },
            _ => Self { phase: Phase::Doubled, ..self },
        }
    }

    /// After every open offer is taken.
    pub fn taken(self) -> Self {
        match self.phase.offers() {
            0 => self,
            offers => Self { phase: Phase::ToRoll, ..self.turned(offers) },
        }
    }

    /// After the last offer is refused. A beaver accepts the double before it, so earlier offers stand.
    pub fn dropped(self) -> Self {
        Self { phase: Phase::Dropped, ..self.turned(self.phase.offers().saturating_sub(1)) }
    }

    /// After a player gives up. A double that is answered so leaves the cube as it was, but a beaver stands.
    pub fn resigned(self) -> Self {
        let cube = if self.phase == Phase::Doubled { self.cube } else { self.taken().cube };
        Self { cube, phase: Phase::Resigned, ..self }
    }

    /// The cube goes to the player who was doubled, and stays there through a beaver and a raccoon.
    fn turned(self, times: u32) -> Self {
        let mut cube = self.cube;
        for _ in 0..times {
            cube = cube.turned(self.on_roll.opponent());
        }
        Self { cube, ..self }
    }
}
