//! A network's file: the trainer's checkpoint and the engine's source alike.
//!
//! It holds the number of samples trained on (`u64`), then each matrix as its height and width (`u16`) and its
//! values row by row (`f16`), all little-endian. Unit 0 of every hidden layer is the constant 1, so row 0 of the
//! next matrix is that layer's bias.

use half::f16;
use half::slice::HalfFloatSliceExt;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Matrix {
    pub width: usize,
    pub values: Vec<f32>,
}

impl Matrix {
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[f32]> {
        self.values.chunks_exact(self.width.max(1))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Weights {
    pub samples: u64,
    /// The layers in order. A hidden layer is followed by one row of ceilings: the most that each unit gives.
    pub matrices: Vec<Matrix>,
}

impl Weights {
    /// `None` if the bytes end in the middle of a matrix.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let (samples, mut rest) = bytes.split_first_chunk()?;
        let mut matrices = Vec::new();
        while let Some((&[h0, h1, w0, w1], body)) = rest.split_first_chunk() {
            let [height, width] = [[h0, h1], [w0, w1]].map(|size| usize::from(u16::from_le_bytes(size)));
            let (numbers, after) = body.split_at_checked(2 * height * width)?;
            let halves: Vec<f16> =
                numbers.as_chunks().0.iter().map(|&pair| f16::from_le_bytes(pair)).collect();
            matrices.push(Matrix { width, values: halves.to_f32_vec() });
            rest = after;
        }
        Some(Self { samples: u64::from_le_bytes(*samples), matrices })
    }
}
