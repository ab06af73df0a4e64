//! Decides whose action it is, from the game as well as from the column.

use super::state::{Context, State};
use crate::record::{Action, ActionKind, Seat};
use crate::rules::{Player, Roll, resolve};

/// The player who rolls or handles the cube in `action`.
#[inline]
pub fn actor(context: &Context<'_>, state: &State, action: &Action, following: &[Action]) -> Player {
    match (action.seat, state.due(&action.kind)) {
        (Seat::Certain(player), _) => player,
        (Seat::Likely(player), Some(due)) if player == due => player,
        (seat, due) => uncertain(context, state, action, seat, due, following),
    }
}

fn uncertain(
    context: &Context<'_>,
    state: &State,
    action: &Action,
    seat: Seat,
    due: Option<Player>,
    following: &[Action],
) -> Player {
    let next = following.first().filter(|next| !next.kind.is_closing());
    // The players alternate, so a next action whose player is certain points to the other one here.
    let before_next = match next.map(|next| next.seat) {
        Some(Seat::Certain(player)) => Some(player.opponent()),
        _ => None,
    };
    let Some(due) = due else {
        return match seat {
            Seat::Unknown if !state.started => {
                context.opening().map_or(Player::White, |(starter, _)| starter)
            }
            // A player who is shut out needs no cell, so the next one may be the same player's.
            Seat::Likely(player) if state.now.board.is_shut_out(player.opponent()) => player,
            _ => before_next.or(seat.player()).unwrap_or_default(),
        };
    };
    if state.lost {
        return seat.player().unwrap_or(due);
    }
    if !state.has_offer() && state.now.board.is_shut_out(due) {
        return match &action.kind {
            ActionKind::Roll { play, .. } if !play.moves().is_empty() => {
                seat.player().unwrap_or(due.opponent())
            }
            ActionKind::Double { .. } => seat.player().or(before_next).unwrap_or(due.opponent()),
            _ => seat.player().unwrap_or(due),
        };
    }
    let fits = |player: Player| match &action.kind {
        ActionKind::Roll { dice: Some(dice), play } => {
            resolve(&state.now.board, player, Roll::of(*dice), &play.moves()).is_some()
        }
        _ => player == due,
    };
    match seat.player() {
        // The cell is in the wrong column if moving it makes the turns alternate and its play legal.
        Some(column) if fits(due) && (before_next == Some(due) || before_next.is_none() && !fits(column)) => {
            due
        }
        column => column.unwrap_or(due),
    }
}
