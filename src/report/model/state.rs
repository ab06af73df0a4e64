//! A position as JSON shows it.

use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use crate::notation::{gnubg_id, xgid};
use crate::rules::{self, Player, Situation};

/// Every pair is [player 0, player 1].
#[derive(Serialize, JsonSchema)]
pub struct State {
    pub pips: [u32; 2],
    /// For each player: off, their points 1 to 24, and the bar.
    #[schemars(with = "[[u8; 26]; 2]")]
    checkers: [Counts; 2],
    pub xgid: String,
    /// PositionID:MatchID.
    pub gnubg_id: String,
}

/// As bytes, which a listing writes in one go.
struct Counts([u8; 26]);

impl Serialize for Counts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

impl State {
    pub fn of(situation: &Situation) -> Self {
        let board = &situation.now.board;
        Self {
            pips: Player::BOTH.map(|player| board.pips(player)),
            checkers: Player::BOTH.map(|player| Counts(*board.counts(player))),
            xgid: xgid(situation),
            gnubg_id: gnubg_id(situation),
        }
    }
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
pub struct Cube {
    pub value: u32,
    /// Null while centred.
    pub owner: Option<usize>,
}

impl From<rules::Cube> for Cube {
    fn from(cube: rules::Cube) -> Self {
        Self { value: cube.value(), owner: cube.owner.map(Player::index) }
    }
}
