//! Trains the picker to choose the plays that the evaluator chooses.

use std::path::PathBuf;

use anyhow::Result;
use fastrand::Rng;
use fearless_simd::{Level, dispatch};

use crate::engine::judge::Judge;
use crate::engine::networks::evaluator::Evaluator;
use crate::engine::networks::inputs::{GammonPrice, ROWS, Row, hit_rows, moved_rows};
use crate::engine::networks::patterns::PATTERNS;
use crate::engine::networks::picker::{bonus_places, rows};
use crate::matrix::{Dense, TILE, Tile};
use crate::network::{BLOCK, Network, Parameters, random, random_layers};
use crate::rules::{Board, PackedPlay, Player, Step};
use crate::run::Run;
use crate::self_play::SelfPlay;

const BATCH: usize = 4096;
/// How often a turn is trained on, on average.
const REUSE: usize = 4;
const KEPT: usize = 3_000_000;
const PEAK_RATE: f32 = 0.002;
/// Only differences between scores are trained, so this pull towards zero keeps them within the engine's range.
const SHRINK: f32 = 2e-5;
/// A turn keeps its best plays, and some of the others at random.
const BEST_PLAYS: usize = 7;
const PLAYS: usize = 12;
/// The loss in equity that makes a play a third as likely to be picked, with contact and in a race.
const TEMPERATURES: [f32; 2] = [0.02, 0.008];

#[derive(Clone, Copy)]
struct Sample {
    board: Board,
    rows: [Row; 32 + PATTERNS],
    /// Each play with the equity that it loses.
    plays: [(PackedPlay, f32); PLAYS],
    len: usize,
}

impl Sample {
    fn next(games: &mut SelfPlay, judge: &mut Judge<'_>, rng: &mut Rng) -> Self {
        loop {
            let turn = games.next_turn(judge);
            if turn.plays.len() < 2 {
                continue;
            }
            let mut all: Vec<_> =
                turn.plays.iter().map(|play| (play.play, turn.plays[0].equity - play.equity)).collect();
            rng.shuffle(&mut all[BEST_PLAYS.min(turn.plays.len())..]);
            let (mut plays, len) = ([(PackedPlay::NONE, 0.0); PLAYS], all.len().min(PLAYS));
            plays[..len].copy_from_slice(&all[..len]);
            let rows = dispatch!(Level::new(), simd => rows(simd, &turn.board, turn.prices.map(GammonPrice::nearest)));
            return Self { board: turn.board, rows, plays, len };
        }
    }

    /// Shows `visit` each row that `play` takes away (with -1) or adds (with 1), and the same for each bonus.
    #[inline(always)]
    fn changes(&self, play: PackedPlay, mut visit: impl FnMut(Change, f32)) {
        let mut board = self.board;
        for (from, die) in play.moves() {
            let step: Step = board.peek(Player::White, from, die);
            let ([old, new], [left, reached, hit]) = (moved_rows(&board, step), bonus_places(&board, step));
            visit(Change::Row(old), -1.0);
            visit(Change::Row(new), 1.0);
            visit(Change::Bonus(left), -1.0);
            visit(Change::Bonus(reached), 1.0);
            if step.hit {
                let [old, new] = hit_rows(&board, step);
                visit(Change::Row(old), -1.0);
                visit(Change::Row(new), 1.0);
                visit(Change::Bonus(hit), 1.0);
            }
            board.step(Player::White, from, die);
        }
    }
}

enum Change {
    Row(Row),
    Bonus(usize),
}

type Values = [f32; TILE];

#[inline(always)]
fn values(tile: &Tile) -> &Values {
    bytemuck::cast_ref(&tile.0)
}

#[inline(always)]
fn add(total: &mut [f32], values: &Values, times: f32) {
    for (total, value) in total.iter_mut().zip(values) {
        *total = value.mul_add(times, *total);
    }
}

/// Scores a sample's plays as the engine does, and adds the gradients of the cross-entropy between the picker's
/// choice and the evaluator's. Gives the equity that the picker's first choice loses.
#[inline(always)]
fn learn(sample: &Sample, index: usize, outputs: &Dense, errors: &mut Dense, shapes: &mut Parameters) -> f32 {
    let (weights, bonuses) = (values(&outputs.tiles[index]), values(&outputs.tiles[BLOCK + index]));
    let mut before = [0.0; TILE];
    for &row in &sample.rows[..30] {
        add(&mut before, values(&shapes.weights.tiles[usize::from(row)]), 1.0);
    }
    let plays = &sample.plays[..sample.len];
    let (mut after, mut scores) = ([before; PLAYS], [f32::MIN; PLAYS]);
    for ((&(play, _), after), score) in plays.iter().zip(&mut after).zip(&mut scores) {
        let mut sums = [0.0; 16];
        sample.changes(
            play,
            #[inline(always)]
            |change, sign| match change {
                Change::Row(row) => add(after, values(&shapes.weights.tiles[usize::from(row)]), sign),
                Change::Bonus(place) => sums[0] += sign * bonuses[place],
            },
        );
        *after = after.map(|shape| if shape > 0.0 { shape } else { 0.0 });
        for (shapes, weights) in after.as_chunks::<16>().0.iter().zip(weights.as_chunks::<16>().0) {
            (0..16).for_each(|lane| sums[lane] += shapes[lane] * weights[lane]);
        }
        *score = sums.iter().sum();
    }

    let temperature = TEMPERATURES[usize::from(!sample.board.has_contact())];
    let wanted =
        softmax(std::array::from_fn(|at| plays.get(at).map_or(f32::MIN, |(_, loss)| -loss / temperature)));
    let (mut weight_errors, mut bonus_errors, mut shape_errors) = ([0.0; TILE], [0.0; TILE], [0.0; TILE]);
    for (((&(play, _), after), picked), wanted) in plays.iter().zip(&after).zip(softmax(scores)).zip(wanted) {
        let error = picked - wanted;
        let through: Values =
            std::array::from_fn(|shape| if after[shape] > 0.0 { weights[shape] } else { 0.0 });
        add(&mut weight_errors, after, error);
        add(&mut shape_errors, &through, error);
        sample.changes(
            play,
            #[inline(always)]
            |change, sign| match change {
                Change::Row(row) => {
                    add(shapes.gradient.tiles[usize::from(row)].0.as_flattened_mut(), &through, sign * error)
                }
                Change::Bonus(place) => bonus_errors[place] += sign * error,
            },
        );
    }
    for &row in &sample.rows[..30] {
        add(shapes.gradient.tiles[usize::from(row)].0.as_flattened_mut(), &shape_errors, 1.0);
    }
    add(&mut weight_errors, weights, SHRINK);
    add(&mut bonus_errors, bonuses, SHRINK);
    errors.tiles[index].0 = bytemuck::cast(weight_errors);
    errors.tiles[BLOCK + index].0 = bytemuck::cast(bonus_errors);
    plays.iter().zip(scores).max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0.0, |((_, loss), _)| *loss)
}

fn softmax(scores: [f32; PLAYS]) -> [f32; PLAYS] {
    let highest = scores.into_iter().fold(f32::MIN, f32::max);
    let powers = scores.map(|score| if score > highest - 20.0 { (score - highest).exp() } else { 0.0 });
    let total: f32 = powers.iter().sum();
    powers.map(|power| power / total)
}

pub fn train(evaluator: &Evaluator, path: PathBuf, goal: u64) -> Result<()> {
    let mut rng = Rng::with_seed(2);
    let mut fresh = random_layers(&[ROWS, 256, 256, 2 * TILE], &mut rng);
    fresh.push(random(ROWS, TILE, 0.15, &mut rng));
    let (mut run, mut matrices) = Run::resume(path, goal, fresh)?;
    let mut shapes = Parameters::new(Dense::from(&matrices.pop().unwrap_or_default()));
    let (mut network, mut rng) = (Network::new(&matrices), Rng::with_seed(run.samples));
    let (mut games, mut samples) = (SelfPlay::new(rng.fork()), Vec::new());
    let mut judge = Judge::new(evaluator);
    let (mut lost, mut counted) = (0.0, 0.0);
    while !run.is_done() {
        for _ in 0..if samples.is_empty() {
            (run.samples as usize / 20).clamp(BATCH, KEPT / 10)
        } else {
            BATCH / REUSE
        } {
            let sample = Sample::next(&mut games, &mut judge, &mut rng);
            if samples.len() < KEPT { samples.push(sample) } else { samples[rng.usize(..KEPT)] = sample }
        }
        for _ in 0..BATCH / BLOCK {
            let block: Vec<Sample> = (0..BLOCK).map(|_| samples[rng.usize(..samples.len())]).collect();
            let (outputs, errors) = network.forward(block.iter().map(|sample| &sample.rows[..]));
            for (index, sample) in block.iter().enumerate() {
                lost += dispatch!(Level::new(), _simd => learn(sample, index, outputs, errors, &mut shapes));
            }
            network.backward(|_, _| {});
        }
        counted += BATCH as f32;
        let rate = run.advance(BATCH, PEAK_RATE);
        network.step(rate);
        shapes.step(rate);
        if run.is_time_to_save() {
            run.save([network.matrices(), vec![shapes.weights.to_matrix(ROWS, TILE)]].concat())?;
            eprintln!(
                "picker, {:.1}M samples: PR {:.2} by the evaluator; units firing and dead {:?}",
                run.samples as f32 / 1e6,
                500.0 * lost / counted,
                network.activity()
            );
            (lost, counted) = (0.0, 0.0);
        }
    }
    Ok(())
}
