//! PureTD's cubeless network, which labels the positions.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::engine::chances::Chances;
use crate::matrix::{Dense, Sparse};
use crate::network::BLOCK;
use crate::rules::{Board, Player, Point};

const WIDTHS: [usize; 6] = [196, 512, 512, 256, 128, 5];

struct Layer {
    /// The biases are the last row.
    weights: Dense,
    outputs: Dense,
    highest: Dense,
}

pub struct Teacher {
    layers: Vec<Layer>,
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
        let layer = |pair: &[usize]| Layer {
            weights: Dense::from_fn(pair[0] + 1, pair[1], |_, _| numbers.next().unwrap_or_default()),
            outputs: Dense::zeros(BLOCK, pair[1]),
            highest: Dense::zeros(1, pair[1]),
        };
        Ok(Self { layers: WIDTHS.windows(2).map(layer).collect(), inputs: Sparse::default() })
    }

    /// Black's chances on each of a block of boards, with Black to roll.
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
        let chances = |(sample, board)| {
            Chances::from(std::array::from_fn(|output| sigmoid(outputs.at(sample, output))))
                .settled(board, Player::Black)
        };
        boards.iter().enumerate().map(chances).collect()
    }
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit.max(-30.0)).exp())
}

/// 98 inputs for the roller, then 98 for the opponent. Both list the points in the roller's numbering.
fn encode(board: &Board, entries: &mut Vec<(u32, f32)>) {
    for (player, first) in [(Player::Black, 0), (Player::White, 98)] {
        for point in board.occupied(player).filter(|point| point.is_on_board()) {
            let place = if player == Player::Black { point } else { point.opposite() };
            let (at, count) = (first + 4 * (u32::from(place.number()) - 1), board.count(player, point));
            entries.extend((0..count.min(3)).map(|nth| (at + u32::from(nth), 1.0)));
            entries.extend((count > 3).then(|| (at + 3, f32::from(count - 3) / 2.0)));
        }
        entries.push((first + 96, f32::from(board.count(player, Point::BAR)) / 2.0));
        entries.push((first + 97, f32::from(board.count(player, Point::OFF)) / 15.0));
    }
}
