//! What a choice or a position is worth, and where that figure came from.

use serde::{Deserialize, Serialize};

use super::Chances;

/// What a choice is worth to one player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Evaluation {
    /// With the cube, in units of the cube before any double. In a match, a single game is worth 1.
    pub equity: f32,
    /// The chances with no more cube action.
    pub chances: Chances,
    /// Where the figures came from.
    pub source: Source,
}

/// Where an [`Evaluation`] came from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Source {
    /// The networks, at the end of a search.
    Search {
        /// The rolls searched ahead, from 0, as GNU Backgammon counts plies.
        depth: u8,
    },
    /// The mean of games that the engine played against itself.
    Rollout {
        /// How many games were played.
        games: u32,
        /// The standard error of the equity.
        error: f32,
    },
    /// An ending that is solved for both players and the cube.
    Exact,
    /// Another program, whose analysis was stored in the record.
    Program {
        /// Whose analysis it is.
        program: Program,
        /// How that program found the figures.
        method: Method,
    },
}

/// A program whose analysis a record can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Program {
    /// eXtreme Gammon.
    ExtremeGammon,
    /// GNU Backgammon.
    GnuBackgammon,
    /// bgtool, which wrote its analysis into an SGF file.
    Bgtool,
}

/// How another program found an [`Evaluation`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Method {
    /// By a search.
    Search {
        /// The rolls searched ahead, from 0, as GNU Backgammon counts plies.
        depth: u8,
    },
    /// By a rollout, whole or cut short.
    Rollout {
        /// How many games were played, if the record says.
        games: Option<u32>,
        /// The standard error of the equity, if the record says.
        error: Option<f32>,
    },
    /// In its opening book.
    Book,
}

impl Evaluation {
    /// The same evaluation from the opponent's side.
    #[must_use]
    pub fn flipped(self) -> Self {
        Self { equity: -self.equity, chances: self.chances.flipped(), source: self.source }
    }

    /// The same game, played for `stake` times as much.
    pub(crate) fn at_stake(self, stake: f32) -> Self {
        Self { equity: stake * self.equity, chances: self.chances, source: self.source.at_stake(stake) }
    }

    /// The same chances, in a game that a pass ends for exactly one point.
    pub(crate) fn cashed(self) -> Self {
        Self { equity: 1.0, ..self.at_stake(0.0) }
    }
}

impl Source {
    /// The rolls searched ahead, or `None` if the figures came from no search.
    pub fn depth(self) -> Option<u8> {
        match self {
            Self::Search { depth } | Self::Program { method: Method::Search { depth }, .. } => Some(depth),
            _ => None,
        }
    }

    /// The games of a rollout, or `None` if there was none or its size is not known.
    pub fn games(self) -> Option<u32> {
        match self {
            Self::Rollout { games, .. } => Some(games),
            Self::Program { method: Method::Rollout { games, .. }, .. } => games,
            _ => None,
        }
    }

    /// The standard error of a rollout's equity, or `None` if there was none or its error is not known.
    pub fn standard_error(self) -> Option<f32> {
        match self {
            Self::Rollout { error, .. } => Some(error),
            Self::Program { method: Method::Rollout { error, .. }, .. } => error,
            _ => None,
        }
    }

    fn at_stake(mut self, stake: f32) -> Self {
        if let Self::Rollout { error, .. }
        | Self::Program { method: Method::Rollout { error: Some(error), .. }, .. } = &mut self
        {
            *error *= stake;
        }
        self
    }
}
