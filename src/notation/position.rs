//! A position as each of its IDs.

use std::str::FromStr;

use super::{IdError, gnubg_id, position_id, read_id, xgid};
use crate::rules::Position;

impl FromStr for Position {
    type Err = IdError;

    fn from_str(id: &str) -> Result<Self, IdError> {
        read_id(id)
    }
}

impl Position {
    /// Its XGID, with `XGID=` in front.
    pub fn xgid(&self) -> String {
        xgid(self)
    }

    /// Its GNU Backgammon ID, as `PositionID:MatchID`.
    pub fn gnubg_id(&self) -> String {
        gnubg_id(self)
    }

    /// The first half of its [GNU Backgammon ID](Self::gnubg_id), which holds only the checkers.
    pub fn position_id(&self) -> String {
        position_id(&self.now)
    }
}
