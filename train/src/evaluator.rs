//! Trains the evaluator to give the chances of its labels.

use fastrand::Rng;
use fearless_simd::{Level, dispatch};

use crate::labels::Label;
use crate::matrix::Dense;
use crate::network::{BLOCK, Network, random_layers, sigmoid};
use crate::sparsity::Sparsity;
use crate::store::Store;
use bgtool::internals::engine::chances::can_lose;
use bgtool::internals::engine::networks::Specialty;
use bgtool::internals::engine::networks::evaluator::OUTPUTS;
use bgtool::internals::engine::networks::inputs::{InputRow, ROWS, checker_rows, pattern_rows};
use bgtool::internals::engine::networks::patterns::PATTERNS;
use bgtool::internals::engine::networks::weights::Weights;
use bgtool::internals::rules::Player;

pub const BATCH: usize = 8192;
/// The most labels kept. Older ones come from weaker weights.
const KEPT: usize = 1_500_000;
/// For the second and third layers, how far into the run they are fixed in 8 bits.
const ROUNDED_FROM: [(usize, f32); 2] = [(1, 0.955), (2, 0.98)];
/// A gap in equity pulls no harder than one of this size. The hardest positions would otherwise take all of the
/// network's attention, and ordinary play would suffer.
const WIDEST_GAP: f32 = 0.05;
/// What each output adds to the money equity.
const WORTH: [f32; OUTPUTS] = [2.0, 1.0, 1.0, -1.0, -1.0];

#[derive(Clone, Copy)]
struct LabelledPosition {
    rows: [InputRow; 30 + PATTERNS],
    target: [f32; OUTPUTS],
    /// The engine overrules an output that cannot happen, so the network need not learn it.
    is_possible: [bool; OUTPUTS],
}

pub struct EvaluatorTrainer {
    network: Network,
    sparsity: Sparsity,
    /// The share of the first layer's groups that may be active.
    allowed_groups: f32,
    store: Store<LabelledPosition>,
    /// How many samples the network has seen, in this run and all before it.
    samples: u64,
}

impl EvaluatorTrainer {
    pub fn random_weights() -> Weights {
        Weights {
            samples: 0,
            matrices: random_layers(&[ROWS, 512, 128, 128, OUTPUTS], &mut Rng::with_seed(1)),
        }
    }

    pub fn new(weights: &Weights, specialty: Specialty) -> Self {
        Self {
            // Few positions of a real match are back games, so their evaluator may be slower.
            // Races are simpler, so theirs can be faster.
            allowed_groups: match specialty {
                Specialty::General => 0.33,
                Specialty::BackGames => 0.42,
                Specialty::Races => 0.25,
            },
            network: Network::new(&weights.matrices),
            sparsity: Sparsity { strength: if weights.samples == 0 { 1e-6 } else { 1e-4 }, active: 1.0 },
            store: Store::new(KEPT),
            samples: weights.samples,
        }
    }

    pub fn weights(&self) -> Weights {
        Weights { samples: self.samples, matrices: self.network.matrices() }
    }

    pub fn labels_added(&self) -> usize {
        self.store.added()
    }

    /// The share of the first layer's groups that the engine cannot skip.
    pub fn active_groups(&self) -> f32 {
        self.sparsity.active
    }

    pub fn add(&mut self, Label { board, target, .. }: &Label) {
        let mut rows = [0; 30 + PATTERNS];
        rows[..30].copy_from_slice(&checker_rows(board, Player::White));
        rows[30..]
            .copy_from_slice(&dispatch!(Level::new(), simd => pattern_rows(simd, board, Player::White)));
        let [win_gammon, win_backgammon] = can_lose(board, Player::Black);
        let [lose_gammon, lose_backgammon] = can_lose(board, Player::White);
        let is_possible = [true, win_gammon, win_backgammon, lose_gammon, lose_backgammon];
        self.store.add(LabelledPosition { rows, target: (*target).into(), is_possible });
    }

    /// Trains on one batch, when the run's `progress` is between 0 and 1. Gives the mean squared gap in equity.
    pub fn learn(&mut self, rate: f32, progress: f32, rng: &mut Rng) -> f32 {
        for (layer, from) in ROUNDED_FROM {
            if progress >= from {
                self.network.round(layer);
            }
        }
        // A new network is left free at first, so that the penalty kills no units.
        let wanted_groups = self.allowed_groups.max(1.0 - self.samples as f32 / 1e7);
        let mut squared_gaps = 0.0;
        for _ in 0..BATCH / BLOCK {
            let block: Vec<LabelledPosition> = (0..BLOCK).filter_map(|_| self.store.draw(rng)).collect();
            let (logits, errors) = self.network.forward(block.iter().map(|sample| &sample.rows[..]));
            squared_gaps += set_errors(&block, logits, errors);
            self.network.backward(|units, errors| self.sparsity.apply(units, errors, wanted_groups));
        }
        self.network.step(rate);
        self.samples += BATCH as u64;
        squared_gaps / BATCH as f32
    }
}

/// The loss is the squared gap in equity and in each chance. Gives the first of those, summed.
fn set_errors(samples: &[LabelledPosition], logits: &Dense, errors: &mut Dense) -> f32 {
    let mut total = 0.0;
    for (index, sample) in samples.iter().enumerate() {
        let outputs: [f32; OUTPUTS] = std::array::from_fn(|output| sigmoid(logits.at(index, output)));
        let gaps: [f32; OUTPUTS] =
            std::array::from_fn(|at| f32::from(sample.is_possible[at]) * (outputs[at] - sample.target[at]));
        let gap = gaps.into_iter().zip(WORTH).map(|(gap, worth)| gap * worth).sum::<f32>();
        total += gap * gap;
        let damping = WIDEST_GAP / gap.abs().max(WIDEST_GAP);
        for (at, output) in outputs.into_iter().enumerate() {
            // The second term goes on correcting an output that the sigmoid has flattened.
            let pull =
                (WORTH[at] * gap + WORTH[at].abs() * gaps[at]) * output * (1.0 - output) + 0.04 * gaps[at];
            *errors.at_mut(index, at) = f32::from(sample.is_possible[at]) * damping * pull;
        }
    }
    total
}
