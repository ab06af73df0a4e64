//! Judges doubles and their answers. A faulty one is followed as written, so that it is reported once.

use super::state::{Applied, Context, End, Placed, State};
use crate::findings::{CubeSequence, Problem};
use crate::record::ActionKind;
use crate::rules::{Cube, Phase, Player, Snapshot};
use crate::timeline::Event;

const NOTHING_TO_ANSWER: Problem = Problem::CubeSequence(CubeSequence::NothingToAnswer);

pub fn apply(context: &Context<'_>, state: &mut State, at: &Placed<'_>, player: Player) -> Applied {
    let out_of_turn = |due: Player| (due != player).then_some(Problem::OutOfTurn);
    let (event, problem) = match (&at.action.kind, state.now.to_answer()) {
        (ActionKind::Double { to }, None) => double(context, state, player, *to),
        (ActionKind::Double { to }, Some(due)) if due != player => (
            Event::Double { to: to.unwrap_or(state.now.cube.turned(due).value()) },
            Some(Problem::CubeSequence(CubeSequence::Unanswered)),
        ),
        (ActionKind::Double { to } | ActionKind::Beaver { to } | ActionKind::Raccoon { to }, Some(due)) => {
            let (event, problem) = raise(context, state, *to);
            (event, out_of_turn(due).or(problem))
        }
        (ActionKind::Drop, Some(due)) => {
            state.turn_cube(Snapshot::dropped);
            state.end = Some(End::Dropped(due.opponent()));
            (Event::Drop, out_of_turn(due))
        }
        (_, Some(due)) => {
            state.turn_cube(Snapshot::taken);
            (Event::Take, out_of_turn(due))
        }
        (ActionKind::Drop, None) => {
            let ends_here = at.following.first().is_none_or(|next| next.kind.is_closing());
            state.end = state.end.or(ends_here.then_some(End::Dropped(player.opponent())));
            (Event::Drop, Some(NOTHING_TO_ANSWER))
        }
        (ActionKind::Beaver { to } | ActionKind::Raccoon { to }, None) => {
            let raised = state.now.cube.turned(player).turned(player);
            state.other_cube = Some(raised);
            (Event::Beaver { to: to.unwrap_or(raised.value()) }, Some(NOTHING_TO_ANSWER))
        }
        (_, None) => {
            state.other_cube = Some(state.now.cube.turned(player));
            (Event::Take, Some(NOTHING_TO_ANSWER))
        }
    };
    // After the end of the game, or in one that cannot be followed, more faults would be noise.
    Applied { player, event: Some(event), problem: problem.filter(|_| !state.lost) }
}

fn double(
    context: &Context<'_>,
    state: &mut State,
    player: Player,
    stated: Option<u32>,
) -> (Event, Option<Problem>) {
    let fits = |cube: &Cube| {
        cube.is_available_to(player) && stated.is_none_or(|to| to == cube.turned(player).value())
    };
    if let Some(other) = state.other_cube.filter(|other| fits(other) && !fits(&state.now.cube)) {
        (state.now.cube, state.other_cube) = (other, None);
    }
    (state.now.on_roll, state.is_turn_open) = (player, !state.started);
    let (before, is_score_trusted) = (context.setting.situation(state.now), !context.setting.score_in_doubt);
    let (to, wrong_value) = offer(context, state, stated);
    let problem = if !state.started {
        Some(Problem::CubeSequence(CubeSequence::DoubleBeforeOpening))
    } else if before.crawford_game && is_score_trusted {
        Some(Problem::CrawfordDouble)
    } else if !before.now.cube.is_available_to(player) {
        Some(Problem::CubeOwner)
    } else {
        wrong_value.or((before.is_cube_dead(player) && is_score_trusted).then_some(Problem::DeadCube))
    };
    (Event::Double { to }, problem)
}

/// A beaver or a raccoon. Programs use either word, or a second double, for both.
fn raise(context: &Context<'_>, state: &mut State, stated: Option<u32>) -> (Event, Option<Problem>) {
    let is_first = state.now.phase == Phase::Doubled;
    let (to, wrong_value) = offer(context, state, stated);
    let problem = if context.setting.terms.allows_beavers() {
        wrong_value
    } else {
        is_first.then_some(Problem::CubeSequence(CubeSequence::BeaverNotAllowed))
    };
    (if state.now.phase == Phase::Beavered { Event::Beaver { to } } else { Event::Raccoon { to } }, problem)
}

/// Offers the cube once more. Returns the value on offer, and what is wrong with it.
fn offer(context: &Context<'_>, state: &mut State, stated: Option<u32>) -> (u32, Option<Problem>) {
    let (terms, before) = (context.setting.terms, state.now.taken().cube);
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
            (stated.unwrap_or(due), terms.cube_limit.filter(|_| passes_limit).map(Problem::CubeLimit))
        }
    }
}
