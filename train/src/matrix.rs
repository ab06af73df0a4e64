//! Matrices and their products. Most inputs and most units are zero, so the usual product skips them.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

use bgtool::internals::engine::networks::weights::Matrix;

pub const TILE: usize = 128;

/// 128 neighbouring values of a row.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Tile(pub [[f32; 16]; 8]);

impl Tile {
    #[inline(always)]
    pub fn values(&self) -> &[f32; TILE] {
        bytemuck::cast_ref(&self.0)
    }

    #[inline(always)]
    pub fn values_mut(&mut self) -> &mut [f32; TILE] {
        bytemuck::cast_mut(&mut self.0)
    }
}

/// Stored one column of tiles after another, so that a product reads little memory at a time.
#[derive(Clone)]
pub struct Dense {
    pub height: usize,
    pub tiles: Vec<Tile>,
}

impl Dense {
    /// The width is rounded up to whole tiles.
    pub fn zeros(height: usize, width: usize) -> Self {
        Self { height, tiles: vec![Tile([[0.0; 16]; 8]); height * width.div_ceil(TILE)] }
    }

    pub fn from_fn(height: usize, width: usize, mut value: impl FnMut(usize, usize) -> f32) -> Self {
        let mut dense = Self::zeros(height, width);
        for row in 0..height {
            for column in 0..width {
                *dense.at_mut(row, column) = value(row, column);
            }
        }
        dense
    }

    pub fn width(&self) -> usize {
        self.tiles.len() / self.height * TILE
    }

    #[inline(always)]
    pub fn at(&self, row: usize, column: usize) -> f32 {
        self.tiles[column / TILE * self.height + row].0.as_flattened()[column % TILE]
    }

    #[inline(always)]
    pub fn at_mut(&mut self, row: usize, column: usize) -> &mut f32 {
        &mut self.tiles[column / TILE * self.height + row].0.as_flattened_mut()[column % TILE]
    }

    pub fn clear(&mut self) {
        self.tiles.fill(Tile([[0.0; 16]; 8]));
    }

    pub fn copy_below_first_row(&mut self, other: &Self) {
        for (own, other) in self.tiles.chunks_mut(self.height).zip(other.tiles.chunks(other.height)) {
            own[1..].copy_from_slice(&other[1..]);
        }
    }

    /// Calls `update` with each value and the one in the same place of `other`.
    #[inline(always)]
    pub fn combine(&mut self, other: &Self, update: impl Fn(&mut f32, f32)) {
        dispatch!(Level::new(), _simd => {
            for (own, other) in self.tiles.iter_mut().zip(&other.tiles) {
                for (own, &other) in own.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
                    update(own, other);
                }
            }
        });
    }

    /// Sets negative values to zero, and raises the single row `highest` to the most in each column.
    pub fn rectify(&mut self, highest: &mut Self) {
        dispatch!(Level::new(), simd => {
            for (tiles, highest) in self.tiles.chunks_mut(self.height).zip(&mut highest.tiles) {
                for tile in tiles {
                    for (values, highest) in tile.0.iter_mut().zip(&mut highest.0) {
                        let units = f32x16::load_array_ref(simd, values).max(0.0);
                        units.store_array(values);
                        units.max(f32x16::load_array_ref(simd, highest)).store_array(highest);
                    }
                }
            }
        });
    }

    /// The rows as columns. The height must be whole tiles.
    pub fn transposed(&self) -> Self {
        let mut result = Self::zeros(self.width(), self.height);
        for (tiles, first_column) in self.tiles.chunks(self.height).zip((0..).step_by(TILE)) {
            for (band, rows) in tiles.as_chunks::<16>().0.iter().enumerate() {
                let targets = &mut result.tiles[band / 8 * result.height + first_column..][..TILE];
                for (column, target) in targets.iter_mut().enumerate() {
                    target.0[band % 8] = std::array::from_fn(|row| rows[row].values()[column]);
                }
            }
        }
        result
    }

    /// This matrix times `right`. Its height must be a multiple of four, and that of `right` whole tiles.
    pub fn times(&self, right: &Self) -> Self {
        let mut product = Self::zeros(self.height, right.width());
        dispatch!(Level::new(), simd => dense_product(simd, self, right, &mut product));
        product
    }

    pub fn to_matrix(&self, height: usize, width: usize) -> Matrix {
        let mut values = Vec::with_capacity(height * width);
        for row in 0..height {
            for tile in self.tiles[row..].iter().step_by(self.height) {
                values.extend(tile.values());
            }
            values.truncate((row + 1) * width);
        }
        Matrix { width, values }
    }
}

impl From<&Matrix> for Dense {
    fn from(matrix: &Matrix) -> Self {
        Self::from_fn(matrix.rows().len(), matrix.width, |row, column| {
            matrix.values[row * matrix.width + column]
        })
    }
}

/// Four rows by two vectors at a time, so that the sums stay in registers and each value loaded is used again.
#[inline(always)]
fn dense_product<S: Simd>(simd: S, left: &Dense, right: &Dense, product: &mut Dense) {
    let lanes = S::f32s::LEN;
    let zero = S::f32s::splat(simd, 0.0);
    for (left, first_inner) in left.tiles.chunks(left.height).zip((0..).step_by(TILE)) {
        for (right, product) in right.tiles.chunks(right.height).zip(product.tiles.chunks_mut(left.len())) {
            for first in (0..TILE).step_by(2 * lanes) {
                let places = [first, first + lanes];
                // A copy of the strip lies close together, and so stays in the nearest cache.
                let mut strip = [[zero; 2]; TILE];
                for (vectors, tile) in strip.iter_mut().zip(&right[first_inner..]) {
                    for (vector, place) in vectors.iter_mut().zip(places) {
                        *vector = S::f32s::from_slice(simd, &tile.values()[place..][..lanes]);
                    }
                }
                for (left, product) in left.as_chunks::<4>().0.iter().zip(product.as_chunks_mut::<4>().0) {
                    let mut sums = [[zero; 2]; 4];
                    for (inner, right) in strip.iter().enumerate() {
                        for (sums, left) in sums.iter_mut().zip(left) {
                            let left = S::f32s::splat(simd, left.values()[inner]);
                            sums[0] = right[0].mul_add(left, sums[0]);
                            sums[1] = right[1].mul_add(left, sums[1]);
                        }
                    }
                    for (sums, product) in sums.iter().zip(product) {
                        for (&sum, place) in sums.iter().zip(places) {
                            let values = &mut product.values_mut()[place..][..lanes];
                            (sum + S::f32s::from_slice(simd, values)).store_slice(values);
                        }
                    }
                }
            }
        }
    }
}

/// For each row, the columns that are not zero and their values.
#[derive(Clone, Default)]
pub struct Sparse(pub Vec<Vec<(u32, f32)>>);

impl Sparse {
    /// Empties it, keeping its memory. Spare rows stay empty.
    pub fn reset(&mut self, height: usize) {
        self.0.resize_with(height.max(self.0.len()), Vec::new);
        self.0.iter_mut().for_each(Vec::clear);
    }

    pub fn fill(&mut self, dense: &Dense) {
        self.reset(dense.height);
        dispatch!(Level::new(), simd => fill(simd, self, dense));
    }

    pub fn fill_transposed(&mut self, other: &Self, height: usize) {
        self.reset(height);
        for (entries, row) in other.0.iter().zip(0..) {
            for &(column, value) in entries {
                self.0[column as usize].push((row, value));
            }
        }
    }

    /// Sets `product` to this times `right`.
    pub fn multiply(&self, right: &Dense, product: &mut Dense) {
        dispatch!(Level::new(), simd => sparse_product::<_, false>(simd, self, right, product));
    }

    /// Adds this times `right` to `total`.
    pub fn add_product(&self, right: &Dense, total: &mut Dense) {
        dispatch!(Level::new(), simd => sparse_product::<_, true>(simd, self, right, total));
    }
}

#[inline(always)]
fn fill<S: Simd>(simd: S, sparse: &mut Sparse, dense: &Dense) {
    for (tiles, first) in dense.tiles.chunks(dense.height).zip((0..).step_by(TILE)) {
        for (tile, entries) in tiles.iter().zip(&mut sparse.0) {
            let mut mask = 0_u128;
            for (index, values) in tile.0.iter().enumerate() {
                mask |= u128::from(f32x16::load_array_ref(simd, values).simd_ne(0.0).to_bitmask())
                    << (16 * index);
            }
            entries.extend((0..mask.count_ones()).map(|_| {
                let column = mask.trailing_zeros();
                mask &= mask - 1;
                (first + column, tile.0.as_flattened()[column as usize % TILE])
            }));
        }
    }
}

/// Eight vectors at a time, so that the sums stay in registers.
#[inline(always)]
fn sparse_product<S: Simd, const ADD: bool>(simd: S, left: &Sparse, right: &Dense, product: &mut Dense) {
    let lanes = S::f32s::LEN;
    for (right, product) in right.tiles.chunks(right.height).zip(product.tiles.chunks_mut(product.height)) {
        for (entries, product) in left.0.iter().zip(product) {
            if ADD && entries.is_empty() {
                continue;
            }
            for strip in 0..TILE / (8 * lanes) {
                let mut sums = [S::f32s::splat(simd, 0.0); 8];
                for &(column, value) in entries {
                    let right = &right[column as usize].values()[strip * 8 * lanes..][..8 * lanes];
                    let value = S::f32s::splat(simd, value);
                    for (index, sum) in sums.iter_mut().enumerate() {
                        *sum =
                            S::f32s::from_slice(simd, &right[index * lanes..][..lanes]).mul_add(value, *sum);
                    }
                }
                let product = &mut product.values_mut()[strip * 8 * lanes..][..8 * lanes];
                for (index, &sum) in sums.iter().enumerate() {
                    let values = &mut product[index * lanes..][..lanes];
                    let total = if ADD { sum + S::f32s::from_slice(simd, values) } else { sum };
                    total.store_slice(values);
                }
            }
        }
    }
}
