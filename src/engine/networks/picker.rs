//! The small network that ranks the plays of a roll, so that the evaluator judges only the best few.
//!
//! It looks at the position once for all 21 rolls, and says what matters there: a bonus for each place that a
//! checker can leave or reach, and a weight for each of 128 shapes that the board can take. A play's score then
//! costs a few additions.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::inputs::{GammonPrice, InputRow, checker_rows, hit_rows, moved_rows, pattern_rows, price_rows};
use super::layers::{FirstLayer, Layer, load};
use super::patterns::PATTERNS;
use super::products::Aligned;
use super::weights::Weights;
use crate::rules::{Board, PackedPlay, PlayVisitor, Player, Point, Roll, Step, visit_plays};

/// The most plays of one roll that the picker keeps.
pub const KEPT: usize = 4;
/// Shapes and their weights are both held in 512ths.
const SCALE: f32 = 512.0;
/// A play that scores this much less than another is about a third as likely to be the best.
pub const UNIT: i32 = (SCALE * SCALE) as i32;

/// Its hidden layers have 256 units each, and its outputs are the 128 weights and the 128 bonuses.
pub struct Picker {
    first: FirstLayer<8>,
    second: [Layer; 2],
    weights: Layer,
    bonuses: Layer,
    shapes: FirstLayer<4>,
}

/// What the picker makes of a board with White to play.
pub struct PickerOutlook<S: Simd> {
    weights: [i16x32<S>; 4],
    bonuses: [[i32; 16]; 8],
    shapes: [i16x32<S>; 4],
}

/// The picker's inputs for a board with White to play.
#[inline(always)]
pub fn rows<S: Simd>(simd: S, board: &Board, prices: [GammonPrice; 2]) -> [InputRow; 32 + PATTERNS] {
    let mut rows = [0; 32 + PATTERNS];
    rows[..30].copy_from_slice(&checker_rows(board, Player::Black));
    rows[30..32].copy_from_slice(&price_rows(prices));
    rows[32..].copy_from_slice(&pattern_rows(simd, board, Player::White));
    rows
}

/// The bonus that White's `step` gives up, the one that it earns, and the one for its hit if it hits.
#[inline(always)]
pub fn bonus_places(before: &Board, step: Step) -> [usize; 3] {
    let count = |point: Point| usize::from(before.count(Player::White, point));
    [
        4 * step.from.index() + (count(step.from) - 1).min(3),
        4 * step.to.index() + count(step.to).min(3),
        103 + step.to.index(),
    ]
}

impl Picker {
    /// `None` if `weights` are those of another shape of network.
    pub fn new(weights: &Weights) -> Option<Self> {
        let [first, ceilings_1, second, ceilings_2, last, shapes] = &weights.matrices[..] else {
            return None;
        };
        let (first, ceilings_1) = FirstLayer::with_ceilings(first, ceilings_1)?;
        let half = |first_unit: usize| Layer::hidden(second, &ceilings_1, first_unit, ceilings_2);
        Some(Self {
            first,
            second: [half(0)?, half(128)?],
            weights: Layer::new(last, ceilings_2, 0, |_| SCALE)?,
            bonuses: Layer::new(last, ceilings_2, 128, |_| SCALE * SCALE)?,
            shapes: FirstLayer::scaled(shapes, &[SCALE; 128])?,
        })
    }

    #[inline(always)]
    pub fn outlook<S: Simd>(&self, simd: S, board: &Board, prices: [GammonPrice; 2]) -> PickerOutlook<S> {
        let rows = rows(simd, board, prices);
        let mut totals = FirstLayer::empty();
        let mut units = [[0; 16]; 4];
        self.first.add(simd, &mut totals, &rows);
        self.first.units(simd, &totals, &[], &mut units);
        let hidden = [self.second[0].units(simd, &units), self.second[1].units(simd, &units)];

        let mut shapes = Aligned([[0; 32]; 4]);
        self.shapes.add(simd, &mut shapes, &rows[..30]);
        let shapes = load(simd, &shapes.0);
        let mut outlook = PickerOutlook { weights: shapes, bonuses: [[0; 16]; 8], shapes };
        let weights = self.weights.outputs(simd, hidden.as_flattened());
        for (weights, &[low, high]) in outlook.weights.iter_mut().zip(weights.as_chunks().0) {
            *weights = low.to_int::<i32x16<S>>().saturating_narrow(high.to_int());
        }
        for (bonuses, outputs) in
            outlook.bonuses.iter_mut().zip(self.bonuses.outputs(simd, hidden.as_flattened()))
        {
            outputs.to_int::<i32x16<S>>().store_array(bonuses);
        }
        outlook
    }

    /// White's best plays of `roll` with their scores, best first. A lost turn has none.
    #[inline(always)]
    pub fn pick<S: Simd>(
        &self,
        outlook: &PickerOutlook<S>,
        board: &Board,
        roll: Roll,
    ) -> impl Iterator<Item = (i32, PackedPlay)> + use<S> {
        let trail = [Trail { shapes: outlook.shapes, bonus: 0 }; 4];
        let mut scorer = PlayScorer { shapes: &self.shapes, outlook, trail, best: [i64::MIN; KEPT] };
        visit_plays(board, Player::White, roll, &mut scorer);
        let kept = scorer.best.into_iter().take_while(|&entry| entry != i64::MIN);
        kept.map(|entry| ((entry >> 32) as i32, PackedPlay(entry as u32)))
    }
}

/// The shapes and the bonuses of a play so far.
#[derive(Clone, Copy)]
struct Trail<S: Simd> {
    shapes: [i16x32<S>; 4],
    bonus: i32,
}

/// Scores the plays of one roll as they are generated, and keeps the best.
struct PlayScorer<'a, S: Simd> {
    shapes: &'a FirstLayer<4>,
    outlook: &'a PickerOutlook<S>,
    trail: [Trail<S>; 4],
    /// A score in the upper half and its play in the lower, so that one comparison orders both.
    best: [i64; KEPT],
}

impl<S: Simd> PlayScorer<'_, S> {
    #[inline(always)]
    fn after(&self, index: usize, before: &Board, step: Step) -> Trail<S> {
        let mut trail = self.trail[index % 4];
        let bonuses = self.outlook.bonuses.as_flattened();
        let [left, reached, hit] = bonus_places(before, step);
        self.change(
            &mut trail,
            moved_rows(before, step),
            bonuses[reached % 128].wrapping_sub(bonuses[left % 128]),
        );
        if step.hit {
            self.change(&mut trail, hit_rows(before, step), bonuses[hit % 128]);
        }
        trail
    }

    #[inline(always)]
    fn change(&self, trail: &mut Trail<S>, [old, new]: [InputRow; 2], bonus: i32) {
        trail.bonus = trail.bonus.wrapping_add(bonus);
        for ((shape, old), new) in trail.shapes.iter_mut().zip(self.shapes.row(old)).zip(self.shapes.row(new))
        {
            *shape += i16x32::load_array_ref(shape.simd, new) - i16x32::load_array_ref(shape.simd, old);
        }
    }
}

impl<S: Simd> PlayVisitor for PlayScorer<'_, S> {
    #[inline(always)]
    fn step(&mut self, index: usize, before: &Board, step: Step) {
        self.trail[(index + 1) % 4] = self.after(index, before, step);
    }

    #[inline(always)]
    fn finish(&mut self, index: usize, before: &Board, step: Step, play: PackedPlay) {
        let trail = self.after(index, before, step);
        let mut sums = i32x16::splat(trail.shapes[0].simd, 0);
        for (shapes, &weights) in trail.shapes.iter().zip(&self.outlook.weights) {
            sums += shapes.max(0).pairwise_dot_product(weights);
        }
        let mut entry = i64::from(sums.reduce_sum().wrapping_add(trail.bonus)) << 32 | i64::from(play.0);
        for kept in &mut self.best {
            let better = entry.max(*kept);
            entry = entry.min(*kept);
            *kept = better;
        }
    }
}
