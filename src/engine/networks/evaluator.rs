//! The main network: from a position to the chances of each way to win and lose.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, f32x16, i32x8};

use super::inputs::{Changes, InputRow, checker_rows, pattern_rows};
use super::layers::{FirstLayer, Layer, UnitTotals};
use super::patterns::PATTERNS;
use super::products::Aligned;
use super::weights::Weights;
use crate::rules::{Board, PackedPlay, Player};

/// Win, win a gammon, win a backgammon, lose a gammon, lose a backgammon.
pub const OUTPUTS: usize = 5;

/// How many positions pass through a layer together.
const BATCH: usize = 16;

/// Its hidden layers have 512, 128 and 128 units.
pub struct Evaluator {
    first: FirstLayer<16>,
    second: Layer,
    third: Layer,
    /// The last layer stays in floating point: it is small, and nothing after it would average out its rounding.
    last: Aligned<[[[f32; 16]; 8]; OUTPUTS]>,
    biases: [f32; 8],
}

/// The first layer's totals for a board on which White has yet to play and Black rolls next.
struct Origin {
    totals: UnitTotals<16>,
    patterns: [InputRow; PATTERNS],
}

/// A board after White's play, on its way through the network.
#[derive(Clone, Copy)]
pub struct Pending {
    pub board: Board,
    changes: Changes,
    pub outputs: [f32; OUTPUTS],
}

impl Pending {
    #[inline(always)]
    pub fn unmoved(board: &Board) -> Self {
        Self { board: *board, changes: Changes::default(), outputs: [0.0; OUTPUTS] }
    }

    #[inline(always)]
    pub fn make(&mut self, play: PackedPlay) {
        self.changes.make(&mut self.board, play);
    }
}

impl Evaluator {
    /// `None` if `weights` are those of another shape of network.
    pub fn new(weights: &Weights) -> Option<Self> {
        let [first, ceilings_1, second, ceilings_2, third, _, last] = &weights.matrices[..] else {
            return None;
        };
        let (first, ceilings_1) = FirstLayer::with_ceilings(first, ceilings_1)?;
        let mut evaluator = Self {
            first,
            second: Layer::hidden(second, &ceilings_1, 0, ceilings_2)?,
            third: Layer::new(third, ceilings_2, 0, |_| 1.0)?,
            last: Aligned([[[0.0; 16]; 8]; OUTPUTS]),
            biases: [0.0; 8],
        };
        evaluator.biases[..OUTPUTS].copy_from_slice(last.values.get(..OUTPUTS)?);
        // Unit 0 is the constant whose weights are the biases.
        for (unit, row) in last.rows().enumerate().take(128).skip(1) {
            for (output, &weight) in evaluator.last.0.iter_mut().zip(row) {
                output.as_flattened_mut()[unit] = weight;
            }
        }
        Some(evaluator)
    }

    #[inline(always)]
    fn origin<S: Simd>(&self, simd: S, board: &Board) -> Origin {
        let mut origin =
            Origin { totals: FirstLayer::empty(), patterns: pattern_rows(simd, board, Player::Black) };
        self.first.add(simd, &mut origin.totals, &checker_rows(board, Player::Black));
        self.first.add(simd, &mut origin.totals, &origin.patterns);
        origin
    }

    /// Black's chances on each of `positions`, which were made from `board`.
    ///
    /// Each layer runs over several positions before the next starts. That keeps its weights in the nearest
    /// cache, and lets the processor overlap the positions.
    #[inline(always)]
    pub fn evaluate<S: Simd>(&self, simd: S, board: &Board, positions: &mut [Pending]) {
        let origin = self.origin(simd, board);
        for position in positions.iter_mut() {
            for (old, new) in
                origin.patterns.into_iter().zip(pattern_rows(simd, &position.board, Player::Black))
            {
                position.changes.push([old, new]);
            }
        }
        let mut first = Aligned([[[0; 16]; 8]; BATCH]);
        let mut second = Aligned([[[0; 16]; 2]; BATCH]);
        let mut logits = [self.biases; BATCH];
        for positions in positions.chunks_mut(BATCH) {
            for (position, units) in positions.iter().zip(&mut first.0) {
                self.first.units(simd, &origin.totals, position.changes.pairs(), units);
            }
            for (units, next) in first.0.iter().zip(&mut second.0).take(positions.len()) {
                *next = self.second.units(simd, units);
            }
            for (units, logits) in second.0.iter().zip(&mut logits).take(positions.len()) {
                let hidden = self.third.outputs(simd, units);
                for ((logit, weights), bias) in logits.iter_mut().zip(&self.last.0).zip(self.biases) {
                    let mut sums = [f32x16::splat(simd, 0.0); 2];
                    for (index, (unit, weights)) in hidden.iter().zip(weights).enumerate() {
                        sums[index % 2] += unit.max(0.0) * f32x16::load_array_ref(simd, weights);
                    }
                    *logit = bias + (sums[0] + sums[1]).reduce_sum();
                }
            }
            for (position, logits) in positions.iter_mut().zip(&logits) {
                let [a, b, c, d, e, ..] = sigmoid(f32x8::load_array_ref(simd, logits)).to_array();
                position.outputs = [a, b, c, d, e];
            }
        }
    }
}

/// 1 / (1 + e⁻ˣ) to six places, by arithmetic that rounds alike on every processor.
#[inline(always)]
fn sigmoid<S: Simd>(x: f32x8<S>) -> f32x8<S> {
    let power = (x * -std::f32::consts::LOG2_E).max(-30.0).min(30.0);
    let whole = power.floor();
    let rest = power - whole;
    let two_to_rest = (((rest * 0.013_534_167 + 0.052_011_464) * rest + 0.241_442_75) * rest + 0.693_003_83)
        * rest
        + 1.000_002_6;
    let two_to_whole: f32x8<S> = ((whole.to_int::<i32x8<S>>() + 127) << 23).bitcast();
    f32x8::splat(x.simd, 1.0) / (two_to_rest * two_to_whole + 1.0)
}
