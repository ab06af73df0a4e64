//! Slips that leave an action legal, and show only later.

use super::rule_of_thumb::weighed_plays;
use super::{ChangeKind, Slip, SlipKind};
use crate::record::ActionKind;
use crate::rules::{Board, Player, Roll, WrittenPlay};

/// The cost of writing one die as played by another checker, out of about fifteen that could have played it.
const ONE_STEP: f32 = 5.5;
const PER_FURTHER_STEP: f32 = 3.5;
const MOST_STEPS: usize = 2;
/// The cost of a typical play. Such a slip leaves the halting play as written, and so must pay for that one too.
const HALTING_PLAY: f32 = 1.5;

/// What may have been done in place of the legal action that took the board from `before` to `after`.
pub fn instead_of(
    action: usize,
    kind: &ActionKind,
    [before, after]: [&Board; 2],
    player: Player,
) -> Vec<Slip> {
    let slip =
        |cost: f32, meant: ActionKind| Slip::new(SlipKind::Earlier, cost, action, ChangeKind::Replace(meant));
    let dice = match *kind {
        ActionKind::Drop => return vec![slip(ONE_STEP, ActionKind::Take).with_play_cost(HALTING_PLAY)],
        ActionKind::Roll { dice: Some(dice), .. } => dice,
        _ => return Vec::new(),
    };
    let plays = weighed_plays(before, player, Roll::of(dice));
    let Some(written) = plays.iter().find(|each| each.play.after == *after) else { return Vec::new() };
    let written_moves = WrittenPlay::from(&written.play.steps);
    let mut slips = Vec::new();
    for other in plays.iter().filter(|each| each.play.after != *after) {
        let moves = WrittenPlay::from(&other.play.steps);
        // One changed step alters at most four checker counts. A hit on the way may alter none.
        let steps = written_moves.distance_to(&moves).div_ceil(4).max(1);
        if steps <= MOST_STEPS {
            let cost = ONE_STEP + PER_FURTHER_STEP * (steps - 1) as f32;
            let play_cost = HALTING_PLAY + other.cost - written.cost;
            slips.push(slip(cost, ActionKind::played(dice, moves)).with_play_cost(play_cost));
        }
    }
    slips
}
