//! What a game is worth.

use super::{Board, ByPlayer, Cube, Player, Point, PointSet, Terms};

/// Points won so far.
pub type Score = ByPlayer<u32>;

impl Score {
    pub(crate) fn plus(mut self, winner: Player, points: u32) -> Self {
        self[winner] = self[winner].saturating_add(points);
        self
    }
}

/// The score as one player sees it. It parses from `2-4` or `money`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Away {
    /// Money play, in which the score does not matter.
    Money,
    /// The points that the player needs, and those that the opponent needs.
    Match(u32, u32),
}

impl Away {
    pub(crate) fn of(terms: &Terms, score: Score, player: Player) -> Self {
        let needs = |player: Player| terms.length.saturating_sub(score[player]);
        if terms.is_money() { Self::Money } else { Self::Match(needs(player), needs(player.opponent())) }
    }
}

/// How heavily a game is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// The loser has borne off a checker.
    Single = 1,
    /// The loser has borne off none.
    Gammon = 2,
    /// The loser has borne off none, and has one on the bar or in the winner's home board.
    Backgammon = 3,
}

impl Level {
    pub(crate) const ALL: [Self; 3] = [Self::Single, Self::Gammon, Self::Backgammon];

    /// The level at which `winner` wins by bearing off the last checker.
    pub(crate) fn of(board: &Board, winner: Player) -> Self {
        let loser = winner.opponent();
        if board.count(loser, Point::OFF) > 0 {
            Self::Single
        } else if board.occupied(loser).and(PointSet::range(19, 25)).is_empty() {
            Self::Gammon
        } else {
            Self::Backgammon
        }
    }

    /// The level that is paid. Under the Jacoby rule a gammon counts only once the cube has been turned.
    pub(crate) fn counted(self, cube: Cube, jacoby: bool) -> Self {
        if jacoby && cube.owner.is_none() { Self::Single } else { self }
    }

    pub(crate) fn points(self, cube: Cube) -> u32 {
        cube.value() * self as u32
    }
}
