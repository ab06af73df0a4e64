//! A penalty that keeps most groups of four first-layer units at zero, because the engine skips those.
//!
//! It is the sum of the groups' lengths over the length of the whole layer, so shrinking every unit gains nothing.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16, u32x16};

use crate::matrix::Dense;

pub struct Sparsity {
    pub strength: f32,
    /// The share of groups that were active in the last block.
    pub active: f32,
}

impl Sparsity {
    /// Adds the penalty's gradient to `errors`, then moves its strength a little towards what `wanted` needs.
    pub fn apply(&mut self, units: &Dense, errors: &mut Dense, wanted: f32) {
        let active = dispatch!(Level::new(), simd => add_gradient(simd, units, errors, self.strength));
        self.active = active as f32 / (units.height * units.width()) as f32;
        self.strength *= 1.0 + 1.5e-4 * (10.0 * (self.active / wanted - 1.0)).clamp(-1.0, 1.0);
        self.strength = self.strength.max(1e-7);
    }
}

/// Returns how many units are in active groups.
#[inline(always)]
fn add_gradient<S: Simd>(simd: S, units: &Dense, errors: &mut Dense, strength: f32) -> u32 {
    let mut active = 0;
    for sample in 0..units.height {
        let mut lengths = f32x16::splat(simd, 0.0);
        let mut squares = f32x16::splat(simd, 0.0);
        for tile in units.tiles[sample..].iter().step_by(units.height) {
            for values in &tile.0 {
                let square = group_squares(f32x16::load_array_ref(simd, values));
                active += square.simd_gt(0.0).to_bitmask().count_ones();
                lengths += square * inverse_root(square);
                squares += square;
            }
        }
        let square = squares.reduce_sum() / 4.0;
        let scale = strength / square.sqrt();
        let pull = lengths.reduce_sum() / 4.0 / square;
        for (tile, errors) in
            units.tiles[sample..].iter().zip(&mut errors.tiles[sample..]).step_by(units.height)
        {
            for (values, errors) in tile.0.iter().zip(&mut errors.0) {
                let values = f32x16::load_array_ref(simd, values);
                let gradient = values * (inverse_root(group_squares(values)) - pull);
                gradient.mul_add(scale, f32x16::load_array_ref(simd, errors)).store_array(errors);
            }
        }
    }
    active
}

/// In each lane, the squared length of its group of four.
#[inline(always)]
fn group_squares<S: Simd>(values: f32x16<S>) -> f32x16<S> {
    let squares = values * values;
    let pairs = squares + squares.slide_within_blocks::<1>(squares);
    pairs + pairs.slide_within_blocks::<2>(pairs)
}

/// 1/√x to within 4%, from the bits of the number.
#[inline(always)]
fn inverse_root<S: Simd>(x: f32x16<S>) -> f32x16<S> {
    (u32x16::splat(x.simd, 0x5f37_642f) - (x.bitcast::<u32x16<S>>() >> 1)).bitcast()
}
