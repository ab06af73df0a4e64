//! The look-ahead: an average over the 21 rolls, each with its best play, to some depth.
//!
//! The board is turned round at every ply, so that White is always the player on roll. Every result depends on
//! the position alone, never on what the caches hold.

use std::collections::HashMap;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

use super::chances::Chances;
use super::cube::{self, CUBES, FLIPPED, PRESENT};
use super::judge::{Judge, is_bear_off};
use super::networks::Networks;
use super::networks::picker::{self, Picker};
use super::stakes::Stakes;
use crate::rules::{Board, BoardKey, PackedPlay, Player, Point, Roll, fill_plays};

/// The most searched positions that are remembered.
const REMEMBERED: usize = 1 << 11;

/// What a position is worth to one player.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Value {
    pub equities: [f32; CUBES],
    pub chances: [f32; 5],
}

impl Value {
    #[inline(always)]
    pub fn flipped(&self) -> Self {
        Self {
            equities: FLIPPED.map(|cube| -self.equities[cube]),
            chances: Chances::from(self.chances).flipped().into(),
        }
    }

    /// What `search` finds at `depth`. Odd and even depths err in opposite ways, so from depth 3 on, where the
    /// depth before is nearly as good, it is the mean of the two.
    pub fn steadied(depth: u8, mut search: impl FnMut(u8) -> Self) -> Self {
        let mut value = search(depth);
        if depth >= 3 {
            let before = search(depth - 1);
            let own = value.equities.iter_mut().chain(&mut value.chances);
            own.zip(before.equities.iter().chain(&before.chances))
                .for_each(|(own, before)| *own = own.midpoint(*before));
        }
        value
    }

    /// Orders plays. Where the opponent will cash whatever is played, the chances still tell the plays apart.
    #[inline(always)]
    pub fn merit(&self) -> f32 {
        self.equities[PRESENT] + 0.002 * (2.0 * self.chances[0] + self.chances[1] - self.chances[3])
    }
}

/// A play, and its worth to White once Black has made the best use of the cube.
#[derive(Clone, Copy)]
pub struct Leaf {
    pub after: Board,
    pub value: Value,
}

/// Which of the picker's plays the evaluator judges: the first `most`, within `margin` of the first's score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Width {
    pub most: usize,
    pub margin: f32,
}

impl Width {
    pub const FULL: Self = Self { most: picker::KEPT, margin: 6.0 };
}

/// Whose turn it is, against the player on roll at the root.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Root,
    Opponent,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Root { Self::Opponent } else { Self::Root }
    }
}

pub struct Search<'a> {
    vectors: Level,
    picker: &'a Picker,
    judge: Judge<'a>,
    /// As each [`Side`] sees them.
    stakes: [Stakes; 2],
    /// The side that is on roll in the question now asked.
    pub asker: Side,
    /// For the last ply. Earlier plies are few, and always have the full width.
    width: Width,
    searched: HashMap<(BoardKey, Side, u8), Value>,
    plays: Vec<PackedPlay>,
    pub leaves: Vec<Leaf>,
}

impl<'a> Search<'a> {
    pub fn new(networks: &'a Networks, vectors: Level) -> Self {
        Self {
            vectors,
            picker: &networks.picker,
            judge: Judge::new(&networks.evaluator),
            stakes: Default::default(),
            asker: Side::Root,
            width: Width::FULL,
            searched: HashMap::new(),
            plays: Vec::new(),
            leaves: Vec::new(),
        }
    }

    /// Makes ready for a question of the player with `stakes`. Successive turns share their stakes, and so what
    /// has been searched.
    pub fn prepare(&mut self, stakes: Stakes, width: Width) {
        let known =
            [Side::Root, Side::Opponent].into_iter().find(|&side| self.stakes[side as usize] == stakes);
        if known.is_none() || self.width != width || self.searched.len() > REMEMBERED {
            self.searched.clear();
        }
        if known.is_none() {
            self.stakes = [stakes, stakes.flipped()];
        }
        (self.asker, self.width) = (known.unwrap_or(Side::Root), width);
    }

    /// The worth of `board` to White, who is `side` and rolls without doubling.
    pub fn no_double(&mut self, board: &Board, side: Side, depth: u8) -> Value {
        if depth == 0 {
            self.judge_plays(&board.swapped(), side.other(), &[PackedPlay::NONE], false);
            return self.leaves[0].value.flipped();
        }
        let key = (board.key(), side, depth);
        if let Some(&value) = self.searched.get(&key) {
            return value;
        }
        let mut total = Value::default();
        for (roll, leaf) in
            Roll::all().zip(self.best_plays(board, side, if depth == 1 { self.width } else { Width::FULL }))
        {
            let value = if depth == 1 { leaf.value } else { self.after_play(&leaf, side, depth - 1) };
            let ways = roll.ways() as f32;
            total.equities.iter_mut().zip(value.equities).for_each(|(total, equity)| *total += ways * equity);
            total.chances.iter_mut().zip(value.chances).for_each(|(total, chance)| *total += ways * chance);
        }
        let mean = Value {
            equities: total.equities.map(|sum| sum / 36.0),
            chances: total.chances.map(|sum| sum / 36.0),
        };
        self.searched.insert(key, mean);
        mean
    }

    /// The worth of a play of White, who is `side`, looking `depth` rolls ahead.
    pub fn after_play(&mut self, leaf: &Leaf, side: Side, depth: u8) -> Value {
        if depth == 0 || leaf.after.has_borne_off_all(Player::White) {
            return leaf.value;
        }
        let mut value = self.no_double(&leaf.after.swapped(), side.other(), depth);
        let stakes = &self.stakes[side.other() as usize];
        value.equities = dispatch!(Level::baseline(), simd => {
            cube::with_best_action(stakes, &value.equities.map(|equity| f32x16::splat(simd, equity))).map(|lanes| lanes[0])
        });
        value.flipped()
    }

    /// Fills `leaves` with White's `plays`. Black uses the cube only if `may_double`.
    pub fn judge_plays(&mut self, board: &Board, side: Side, plays: &[PackedPlay], may_double: bool) {
        self.plays.clear();
        self.plays.extend(plays);
        self.judge_own_plays(board, side, may_double);
    }

    fn judge_own_plays(&mut self, board: &Board, side: Side, may_double: bool) {
        dispatch!(self.vectors, simd => {
            self.judge.judge(simd, board, &self.plays);
            self.leaves.clear();
            for judged in self.judge.judged.chunks(16) {
                add_leaves(simd, &self.stakes[side.other() as usize], judged, may_double, &mut self.leaves);
            }
        });
    }

    /// White's best play of each roll by the evaluator. Each cube has the equity of the play that suits it best.
    pub fn best_plays(&mut self, board: &Board, side: Side, width: Width) -> [Leaf; 21] {
        let ends = self.choose_plays(board, side, width);
        self.judge_own_plays(board, side, true);
        let mut start = 0;
        ends.map(|end| {
            let (mut best, mut equities) = (&self.leaves[start], self.leaves[start].value.equities);
            for leaf in &self.leaves[start + 1..end] {
                best = if leaf.value.merit() > best.value.merit() { leaf } else { best };
                equities = std::array::from_fn(|cube| equities[cube].max(leaf.value.equities[cube]));
            }
            start = end;
            Leaf { after: best.after, value: Value { equities, chances: best.value.chances } }
        })
    }

    /// Fills `plays` with the candidates of every roll, and gives the end of each roll's share.
    fn choose_plays(&mut self, board: &Board, side: Side, width: Width) -> [usize; 21] {
        let mut ends = [0; 21];
        self.plays.clear();
        // Near the end every play is judged, which keeps last rolls exact.
        if is_bear_off(board) || Player::BOTH.iter().any(|&player| board.count(player, Point::OFF) >= 11) {
            let mut plays = Vec::new();
            for (roll, end) in Roll::all().zip(&mut ends) {
                fill_plays(board, Player::White, roll, &mut plays);
                self.plays.extend(if plays.is_empty() { &[PackedPlay::NONE] } else { &plays[..] });
                *end = self.plays.len();
            }
            return ends;
        }
        let (prices, margin) =
            (self.stakes[side as usize].gammon_prices(), (width.margin * picker::UNIT as f32) as i32);
        dispatch!(self.vectors, simd => {
            let outlook = self.picker.outlook(simd, board, prices);
            for (roll, end) in Roll::all().zip(&mut ends) {
                let mut picked = self.picker.pick(&outlook, board, roll).take(width.most);
                let (best, first) = picked.next().unwrap_or((0, PackedPlay::NONE));
                self.plays.push(first);
                self.plays.extend(picked.take_while(|&(score, _)| best.saturating_sub(score) <= margin).map(|(_, play)| play));
                *end = self.plays.len();
            }
        });
        ends
    }
}

/// Adds White's value of up to sixteen `judged` boards to `leaves`. `stakes` are Black's.
#[inline(always)]
fn add_leaves<S: Simd>(
    simd: S,
    stakes: &Stakes,
    judged: &[(Board, Chances)],
    may_double: bool,
    leaves: &mut Vec<Leaf>,
) {
    let (mut chances, mut efficiency) = ([f32x16::splat(simd, 0.0); 5], f32x16::splat(simd, 0.0));
    for (lane, &(ref board, own)) in judged.iter().enumerate() {
        efficiency[lane] = cube::efficiency(board);
        for (lanes, chance) in chances.iter_mut().zip(<[f32; 5]>::from(own)) {
            lanes[lane] = chance;
        }
    }
    let mut equities = cube::no_double(stakes, &chances, efficiency);
    if may_double {
        equities = cube::with_best_action(stakes, &equities);
    }
    for (lane, &(after, chances)) in judged.iter().enumerate() {
        let equities = FLIPPED.map(|cube| -equities[cube][lane]);
        leaves.push(Leaf { after, value: Value { equities, chances: chances.flipped().into() } });
    }
}
