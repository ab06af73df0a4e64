//! Reads a position ID of either kind.

use super::lex::trim;
use super::{gnubg_id, xgid};
use crate::rules::{BoardError, Situation};

/// Why a text is not the ID of a possible position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct IdError(pub(super) String);

impl From<BoardError> for IdError {
    fn from(error: BoardError) -> Self {
        Self(format!("the position is impossible: {error}"))
    }
}

/// An XGID, a GNU Backgammon `PositionID[:MatchID]`, or `start`.
pub fn read_id(text: &str) -> Result<Situation, IdError> {
    // A CSV file puts `'` before an ID that a spreadsheet would take for a formula.
    let text = trim(text).trim_matches(['\'', '"']);
    if text.eq_ignore_ascii_case("start") {
        Ok(Situation::start())
    } else if text.contains('-') || xgid::without_prefix(text).is_some() || text.matches(':').count() > 1 {
        xgid::read(text)
    } else if text.len() < 8 || text.contains('.') {
        // This is a roll or the name of a file, not an ID with a slip in it.
        Err(IdError("a position is an XGID, a GNU Backgammon ID or `start`".into()))
    } else {
        gnubg_id::read(text)
    }
}
