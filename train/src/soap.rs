//! The SOAP optimiser (Vyas and others, 2024): Adam, run along the main axes of a layer's gradients.
//!
//! Board inputs are strongly correlated, and turning to those axes learns the small differences far sooner.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

use crate::matrix::{Dense, TILE, Tile};

const MOMENTUM: f32 = 0.95;
const MEMORY: f32 = 0.99;
const WEIGHT_DECAY: f32 = 0.01;

/// The main axes of one side of the gradient matrix.
struct Axes {
    spread: Dense,
    /// One axis in each row, and the same in each column.
    rows: Dense,
    columns: Dense,
}

impl Axes {
    fn new(size: usize) -> Self {
        let identity = Dense::from_fn(size, size, |row, column| f32::from(row == column));
        Self { spread: Dense::zeros(size, size), rows: identity.clone(), columns: identity }
    }

    fn observe(&mut self, spread: &Dense) {
        self.spread.combine(spread, |mean, new| *mean += 0.03 * (new - *mean));
    }

    /// One round of power iteration. The ridge keeps the axes of unused inputs well defined.
    fn refresh(&mut self) {
        let size = self.rows.height;
        let trace = (0..size).map(|index| self.spread.at(index, index)).sum::<f32>().max(1e-30);
        let mut rows = self.rows.times(&self.spread);
        rows.combine(&self.rows, |new, old| *new = *new / trace + 2e-6 * old);
        dispatch!(Level::new(), simd => orthonormalize(simd, &mut rows));
        self.columns = rows.transposed();
        self.rows = rows;
    }
}

/// Gram-Schmidt on the rows of a square matrix.
#[inline(always)]
fn orthonormalize<S: Simd>(simd: S, matrix: &mut Dense) {
    let size = matrix.height;
    let mut axis: Vec<Tile> = Vec::new();
    for row in 0..size {
        axis.clear();
        axis.extend(matrix.tiles[row..].iter().step_by(size));
        let square = dot(simd, &axis, &matrix.tiles[row..], size).max(1e-30);
        for later in row..size {
            // The axis itself is brought to length 1; each later row loses its part along the axis.
            let along = dot(simd, &axis, &matrix.tiles[later..], size) / square;
            let keep = f32::from(later != row);
            let add = if later == row { square.sqrt().recip() } else { -along };
            for (axis, tile) in axis.iter().zip(matrix.tiles[later..].iter_mut().step_by(size)) {
                for (axis, values) in axis.0.iter().zip(&mut tile.0) {
                    let kept = f32x16::load_array_ref(simd, values) * keep;
                    f32x16::load_array_ref(simd, axis).mul_add(add, kept).store_array(values);
                }
            }
        }
    }
}

#[inline(always)]
fn dot<S: Simd>(simd: S, axis: &[Tile], tiles: &[Tile], stride: usize) -> f32 {
    let mut sums = [f32x16::splat(simd, 0.0); 2];
    for (axis, tile) in axis.iter().zip(tiles.iter().step_by(stride)) {
        for (index, (a, b)) in axis.0.iter().zip(&tile.0).enumerate() {
            sums[index % 2] =
                f32x16::load_array_ref(simd, a).mul_add(f32x16::load_array_ref(simd, b), sums[index % 2]);
        }
    }
    (sums[0] + sums[1]).reduce_sum()
}

pub struct Soap {
    inputs: Axes,
    /// A wide layer has none, because turning its outputs would cost more time than it saves.
    outputs: Option<Axes>,
    /// The running means of the gradient and of its square, along the axes.
    mean: Dense,
    square: Dense,
    steps: i32,
}

impl Soap {
    pub fn new(weights: &Dense) -> Self {
        let height = weights.height;
        let width = weights.width();
        let outputs = if width <= 2 * TILE { Some(Axes::new(width)) } else { None };
        let zeros = Dense::zeros(height, width);
        Self { inputs: Axes::new(height), outputs, mean: zeros.clone(), square: zeros, steps: 0 }
    }

    fn turn(&self, matrix: &Dense) -> Dense {
        let turned = self.inputs.rows.times(matrix);
        if let Some(outputs) = &self.outputs { turned.times(&outputs.columns) } else { turned }
    }

    fn turn_back(&self, matrix: &Dense) -> Dense {
        let turned = self.inputs.columns.times(matrix);
        if let Some(outputs) = &self.outputs { turned.times(&outputs.rows) } else { turned }
    }

    pub fn step(&mut self, weights: &mut Dense, gradient: &Dense, rate: f32) {
        let is_early = self.steps < 100;
        if is_early || self.steps % 3 == 0 {
            let transposed = gradient.transposed();
            self.inputs.observe(&gradient.times(&transposed));
            self.outputs.iter_mut().for_each(|outputs| outputs.observe(&transposed.times(gradient)));
        }
        if self.steps % if is_early { 4 } else { 40 } == 0 {
            let mean = self.turn_back(&self.mean);
            self.inputs.refresh();
            self.outputs.iter_mut().for_each(Axes::refresh);
            self.mean = self.turn(&mean);
        }
        self.steps += 1;

        let mut update = self.turn(gradient);
        self.mean.combine(&update, |mean, new| *mean += (1.0 - MOMENTUM) * (new - *mean));
        // The small floor keeps out subnormal numbers, which are slow.
        self.square.combine(&update, |square, new| *square += (1.0 - MEMORY) * (new * new + 1e-16 - *square));
        self.mean.combine(&self.square, |mean, _| *mean = if mean.abs() < 1e-15 { 0.0 } else { *mean });
        let correction = (1.0 - MEMORY.powi(self.steps)).sqrt() / (1.0 - MOMENTUM.powi(self.steps));
        update.combine(&self.mean, |update, mean| *update = correction * mean);
        update.combine(&self.square, |update, square| *update /= square.sqrt());
        weights.combine(&self.turn_back(&update), |weight, update| {
            *weight -= rate * (update + WEIGHT_DECAY * *weight)
        });
    }
}
