//! Labels the positions of a game with the engine's own search.
//!
//! One roll of look-ahead is a little nearer the truth than the evaluator alone. The turns that follow show how much
//! the look-ahead corrects the evaluator further on, and a share of that correction is passed back. No roll's luck
//! enters a label, because each correction is a mean over all rolls.

use fastrand::Rng;
use fearless_simd::{Level, Simd, dispatch};

use crate::self_play::{MONEY, TrainingTurn, equity};
use bgtool::internals::engine::chances::Chances;
use bgtool::internals::engine::estimate::{Estimator, is_bear_off, needs_evaluator};
use bgtool::internals::engine::networks::evaluator::OUTPUTS;
use bgtool::internals::engine::networks::inputs::GammonPrice;
use bgtool::internals::engine::networks::picker::{Picker, UNIT};
use bgtool::internals::rules::{Board, PackedPlay, Player, Point, Roll, fill_plays};

/// After a play that loses more than this, the rest of the game says nothing about the position before it.
const SOUND_PLAY: f32 = 0.02;
/// The share of turns in which another play is drawn and labelled too. The search must see through those as well.
const OTHER_PLAYS: f32 = 0.55;
/// The look-ahead judges at most this many of the picker's plays, if they are within the margin of its first.
const PICKED_PLAYS: usize = 3;
const PICKED_MARGIN: i32 = 5 * UNIT / 4;

/// A board with White to roll, and White's chances in money play with no cube.
#[derive(Clone, Copy)]
pub struct Label {
    pub board: Board,
    /// What the evaluator should learn.
    pub target: Chances,
    /// The equity by whatever gave the label, less that by the evaluator.
    pub gap: f32,
}

/// The turns' own boards, last first, and the boards after some plays that were not made.
pub fn boards_to_label(turns: &[TrainingTurn], rng: &mut Rng) -> Vec<Board> {
    let made = turns.iter().rev().map(|turn| turn.board);
    made.chain(turns.iter().filter_map(|turn| after_another_play(turn, rng))).collect()
}

fn after_another_play(turn: &TrainingTurn, rng: &mut Rng) -> Option<Board> {
    if rng.f32() > OTHER_PLAYS {
        return None;
    }
    let place = if rng.bool() { rng.usize(..turn.plays.len()) } else { rng.usize(..4) };
    let after = turn.plays.get(place)?.after;
    if place != turn.made && needs_evaluator(&after) { Some(after.swapped()) } else { None }
}

/// Labels a game. `carried` is the share of a turn's correction that is passed back to the turn before it.
pub fn by_search(
    turns: &[TrainingTurn],
    carried: f32,
    picker: &Picker,
    estimator: &mut Estimator<'_>,
    rng: &mut Rng,
) -> Vec<Label> {
    let mut labels = Vec::new();
    let mut earlier_turns = turns.iter().rev();
    let mut correction = [0.0; OUTPUTS];
    for board in boards_to_label(turns, rng) {
        let judged = without_search(&board, estimator);
        let searched = dispatch!(Level::new(), simd => one_roll_ahead(simd, &board, picker, estimator));
        let mut target = searched;
        if earlier_turns.next().is_some_and(was_played_soundly) {
            target = add(searched, correction, carried);
        }
        // The turn before this one is the opponent's.
        correction = add(target.flipped(), judged.flipped().into(), -1.0).into();
        labels.push(Label { board, target, gap: equity(searched, MONEY) - equity(judged, MONEY) });
    }
    labels
}

fn was_played_soundly(turn: &TrainingTurn) -> bool {
    let made = equity(turn.plays[turn.made].chances, MONEY);
    turn.plays.iter().all(|play| equity(play.chances, MONEY) - made <= SOUND_PLAY)
}

#[inline(always)]
fn add(chances: Chances, change: [f32; OUTPUTS], times: f32) -> Chances {
    let chances: [f32; OUTPUTS] = chances.into();
    Chances::from(std::array::from_fn(|output| chances[output] + times * change[output]))
}

/// The chances of White, who is to roll.
pub fn without_search(board: &Board, estimator: &mut Estimator<'_>) -> Chances {
    dispatch!(Level::new(), simd => estimator.estimate(simd, &board.swapped(), &[PackedPlay::NONE]));
    estimator.estimated[0].1
}

/// White's chances as the mean over all rolls, each with its best play.
#[inline(always)]
fn one_roll_ahead<S: Simd>(
    simd: S,
    board: &Board,
    picker: &Picker,
    estimator: &mut Estimator<'_>,
) -> Chances {
    // Near the end every play is judged, as in the engine's search.
    let is_near_the_end =
        is_bear_off(board) || Player::BOTH.iter().any(|&player| board.count(player, Point::OFF) >= 11);
    let outlook = picker.outlook(simd, board, MONEY.map(GammonPrice::nearest));
    let mut plays = Vec::with_capacity(21 * PICKED_PLAYS);
    let mut all_plays = Vec::new();
    let mut ranges = [const { 0..0 }; 21];
    for (roll, range) in Roll::all().zip(&mut ranges) {
        let start = plays.len();
        if is_near_the_end {
            fill_plays(board, Player::White, roll, &mut all_plays);
            plays.extend(&all_plays);
        } else {
            let mut best_score = None;
            for (score, play) in picker.pick(&outlook, board, roll).take(PICKED_PLAYS) {
                if best_score.get_or_insert(score).saturating_sub(score) <= PICKED_MARGIN {
                    plays.push(play);
                }
            }
        }
        if plays.len() == start {
            plays.push(PackedPlay::NONE);
        }
        *range = start..plays.len();
    }

    estimator.estimate(simd, board, &plays);
    let mut mean = Chances::default();
    for (roll, range) in Roll::all().zip(ranges) {
        let choices =
            estimator.estimated[range].iter().map(|(_, opposing_chances)| opposing_chances.flipped());
        let best = choices.max_by(|&a, &b| equity(a, MONEY).total_cmp(&equity(b, MONEY))).unwrap_or_default();
        mean = add(mean, best.into(), roll.ways() as f32 / 36.0);
    }
    mean
}
