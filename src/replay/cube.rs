//! Judges doubles and their answers. A faulty one is followed as written, so that it is reported once.

use super::advance::Placed;
use super::state::{Advanced, Context, End, Offer, State};
use crate::findings::{CubeSequence, Problem};
use crate::record::ActionKind;
use crate::rules::{Cube, Player};
use crate::timeline::Event;

const NOTHING_TO_ANSWER: Problem = Problem::CubeSequence(CubeSequence::NothingToAnswer);

pub fn apply(context: &Context<'_>, state: &mut State, at: &Placed<'_>, player: Player) -> Advanced {
    let (event, problem) = match (&at.action.kind, state.offer) {
        (ActionKind::Double { to }, None) => double(context, state, player, *to),
        (ActionKind::Double { to }, Some(offer)) if offer.to_answer() != player => (
            Event::Double { to: to.unwrap_or(offer.applied(state.cube, 1).value()) },
            Some(Problem::CubeSequence(CubeSequence::Unanswered)),
        ),
        (ActionKind::Double { to } | ActionKind::Beaver { to } | ActionKind::Raccoon { to }, Some(offer)) => {
            raise(context, state, player, offer, *to)
        }
        (ActionKind::Drop, Some(offer)) => {
            state.offer = Some(Offer { turns: offer.turns - 1, ..offer });
            state.accept();
            state.end = Some(End::Dropped(offer.to_answer().opponent()));
            (Event::Drop, (offer.to_answer() != player).then_some(Problem::OutOfTurn))
        }
        (_, Some(offer)) => {
            state.accept();
            (Event::Take, (offer.to_answer() != player).then_some(Problem::OutOfTurn))
        }
        (ActionKind::Drop, None) => {
            let ends_here = at.following.first().is_none_or(|next| next.kind.is_closing());
            state.end = state.end.or(ends_here.then_some(End::Dropped(player.opponent())));
            (Event::Drop, Some(NOTHING_TO_ANSWER))
        }
        (ActionKind::Beaver { to } | ActionKind::Raccoon { to }, None) => {
            let raised = state.cube.turned(player).turned(player);
            state.other_cube = Some(raised);
            (Event::Beaver { to: to.unwrap_or(raised.value()) }, Some(NOTHING_TO_ANSWER))
        }
        (_, None) => {
            state.other_cube = Some(state.cube.turned(player));
            (Event::Take, Some(NOTHING_TO_ANSWER))
        }
    };
    // After the end of the game, or in one that cannot be followed, more faults would be noise.
    Advanced { player, event: Some(event), problem: problem.filter(|_| !state.lost) }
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
    if let Some(other) = state.other_cube.filter(|other| fits(other) && !fits(&state.cube)) {
        (state.cube, state.other_cube) = (other, None);
    }
    let (setting, cube) = (context.setting(), state.cube);
    let (offer, is_score_trusted) = (Offer { doubler: player, turns: 1 }, !context.conditions.score_in_doubt);
    let wins_already =
        !setting.terms.is_money() && setting.terms.needed(setting.score, player) <= Some(cube.value());
    let value = check_value(context, state, offer, stated);
    let problem = if !state.started {
        Some(Problem::CubeSequence(CubeSequence::DoubleBeforeOpening))
    } else if setting.crawford_game && is_score_trusted {
        Some(Problem::CrawfordDouble)
    } else if !cube.is_available_to(player) {
        Some(Problem::CubeOwner)
    } else {
        value.or((wins_already && is_score_trusted).then_some(Problem::DeadCube))
    };
    (state.offer, state.on_roll) = (Some(offer), state.started.then_some(player));
    (Event::Double { to: stated.unwrap_or(cube.turned(player).value()) }, problem)
}

/// A beaver or a raccoon. Programs use either word, or a second double, for both.
fn raise(
    context: &Context<'_>,
    state: &mut State,
    player: Player,
    offer: Offer,
    stated: Option<u32>,
) -> (Event, Option<Problem>) {
    let raised = Offer { turns: offer.turns.saturating_add(1), ..offer };
    let to = stated.unwrap_or(raised.applied(state.cube, raised.turns).value());
    let value = check_value(context, state, raised, stated);
    let problem = if offer.to_answer() != player {
        Some(Problem::OutOfTurn)
    } else if !context.setting().terms.allows_beavers() {
        (offer.turns == 1).then_some(Problem::CubeSequence(CubeSequence::BeaverNotAllowed))
    } else {
        value
    };
    state.offer = Some(raised);
    (if raised.turns.is_multiple_of(2) { Event::Beaver { to } } else { Event::Raccoon { to } }, problem)
}

fn check_value(
    context: &Context<'_>,
    state: &mut State,
    offer: Offer,
    stated: Option<u32>,
) -> Option<Problem> {
    let reaches = |cube: Cube| offer.applied(cube, offer.turns).value();
    let due = reaches(state.cube);
    match stated.filter(|&stated| stated != due && state.other_cube.map(reaches) != Some(stated)) {
        Some(stated) => {
            state.other_cube =
                stated.checked_shr(offer.turns.into()).and_then(|value| Cube::new(value, state.cube.owner));
            Some(Problem::CubeValue { stated, due })
        }
        None => context
            .setting()
            .terms
            .cube_limit
            .filter(|&limit| due > limit && due / 2 <= limit)
            .map(Problem::CubeLimit),
    }
}
