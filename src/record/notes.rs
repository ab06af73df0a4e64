//! What a record says about an action, beyond the action itself.

use crate::rules::Level;

/// The notes on one action. Most actions have none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// How the game ended. Only a resignation or a result has this note.
    pub ending: Option<EndingNote>,
    /// A conversion made this turn up for a shut-out player, because GNU Backgammon needs every turn.
    pub is_filler: bool,
    /// The analysis that the file stores for this action.
    pub analysis: Option<StoredAnalysis>,
}

impl Notes {
    pub const NONE: Self = Self { ending: None, is_filler: false, analysis: None };
}

/// What the points of a result do not show about the end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndingNote {
    /// The loser gave up the match.
    Forfeit,
    /// Backgammon Galaxy's `Losses`. It is a forfeit if it pays more than a single game.
    Losses,
    /// The players agreed on the points.
    Settlement,
    /// The loser resigned this much. The points may be fewer, since they can be cut to what wins the match.
    Resigned(Level),
}

/// Another program's analysis of an action. The readers only note whose it is, and `format::stored` reads its figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoredAnalysis {
    GnuBackgammon,
    ExtremeGammon,
}
