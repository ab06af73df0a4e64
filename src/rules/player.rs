//! The two players, and a value for each.

use std::ops::{Index, IndexMut};

/// One of the two players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Player {
    /// Player 0: the left column of a `.mat`, the top player of an XGID.
    #[default]
    White,
    /// Player 1: the right column of a `.mat`, the bottom player of an XGID.
    Black,
}

impl Player {
    /// White, then Black.
    pub const BOTH: [Self; 2] = [Self::White, Self::Black];

    /// The other player.
    pub const fn opponent(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }

    /// 0 for White, 1 for Black.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// What a player without a name is called.
    pub const fn colour(self) -> &'static str {
        match self {
            Self::White => "White",
            Self::Black => "Black",
        }
    }
}

/// A value for each player, White's first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ByPlayer<T>(pub [T; 2]);

impl<T> ByPlayer<T> {
    /// The pair in which each player has what `value` gives for them.
    pub fn from_fn(value: impl FnMut(Player) -> T) -> Self {
        Self(Player::BOTH.map(value))
    }

    /// The pair in which `player` has `own`.
    pub fn seen_by(player: Player, own: T, opposing: T) -> Self {
        match player {
            Player::White => Self([own, opposing]),
            Player::Black => Self([opposing, own]),
        }
    }

    /// The pair with the two values exchanged.
    pub fn swapped(self) -> Self {
        let [white, black] = self.0;
        Self([black, white])
    }
}

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self.0[player.index()]
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self.0[player.index()]
    }
}
