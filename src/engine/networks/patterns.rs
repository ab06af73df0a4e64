//! What a player sees at a glance but a small network is slow to work out: shots, escapes, primes and the bar.

use fearless_simd::prelude::*;
use fearless_simd::{u32x8, u32x16};

use super::inputs::InputRow;
use crate::rules::{Board, Player, Point, PointSet};

/// How many values each pattern of one side takes: shots, escapes, prime, last checker, entry.
const VALUES: [InputRow; 5] = [28, 19, 7, 25, 21];
const ROWS_OF_A_SIDE: InputRow = VALUES[0] + VALUES[1] + VALUES[2] + VALUES[3] + VALUES[4];
const COSTLY_SHOT_VALUES: InputRow = 14;
pub const ROWS: InputRow = 2 * ROWS_OF_A_SIDE + COSTLY_SHOT_VALUES;
pub const PATTERNS: usize = 11;

/// One row for each pattern, numbered from `first`.
#[inline(always)]
pub fn of<S: Simd>(simd: S, board: &Board, roller: Player, first: InputRow) -> [InputRow; PATTERNS] {
    let mut rows = [0; PATTERNS];
    let mut next = first;
    let has_contact = board.has_contact();
    for (side, player) in [roller, roller.opponent()].into_iter().enumerate() {
        let reach = Reach::of(simd, board, player);
        let targets = board.targets(player);
        let last = board.occupied(player).highest().map_or(1, Point::number);
        let [escapes, prime] =
            AHEAD[(u64::from(board.blocked(player).bits()) << 12 >> last) as usize & 0xfff];
        let closed = board.blocked(player).and(PointSet::range(19, 24)).len() as InputRow;
        let values = [
            if has_contact { coarse(reach.throws(targets)) } else { VALUES[0] - 1 },
            InputRow::from(escapes) / 2,
            InputRow::from(prime),
            InputRow::from(last) - 1,
            closed * 3 + InputRow::from(board.count(player, Point::BAR).min(2)),
        ];
        for (pattern, value) in values.into_iter().enumerate() {
            rows[side * VALUES.len() + pattern] = next + value;
            next += VALUES[pattern];
        }
        if side == 0 {
            // A hit in the far half of the board costs the opponent more than twelve pips.
            let costly = reach.throws(targets.and(PointSet::range(13, 24)));
            rows[PATTERNS - 1] = first + 2 * ROWS_OF_A_SIDE + coarse(costly).div_ceil(2);
        }
    }
    rows
}

/// Above sixteen shots, two numbers share a row.
#[inline(always)]
fn coarse(throws: InputRow) -> InputRow {
    throws.min(throws.div_ceil(2) + 8)
}

/// The points on which each roll can land a checker: one lane for each roll, with one bit for each point.
struct Reach<S: Simd> {
    mixed: u32x16<S>,
    doublets: u32x8<S>,
}

impl<S: Simd> Reach<S> {
    #[inline(always)]
    fn of(simd: S, board: &Board, player: Player) -> Self {
        // A die of 31 moves every checker off the board, which keeps the spare lanes empty.
        let high = u32x16::load_array(simd, [2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 31]);
        let low = u32x16::load_array(simd, [1, 1, 2, 1, 2, 3, 1, 2, 3, 4, 1, 2, 3, 4, 5, 31]);
        let die = u32x8::load_array(simd, [1, 2, 3, 4, 5, 6, 31, 31]);
        let open = PointSet::range(1, 24).without(board.blocked(player)).bits();
        let in_play = board.occupied(player).and(PointSet::range(1, 24)).bits();
        let on_bar = board.count(player, Point::BAR);
        let bar = PointSet::EMPTY.with(Point::BAR).bits();
        let movers = if on_bar > 0 { bar } else { in_play };

        // With two checkers on the bar, the second die must enter too.
        let onward = if on_bar > 1 { 0 } else { open };
        let mut mixed = u32x16::splat(simd, 0);
        for [first, second] in [[high, low], [low, high]] {
            let landed = u32x16::splat(simd, movers) >> first & open;
            mixed |= landed | landed.simd_eq(0).select(landed, landed | in_play) >> second & onward;
        }

        let mut doublets = u32x8::splat(simd, 0);
        let mut movers = u32x8::splat(simd, movers);
        for played in 1..=4 {
            let landed = movers >> die & open;
            doublets |= landed;
            let free = landed.simd_eq(0).select(landed, landed | in_play);
            movers = u32x8::splat(simd, u32::from(on_bar)).simd_gt(played).select(movers, free);
        }
        Self { mixed, doublets }
    }

    /// How many of the 36 throws reach one of `points`.
    #[inline(always)]
    fn throws(&self, points: PointSet) -> InputRow {
        let mixed = (self.mixed & points.bits()).simd_ne(0).to_bitmask().count_ones();
        let doublets = (self.doublets & points.bits()).simd_ne(0).to_bitmask().count_ones();
        (2 * mixed + doublets) as InputRow
    }
}

/// For each way to block the twelve points ahead of a checker (the nearest is bit 11): how many throws it can
/// play with both dice, and the longest prime.
static AHEAD: [[u8; 2]; 4096] = {
    let mut table = [[0; 2]; 4096];
    let mut blocked = 0;
    while blocked < 4096_usize {
        let mut throw = 0;
        while throw < 36 {
            let first = throw / 6 + 1;
            let second = throw % 6 + 1;
            let is_stopped =
                blocked >> (12 - first) & blocked >> (12 - second) | blocked >> (12 - first - second);
            table[blocked][0] += 1 - (is_stopped & 1) as u8;
            throw += 1;
        }
        let mut runs = blocked;
        while runs != 0 && table[blocked][1] < 6 {
            runs &= runs >> 1;
            table[blocked][1] += 1;
        }
        blocked += 1;
    }
    table
};
