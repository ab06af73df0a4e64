//! A training run: games are played and labelled, both networks learn from them, and the new weights play on.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use fastrand::Rng;

use crate::checkpoint;
use crate::evaluator::{BATCH, EvaluatorTrainer};
use crate::games::Games;
use crate::labels::Label;
use crate::picker::PickerTrainer;
use crate::teacher::Teacher;
use bgtool::internals::engine::estimate::Estimator;
use bgtool::internals::engine::networks::evaluator::Evaluator;
use bgtool::internals::engine::networks::picker::Picker;
use bgtool::internals::engine::networks::weights::Weights;
use bgtool::internals::engine::networks::{Networks, Specialty};

const FILE_NAMES: [&str; 2] = ["evaluator.bin", "picker.bin"];
/// A round has this many batches for the evaluator, and one for the picker.
const BATCHES_IN_A_ROUND: usize = 4;
/// How often a label is trained on, on average.
const REUSE: usize = 6;
/// Training waits for this many labels, because a network would learn fewer by heart.
const FIRST_LABELS: usize = 300_000;
/// The optimiser's state is not saved, so the rate rises over this many rounds after every start.
const WARM_UP_ROUNDS: f32 = 60.0;
/// How far the averaged weights move towards the newest in each round.
const AVERAGING: f32 = 0.03;
const SAVE_EVERY: Duration = Duration::from_secs(60);

/// The learning rate falls in a straight line from `peak_rate` to zero over `length`.
pub struct Schedule {
    pub length: Duration,
    pub peak_rate: f32,
}

/// Trains the networks in `folder`, and saves them there.
pub fn train(
    folder: &Path,
    specialty: Specialty,
    teacher: Option<Teacher>,
    schedule: &Schedule,
) -> Result<()> {
    std::fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    // Each batch shakes the weights a little. Their running average is steadier, and so plays, labels and is saved.
    let mut averaged = starting_weights(folder, specialty, teacher.is_some())?;
    networks(&averaged)?;
    let mut evaluator = EvaluatorTrainer::new(&averaged[0], specialty);
    let mut picker = PickerTrainer::new(&averaged[1]);
    let mut rng = Rng::with_seed(averaged[0].samples);
    let mut games = Games::new(specialty, teacher, rng.fork());

    let started = Instant::now();
    let mut saved = started;
    let mut losses = TrainingLosses::default();
    for round in 0.. {
        let progress = started.elapsed().div_duration_f32(schedule.length);
        if progress >= 1.0 || schedule.length.is_zero() {
            break;
        }
        let rate = schedule.peak_rate * (1.0 - progress) * (round as f32 / WARM_UP_ROUNDS).min(1.0);
        let wanted = (FIRST_LABELS + round * BATCHES_IN_A_ROUND * BATCH / REUSE)
            .saturating_sub(evaluator.labels_added());
        let mut picker_rng = rng.fork();
        // The evaluator learns from the labels of earlier rounds, so that a second core can make the next ones.
        let (labels, evaluator_loss) = rayon::join(
            || {
                let labels = play(&mut games, wanted, &averaged, &mut picker, &mut picker_rng);
                losses.picker += picker.learn(rate, &mut picker_rng);
                labels
            },
            || {
                let batches = if round == 0 { 0 } else { BATCHES_IN_A_ROUND };
                (0..batches).map(|_| evaluator.learn(rate, progress, &mut rng)).sum::<f32>()
            },
        );
        labels?.iter().for_each(|label| evaluator.add(label));
        losses.evaluator += evaluator_loss / BATCHES_IN_A_ROUND as f32;
        losses.rounds += 1.0;
        move_towards(&mut averaged[0], &evaluator.weights());
        move_towards(&mut averaged[1], &picker.weights());

        if saved.elapsed() >= SAVE_EVERY {
            save(folder, &averaged)?;
            saved = Instant::now();
            eprintln!(
                "{:.1}M samples at rate {rate:.5}: equity gap {:.4} in training, {:.0}% of groups active, \
                 picker's PR {:.2}\n  gaps in new games: {}",
                averaged[0].samples as f32 / 1e6,
                (losses.evaluator / losses.rounds).sqrt(),
                100.0 * evaluator.active_groups(),
                500.0 * losses.picker / losses.rounds,
                games.take_summary(),
            );
            losses = TrainingLosses::default();
        }
    }
    // The rate has reached zero, and only the newest weights are rounded exactly as the engine rounds them.
    save(folder, &[evaluator.weights(), picker.weights()])
}

/// Plays with `weights` until the games have given the `wanted` number of labels. Their turns go to `picker`.
fn play(
    games: &mut Games,
    wanted: usize,
    weights: &[Weights; 2],
    picker: &mut PickerTrainer,
    rng: &mut Rng,
) -> Result<Vec<Label>> {
    let (playing_evaluator, playing_picker) = networks(weights)?;
    let mut estimator = Estimator::without_counting(&playing_evaluator);
    let mut all_labels = Vec::new();
    while all_labels.len() < wanted {
        let (turns, labels) = games.next(&playing_picker, &mut estimator);
        all_labels.extend(labels);
        turns.iter().for_each(|turn| picker.add(turn, rng));
    }
    Ok(all_labels)
}

/// Sums over the rounds since the last report.
#[derive(Default)]
struct TrainingLosses {
    evaluator: f32,
    picker: f32,
    rounds: f32,
}

/// The evaluator's weights and the picker's.
fn starting_weights(folder: &Path, specialty: Specialty, has_teacher: bool) -> Result<[Weights; 2]> {
    let mut weights = if has_teacher {
        [EvaluatorTrainer::random_weights(), PickerTrainer::random_weights()]
    } else {
        Networks::files(specialty).map(|file| Weights::decode(file).unwrap_or_default())
    };
    for (weights, name) in weights.iter_mut().zip(FILE_NAMES) {
        if let Some(saved) = checkpoint::read(&folder.join(name))? {
            *weights = saved;
        }
    }
    Ok(weights)
}

fn networks([evaluator, picker]: &[Weights; 2]) -> Result<(Evaluator, Picker)> {
    Ok((
        Evaluator::new(evaluator).context("evaluator.bin holds another kind of network")?,
        Picker::new(picker).context("picker.bin holds another kind of network")?,
    ))
}

fn move_towards(averaged: &mut Weights, newest: &Weights) {
    averaged.samples = newest.samples;
    for (averaged, newest) in averaged.matrices.iter_mut().zip(&newest.matrices) {
        for (averaged, newest) in averaged.values.iter_mut().zip(&newest.values) {
            *averaged += AVERAGING * (newest - *averaged);
        }
    }
}

fn save(folder: &Path, weights: &[Weights; 2]) -> Result<()> {
    weights
        .iter()
        .zip(FILE_NAMES)
        .try_for_each(|(weights, name)| checkpoint::write(&folder.join(name), weights))
}
