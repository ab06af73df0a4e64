//! The one-sided bear-off table: how many rolls each home-board position takes under the play that needs fewest.
//!
//! It is computed the first time it is asked for.

use std::sync::OnceLock;

use crate::rules::{Board, ByPlayer, CHECKERS, Die, Player, Point, Roll};

/// Fifteen checkers on six points, in any way.
const POSITIONS: usize = 54_264;
/// Every roll moves at least three pips, and the farthest position has 90.
const MOST_ROLLS: usize = 32;
pub const PIPS_PER_ROLL: f64 = 49.0 / 6.0;

/// The chance of needing exactly 0, 1, 2 … rolls.
pub type Distribution = [f64; MOST_ROLLS];

pub struct Table {
    means: Vec<f64>,
    distributions: Vec<Distribution>,
}

/// Pascal's triangle, as far as fifteen checkers on six points need it.
const CHOOSE: [[usize; 7]; 21] = {
    let (mut triangle, mut cell) = ([[1, 0, 0, 0, 0, 0, 0]; 21], 7);
    while cell < 7 * 21 {
        let (n, k) = (cell / 7, cell % 7);
        if k > 0 {
            triangle[n][k] = triangle[n - 1][k - 1] + triangle[n - 1][k];
        }
        cell += 1;
    }
    triangle
};

/// A position's number. Any move lowers it, so the table can be filled in order.
fn rank(counts: &[u8; 26]) -> usize {
    let at_or_above = counts[1..=6].iter().rev().scan(0, |total, &count| {
        *total += usize::from(count);
        Some(*total)
    });
    at_or_above.enumerate().map(|(place, total)| CHOOSE[total + place][place + 1]).sum()
}

fn all_positions() -> Vec<[u8; 26]> {
    let mut positions = vec![[0; 26]];
    for point in 1..=6 {
        let with_each_count = |counts: [u8; 26]| {
            (0..=CHECKERS - counts.iter().sum::<u8>())
                .map(move |count| std::array::from_fn(|at| if at == point { count } else { counts[at] }))
        };
        positions = positions.into_iter().flat_map(with_each_count).collect();
    }
    positions.sort_by_cached_key(rank);
    positions
}

impl Table {
    pub fn get() -> &'static Self {
        static TABLE: OnceLock<Table> = OnceLock::new();
        TABLE.get_or_init(Self::compute)
    }

    fn compute() -> Self {
        let mut table = Self {
            means: vec![0.0],
            distributions: vec![std::array::from_fn(|rolls| f64::from(rolls == 0))],
        };
        // For each position and die, the best position after playing that die once, twice, three and four times.
        let mut best_after: Vec<[[u16; 4]; 6]> = Vec::with_capacity(POSITIONS);
        best_after.push(Default::default());
        for counts in all_positions().into_iter().skip(1) {
            let board = Board::new(ByPlayer([counts, [0; 26]]), CHECKERS).unwrap_or_default();
            let steps = Die::ALL.map(|die| successors(&board, die));
            let slot = |die: Die| usize::from(die.pips() - 1);
            let fewest = |positions: &mut dyn Iterator<Item = u16>| {
                positions
                    .min_by(|&a, &b| table.means[usize::from(a)].total_cmp(&table.means[usize::from(b)]))
                    .unwrap_or(0)
            };
            let then = |first: Die, second: Die, times: usize| {
                fewest(&mut steps[slot(first)].iter().map(|&next| {
                    if times == 0 { next } else { best_after[usize::from(next)][slot(second)][times - 1] }
                }))
            };
            let own = Die::ALL.map(|die| [0, 1, 2, 3].map(|times| then(die, die, times)));
            let (mut mean, mut distribution) = (1.0, [0.0; MOST_ROLLS]);
            for roll in Roll::all() {
                let [high, low] = roll.dice();
                let next = if roll.is_doublet() {
                    own[slot(high)][3]
                } else {
                    fewest(&mut [then(high, low, 1), then(low, high, 1)].into_iter())
                };
                let chance = f64::from(roll.ways()) / 36.0;
                mean += chance * table.means[usize::from(next)];
                distribution[1..]
                    .iter_mut()
                    .zip(table.distributions[usize::from(next)])
                    .for_each(|(sum, later)| *sum += chance * later);
            }
            best_after.push(own);
            table.means.push(mean);
            table.distributions.push(distribution);
        }
        table
    }

    /// The checkers of `player` must all be home.
    pub fn mean_rolls(&self, board: &Board, player: Player) -> f64 {
        self.means[rank(board.counts(player))]
    }

    /// The chance that `player`, about to roll, is off first.
    pub fn win_chance(&self, board: &Board, player: Player) -> f64 {
        let [own, opposing] =
            [player, player.opponent()].map(|player| self.distributions[rank(board.counts(player))]);
        let wins_in = |rolls: usize| own[rolls] * opposing[rolls..].iter().sum::<f64>();
        (0..MOST_ROLLS).map(wins_in).sum::<f64>().min(1.0)
    }
}

fn successors(board: &Board, die: Die) -> tinyvec::ArrayVec<[u16; 6]> {
    let after = |from: Point| {
        let mut next = *board;
        next.step(Player::White, from, die);
        rank(next.counts(Player::White)) as u16
    };
    board.origins(Player::White, die).map(after).collect()
}
