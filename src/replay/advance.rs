//! Applies one action to the state. The replay and every trial of a repair go through here.

use super::state::{Advanced, Cause, Context, Halt, State};
use super::{cube, result, roll, seat};
use crate::findings::{Problem, Rule};
use crate::record::{Action, ActionKind, Seat, Setup};
use crate::rules::{Board, ByPlayer, Phase, Player, Snapshot};
use crate::slips::{Amendment, Change};
use crate::timeline::{Event, Outcome, Played};

/// An action in its place.
pub struct Placed<'a> {
    pub index: usize,
    pub action: &'a Action,
    pub following: &'a [Action],
    /// It is taken to have happened as written, legal or not.
    pub stands: bool,
}

/// Applies the action at `index`, as far as `amendments` change it.
#[inline]
pub fn step(
    context: &Context<'_>,
    state: &mut State,
    index: usize,
    amendments: &[Amendment],
) -> Result<Advanced, Halt> {
    let (action, following) = (&context.game.actions[index], &context.game.actions[index + 1..]);
    let applies = |amendment: &&Amendment| {
        amendment.action == index || amendment.change == Change::SwapSides && amendment.action < index
    };
    if !amendments.iter().any(|amendment| applies(&amendment)) {
        return advance(context, state, &Placed { index, action, following, stands: false });
    }
    let (mut action, mut stands, mut amended) = (action.clone(), false, *state);
    for amendment in amendments.iter().filter(applies) {
        match &amendment.change {
            Change::Replace(kind) => action.kind = kind.clone(),
            Change::Reseat(player) => action.seat = Seat::Certain(*player),
            Change::SwapSides if !action.kind.is_closing() => action.seat = action.seat.opposite(),
            Change::SwapSides => {}
            Change::Stand => stands = true,
            Change::Remove => {
                return Ok(Advanced {
                    player: action.seat.player().unwrap_or_default(),
                    event: None,
                    problem: None,
                });
            }
            Change::InsertBefore(player, kind) => {
                let missing = Action::by(*player, kind.clone(), action.span);
                advance(
                    context,
                    &mut amended,
                    &Placed { index, action: &missing, following: &context.game.actions[index..], stands },
                )?;
            }
        }
    }
    let advanced = advance(context, &mut amended, &Placed { index, action: &action, following, stands })?;
    *state = amended;
    Ok(advanced)
}

fn advance(context: &Context<'_>, state: &mut State, at: &Placed<'_>) -> Result<Advanced, Halt> {
    if let Some((player, roll, steps)) = roll::ordinary(state, at.action) {
        let event = Event::Roll { roll: Some(roll), recorded: true, play: Played::Legal(steps) };
        return Ok(Advanced { player, event: Some(event), problem: None });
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
            && is_out_of_turn(state, player)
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
        ActionKind::Unreadable => Ok(Advanced { player, event: None, problem: Some(Problem::Syntax) }),
        _ => Ok(cube::apply(context, state, at, player)),
    }
}

/// A player shut out by a closed board needs no entry, and a double left unanswered is a fault of its own.
#[inline]
fn is_out_of_turn(state: &State, player: Player) -> bool {
    state.on_roll() == Some(player.opponent())
        && !state.now.board.is_shut_out(player.opponent())
        && !state.has_offer()
}

fn set_up(context: &Context<'_>, state: &mut State, setup: &Setup, following: &[Action]) -> Advanced {
    if let Some(board) = setup.board {
        let (board, on_roll) = (for_variant(context, &board), setup.on_roll.unwrap_or_default());
        state.now = Snapshot { board, on_roll, phase: Phase::ToRoll, ..state.now };
        (state.is_turn_open, state.started, state.lost) = (setup.on_roll.is_none(), true, false);
    }
    if let Some(cube) = setup.cube {
        (state.now.cube, state.other_cube) = (cube, None);
    }
    let player = state.on_roll().or_else(|| following.first()?.seat.player()).unwrap_or_default();
    Advanced { player, event: Some(Event::Setup), problem: None }
}

/// A stated position counts the checkers off from 15, which is too many in Hypergammon.
pub fn for_variant(context: &Context<'_>, board: &Board) -> Board {
    Board::new(ByPlayer::from_fn(|player| *board.counts(player)), context.setting().terms.variant.checkers())
        .unwrap_or(*board)
}
