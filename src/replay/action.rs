//! Applies one action to the state, and judges it.

use super::state::{Applied, Cause, Context, Halt, Placed, State};
use super::{cube, result, roll, seat};
use crate::findings::{Problem, Rule};
use crate::record::{Action, ActionKind, Setup};
use crate::rules::{Phase, Player, Snapshot};
use crate::timeline::{Outcome, Played, TurnEvent};

/// Applies one action and judges it. At a halt the state is left as it was.
pub fn apply(context: &Context<'_>, state: &mut State, at: &Placed<'_>) -> Result<Applied, Halt> {
    if let Some((player, roll, steps)) = roll::ordinary(state, at.action) {
        let event = TurnEvent::Roll { roll: Some(roll), recorded: true, play: Played::Legal(steps) };
        return Ok(Applied { player, event: Some(event), problem: None });
    }
    let kind = &at.action.kind;
    let player = seat::actor(context, state, at.action, at.following);
    if !state.lost {
        if let Some(cause) = halt_before(context, state, at, player) {
            return Err(Halt { player, cause });
        }
    } else if state.is_over() && !kind.is_closing() && !state.plays_on_after_end {
        // This fault shows without the board. The actions that follow it are only its consequences.
        let applied = apply_kind(context, state, at, player)?;
        state.plays_on_after_end = true;
        return Ok(Applied { problem: applied.problem.or(Some(Problem::PlayAfterEnd)), ..applied });
    }
    apply_kind(context, state, at, player)
}

/// Why the action cannot come at this moment, whatever it does to the board.
fn halt_before(context: &Context<'_>, state: &State, at: &Placed<'_>, player: Player) -> Option<Cause> {
    let kind = &at.action.kind;
    let repeats = |outcome: Outcome| {
        matches!(kind, ActionKind::Win { points, .. } if *points == Some(outcome.points))
            && at.action.seat.player().is_none_or(|winner| winner == outcome.recorded_winner)
    };
    let is_late = if kind.is_closing() {
        state.outcome.is_some_and(|outcome| !repeats(outcome))
    } else {
        state.is_over()
    };
    let takes_a_turn = matches!(kind, ActionKind::Roll { .. } | ActionKind::Double { .. });
    if kind.is_unreadable() {
        Some(Cause::Unreadable)
    } else if is_late {
        Some(Cause::AfterEnd)
    } else if takes_a_turn
        && is_out_of_turn(state, player, kind)
        && !at.stands
        && !context.game.allows(Some(at.index), Rule::OutOfTurn.name())
    {
        Some(Cause::OutOfTurn)
    } else {
        None
    }
}

fn apply_kind(
    context: &Context<'_>,
    state: &mut State,
    at: &Placed<'_>,
    player: Player,
) -> Result<Applied, Halt> {
    match &at.action.kind {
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
        let board = context.for_variant(&board);
        let on_roll = setup.on_roll.unwrap_or_default();
        state.now = Snapshot { board, on_roll, phase: Phase::ToRoll, ..state.now };
        state.is_turn_open = setup.on_roll.is_none();
        state.started = true;
        state.lost = false;
    }
    if let Some(cube) = setup.cube {
        state.now.cube = cube;
        state.other_cube = None;
    }
    let player = state.on_roll().or_else(|| following.first()?.seat.player()).unwrap_or_default();
    Applied { player, event: Some(TurnEvent::Setup), problem: None }
}
