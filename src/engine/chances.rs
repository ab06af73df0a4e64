//! The chances of each way that a game can end, and those that a position makes certain.

use serde::{Deserialize, Serialize};

use crate::rules::{Board, Level, Player, Point, PointSet};

/// One player's chances with no more cube action. A gammon counts as a win too, and a backgammon as a gammon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chances {
    /// To win the game.
    pub win: f32,
    /// To win a gammon or a backgammon.
    pub win_gammon: f32,
    /// To win a backgammon.
    pub win_backgammon: f32,
    /// To lose a gammon or a backgammon.
    pub lose_gammon: f32,
    /// To lose a backgammon.
    pub lose_backgammon: f32,
}

impl From<[f32; 5]> for Chances {
    fn from([win, win_gammon, win_backgammon, lose_gammon, lose_backgammon]: [f32; 5]) -> Self {
        Self { win, win_gammon, win_backgammon, lose_gammon, lose_backgammon }
    }
}

impl From<Chances> for [f32; 5] {
    fn from(chances: Chances) -> Self {
        [
            chances.win,
            chances.win_gammon,
            chances.win_backgammon,
            chances.lose_gammon,
            chances.lose_backgammon,
        ]
    }
}

impl Chances {
    /// The opponent's chances.
    #[inline(always)]
    #[must_use]
    pub fn flipped(self) -> Self {
        [1.0 - self.win, self.lose_gammon, self.lose_backgammon, self.win_gammon, self.win_backgammon].into()
    }

    /// Each chance combined with the same one of `other`.
    #[inline(always)]
    pub(crate) fn combined(self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        Self {
            win: combine(self.win, other.win),
            win_gammon: combine(self.win_gammon, other.win_gammon),
            win_backgammon: combine(self.win_backgammon, other.win_backgammon),
            lose_gammon: combine(self.lose_gammon, other.lose_gammon),
            lose_backgammon: combine(self.lose_backgammon, other.lose_backgammon),
        }
    }

    /// The chances of the loser of a finished game.
    pub(crate) fn lost(level: Level) -> Self {
        [0.0, 0.0, 0.0, f32::from(level != Level::Single), f32::from(level == Level::Backgammon)].into()
    }

    /// Drops what cannot happen to `player` on `board`, and keeps each chance within the one that includes it.
    #[inline(always)]
    pub(crate) fn settled(self, board: &Board, player: Player) -> Self {
        let within = |chance: f32, most: f32, is_possible: bool| match is_possible {
            true if chance < most => chance,
            true => most,
            false => 0.0,
        };
        let [gammon, backgammon] = can_lose(board, player.opponent());
        let win_gammon = within(self.win_gammon, self.win, gammon);
        let win_backgammon = within(self.win_backgammon, win_gammon, backgammon);
        let [gammon, backgammon] = can_lose(board, player);
        let lose_gammon = within(self.lose_gammon, 1.0 - self.win, gammon);
        let lose_backgammon = within(self.lose_backgammon, lose_gammon, backgammon);
        Self { win: self.win, win_gammon, win_backgammon, lose_gammon, lose_backgammon }
    }
}

/// Whether `player` can still lose a gammon, and a backgammon.
#[inline(always)]
pub fn can_lose(board: &Board, player: Player) -> [bool; 2] {
    let gammon = board.count(player, Point::OFF) == 0;
    [gammon, gammon & (board.has_contact() | !board.occupied(player).and(PointSet::range(19, 25)).is_empty())]
}
