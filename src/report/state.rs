//! A position as JSON shows it.

use schemars::JsonSchema;
use serde::Serialize;

use crate::notation::{GnubgId, Xgid};
use crate::rules::{self, Player, Situation};

/// Every pair is [player 0, player 1].
#[derive(Serialize, JsonSchema)]
pub struct State {
    pub pips: [u32; 2],
    /// For each player: off, their points 1 to 24, and the bar.
    checkers: [[u8; 26]; 2],
    pub xgid: String,
    /// PositionID:MatchID.
    pub gnubg_id: String,
}

impl State {
    pub fn of(situation: &Situation) -> Self {
        let board = &situation.now.board;
        Self {
            pips: Player::BOTH.map(|player| board.pips(player)),
            checkers: Player::BOTH.map(|player| *board.counts(player)),
            xgid: Xgid(situation).to_string(),
            gnubg_id: GnubgId(situation).to_string(),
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
