//! Applies one action to the state, and judges it.

use super::state::{Applied, Cause, Context, Halt, Placed, State};
use super::{cube, result, roll, seat};
use crate::findings::{Problem, Rule};
use crate::record::{Action, ActionKind, Setup};
use crate::rules::{Phase, Player, Snapshot};
use crate::timeline::{Event, Outcome, Played};

/// Applies one action and judges it. At a halt the state is left as it was.
pub fn apply(context: &Context<'_>, state: &mut State, at: &Placed<'_>) -> Result<Applied, Halt> {
    if let Some((player, roll, steps)) = roll::ordinary(state, at.action) {
        let event = Event::Roll { roll: Some(roll), recorded: true, play: Played::Legal(steps) };
        return Ok(Applied { player, event: Some(event), problem: None });
    }
    let kind = &at.action.kind;
    let player = seat::actor(context, state, at.action, at.following);
    let halt = |cause: Cause| Err(Halt { player, cause });
    if !state.lost {
        let is_repeated = |outcome: Outcome| {
            matches!(kind, ActionKind::Win { points, .. } if *points == Some(outcome.points))
                && at.action.seat.player().is_none_or(|winner| winner == outcome.recorded_winner)
        };
        let is_late = if kind.is_closing() {
            state.outcome.is_some_and(|outcome| !is_repeated(outcome))
        } else {
            state.is_over()
        };
        let takes_a_turn = matches!(kind, ActionKind::Roll { .. } | ActionKind::Double { .. });
        if kind.is_unreadable() {
            return halt(Cause::Unreadable);
        } else if is_late {
            return halt(Cause::AfterEnd);
        } else if takes_a_turn
            && is_out_of_turn(state, player, kind)
            && !at.stands
            && !context.game.allows(Some(at.index), Rule::OutOfTurn.name())
        {
            return halt(Cause::OutOfTurn);
        }
    }
    match kind {
        ActionKind::Roll { dice, play } => roll::apply(context, state, at, player, *dice, play),
        ActionKind::Setup(setup) => Ok(set_up(context, state, setup, at.following)),
        ActionKind::Resign { level } => Ok(result::resign(context, state, at, player, *level)),
        ActionKind::Win { points, ends_match } => Ok(result::win(context, state, at, *points, *ends_match)),
        ActionKind::Unreadable => Ok(Applied { player, event: None, problem: Some(Problem::Syntax) }),
        _ => Ok(cube::apply(context, state, at, player)),
    }
}

/// A player shut out by a closed board needs no entry, and a double left unanswered is a fault of its own.
#[inline]
fn is_out_of_turn(state: &State, player: Player, kind: &ActionKind) -> bool {
    let awaits_answer = if kind.is_roll() { state.now.phase == Phase::Doubled } else { state.has_offer() };
    state.on_roll() == Some(player.opponent())
        && !state.now.board.is_shut_out(player.opponent())
        && !awaits_answer
}

fn set_up(context: &Context<'_>, state: &mut State, setup: &Setup, following: &[Action]) -> Applied {
    if let Some(board) = setup.board {
        let (board, on_roll) = (context.for_variant(&board), setup.on_roll.unwrap_or_default());
        state.now = Snapshot { board, on_roll, phase: Phase::ToRoll, ..state.now };
        (state.is_turn_open, state.started, state.lost) = (setup.on_roll.is_none(), true, false);
    }
    if let Some(cube) = setup.cube {
        (state.now.cube, state.other_cube) = (cube, None);
    }
    let player = state.on_roll().or_else(|| following.first()?.seat.player()).unwrap_or_default();
    Applied { player, event: Some(Event::Setup), problem: None }
}
