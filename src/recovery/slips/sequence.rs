//! Slips in the order of the actions: one missing, repeated, or in the wrong column.

use super::rule_of_thumb::weighed_plays;
use super::{ChangeKind, Slip, SlipKind};
use crate::record::{Action, ActionKind, Seat, Stated};
use crate::rules::{Board, Player, Roll, WrittenPlay};

// These are the costs of each kind of slip.
const REPEATED: f32 = 2.5;
const STRAY_TEXT: f32 = 3.0;
const WRONG_PLAYER: f32 = 5.0;
const SWAPPED: f32 = 6.0;
const MISSING: f32 = 5.0;
const EXTRA: f32 = 12.5;
/// What it adds to a missing or repeated turn that the later ones have slid into the other column.
const SHIFTED: f32 = 2.0;
/// A lone first cell in the column of the player who rolls next is itself a sign that the reply is lost.
const MISSING_FIRST_REPLY: f32 = 1.0;

/// The action should not be there, is the other player's, or is a garbled cube action.
pub fn out_of_place(actions: &[Action], index: usize, due: Option<Player>) -> Vec<Slip> {
    let action = &actions[index];
    let is_copy = actions[index.saturating_sub(2)..index].iter().any(|earlier| earlier.kind == action.kind);
    let removal = |kind: SlipKind, cost: f32| Slip::new(kind, cost, index, ChangeKind::Remove);
    let mut slips = vec![match action.kind {
        ActionKind::Unreadable => removal(SlipKind::ExtraAction, STRAY_TEXT),
        _ if is_copy => removal(SlipKind::RepeatedAction, REPEATED),
        _ => removal(SlipKind::ExtraAction, EXTRA),
    }];
    if let Some(due) = due
        && action.seat.player() == Some(due.opponent())
    {
        slips.push(Slip::new(SlipKind::WrongPlayer, WRONG_PLAYER, index, ChangeKind::Reseat(due)));
    }
    // A whole row may be written twice.
    if let Some([left, right, left_again, right_again]) =
        index.checked_sub(2).and_then(|start| actions.get(start..start + 4))
        && left.kind == left_again.kind
        && right.kind == right_again.kind
    {
        slips.push(removal(SlipKind::RepeatedAction, REPEATED - 1.0).and(index + 1, ChangeKind::Remove));
    }
    if action.kind == ActionKind::Unreadable {
        let word = |kind| Slip::new(SlipKind::OtherPlay, STRAY_TEXT + 1.0, index, ChangeKind::Replace(kind));
        // A double that a roll follows would only add an error of its own.
        if !actions.get(index + 1).is_some_and(|next| next.kind.is_roll()) {
            slips.push(word(ActionKind::Double { to: None }));
        }
        slips.extend([ActionKind::Take, ActionKind::Drop].map(word));
    }
    slips
}

/// The rolls at `index` and after it stand in each other's place.
pub fn swapped_cells(actions: &[Action], index: usize) -> Option<Slip> {
    let [first, second] = actions.get(index..index + 2)? else { return None };
    let are_a_row = first.seat == Seat::Certain(Player::White) && second.seat == Seat::Certain(Player::Black);
    // A play marked as illegal was written with care, and would lose its mark.
    let may_move = |kind: &ActionKind| matches!(kind, ActionKind::Roll { play, .. } if !matches!(play, Stated::Stood { .. }));
    if !are_a_row || !may_move(&first.kind) || !may_move(&second.kind) || first.kind == second.kind {
        return None;
    }
    let slip = Slip::new(SlipKind::SwappedCells, SWAPPED, index, ChangeKind::Replace(second.kind.clone()));
    Some(slip.and(index + 1, ChangeKind::Replace(first.kind.clone())))
}

/// The cost of throwing `roll` in a turn of which nothing is written.
pub fn cost_of_roll(roll: Roll) -> f32 {
    (36.0 / roll.ways() as f32).ln()
}

/// A turn of `player` is missing before `index`: any roll, played in any way.
pub fn missing_turn(index: usize, board: &Board, player: Player) -> Vec<Slip> {
    let mut slips = Vec::new();
    for roll in Roll::all() {
        let slip = |moves: WrittenPlay| {
            let change = ChangeKind::InsertBefore(player, ActionKind::played(roll.dice(), moves));
            Slip::new(SlipKind::MissingAction, MISSING + cost_of_roll(roll), index, change)
        };
        let plays = weighed_plays(board, player, roll);
        if plays.is_empty() {
            slips.push(slip(WrittenPlay::default()));
        }
        slips.extend(plays.iter().map(|each| slip((&each.play.steps).into()).with_play_cost(each.cost)));
    }
    slips
}

/// The game's first play is that of `starter`, as its column says. This is one half of [`lost_first_reply`].
pub fn first_in_its_column(starter: Player) -> Slip {
    Slip::new(SlipKind::MissingAction, MISSING_FIRST_REPLY, 0, ChangeKind::Reseat(starter))
}

/// The reply of `player` is missing after the `reseated` first play, which left `board`.
pub fn lost_first_reply(reseated: &Slip, board: &Board, player: Player) -> Vec<Slip> {
    let mut slips = missing_turn(1, board, player);
    for slip in &mut slips {
        slip.cost += reseated.cost - MISSING;
        slip.changes.splice(..0, reseated.changes.iter().cloned());
    }
    slips
}

/// A turn is missing or repeated at `index`, and every later action has slid into the other column.
pub fn shifted_columns(actions: &[Action], index: usize, board: &Board, player: Player) -> Vec<Slip> {
    let mut slips = missing_turn(index, board, player);
    if index > 0 && actions[index - 1].kind == actions[index].kind {
        slips.push(Slip::new(SlipKind::RepeatedAction, REPEATED, index, ChangeKind::Remove));
    }
    slips
        .into_iter()
        .map(|slip| Slip { cost: slip.cost + SHIFTED, ..slip }.and(index, ChangeKind::SwapSides))
        .collect()
}
