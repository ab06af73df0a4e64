//! What a position is worth inside the search: its chances, and its equity with each cube that can be met.

use super::chances::Chances;
use super::cube::{CUBES, FLIPPED, PRESENT};
use crate::rules::Board;

/// What a position is worth to one player.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Value {
    pub equities: [f32; CUBES],
    pub chances: Chances,
}

impl Value {
    /// The equity with the cube as it is.
    #[inline(always)]
    pub fn equity(&self) -> f32 {
        self.equities[PRESENT]
    }

    /// The opponent's value.
    #[inline(always)]
    pub fn flipped(&self) -> Self {
        Self { equities: FLIPPED.map(|cube| -self.equities[cube]), chances: self.chances.flipped() }
    }

    /// Each figure combined with the same one of `other`.
    #[inline(always)]
    pub fn combined(&self, other: &Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        Self {
            equities: std::array::from_fn(|cube| combine(self.equities[cube], other.equities[cube])),
            chances: self.chances.combined(other.chances, combine),
        }
    }

    /// What `search` finds at `depth`. Odd and even depths err in opposite ways, so from depth 3 on, where the
    /// depth before is nearly as good, it is the mean of the two.
    pub fn steadied(depth: u8, mut search: impl FnMut(u8) -> Self) -> Self {
        let value = search(depth);
        if depth >= 3 { value.combined(&search(depth - 1), f32::midpoint) } else { value }
    }

    /// Orders plays. Where the opponent will cash whatever is played, the chances still tell the plays apart.
    #[inline(always)]
    pub fn merit(&self) -> f32 {
        let chances = &self.chances;
        self.equity() + 0.002 * (2.0 * chances.win + chances.win_gammon - chances.lose_gammon)
    }
}

/// A play, and its worth to White once Black has made the best use of the cube.
#[derive(Clone, Copy)]
pub struct Leaf {
    pub after: Board,
    pub value: Value,
}

impl Leaf {
    /// The best of some plays, of which there must be one. Each cube has the equity of the play that suits it best.
    #[inline(always)]
    pub fn best_of(leaves: &[Self]) -> Self {
        let mut best = &leaves[0];
        let mut equities = best.value.equities;
        for leaf in &leaves[1..] {
            best = if leaf.value.merit() > best.value.merit() { leaf } else { best };
            equities = std::array::from_fn(|cube| equities[cube].max(leaf.value.equities[cube]));
        }
        Self { after: best.after, value: Value { equities, chances: best.value.chances } }
    }
}
