//! Judges doubles and their answers. A faulty one is followed as written, so that it is reported once.

use super::state::{Applied, Context, End, Placed, State};
use crate::findings::{CubeSequence, Problem};
use crate::record::ActionKind;
use crate::rules::{Cube, Forbidden, Phase, Player, Snapshot};
use crate::timeline::TurnEvent;

const NOTHING_TO_ANSWER: Problem = Problem::CubeSequence(CubeSequence::NothingToAnswer);

pub fn apply(context: &Context<'_>, state: &mut State, at: &Placed<'_>, player: Player) -> Applied {
    let out_of_turn = |due: Player| (due != player).then_some(Problem::OutOfTurn);
    let (event, problem) = match (&at.action.kind, state.now.to_answer()) {
        (ActionKind::Double { to }, None) => double(context, state, player, *to),
        (ActionKind::Double { to }, Some(due)) if due != player => (
            TurnEvent::Double { to: to.unwrap_or(state.now.cube.turned(due).value()) },
            Some(Problem::CubeSequence(CubeSequence::Unanswered)),
        ),
        (ActionKind::Double { to } | ActionKind::Beaver { to } | ActionKind::Raccoon { to }, Some(due)) => {
            let (event, problem) = raise(context, state, *to);
            (event, out_of_turn(due).or(problem))
        }
        (ActionKind::Drop, Some(due)) => {
            state.turn_cube(Snapshot::dropped);
            state.end = Some(End::Dropped(due.opponent()));
            (TurnEvent::Drop, out_of_turn(due))
        }
        (_, Some(due)) => {
            state.turn_cube(Snapshot::taken);
            (TurnEvent::Take, out_of_turn(due))
        }
        (ActionKind::Drop, None) => {
            let ends_here = at.following.first().is_none_or(|next| next.kind.is_closing());
            if ends_here && state.end.is_none() {
                state.end = Some(End::Dropped(player.opponent()));
            }
            (TurnEvent::Drop, Some(NOTHING_TO_ANSWER))
        }
        (ActionKind::Beaver { to } | ActionKind::Raccoon { to }, None) => {
            let raised = state.now.cube.turned(player).turned(player);
            state.other_cube = Some(raised);
            (TurnEvent::Beaver { to: to.unwrap_or(raised.value()) }, Some(NOTHING_TO_ANSWER))
        }
        (_, None) => {
            state.other_cube = Some(state.now.cube.turned(player));
            (TurnEvent::Take, Some(NOTHING_TO_ANSWER))
        }
    };
    // After the end of the game, or in one that cannot be followed, more faults would be noise.
    Applied { player, event: Some(event), problem: if state.lost { None } else { problem } }
}

fn double(
    context: &Context<'_>,
    state: &mut State,
    player: Player,
    stated: Option<u32>,
) -> (TurnEvent, Option<Problem>) {
    let fits = |cube: &Cube| {
        cube.is_available_to(player) && stated.is_none_or(|to| to == cube.turned(player).value())
    };
    if let Some(other) = state.other_cube.filter(|other| fits(other) && !fits(&state.now.cube)) {
        state.now.cube = other;
        state.other_cube = None;
    }
    state.now.on_roll = player;
    state.is_turn_open = !state.started;

    // A score that is known to be wrong proves no dead cube, and no Crawford game that the record does not mark.
    let is_score_trusted = !context.setting.score_in_doubt;
    let mut before = context.setting.position(state.now);
    before.crawford_game &= is_score_trusted || context.game.crawford;
    if !state.started {
        before.now.phase = Phase::Opening;
    }
    let (to, wrong_value) = offer(context, state, stated);
    let problem = match before.ensure_cube_access(player) {
        Err(Forbidden::NotOpened) => Some(Problem::CubeSequence(CubeSequence::DoubleBeforeOpening)),
        Err(Forbidden::CrawfordGame) => Some(Problem::CrawfordDouble),
        Err(Forbidden::OpponentsCube) => Some(Problem::CubeOwner),
        // `offer` has judged the cube's limit, which is reported only for the first double that passes it.
        _ if wrong_value.is_some() => wrong_value,
        _ if is_score_trusted && before.is_cube_dead(player) => Some(Problem::DeadCube),
        _ => None,
    };
    (TurnEvent::Double { to }, problem)
}

/// A beaver or a raccoon. Programs use either word, or a second double, for both.
fn raise(context: &Context<'_>, state: &mut State, stated: Option<u32>) -> (TurnEvent, Option<Problem>) {
    let is_first = state.now.phase == Phase::Doubled;
    let (to, wrong_value) = offer(context, state, stated);
    let problem = if context.setting.terms.allows_beavers() {
        wrong_value
    } else {
        is_first.then_some(Problem::CubeSequence(CubeSequence::BeaverNotAllowed))
    };
    (
        if state.now.phase == Phase::Beavered { TurnEvent::Beaver { to } } else { TurnEvent::Raccoon { to } },
        problem,
    )
}

/// Offers the cube once more. Returns the value on offer, and what is wrong with it.
fn offer(context: &Context<'_>, state: &mut State, stated: Option<u32>) -> (u32, Option<Problem>) {
    let terms = context.setting.terms;
    let before = state.now.taken().cube;
    state.turn_cube(Snapshot::offered);
    let now = state.now;
    let if_taken = |cube: Cube| Snapshot { cube, ..now }.taken().cube.value();
    let due = if_taken(now.cube);
    match stated.filter(|&stated| stated != due && state.other_cube.map(if_taken) != Some(stated)) {
        Some(stated) => {
            state.other_cube = Cube::new(stated >> now.phase.offers(), now.cube.owner);
            (stated, Some(Problem::CubeValue { stated, due }))
        }
        None => {
            let passes_limit = terms.allows_cube(before) && !terms.allows_cube(now.taken().cube);
            let problem = if passes_limit { terms.cube_limit.map(Problem::CubeLimit) } else { None };
            (stated.unwrap_or(due), problem)
        }
    }
}
