//! Trains the picker to choose the plays that the evaluator chooses.

use fastrand::Rng;
use fearless_simd::{Level, dispatch};

use crate::matrix::{Dense, TILE};
use crate::network::{BLOCK, Network, Parameters, random, random_layers};
use crate::self_play::TrainingTurn;
use crate::store::Store;
use bgtool::internals::engine::networks::inputs::{GammonPrice, InputRow, ROWS, hit_rows, moved_rows};
use bgtool::internals::engine::networks::patterns::PATTERNS;
use bgtool::internals::engine::networks::picker::{bonus_places, rows};
use bgtool::internals::engine::networks::weights::Weights;
use bgtool::internals::rules::{Board, PackedPlay, Player, Step};

const BATCH: usize = 4096;
const KEPT: usize = 1_000_000;
/// Only differences between scores are trained, so this pull towards zero keeps them within the engine's range.
const SHRINK: f32 = 2e-5;
/// A turn keeps its best plays, and some of the others at random.
const BEST_PLAYS: usize = 7;
const PLAYS: usize = 12;
/// The loss in equity that makes a play a third as likely to be picked.
const CONTACT_TEMPERATURE: f32 = 0.02;
const RACE_TEMPERATURE: f32 = 0.008;

#[derive(Clone, Copy)]
struct RankedTurn {
    board: Board,
    rows: [InputRow; 32 + PATTERNS],
    /// Each play with the equity that it loses.
    plays: [(PackedPlay, f32); PLAYS],
    len: usize,
}

impl RankedTurn {
    fn new(turn: &TrainingTurn, rng: &mut Rng) -> Self {
        let mut all: Vec<_> =
            turn.plays.iter().map(|play| (play.play, turn.plays[0].equity - play.equity)).collect();
        rng.shuffle(&mut all[BEST_PLAYS.min(turn.plays.len())..]);
        let len = all.len().min(PLAYS);
        let mut plays = [(PackedPlay::NONE, 0.0); PLAYS];
        plays[..len].copy_from_slice(&all[..len]);
        let prices = turn.prices.map(GammonPrice::nearest);
        let rows = dispatch!(Level::new(), simd => rows(simd, &turn.board, prices));
        Self { board: turn.board, rows, plays, len }
    }

    /// Shows `visit` each row that `play` takes away (with -1) or adds (with 1), and the same for each bonus.
    #[inline(always)]
    fn changes(&self, play: PackedPlay, mut visit: impl FnMut(ScoreTerm, f32)) {
        let mut board = self.board;
        for (from, die) in play.moves() {
            let step: Step = board.peek(Player::White, from, die);
            let [old, new] = moved_rows(&board, step);
            let [left, reached, hit] = bonus_places(&board, step);
            visit(ScoreTerm::Row(old), -1.0);
            visit(ScoreTerm::Row(new), 1.0);
            visit(ScoreTerm::Bonus(left), -1.0);
            visit(ScoreTerm::Bonus(reached), 1.0);
            if step.hit {
                let [old, new] = hit_rows(&board, step);
                visit(ScoreTerm::Row(old), -1.0);
                visit(ScoreTerm::Row(new), 1.0);
                visit(ScoreTerm::Bonus(hit), 1.0);
            }
            board.step(Player::White, from, die);
        }
    }
}

/// A part of a play's score: a row of the table of shapes, or the place of a bonus.
enum ScoreTerm {
    Row(InputRow),
    Bonus(usize),
}

type TileValues = [f32; TILE];

#[inline(always)]
fn add(total: &mut [f32], values: &TileValues, times: f32) {
    for (total, value) in total.iter_mut().zip(values) {
        *total = value.mul_add(times, *total);
    }
}

/// Scores a sample's plays as the engine does, and adds the gradients of the cross-entropy between the picker's
/// choice and the evaluator's. Gives the equity that the picker's first choice loses.
#[inline(always)]
fn learn(
    sample: &RankedTurn,
    index: usize,
    outputs: &Dense,
    errors: &mut Dense,
    shapes: &mut Parameters,
) -> f32 {
    let weights = outputs.tiles[index].values();
    let bonuses = outputs.tiles[BLOCK + index].values();
    let mut before = [0.0; TILE];
    for &row in &sample.rows[..30] {
        add(&mut before, shapes.weights.tiles[usize::from(row)].values(), 1.0);
    }
    let plays = &sample.plays[..sample.len];
    let mut after = [before; PLAYS];
    let mut scores = [f32::MIN; PLAYS];
    for ((&(play, _), after), score) in plays.iter().zip(&mut after).zip(&mut scores) {
        let mut sums = [0.0; 16];
        sample.changes(
            play,
            #[inline(always)]
            |term, sign| match term {
                ScoreTerm::Row(row) => add(after, shapes.weights.tiles[usize::from(row)].values(), sign),
                ScoreTerm::Bonus(place) => sums[0] += sign * bonuses[place],
            },
        );
        *after = after.map(|shape| if shape > 0.0 { shape } else { 0.0 });
        for (shapes, weights) in after.as_chunks::<16>().0.iter().zip(weights.as_chunks::<16>().0) {
            (0..16).for_each(|lane| sums[lane] += shapes[lane] * weights[lane]);
        }
        *score = sums.iter().sum();
    }

    let temperature = if sample.board.has_contact() { CONTACT_TEMPERATURE } else { RACE_TEMPERATURE };
    let wanted =
        softmax(std::array::from_fn(|at| plays.get(at).map_or(f32::MIN, |(_, loss)| -loss / temperature)));
    let mut weight_errors = [0.0; TILE];
    let mut bonus_errors = [0.0; TILE];
    let mut shape_errors = [0.0; TILE];
    for (((&(play, _), after), picked), wanted) in plays.iter().zip(&after).zip(softmax(scores)).zip(wanted) {
        let error = picked - wanted;
        let through: TileValues =
            std::array::from_fn(|shape| if after[shape] > 0.0 { weights[shape] } else { 0.0 });
        add(&mut weight_errors, after, error);
        add(&mut shape_errors, &through, error);
        sample.changes(
            play,
            #[inline(always)]
            |term, sign| match term {
                ScoreTerm::Row(row) => {
                    add(shapes.gradient.tiles[usize::from(row)].values_mut(), &through, sign * error)
                }
                ScoreTerm::Bonus(place) => bonus_errors[place] += sign * error,
            },
        );
    }
    for &row in &sample.rows[..30] {
        add(shapes.gradient.tiles[usize::from(row)].values_mut(), &shape_errors, 1.0);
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

pub struct PickerTrainer {
    network: Network,
    shapes: Parameters,
    store: Store<RankedTurn>,
    /// How many samples the network has seen, in this run and all before it.
    samples: u64,
}

impl PickerTrainer {
    pub fn random_weights() -> Weights {
        let mut rng = Rng::with_seed(2);
        let mut matrices = random_layers(&[ROWS, 256, 256, 2 * TILE], &mut rng);
        matrices.push(random(ROWS, TILE, 0.15, &mut rng));
        Weights { samples: 0, matrices }
    }

    pub fn new(weights: &Weights) -> Self {
        let mut layers = weights.matrices.clone();
        let shapes = layers.pop().unwrap_or_default();
        Self {
            network: Network::new(&layers),
            shapes: Parameters::new(Dense::from(&shapes)),
            store: Store::new(KEPT),
            samples: weights.samples,
        }
    }

    pub fn weights(&self) -> Weights {
        let mut matrices = self.network.matrices();
        matrices.push(self.shapes.weights.to_matrix(ROWS, TILE));
        Weights { samples: self.samples, matrices }
    }

    /// Only a turn with a choice, all of whose plays were judged, has something to teach.
    pub fn add(&mut self, turn: &TrainingTurn, rng: &mut Rng) {
        if turn.has_all_plays && turn.plays.len() > 1 {
            self.store.add(RankedTurn::new(turn, rng));
        }
    }

    /// Trains on one batch. Gives the mean equity that the picker's first choice loses, by the evaluator.
    pub fn learn(&mut self, rate: f32, rng: &mut Rng) -> f32 {
        let mut lost = 0.0;
        for _ in 0..BATCH / BLOCK {
            let block: Vec<RankedTurn> = (0..BLOCK).filter_map(|_| self.store.draw(rng)).collect();
            let (outputs, errors) = self.network.forward(block.iter().map(|sample| &sample.rows[..]));
            for (index, sample) in block.iter().enumerate() {
                lost +=
                    dispatch!(Level::new(), _simd => learn(sample, index, outputs, errors, &mut self.shapes));
            }
            self.network.backward(|_, _| {});
        }
        self.network.step(rate);
        self.shapes.step(rate);
        self.samples += BATCH as u64;
        lost / BATCH as f32
    }
}
