//! The one-sided bear-off table: how many rolls each home-board position takes under the play that needs fewest.
//!
//! The means are computed the first time the table is asked for, and a position's distribution when it is.

use std::sync::{LazyLock, OnceLock};

use tinyvec::ArrayVec;

use crate::rules::{Board, ByPlayer, CHECKERS, Die, Player, Roll};

/// Fifteen checkers on six points, in any way.
const POSITIONS: usize = 54_264;
/// Every roll moves at least three pips, and the farthest position has 90.
const MOST_ROLLS: usize = 32;
pub const PIPS_PER_ROLL: f64 = 49.0 / 6.0;

/// The chance of needing exactly 0, 1, 2 … rolls.
type Distribution = [f64; MOST_ROLLS];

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

/// A home board, as the number of checkers on the 6 point, on the 5 point or higher, and so on down.
#[derive(Clone, Copy, Default)]
struct Home([usize; 6]);

impl Home {
    fn of(board: &Board, player: Player) -> Self {
        let (counts, mut total) = (board.counts(player), 0);
        Self([6, 5, 4, 3, 2, 1].map(|point| {
            total += usize::from(counts[point]);
            total
        }))
    }

    /// The position's number. Any move lowers it, so the table can be filled in order.
    fn rank(self) -> usize {
        self.0.iter().enumerate().map(|(place, total)| CHOOSE[total + place][place + 1]).sum()
    }

    /// The position with the next number.
    fn next(mut self) -> Self {
        let place = (0..5).find(|&place| self.0[place] < self.0[place + 1]).unwrap_or(5);
        self.0[..place].fill(0);
        self.0[place] += 1;
        self
    }

    /// For each die, the numbers of the positions that it can lead to.
    fn successors(self) -> [ArrayVec<[u16; 6]>; 6] {
        // Leaving a point lowers one term of the rank. These are the sums of that, from the ace point up.
        let (mut counts, mut lowered) = ([0; 26], [0; 7]);
        for (place, point) in (0..6).rev().zip(1..) {
            counts[point] = (self.0[place] - place.checked_sub(1).map_or(0, |higher| self.0[higher])) as u8;
            lowered[point] = lowered[point - 1] + CHOOSE[(self.0[place] + place).max(1) - 1][place];
        }
        let (board, rank) =
            (Board::new(ByPlayer([counts, [0; 26]]), CHECKERS).unwrap_or_default(), self.rank());
        Die::ALL.map(|die| {
            let origins = board.origins(Player::White, die);
            origins
                .map(|from| (rank + lowered[from.advanced(die).index()] - lowered[from.index()]) as u16)
                .collect()
        })
    }
}

pub struct Table {
    means: Vec<f64>,
    /// For each position, where the best play of each roll leads.
    best_plays: Vec<[u16; 21]>,
    distributions: Vec<OnceLock<Box<Distribution>>>,
}

impl Table {
    pub fn get() -> &'static Self {
        static TABLE: LazyLock<Table> = LazyLock::new(Table::compute);
        &TABLE
    }

    pub fn compute() -> Self {
        let (mut means, mut best_plays) = (vec![0.0; POSITIONS], vec![[0; 21]; POSITIONS]);
        // For each position and die, the best position after playing that die once, twice and three times.
        let mut best_after = vec![[[0_u16; 3]; 6]; POSITIONS];
        let (rolls, mut home): (Vec<Roll>, Home) = (Roll::all().collect(), Home::default());
        for rank in 1..POSITIONS {
            home = home.next();
            let successors = home.successors();
            let best: [_; 6] =
                std::array::from_fn(|die| best_from(&successors[die], die, &best_after, &means));
            best_after[rank] = std::array::from_fn(|die| [best[die][6], best[die][die], best[die][7]]);
            let mut mean = 1.0;
            for (roll, best_play) in rolls.iter().zip(&mut best_plays[rank]) {
                let [high, low] = roll.numbers().map(|number| usize::from(number - 1));
                let [first, second] =
                    if high == low { [best[high][8]; 2] } else { [best[high][low], best[low][high]] };
                *best_play =
                    if means[usize::from(second)] < means[usize::from(first)] { second } else { first };
                mean += f64::from(roll.ways()) / 36.0 * means[usize::from(*best_play)];
            }
            means[rank] = mean;
        }
        Self { means, best_plays, distributions: vec![OnceLock::new(); POSITIONS] }
    }

    fn distribution(&self, rank: usize) -> &Distribution {
        self.distributions[rank].get_or_init(|| {
            let mut distribution = Box::new([0.0; MOST_ROLLS]);
            distribution[0] = f64::from(rank == 0);
            for (roll, &next) in Roll::all().zip(&self.best_plays[rank]).filter(|_| rank > 0) {
                let chance = f64::from(roll.ways()) / 36.0;
                for (sum, later) in distribution[1..].iter_mut().zip(self.distribution(next.into())) {
                    *sum += chance * later;
                }
            }
            distribution
        })
    }

    /// The checkers of `player` must all be home.
    pub fn mean_rolls(&self, board: &Board, player: Player) -> f64 {
        self.means[Home::of(board, player).rank()]
    }

    /// The chance that `player`, about to roll, is off first.
    pub fn win_chance(&self, board: &Board, player: Player) -> f64 {
        let [own, opposing] =
            [player, player.opponent()].map(|player| self.distribution(Home::of(board, player).rank()));
        let (mut is_off, mut win) = (0.0, 0.0);
        for (own, opposing) in own.iter().zip(opposing) {
            is_off += own;
            win += is_off * opposing;
        }
        win.min(1.0)
    }
}

/// The best positions that begin with one die's `successors`: after each second die, and then after that first
/// die alone, three times and four times.
fn best_from(successors: &[u16], die: usize, best_after: &[[[u16; 3]; 6]], means: &[f64]) -> [u16; 9] {
    let (mut best, mut fewest) = ([0; 9], [f64::MAX; 9]);
    for &next in successors {
        let after = &best_after[usize::from(next)];
        let [a, b, c, d, e, f] = after.map(|times| times[0]);
        for (at, position) in [a, b, c, d, e, f, next, after[die][1], after[die][2]].into_iter().enumerate() {
            let mean = means[usize::from(position)];
            best[at] = std::hint::select_unpredictable(mean < fewest[at], position, best[at]);
            fewest[at] = if mean < fewest[at] { mean } else { fewest[at] };
        }
    }
    best
}
