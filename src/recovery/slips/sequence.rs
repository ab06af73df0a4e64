//! Slips in the order of the actions: one missing, repeated, or in the wrong column.

use super::natural::weighed_plays;
use super::{ChangeKind, Slip, SlipKind};
use crate::record::{Action, ActionKind, Seat, Stated};
use crate::rules::{Board, Player, Roll, WrittenPlay, can_move};

const REPEATED: f32 = 2.5;
const STRAY_TEXT: f32 = 3.0;
const WRONG_PLAYER: f32 = 5.0;
const SWAPPED: f32 = 6.0;
const MISSING: f32 = 5.0;
const EXTRA: f32 = 12.5;
const SHIFTED: f32 = 2.0;

/// The action should not be there, is the other player's, or is a garbled cube action.
pub fn out_of_place(actions: &[Action], index: usize, due: Option<Player>) -> Vec<Slip> {
    let action = &actions[index];
    let is_copy = actions[index.saturating_sub(2)..index].iter().any(|earlier| earlier.kind == action.kind);
    let (kind, cost) = match action.kind {
        ActionKind::Unreadable => (SlipKind::ExtraAction, STRAY_TEXT),
        _ if is_copy => (SlipKind::RepeatedAction, REPEATED),
        _ => (SlipKind::ExtraAction, EXTRA),
    };
    let mut slips = vec![Slip::new(kind, cost, index, ChangeKind::Remove)];
    if let Some(due) = due.filter(|&due| action.seat.player() == Some(due.opponent())) {
        slips.push(Slip::new(SlipKind::WrongPlayer, WRONG_PLAYER, index, ChangeKind::Reseat(due)));
    }
    // A whole row written twice.
    if let Some([left, right, left_again, right_again]) =
        index.checked_sub(2).and_then(|start| actions.get(start..start + 4))
        && (&left.kind, &right.kind) == (&left_again.kind, &right_again.kind)
    {
        slips.push(
            Slip::new(SlipKind::RepeatedAction, REPEATED - 1.0, index, ChangeKind::Remove)
                .and(index + 1, ChangeKind::Remove),
        );
    }
    if action.kind == ActionKind::Unreadable {
        // A double that a roll follows would only add an error of its own.
        let may_be_double = !actions.get(index + 1).is_some_and(|next| next.kind.is_roll());
        let double = may_be_double.then_some(ActionKind::Double { to: None });
        let words = double.into_iter().chain([ActionKind::Take, ActionKind::Drop]);
        slips.extend(
            words.map(|kind| {
                Slip::new(SlipKind::OtherPlay, STRAY_TEXT + 1.0, index, ChangeKind::Replace(kind))
            }),
        );
    }
    slips
}

/// The rolls at `index` and after it stand in each other's place.
pub fn swapped_cells(actions: &[Action], index: usize) -> Option<Slip> {
    let [first, second] = actions.get(index..index + 2)? else { return None };
    let are_a_row = first.seat == Seat::Certain(Player::White) && second.seat == Seat::Certain(Player::Black);
    // A play marked as illegal was written with care, and would lose its mark.
    let may_move = |kind: &ActionKind| matches!(kind, ActionKind::Roll { play, .. } if !matches!(play, Stated::Stood { .. }));
    (are_a_row && may_move(&first.kind) && may_move(&second.kind) && first.kind != second.kind).then(|| {
        Slip::new(SlipKind::SwappedCells, SWAPPED, index, ChangeKind::Replace(second.kind.clone()))
            .and(index + 1, ChangeKind::Replace(first.kind.clone()))
    })
}

/// A turn of `player` is missing before `index`: any roll, played in any way.
pub fn missing_turn(index: usize, board: &Board, player: Player) -> Vec<Slip> {
    let slip = |roll: Roll, moves: WrittenPlay, cost: f32| {
        let cost = MISSING + (36.0 / roll.ways() as f32).ln() + cost;
        Slip::new(
            SlipKind::MissingAction,
            cost,
            index,
            ChangeKind::InsertBefore(player, ActionKind::played(roll.dice(), moves)),
        )
    };
    let dances = Roll::all()
        .filter(|&roll| !can_move(board, player, roll))
        .map(|roll| slip(roll, WrittenPlay::default(), 0.0));
    let plays = Roll::all().flat_map(|roll| {
        weighed_plays(board, player, roll)
            .into_iter()
            .map(move |(play, cost)| slip(roll, (&play.steps).into(), cost))
    });
    dances.chain(plays).collect()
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
