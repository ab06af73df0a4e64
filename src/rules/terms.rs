//! The conditions under which a match or session is played.

use super::{Board, CHECKERS, Cube, Player, Score};

/// The layout that each game starts from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// The standard layout.
    #[default]
    Backgammon,
    /// Two more checkers start on the 23 point.
    Nackgammon,
    /// One, two or three checkers a side.
    Hypergammon(u8),
    /// Every checker starts on the 24 point.
    Longgammon,
}

impl Variant {
    pub(crate) fn checkers(self) -> u8 {
        match self {
            Self::Hypergammon(checkers) => checkers.clamp(1, 3),
            _ => CHECKERS,
        }
    }

    #[doc(hidden)]
    pub fn starting_board(self) -> Board {
        Board::symmetric(match self {
            Self::Backgammon => &[(24, 2), (13, 5), (8, 3), (6, 5)],
            Self::Nackgammon => &[(24, 2), (23, 2), (13, 4), (8, 3), (6, 4)],
            Self::Hypergammon(_) => &[(24, 1), (23, 1), (22, 1)][..self.checkers().into()],
            Self::Longgammon => &[(24, 15)],
        })
    }
}

/// The length of a match and the optional rules in force. The default is money play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Terms {
    /// The points that win the match, or 0 for money play.
    pub length: u32,
    /// The layout that each game starts from.
    pub variant: Variant,
    /// Whether the Crawford rule applies.
    pub crawford: bool,
    /// Whether the Jacoby rule applies. `None` where a record leaves that open.
    pub jacoby: Option<bool>,
    /// Whether beavers are allowed. `None` where a record leaves that open.
    pub beavers: Option<bool>,
    /// A game may start with the cube above 1 although nothing says so.
    pub automatic_doubles: bool,
    /// The highest value that the cube may show.
    pub cube_limit: Option<u32>,
    /// The most that one money game pays.
    pub point_limit: Option<u32>,
}

impl Terms {
    /// A match to `length` points, with the Crawford rule.
    pub fn match_to(length: u32) -> Self {
        Self { length, crawford: true, jacoby: Some(false), ..Self::default() }
    }

    /// Whether each game is played for itself.
    pub fn is_money(&self) -> bool {
        self.length == 0
    }

    pub(crate) fn allows_beavers(&self) -> bool {
        self.is_money() && self.beavers != Some(false)
    }

    pub(crate) fn allows_cube(&self, cube: Cube) -> bool {
        self.cube_limit.is_none_or(|limit| cube.value() <= limit)
    }

    /// The points that `player` lacks to win the match, or to reach the limit of a money game.
    pub(crate) fn needed(&self, score: Score, player: Player) -> Option<u32> {
        if self.is_money() { self.point_limit } else { Some(self.length.saturating_sub(score[player])) }
    }

    pub(crate) fn match_winner(&self, score: Score) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| !self.is_money() && score[player] >= self.length)
    }

    /// Whether the game at `score` is the Crawford game, when the one before it was played at `previous`.
    pub(crate) fn is_crawford_game(&self, previous: Score, score: Score) -> bool {
        let at_match_point = |score: Score| score.0.iter().any(|&points| points >= self.length - 1);
        self.crawford && !self.is_money() && at_match_point(score) && !at_match_point(previous)
    }

    /// Whether a game worth `earned` may be recorded as `recorded`: in full, or cut because it ends the match.
    pub(crate) fn may_record(&self, score: Score, winner: Player, earned: u32, recorded: u32) -> bool {
        let is_cut_to = |needed: u32| recorded < earned && (recorded == needed || recorded == self.length);
        recorded == earned || recorded > 0 && self.needed(score, winner).is_some_and(is_cut_to)
    }
}
