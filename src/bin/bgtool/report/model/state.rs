//! A position as JSON shows it.

use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use bgtool::{Player, Position};

/// Every pair is [player 0, player 1].
#[derive(Serialize, JsonSchema)]
pub struct PositionData {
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

impl PositionData {
    pub fn of(position: &Position) -> Self {
        Self {
            pips: Player::BOTH.map(|player| position.pips(player)),
            checkers: Player::BOTH.map(|player| Counts(position.checkers(player))),
            xgid: position.xgid(),
            gnubg_id: position.gnubg_id(),
        }
    }
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
pub struct CubeHolding {
    pub value: u32,
    /// Null while centred.
    pub owner: Option<usize>,
}

impl From<bgtool::Cube> for CubeHolding {
    fn from(cube: bgtool::Cube) -> Self {
        Self { value: cube.value(), owner: cube.owner.map(Player::index) }
    }
}
