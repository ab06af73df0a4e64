//! The reasons for which a position refuses an action.

/// Why the rules do not allow an action in a [`Position`](super::Position).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Forbidden {
    /// Nobody may double before the opening roll is played.
    #[error("the opening roll has not been played")]
    NotOpened,
    /// A game has only one opening throw.
    #[error("the game has already begun")]
    AlreadyOpened,
    /// The two dice of the opening throw must differ.
    #[error("a game cannot open with a doublet")]
    OpeningDoublet,
    /// A player doubles before rolling.
    #[error("the dice are already rolled")]
    DiceRolled,
    /// A double, beaver or raccoon must be answered first.
    #[error("the cube is on offer, and must be taken or dropped first")]
    OfferWaiting,
    /// There is no offer that this action could answer.
    #[error("there is no such offer to answer")]
    NothingToAnswer,
    /// Nobody may double in the Crawford game.
    #[error("nobody may double in the Crawford game")]
    CrawfordGame,
    /// Only the owner of the cube may redouble.
    #[error("the opponent owns the cube")]
    OpponentsCube,
    /// The cube would pass its limit.
    #[error("the cube would pass its limit")]
    CubeLimit,
    /// Beavers and raccoons belong to money play, and only where the players agree on them.
    #[error("beavers are not allowed")]
    NoBeavers,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// A player has won the match.
    #[error("the match is over")]
    MatchOver,
}
