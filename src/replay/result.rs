//! Judges how a game ends, and who wins it.

use super::points::settle;
use super::state::{Applied, Context, End, Placed, State};
use crate::findings::{CubeSequence, Problem};
use crate::record::{Action, ActionKind, Seat};
use crate::rules::{Level, Phase, Player, Point, Snapshot};
use crate::timeline::{Ending, TurnEvent};

/// A resignation. If nothing shows whose it is, it belongs to `due`, the player whose turn it is.
pub fn resign(
    context: &Context<'_>,
    state: &mut State,
    at: &Placed<'_>,
    due: Player,
    level: Option<Level>,
) -> Applied {
    let result = at.following.first().filter(|next| next.kind.is_win());
    let player = match at.action.seat {
        Seat::Certain(player) => player,
        seat => {
            let winner = winner_by_next_score(context, None).or_else(|| result?.seat.player());
            winner.map(Player::opponent).or(seat.player()).unwrap_or(due)
        }
    };
    if state.is_over() {
        return Applied { player, event: None, problem: None };
    }
    state.turn_cube(Snapshot::resigned);
    state.end = Some(End::Resigned(player.opponent(), level));
    Applied { player, event: Some(TurnEvent::Resign), problem: None }
}

/// The recorded result. With no drop or last checker before it, the loser has resigned.
pub fn win(
    context: &Context<'_>,
    state: &mut State,
    at: &Placed<'_>,
    points: Option<u32>,
    ends_match: bool,
) -> Applied {
    let recorded = at.action.seat.player();
    if state.outcome.is_some() {
        return Applied { player: recorded.unwrap_or_default(), event: None, problem: None };
    }
    let is_resignation = state.end.is_none();
    let unstated =
        if is_resignation { resign_unstated(context, state, at, points, ends_match) } else { None };
    let Some((mut outcome, wrong_points)) = settle(context, state, points) else {
        return Applied { player: Player::White, event: None, problem: unstated };
    };
    outcome.recorded_winner = recorded.unwrap_or(outcome.winner);
    // Without the board the last checker cannot be seen to go off, so the last play has to show it.
    let is_borne_off_unseen = is_resignation && state.lost && last_play_bears_off(context, at.index);
    if is_borne_off_unseen && outcome.ending == Ending::Resignation {
        outcome.ending = Ending::BearOff;
    }
    state.outcome = Some(outcome);

    let problem = if state.lost {
        None
    } else if matches!(unstated, Some(Problem::UnclearWinner(_))) && are_impossible(&wrong_points) {
        wrong_points
    } else if unstated.is_some() {
        unstated
    } else if outcome.recorded_winner != outcome.winner {
        Some(Problem::WrongWinner(outcome))
    } else {
        wrong_points
    };
    if is_resignation && !is_borne_off_unseen {
        Applied { player: outcome.winner.opponent(), event: Some(TurnEvent::Resign), problem }
    } else {
        Applied { player: outcome.recorded_winner, event: None, problem }
    }
}

/// Ends the game with the resignation that only its result shows, and returns what is wrong with that.
fn resign_unstated(
    context: &Context<'_>,
    state: &mut State,
    at: &Placed<'_>,
    points: Option<u32>,
    ends_match: bool,
) -> Option<Problem> {
    let doubler = if state.has_offer() { Some(state.now.on_roll) } else { None };
    let is_unanswered = state.now.phase == Phase::Doubled;
    state.turn_cube(Snapshot::resigned);
    if is_unanswered {
        // The double may have been taken without a word, so the points may be at either value.
        state.other_cube = Some(state.now.cube.turned(state.now.on_roll.opponent()));
    }
    let shown = winner_by_next_score(context, points)
        .or(at.action.seat.player())
        .or(doubler)
        .or_else(|| winner_by_signs(context, at, points, ends_match))
        .or_else(|| winner_by_points(context, state, points));
    let winner = shown.unwrap_or_else(|| race_leader(state));
    state.end = Some(End::Resigned(winner, None));
    if is_unanswered {
        Some(Problem::CubeSequence(CubeSequence::Unanswered))
    } else if shown.is_none() {
        Some(Problem::UnclearWinner(winner))
    } else {
        None
    }
}

/// The player whose score alone has grown by the next game, by `points` if they are known.
fn winner_by_next_score(context: &Context<'_>, points: Option<u32>) -> Option<Player> {
    let score = context.setting.score;
    let next = context.setting.next_score?;
    Player::BOTH.into_iter().find(|&player| {
        let gained = next[player].saturating_sub(score[player]);
        gained > 0 && next == score.plus(player, points.unwrap_or(gained))
    })
}

/// Looks for other signs of the winner, in a record whose columns do not show it.
fn winner_by_signs(
    context: &Context<'_>,
    at: &Placed<'_>,
    points: Option<u32>,
    ends_match: bool,
) -> Option<Player> {
    if let Some(winner) = winner_by_next_score(context, None) {
        return Some(winner);
    }
    let setting = context.setting;
    let would_win_match = Player::BOTH
        .map(|player| setting.terms.match_winner(setting.score.plus(player, points.unwrap_or(1))).is_some());
    // If the right player had won, `Wins` would stand in the empty cell of the last row.
    let ends_on_left_cell = matches!(
        context.game.actions[..at.index],
        [.., Action { seat: Seat::Certain(Player::Black), .. }, Action { seat: Seat::Unknown, .. }]
    );
    match would_win_match {
        [true, false] if ends_match => Some(Player::White),
        [false, true] if ends_match => Some(Player::Black),
        _ if ends_on_left_cell => Some(Player::White),
        _ => None,
    }
}

/// The only player who can win just these `points`, as where they are cut to what that player still needs.
fn winner_by_points(context: &Context<'_>, state: &State, points: Option<u32>) -> Option<Player> {
    let can_win_them = Player::BOTH.map(|winner| {
        let resigned = State { end: Some(End::Resigned(winner, None)), ..*state };
        settle(context, &resigned, points).is_some_and(|(_, problem)| !are_impossible(&problem))
    });
    match can_win_them {
        [true, false] => Some(Player::White),
        [false, true] => Some(Player::Black),
        _ => None,
    }
}

/// Whether the points are wrong, and not just those of a forfeit.
fn are_impossible(problem: &Option<Problem>) -> bool {
    matches!(problem, Some(Problem::WrongPoints(_)))
}

fn race_leader(state: &State) -> Player {
    if state.now.board.pips(Player::Black) < state.now.board.pips(Player::White) {
        Player::Black
    } else {
        Player::White
    }
}

fn last_play_bears_off(context: &Context<'_>, result: usize) -> bool {
    context.game.actions[..result].last().is_some_and(|action| {
        matches!(&action.kind, ActionKind::Roll { play, .. } if play.moves().landings().contains(Point::OFF))
    })
}
