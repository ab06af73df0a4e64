//! Tells the kinds of position ID apart, and reads each.

use super::lex::trim;
use super::{fibs, gnubg_id, ogid, snowie, xgid};
use crate::rules::{BoardError, Position};

/// Why a text is not the ID of a possible position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct IdError(pub(super) String);

impl From<BoardError> for IdError {
    fn from(error: BoardError) -> Self {
        Self(format!("the position is impossible: {error}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum IdKind {
    Xgid,
    Gnubg,
    Ogid,
    Fibs,
    Snowie,
}

impl IdKind {
    /// The kind that `text` is meant as, even with a slip in it.
    fn meant_by(text: &str) -> Option<Self> {
        if text.matches(';').count() > 10 {
            Some(Self::Snowie)
        } else if text.starts_with(fibs::PREFIX) {
            Some(Self::Fibs)
        } else if xgid::without_prefix(text).is_some() {
            Some(Self::Xgid)
        } else if ogid::without_prefix(text).is_some() || ogid::has_shape(text) {
            Some(Self::Ogid)
        } else if text.contains('-') || text.matches(':').count() > 1 {
            Some(Self::Xgid)
        } else if text.len() < 8 || text.contains('.') {
            // This is a roll or the name of a file.
            None
        } else {
            Some(Self::Gnubg)
        }
    }

    pub(super) fn read(self, text: &str) -> Result<Position, IdError> {
        match self {
            Self::Xgid => xgid::read(text),
            Self::Gnubg => gnubg_id::read(text),
            Self::Ogid => ogid::read(text),
            Self::Fibs => fibs::read(text),
            Self::Snowie => snowie::read(text),
        }
    }
}

/// An ID of any kind, or `start`, with no other words around it.
pub fn read_bare_id(text: &str) -> Result<Position, IdError> {
    // A CSV file puts `'` before an ID that a spreadsheet would take for a formula.
    let text = trim(text).trim_matches(['\'', '"']);
    if text.eq_ignore_ascii_case("start") {
        return Ok(Position::start());
    }
    IdKind::meant_by(text).ok_or_else(no_id)?.read(text)
}

pub(super) fn no_id() -> IdError {
    IdError("a position is an XGID, a GNU Backgammon ID, an OGID, a FIBS or Snowie line, or `start`".into())
}
