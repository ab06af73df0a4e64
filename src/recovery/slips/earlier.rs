//! Slips that leave an action legal, and show only later.

use super::natural::weighed_plays;
use super::{ChangeKind, Slip, SlipKind};
use crate::record::ActionKind;
use crate::rules::{Board, Player, Roll, WrittenPlay};

/// Another checker moved by one die, out of about fifteen that could have been.
const ONE_STEP: f32 = 5.5;
const PER_FURTHER_STEP: f32 = 3.5;
const MOST_STEPS: usize = 2;
/// The action at the fault counts as played too, and is taken to be of ordinary naturalness.
const FAULTY_ACTION: f32 = 1.5;

/// What may have been done in place of the legal action that took `before` to `after`.
pub fn instead_of(
    action: usize,
    kind: &ActionKind,
    before: &Board,
    after: &Board,
    player: Player,
) -> Vec<Slip> {
    let slip = |cost: f32, kind: ActionKind| {
        Slip::new(SlipKind::Earlier, cost + FAULTY_ACTION, action, ChangeKind::Replace(kind))
    };
    match *kind {
        ActionKind::Drop => vec![slip(ONE_STEP, ActionKind::Take)],
        ActionKind::Roll { dice: Some(dice), .. } => {
            let plays = weighed_plays(before, player, Roll::of(dice));
            let Some(&(written, unnatural)) = plays.iter().find(|(play, _)| play.after == *after) else {
                return Vec::new();
            };
            let others = plays.iter().filter(|(play, _)| play.after != *after).filter_map(|(play, cost)| {
                // One changed step moves at most four checker counts; a hit on the way may change none.
                let steps =
                    WrittenPlay::from(&written.steps).distance_to(&(&play.steps).into()).div_ceil(4).max(1);
                let slip_cost = ONE_STEP + PER_FURTHER_STEP * (steps - 1) as f32;
                (steps <= MOST_STEPS).then(|| {
                    slip(slip_cost, ActionKind::played(dice, (&play.steps).into())).weighed(cost - unnatural)
                })
            });
            others.collect()
        }
        _ => Vec::new(),
    }
}
