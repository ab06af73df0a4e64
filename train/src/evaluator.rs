//! Trains the evaluator to give the teacher's chances, on positions from its own games.

use std::path::PathBuf;

use anyhow::{Context, Result};
use fastrand::Rng;
use fearless_simd::{Level, dispatch};

use crate::engine::chances::{Chances, can_lose};
use crate::engine::judge::{Judge, needs_evaluator};
use crate::engine::networks::evaluator::{Evaluator, OUTPUTS};
use crate::engine::networks::inputs::{ROWS, Row, checker_rows, pattern_rows};
use crate::engine::networks::patterns::PATTERNS;
use crate::engine::networks::weights::Weights;
use crate::matrix::Dense;
use crate::network::{BLOCK, Network, random_layers};
use crate::rules::{Board, PackedPlay, Player};
use crate::run::Run;
use crate::self_play::SelfPlay;
use crate::sparsity::Sparsity;
use crate::teacher::{Teacher, sigmoid};

const BATCH: usize = 8192;
/// Blocks labelled for each batch, so that a label is trained on about six times. It costs as much as two samples.
const NEW_BLOCKS: usize = 11;
/// The most labels kept. Each new one replaces one at random.
const KEPT: usize = 12_000_000;
const PEAK_RATE: f32 = 0.004;
/// The share of the first layer's groups that may be active.
const ACTIVE_GROUPS: f32 = 0.33;
/// For the second and third layers, how far into the run they are fixed in 8 bits.
const ROUNDED_FROM: [(usize, f32); 2] = [(1, 0.955), (2, 0.98)];
/// What each output adds to the money equity.
const WORTH: [f32; OUTPUTS] = [2.0, 1.0, 1.0, -1.0, -1.0];

#[derive(Clone, Copy)]
struct Sample {
    rows: [Row; 30 + PATTERNS],
    target: [f32; OUTPUTS],
    /// The engine overrules an output that cannot happen, so the network need not learn it.
    is_possible: [bool; OUTPUTS],
}

impl Sample {
    fn new(board: &Board, target: Chances) -> Self {
        let mut rows = [0; 30 + PATTERNS];
        rows[..30].copy_from_slice(&checker_rows(board, Player::Black));
        rows[30..]
            .copy_from_slice(&dispatch!(Level::new(), simd => pattern_rows(simd, board, Player::Black)));
        let [win, lose] = Player::BOTH.map(|player| can_lose(board, player));
        Self { rows, target: target.into(), is_possible: [true, win[0], win[1], lose[0], lose[1]] }
    }
}

struct Labels {
    teacher: Teacher,
    games: SelfPlay,
    waiting: Vec<Board>,
    samples: Vec<Sample>,
    rng: Rng,
}

impl Labels {
    /// Labels one more block. Gives the squared gaps between the engine's equity and the teacher's, summed.
    fn grow(&mut self, judge: &mut Judge<'_>) -> f32 {
        while self.waiting.len() < BLOCK {
            let turn = self.games.next_turn(judge);
            // The search meets the best plays most, but must see through bad ones too. Races are easier.
            let mut ranks = [0, 1 + self.rng.usize(..4), self.rng.usize(..2 * turn.plays.len())];
            if ranks[2] == 0 || ranks[2] == ranks[1] {
                ranks[2] = usize::MAX;
            }
            let wanted =
                if turn.board.has_contact() { &ranks[..] } else { &ranks[self.rng.usize(..2)..][..1] };
            let boards = wanted.iter().filter_map(|&rank| turn.plays.get(rank)).map(|play| play.after);
            self.waiting.extend(boards.filter(needs_evaluator));
        }
        let boards: Vec<Board> = self.waiting.drain(..BLOCK).collect();
        let labels = self.teacher.label(&boards);
        for (board, &label) in boards.iter().zip(&labels) {
            let sample = Sample::new(board, label);
            if self.samples.len() < KEPT {
                self.samples.push(sample);
            } else {
                self.samples[self.rng.usize(..KEPT)] = sample;
            }
        }
        let gap = |(board, &label): (&Board, &Chances)| {
            dispatch!(Level::new(), simd => judge.judge(simd, board, &[PackedPlay::NONE]));
            equity(judge.judged[0].1.into()) - equity(label.into())
        };
        boards.iter().zip(&labels).map(gap).map(|gap| gap * gap).sum()
    }
}

fn equity(outputs: [f32; OUTPUTS]) -> f32 {
    outputs.into_iter().zip(WORTH).map(|(output, worth)| output * worth).sum()
}

/// The loss is the squared gap in equity and in each chance. Gives the first of those, summed.
fn set_errors(samples: &[Sample], logits: &Dense, errors: &mut Dense) -> f32 {
    let mut total = 0.0;
    for (index, sample) in samples.iter().enumerate() {
        let outputs: [f32; OUTPUTS] = std::array::from_fn(|output| sigmoid(logits.at(index, output)));
        let gaps =
            std::array::from_fn(|at| f32::from(sample.is_possible[at]) * (outputs[at] - sample.target[at]));
        let gap = equity(gaps);
        total += gap * gap;
        for (at, output) in outputs.into_iter().enumerate() {
            // The second term goes on correcting an output that the sigmoid has flattened.
            let pull =
                (WORTH[at] * gap + WORTH[at].abs() * gaps[at]) * output * (1.0 - output) + 0.04 * gaps[at];
            *errors.at_mut(index, at) = f32::from(sample.is_possible[at]) * pull;
        }
    }
    total
}

pub fn train(teacher: Teacher, path: PathBuf, goal: u64) -> Result<()> {
    let fresh = random_layers(&[ROWS, 512, 128, 128, OUTPUTS], &mut Rng::with_seed(1));
    let (mut run, matrices) = Run::resume(path, goal, fresh)?;
    let (mut network, mut rng) = (Network::new(&matrices), Rng::with_seed(run.samples));
    let embedded = |network: &Network| {
        Evaluator::new(&Weights { samples: 0, matrices: network.matrices() })
            .context("the file holds another kind of network")
    };
    let mut evaluator = embedded(&network)?;
    let games = SelfPlay::new(rng.fork());
    let mut labels = Labels { teacher, games, waiting: Vec::new(), samples: Vec::new(), rng: rng.fork() };
    // A trained network would learn a small first store of labels by heart.
    while !run.is_done() && labels.samples.len() < (run.samples as usize / 20).clamp(BATCH, KEPT / 8) {
        labels.grow(&mut Judge::new(&evaluator));
    }
    let mut sparsity = Sparsity { strength: if run.samples == 0 { 1e-6 } else { 1e-4 }, active: 1.0 };
    let (mut trained_gaps, mut new_gaps, mut counted) = (0.0, 0.0, 0.0);
    while !run.is_done() {
        let mut judge = Judge::new(&evaluator);
        new_gaps +=
            (0..NEW_BLOCKS).map(|_| labels.grow(&mut judge)).sum::<f32>() / (NEW_BLOCKS * BLOCK) as f32;
        for (layer, _) in ROUNDED_FROM.into_iter().filter(|&(_, from)| run.progress() >= from) {
            network.round(layer);
        }
        let wanted = ACTIVE_GROUPS.max(1.0 - run.samples as f32 / 1e7);
        for _ in 0..BATCH / BLOCK {
            let block: Vec<Sample> =
                (0..BLOCK).map(|_| labels.samples[rng.usize(..labels.samples.len())]).collect();
            let (logits, errors) = network.forward(block.iter().map(|sample| &sample.rows[..]));
            trained_gaps += set_errors(&block, logits, errors) / BATCH as f32;
            network.backward(|units, errors| sparsity.apply(units, errors, wanted));
        }
        counted += 1.0;
        network.step(run.advance(BATCH, PEAK_RATE));
        if run.steps % 50 == 0 {
            evaluator = embedded(&network)?;
        }
        if run.is_time_to_save() {
            run.save(network.matrices())?;
            eprintln!(
                "{:.1}M samples: equity gap {:.4} in training, {:.4} in the engine on new positions; \
                 {:.0}% of groups active (penalty {:.1e}); units firing and dead {:?}",
                run.samples as f32 / 1e6,
                (trained_gaps / counted).sqrt(),
                (new_gaps / counted).sqrt(),
                100.0 * sparsity.active,
                sparsity.strength,
                network.activity(),
            );
            (trained_gaps, new_gaps, counted) = (0.0, 0.0, 0.0);
        }
    }
    Ok(())
}
