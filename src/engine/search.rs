//! The look-ahead: an average over the 21 rolls, each with its best play, to some depth.
//!
//! The board is turned round at every ply, so that White is always the player on roll. Every result depends on
//! the position alone, never on what the caches hold.

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16};
use rustc_hash::FxHashMap;

use super::candidates::Candidates;
pub use super::candidates::Width;
use super::chances::Chances;
use super::cube::{self, FLIPPED};
use super::endings::Endings;
use super::estimate::Estimator;
use super::networks::Networks;
use super::stakes::{KnownStakes, Stakes, Viewpoint};
pub use super::value::{Leaf, Value};
use crate::rules::{Board, BoardKey, PackedPlay, Player, Roll};

/// The most searched positions that are remembered from one question to the next.
const REMEMBERED_POSITIONS: usize = 7_000;
/// The same for the games of a rollout, which meet the positions of their first turns again and again.
const REMEMBERED_IN_ROLLOUTS: usize = 27_000;
/// The same for solved endings.
const REMEMBERED_ENDINGS: usize = 100_000;
/// The same for stakes.
const REMEMBERED_STAKES: usize = 24;

pub struct Search<'a> {
    vectors: fearless_simd::Level,
    candidates: Candidates<'a>,
    estimator: Estimator<'a>,
    endings: Endings,
    stakes: KnownStakes,
    /// The stakes of the player who is on roll in the question now asked.
    pub asker: Viewpoint,
    /// The width of the last ply. Earlier plies are few, and always have the full width.
    width: Width,
    /// By the board, the stakes of the player on roll and the depth.
    searched: FxHashMap<(BoardKey, Viewpoint, u8), Value>,
    most_remembered: usize,
    /// The plays that were judged last.
    pub leaves: Vec<Leaf>,
}

impl<'a> Search<'a> {
    pub fn new(networks: &'a Networks, vectors: fearless_simd::Level) -> Self {
        let mut stakes = KnownStakes::default();
        Self {
            vectors,
            candidates: Candidates::new(&networks.picker, vectors),
            estimator: Estimator::new(&networks.evaluator),
            endings: Endings::for_searches(),
            asker: stakes.viewpoint(Stakes::default()),
            stakes,
            width: Width::FULL,
            searched: FxHashMap::default(),
            most_remembered: REMEMBERED_POSITIONS,
            leaves: Vec::new(),
        }
    }

    /// A search for the games of a rollout. It works out less of what those games will show anyway.
    pub fn for_rollouts(networks: &'a Networks, vectors: fearless_simd::Level) -> Self {
        Self {
            estimator: Estimator::without_counting(&networks.evaluator),
            endings: Endings::for_rollouts(),
            most_remembered: REMEMBERED_IN_ROLLOUTS,
            ..Self::new(networks, vectors)
        }
    }

    /// Makes ready for a question of the player with `stakes`. Successive turns share their stakes, and so what
    /// has been searched. Viewpoints from earlier questions are no longer valid.
    pub fn prepare(&mut self, stakes: Stakes, width: Width) {
        if self.stakes.size() > REMEMBERED_STAKES || self.endings.size() > REMEMBERED_ENDINGS {
            self.stakes = KnownStakes::default();
            self.endings.clear();
            self.searched.clear();
        }
        if self.width != width || self.searched.len() > self.most_remembered {
            self.searched.clear();
        }
        self.asker = self.stakes.viewpoint(stakes);
        self.width = width;
    }

    /// The viewpoint of a player with other stakes than the asker's, as after a double.
    pub fn viewpoint(&mut self, stakes: Stakes) -> Viewpoint {
        self.stakes.viewpoint(stakes)
    }

    pub fn stakes(&self, view: Viewpoint) -> &Stakes {
        &self.stakes[view]
    }

    /// Whether the worth of `board` is known exactly, so that no search can add to it.
    #[inline]
    pub fn is_exact(&self, board: &Board) -> bool {
        Player::BOTH.iter().any(|&player| board.has_borne_off_all(player)) || self.endings.is_short(board)
    }

    /// The worth of `board` to White, who has `view` and rolls without doubling.
    pub fn no_double(&mut self, board: &Board, view: Viewpoint, depth: u8) -> Value {
        let is_lost = board.has_borne_off_all(Player::Black);
        if self.endings.is_short(board) && !is_lost {
            return self.endings.no_double(board, view, &self.stakes);
        }
        if depth == 0 || is_lost {
            self.judge_plays(&board.swapped(), view.other(), &[PackedPlay::NONE], false);
            return self.leaves[0].value.flipped();
        }
        let key = (board.key(), view, depth);
        if let Some(&value) = self.searched.get(&key) {
            return value;
        }
        let width = if depth == 1 { self.width } else { Width::FULL };
        let mut total = Value::default();
        for (roll, leaf) in Roll::all().zip(&self.best_plays(board, view, width)) {
            let value = self.after_play(leaf, view, depth - 1);
            total = total.combined(&value, |total, figure| total + roll.ways() as f32 * figure);
        }
        let mean = total.combined(&total, |total, _| total / 36.0);
        self.searched.insert(key, mean);
        mean
    }

    /// The worth of a play of White, who has `view`, looking `depth` rolls ahead.
    #[inline]
    pub fn after_play(&mut self, leaf: &Leaf, view: Viewpoint, depth: u8) -> Value {
        if depth == 0 || self.is_exact(&leaf.after) {
            return leaf.value;
        }
        let mut value = self.no_double(&leaf.after.swapped(), view.other(), depth);
        self.stakes[view.other()].allow_double(&mut value.equities);
        value.flipped()
    }

    /// Fills `leaves` with White's `plays`. Black uses the cube only if `may_double`.
    pub fn judge_plays(&mut self, board: &Board, view: Viewpoint, plays: &[PackedPlay], may_double: bool) {
        self.candidates.plays.clear();
        self.candidates.plays.extend(plays);
        self.judge_candidates(board, view, may_double);
    }

    /// White's best play of each roll by the evaluator. Each cube has the equity of the play that suits it best.
    pub fn best_plays(&mut self, board: &Board, view: Viewpoint, width: Width) -> [Leaf; 21] {
        static ROLLS: LazyLock<Vec<Roll>> = LazyLock::new(|| Roll::all().collect());
        self.candidates.fill(board, &ROLLS, self.stakes[view].gammon_prices(), width);
        self.judge_candidates(board, view, true);
        let mut start = 0;
        std::array::from_fn(|roll| {
            let end = self.candidates.ends[roll];
            let best = Leaf::best_of(&self.leaves[start..end]);
            start = end;
            best
        })
    }

    /// Fills `leaves` with White's likely plays of `roll`. Returns the very value that this roll has in the mean
    /// of [`Self::no_double`] at depth 1, which may come from fewer plays.
    pub fn judge_roll(&mut self, board: &Board, view: Viewpoint, roll: Roll) -> Value {
        self.candidates.fill(board, &[roll], self.stakes[view].gammon_prices(), Width::FULL);
        self.judge_candidates(board, view, true);
        Leaf::best_of(&self.leaves[..self.candidates.count_within(self.width)]).value
    }

    fn judge_candidates(&mut self, board: &Board, view: Viewpoint, may_double: bool) {
        dispatch!(self.vectors, simd => {
            self.estimator.estimate(simd, board, &self.candidates.plays);
            self.leaves.clear();
            for estimated in self.estimator.estimated.chunks(16) {
                add_leaves(simd, &self.stakes[view.other()], estimated, may_double, &mut self.leaves);
            }
        });
        if may_double && board.is_home(Player::Black) {
            for leaf in &mut self.leaves {
                if self.endings.is_short(&leaf.after) {
                    leaf.value = self.endings.after_play(&leaf.after, view, &self.stakes);
                }
            }
        }
    }
}

/// Adds White's value of up to sixteen `estimated` boards to `leaves`. `stakes` are Black's.
#[inline(always)]
fn add_leaves<S: Simd>(
    simd: S,
    stakes: &Stakes,
    estimated: &[(Board, Chances)],
    may_double: bool,
    leaves: &mut Vec<Leaf>,
) {
    let mut chances = [f32x16::splat(simd, 0.0); 5];
    let mut efficiency = f32x16::splat(simd, 0.0);
    for (lane, &(ref board, own)) in estimated.iter().enumerate() {
        efficiency[lane] = cube::efficiency(board);
        for (lanes, chance) in chances.iter_mut().zip(<[f32; 5]>::from(own)) {
            lanes[lane] = chance;
        }
    }
    let mut equities = cube::no_double(stakes, &chances, efficiency);
    if may_double {
        equities = cube::with_best_action(stakes, &equities);
    }
    for (lane, &(after, chances)) in estimated.iter().enumerate() {
        let equities = FLIPPED.map(|cube| -equities[cube][lane]);
        leaves.push(Leaf { after, value: Value { equities, chances: chances.flipped() } });
    }
}
