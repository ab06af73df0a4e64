//! The layers of a network in whole numbers: 16 bits for the first, 8 for the hidden ones.
//!
//! A unit is scaled so that its ceiling becomes 255.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i16x32, i32x16, u16x32, u32x16};

use super::inputs::{InputRow, ROWS};
use super::products::{Aligned, Group, Units, weigh};
use super::weights::Matrix;

/// The sums of 32 units for each of `N` vectors.
pub type UnitTotals<const N: usize> = Aligned<[[i16; 32]; N]>;

/// A first layer: a position's totals are the sum of its rows.
pub struct FirstLayer<const N: usize>(Box<[UnitTotals<N>; ROWS]>);

impl<const N: usize> FirstLayer<N> {
    /// The totals keep three bits more than a unit has, so that the rounding of forty rows does not add up.
    const SPARE_BITS: u32 = 3;

    /// Each column of `matrix` times its scale. `None` if the matrix has another width.
    pub fn scaled(matrix: &Matrix, scales: &[f32]) -> Option<Self> {
        if matrix.width != 32 * N {
            return None;
        }
        let mut rows = vec![Aligned([[0; 32]; N]); ROWS];
        for (row, weights) in rows.iter_mut().zip(matrix.rows()) {
            for ((cell, weight), scale) in row.0.as_flattened_mut().iter_mut().zip(weights).zip(scales) {
                *cell = nearest(weight * scale) as i16;
            }
        }
        rows.try_into().ok().map(Self)
    }

    /// The layer with its units scaled to their ceilings, and those ceilings as [`safe_ceilings`] has raised them.
    pub fn with_ceilings(matrix: &Matrix, ceilings: &Matrix) -> Option<(Self, Matrix)> {
        let ceilings = safe_ceilings(matrix, ceilings);
        let top = f32::from(255_u16 << Self::SPARE_BITS);
        let scales: Vec<f32> = ceilings.values.iter().map(|ceiling| top / ceiling).collect();
        Some((Self::scaled(matrix, &scales)?, ceilings))
    }

    #[inline(always)]
    pub fn row(&self, row: InputRow) -> &[[i16; 32]; N] {
        &self.0[usize::from(row) % ROWS].0
    }

    /// How many vectors of totals the processor's registers hold. The rows are summed in strips of that width.
    #[inline(always)]
    fn strip_width<S: Simd>() -> usize {
        match S::i16s::LEN {
            32.. => N,
            16.. => 4,
            _ => 2,
        }
    }

    /// Adds each of `rows` to `totals`.
    #[inline(always)]
    pub fn add<S: Simd>(&self, simd: S, totals: &mut UnitTotals<N>, rows: &[InputRow]) {
        let width = Self::strip_width::<S>();
        for strip in 0..N / width {
            let totals = &mut totals.0[strip * width..][..width];
            let mut sums = load::<S, N>(simd, totals);
            for &row in rows {
                for (sum, weights) in sums.iter_mut().zip(&self.row(row)[strip * width..][..width]) {
                    *sum += i16x32::load_array_ref(simd, weights);
                }
            }
            for (total, sum) in totals.iter_mut().zip(&sums) {
                sum.store_array(total);
            }
        }
    }

    /// The totals of no rows, with the half that makes [`FirstLayer::units`] round to the nearest.
    pub fn empty() -> UnitTotals<N> {
        Aligned([[1 << (Self::SPARE_BITS - 1); 32]; N])
    }

    /// Fills `units` from `totals` after each of `changes` has taken one row away and added another.
    #[inline(always)]
    pub fn units<S: Simd>(
        &self,
        simd: S,
        totals: &UnitTotals<N>,
        changes: &[[InputRow; 2]],
        units: &mut [Units],
    ) {
        let width = Self::strip_width::<S>();
        for strip in 0..N / width {
            let mut sums = load::<S, N>(simd, &totals.0[strip * width..][..width]);
            for &[old, new] in changes {
                let old = &self.row(old)[strip * width..][..width];
                let new = &self.row(new)[strip * width..][..width];
                for ((sum, old), new) in sums.iter_mut().zip(old).zip(new) {
                    *sum += i16x32::load_array_ref(simd, new) - i16x32::load_array_ref(simd, old);
                }
            }
            let units = &mut units[strip * width / 2..][..width / 2];
            for (units, &[low, high]) in units.iter_mut().zip(sums.as_chunks().0) {
                let low: u16x32<S> = (low.max(0) >> Self::SPARE_BITS).bitcast();
                let high: u16x32<S> = (high.max(0) >> Self::SPARE_BITS).bitcast();
                low.saturating_narrow(high).bitcast::<u32x16<S>>().store_array(units);
            }
        }
    }
}

/// Up to `N` `totals` as vectors. Any vectors left over are zero.
#[inline(always)]
pub fn load<S: Simd, const N: usize>(simd: S, totals: &[[i16; 32]]) -> [i16x32<S>; N] {
    let mut vectors = [i16x32::splat(simd, 0); N];
    for (vector, total) in vectors.iter_mut().zip(totals) {
        *vector = i16x32::load_array_ref(simd, total);
    }
    vectors
}

/// Gives a first-layer unit with large weights a higher ceiling, so that no position overflows its total.
pub fn safe_ceilings(matrix: &Matrix, ceilings: &Matrix) -> Matrix {
    let mut ceilings = ceilings.clone();
    for row in matrix.rows() {
        for (ceiling, weight) in ceilings.values.iter_mut().zip(row) {
            *ceiling = ceiling.max(1.25 * weight.abs());
        }
    }
    ceilings
}

/// Rounds to the nearest whole number. `f32::round` would be a slow library call on plain x86-64.
fn nearest(value: f32) -> i32 {
    (value + 0.5_f32.copysign(value)) as i32
}

/// One output's weights in 8 bits, without its bias, and the size of their step.
pub fn rounded_column(matrix: &Matrix, ceilings: &Matrix, output: usize) -> Option<(Vec<i8>, f32)> {
    let per_level = |(row, ceiling): (&[f32], &f32)| Some(row.get(output)? * ceiling / 255.0);
    let mut column: Vec<f32> = matrix.rows().zip(&ceilings.values).map(per_level).collect::<Option<_>>()?;
    *column.first_mut()? = 0.0;
    // The kernels add each two neighbouring products in 16 bits, so the sum of those weights must fit too.
    let largest = |[a, b]: &[f32; 2]| a.abs().max(b.abs()).max((a + b).abs());
    let step = column.as_chunks().0.iter().map(largest).fold(f32::MIN_POSITIVE, f32::max) / 127.0;
    Some((column.iter().map(|weight| nearest(weight / step) as i8).collect(), step))
}

/// 128 outputs of a later layer.
pub struct Layer {
    weights: Vec<Group>,
    scales: Aligned<[[f32; 16]; 8]>,
    biases: Aligned<[[f32; 16]; 8]>,
}

impl Layer {
    /// Columns `first..first + 128` of `matrix`, whose inputs have `ceilings`. Output `n` is multiplied by `gain(n)`.
    pub fn new(
        matrix: &Matrix,
        ceilings: &Matrix,
        first: usize,
        gain: impl Fn(usize) -> f32,
    ) -> Option<Self> {
        let empty = Aligned([[0.0; 16]; 8]);
        let weights = vec![Aligned([[0; 64]; 8]); ceilings.width / 4];
        let mut layer = Self { weights, scales: empty, biases: empty };
        for output in 0..128 {
            let (column, step) = rounded_column(matrix, ceilings, first + output)?;
            for (group, &four) in layer.weights.iter_mut().zip(column.as_chunks().0) {
                group.0.as_flattened_mut().as_chunks_mut::<4>().0[output] = four;
            }
            layer.scales.0.as_flattened_mut()[output] = step * gain(first + output);
            layer.biases.0.as_flattened_mut()[output] = matrix.values[first + output] * gain(first + output);
        }
        Some(layer)
    }

    /// A layer whose outputs become units with `own_ceilings`.
    pub fn hidden(matrix: &Matrix, ceilings: &Matrix, first: usize, own_ceilings: &Matrix) -> Option<Self> {
        Self::new(matrix, ceilings, first, |unit| {
            own_ceilings.values.get(unit).map_or(0.0, |ceiling| 255.0 / ceiling)
        })
    }

    #[inline(always)]
    pub fn outputs<S: Simd>(&self, simd: S, units: &[Units]) -> [f32x16<S>; 8] {
        let sums = weigh(simd, units, &self.weights);
        let mut outputs = [f32x16::splat(simd, 0.0); 8];
        for (index, output) in outputs.iter_mut().enumerate() {
            let sum: f32x16<S> = i32x16::load_array_ref(simd, &sums[index]).to_float();
            *output = sum * f32x16::load_array_ref(simd, &self.scales.0[index])
                + f32x16::load_array_ref(simd, &self.biases.0[index]);
        }
        outputs
    }

    /// The outputs as the next layer's units.
    #[inline(always)]
    pub fn units<S: Simd>(&self, simd: S, units: &[Units]) -> [Units; 2] {
        let mut halves = [u16x32::splat(simd, 0); 4];
        for (half, &[low, high]) in halves.iter_mut().zip(self.outputs(simd, units).as_chunks().0) {
            let low: i32x16<S> = (low + 0.5).to_int();
            let high: i32x16<S> = (high + 0.5).to_int();
            *half = low.saturating_narrow(high).max(0).bitcast();
        }
        let [a, b, c, d] = halves;
        [
            a.saturating_narrow(b).bitcast::<u32x16<S>>().into(),
            c.saturating_narrow(d).bitcast::<u32x16<S>>().into(),
        ]
    }
}
