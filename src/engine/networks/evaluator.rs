//! The main network: from a position to the chances of each way to win and lose.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, f32x16, i32x8};

use super::inputs::{Changes, Row, checker_rows, pattern_rows};
use super::layers::{Layer, Table, Totals};
use super::patterns::PATTERNS;
use super::products::Aligned;
use super::weights::Weights;
use crate::rules::{Board, Player};

/// Win, win a gammon, win a backgammon, lose a gammon, lose a backgammon.
pub const OUTPUTS: usize = 5;

/// 512 units, then 128, then 128.
pub struct Evaluator {
    first: Table<16>,
    second: Layer,
    third: Layer,
    /// The last layer stays in floating point: it is small, and nothing after it would average out its rounding.
    last: Aligned<[[[f32; 16]; 8]; OUTPUTS]>,
    biases: [f32; 8],
}

/// The first layer's totals for a board on which White has yet to play and Black rolls next.
pub struct Origin {
    totals: Totals<16>,
    patterns: [Row; PATTERNS],
}

impl Evaluator {
    /// `None` if `weights` are those of another shape of network.
    pub fn new(weights: &Weights) -> Option<Self> {
        let [first, ceilings_1, second, ceilings_2, third, _, last] = &weights.matrices[..] else {
            return None;
        };
        let (first, ceilings_1) = Table::with_ceilings(first, ceilings_1)?;
        let mut evaluator = Self {
            first,
            second: Layer::hidden(second, &ceilings_1, 0, ceilings_2)?,
            third: Layer::new(third, ceilings_2, 0, |_| 1.0)?,
            last: Aligned([[[0.0; 16]; 8]; OUTPUTS]),
            biases: [0.0; 8],
        };
        evaluator.biases[..OUTPUTS].copy_from_slice(last.values.get(..OUTPUTS)?);
        for (unit, row) in last.rows().enumerate().take(128).skip(1) {
            for (output, &weight) in evaluator.last.0.iter_mut().zip(row) {
                output.as_flattened_mut()[unit] = weight;
            }
        }
        Some(evaluator)
    }

    #[inline(always)]
    pub fn origin<S: Simd>(&self, simd: S, board: &Board) -> Origin {
        let mut origin =
            Origin { totals: Table::empty(), patterns: pattern_rows(simd, board, Player::Black) };
        self.first.add(simd, &mut origin.totals, &checker_rows(board, Player::Black));
        self.first.add(simd, &mut origin.totals, &origin.patterns);
        origin
    }

    /// Black's chances on `after`, which `changes` make of the origin's board.
    #[inline(always)]
    pub fn outputs<S: Simd>(
        &self,
        simd: S,
        origin: &Origin,
        changes: &mut Changes,
        after: &Board,
    ) -> [f32; OUTPUTS] {
        for (old, new) in origin.patterns.into_iter().zip(pattern_rows(simd, after, Player::Black)) {
            changes.push([old, new]);
        }
        let mut units = Aligned([[0; 16]; 8]);
        self.first.units(simd, &origin.totals, changes.pairs(), &mut units.0);
        let hidden = self.third.outputs(simd, &self.second.units(simd, &units.0));
        let mut logits = self.biases;
        for (logit, weights) in logits.iter_mut().zip(&self.last.0) {
            let mut sum = f32x16::splat(simd, 0.0);
            for (unit, weights) in hidden.iter().zip(weights) {
                sum += unit.max(0.0) * f32x16::load_array_ref(simd, weights);
            }
            *logit += sum.reduce_sum();
        }
        let [a, b, c, d, e, ..] = sigmoid(f32x8::load_array(simd, logits)).to_array();
        [a, b, c, d, e]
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
