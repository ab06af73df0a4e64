//! PureTD's cubeless network, whose labels give new networks their start.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::matrix::{Dense, Sparse};
use crate::network::{BLOCK, sigmoid};
use bgtool::internals::engine::chances::Chances;
use bgtool::internals::rules::{Board, Player, Point};

const WIDTHS: [usize; 6] = [196, 512, 512, 256, 128, 5];

struct TeacherLayer {
    /// The biases are the last row.
    weights: Dense,
    outputs: Dense,
    highest: Dense,
}

pub struct Teacher {
    layers: Vec<TeacherLayer>,
    inputs: Sparse,
}

impl Teacher {
    /// The file holds little-endian `f32`: for each layer the weights as `[input][output]`, then the biases.
    pub fn open(path: &Path) -> Result<Self> {
        let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let expected: usize = WIDTHS.windows(2).map(|pair| 4 * (pair[0] + 1) * pair[1]).sum();
        ensure!(
            bytes.len() == expected,
            "{} has {} bytes; the teacher has {expected}",
            path.display(),
            bytes.len()
        );
        let mut numbers = bytes.as_chunks().0.iter().map(|&four| f32::from_le_bytes(four));
        let layer = |pair: &[usize]| TeacherLayer {
            weights: Dense::from_fn(pair[0] + 1, pair[1], |_, _| numbers.next().unwrap_or_default()),
            outputs: Dense::zeros(BLOCK, pair[1]),
            highest: Dense::zeros(1, pair[1]),
        };
        Ok(Self { layers: WIDTHS.windows(2).map(layer).collect(), inputs: Sparse::default() })
    }

    /// White's chances on each of up to a block of boards, with White to roll.
    pub fn label(&mut self, boards: &[Board]) -> Vec<Chances> {
        self.inputs.reset(BLOCK);
        self.inputs.0.iter_mut().zip(boards).for_each(|(entries, board)| encode(board, entries));
        let last = self.layers.len() - 1;
        for (index, layer) in self.layers.iter_mut().enumerate() {
            self.inputs.0.iter_mut().for_each(|entries| entries.push((layer.weights.height as u32 - 1, 1.0)));
            self.inputs.multiply(&layer.weights, &mut layer.outputs);
            if index < last {
                layer.outputs.rectify(&mut layer.highest);
                self.inputs.fill(&layer.outputs);
            }
        }
        let outputs = &self.layers[last].outputs;
        let chances =
            |sample| Chances::from(std::array::from_fn(|output| sigmoid(outputs.at(sample, output))));
        (0..boards.len()).map(chances).collect()
    }
}

/// 98 inputs for the roller, then 98 for the opponent. Both list the points in the roller's numbering.
fn encode(board: &Board, entries: &mut Vec<(u32, f32)>) {
    for (player, first) in [(Player::White, 0), (Player::Black, 98)] {
        for point in board.occupied(player).filter(|point| point.is_on_board()) {
            let place = if player == Player::White { point } else { point.opposite() };
            let at = first + 4 * (u32::from(place.number()) - 1);
            let count = board.count(player, point);
            entries.extend((0..count.min(3)).map(|nth| (at + u32::from(nth), 1.0)));
            if count > 3 {
                entries.push((at + 3, f32::from(count - 3) / 2.0));
            }
        }
        entries.push((first + 96, f32::from(board.count(player, Point::BAR)) / 2.0));
        entries.push((first + 97, f32::from(board.count(player, Point::OFF)) / 15.0));
    }
}
