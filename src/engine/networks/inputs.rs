//! A position as the networks see it: a short list of row numbers, one for each checker and each pattern.
//!
//! A step takes one row away and adds another, so the first layer can be updated instead of summed again.

use fearless_simd::Simd;

use super::patterns::{self, PATTERNS};
use crate::rules::{Board, CHECKERS, PackedPlay, Player, Point, Step};

/// The number of a row of a network's first layer.
pub type InputRow = u16;

/// The fifth checker on a point and all later ones share a row.
const STACK: InputRow = 5;
const ROWS_OF_A_SIDE: InputRow = CHECKERS as InputRow + 25 * STACK;
pub const CHECKER_ROWS: InputRow = 2 * ROWS_OF_A_SIDE;
const PRICE_ROWS: InputRow = CHECKER_ROWS + patterns::ROWS;
/// Gammon prices are told apart in quarters, from 0 to 1.
const PRICES: InputRow = 5;
/// The height of a first layer, with room to spare.
pub const ROWS: usize = 512;
const _: () = assert!((PRICE_ROWS + 2 * PRICES) as usize <= ROWS);

/// The roller's rows: for each place, those of its first checker, its second and so on. Each checker off has
/// its own. There is room for 32 places, so that a lookup needs no check.
static STACKS: [[InputRow; 16]; 32] = {
    let mut stacks = [[0; 16]; 32];
    let mut cell = 0;
    while cell < 26 * 16 {
        let place = cell / 16;
        let below = cell % 16;
        let stacked =
            CHECKERS as InputRow + place * STACK + if below < STACK { below } else { STACK - 1 } - STACK;
        stacks[place as usize][below as usize] = if place == 0 { below } else { stacked };
        cell += 1;
    }
    stacks
};

/// The row of the checker that has `below` others under it on `point`.
#[inline(always)]
fn checker_row(is_roller: bool, point: Point, below: u8) -> InputRow {
    STACKS[point.index() % 32][usize::from(below % 16)] + if is_roller { 0 } else { ROWS_OF_A_SIDE }
}

/// The rows of all thirty checkers.
#[inline(always)]
pub fn checker_rows(board: &Board, roller: Player) -> [InputRow; 30] {
    // Each point writes a whole stack and the next one overwrites the excess, which saves a branch for each checker.
    let mut rows = [0; 48];
    let mut filled = 0;
    for player in Player::BOTH {
        let side = if player == roller { 0 } else { ROWS_OF_A_SIDE };
        for point in Point::all() {
            rows[filled % 32..][..16].copy_from_slice(&STACKS[point.index()].map(|row| row + side));
            filled += usize::from(board.count(player, point));
        }
    }
    rows.first_chunk().copied().unwrap_or_default()
}

#[inline(always)]
pub fn pattern_rows<S: Simd>(simd: S, board: &Board, roller: Player) -> [InputRow; PATTERNS] {
    patterns::of(simd, board, roller, CHECKER_ROWS)
}

/// How much a player would give for a gammon, in quarters: 0 when it does not count, 2 in money play, 4 when it is as
/// valuable as the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GammonPrice(u8);

impl GammonPrice {
    /// `price` is the gain from a gammon over a single win, as a share of the gain from a win over a loss.
    pub fn nearest(price: f32) -> Self {
        Self((price * 4.0).round().clamp(0.0, 4.0) as u8)
    }
}

/// The rows of the roller's price and of the opponent's.
pub fn price_rows([own, opposing]: [GammonPrice; 2]) -> [InputRow; 2] {
    [PRICE_ROWS + InputRow::from(own.0), PRICE_ROWS + PRICES + InputRow::from(opposing.0)]
}

/// The row that White's `step` from `before` takes away and the one that it adds, with Black to roll next.
#[inline(always)]
pub fn moved_rows(before: &Board, step: Step) -> [InputRow; 2] {
    let count = |point: Point| before.count(Player::White, point);
    [checker_row(false, step.from, count(step.from) - 1), checker_row(false, step.to, count(step.to))]
}

/// The same for the checker that `step` hits.
#[inline(always)]
pub fn hit_rows(before: &Board, step: Step) -> [InputRow; 2] {
    let on_bar = before.count(Player::Black, Point::BAR);
    [checker_row(true, step.to.opposite(), 0), checker_row(true, Point::BAR, on_bar)]
}

/// Pairs of a row to take away and a row to add.
#[derive(Clone, Copy, Default)]
pub struct Changes {
    pairs: [[InputRow; 2]; 32],
    len: usize,
}

impl Changes {
    /// Makes White's `play` on `board`, and notes what that changes.
    #[inline(always)]
    pub fn make(&mut self, board: &mut Board, play: PackedPlay) {
        for (from, die) in play.moves() {
            let step = board.peek(Player::White, from, die);
            self.push(moved_rows(board, step));
            if step.hit {
                self.push(hit_rows(board, step));
            }
            board.step(Player::White, from, die);
        }
    }

    /// A pair that changes nothing is written too, but not counted, which saves a branch.
    #[inline(always)]
    pub fn push(&mut self, [old, new]: [InputRow; 2]) {
        self.pairs[self.len % 32] = [old, new];
        self.len += usize::from(old != new);
    }

    #[inline(always)]
    pub fn pairs(&self) -> &[[InputRow; 2]] {
        &self.pairs[..self.len]
    }
}
