//! Judges how a game ends: who wins it, and for how many points.

use super::state::{Applied, Context, End, Placed, State};
use crate::findings::{CubeSequence, Problem};
use crate::record::{Action, ActionKind, Seat};
use crate::rules::{Cube, Level, Phase, Player, Point, Snapshot};
use crate::timeline::{Ending, Event, Outcome};

/// The most automatic doubles that a result alone is taken to show.
const MOST_AUTOMATIC_DOUBLES: u32 = 6;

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
    withdraw_double(state);
    state.end = Some(End::Resigned(player.opponent(), level));
    Applied { player, event: Some(Event::Resign), problem: None }
}

/// A double that is answered by giving up leaves the cube as it was; a beaver has been taken.
fn withdraw_double(state: &mut State) -> bool {
    let was_open = state.now.phase == Phase::Doubled;
    state.turn_cube(if was_open { Snapshot::dropped } else { Snapshot::taken });
    was_open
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
    let mut problem = None;
    if is_resignation {
        let doubler = state.has_offer().then_some(state.now.on_roll);
        if withdraw_double(state) {
            state.other_cube = doubler.map(|doubler| state.now.cube.turned(doubler.opponent()));
            problem = Some(Problem::CubeSequence(CubeSequence::Unanswered));
        }
        let shown = winner_by_next_score(context, points)
            .or(recorded)
            .or(doubler)
            .or_else(|| winner_by_signs(context, at, points, ends_match));
        let winner = shown.unwrap_or_else(|| race_leader(state));
        problem = problem.or(shown.is_none().then_some(Problem::UnclearWinner(winner)));
        state.end = Some(End::Resigned(winner, None));
    }
    let Some((mut outcome, fault)) = settle(context, state, points) else {
        return Applied { player: Player::White, event: None, problem };
    };
    outcome.recorded_winner = recorded.unwrap_or(outcome.winner);
    let is_borne_off_unseen = is_resignation && state.lost && last_play_bears_off(context, at.index);
    if is_borne_off_unseen && outcome.ending == Ending::Resignation {
        outcome.ending = Ending::BearOff;
    }
    state.outcome = Some(outcome);
    let wrong_winner = (outcome.recorded_winner != outcome.winner).then_some(Problem::WrongWinner(outcome));
    let event = (is_resignation && !is_borne_off_unseen).then_some(Event::Resign);
    let player = if event.is_some() { outcome.winner.opponent() } else { outcome.recorded_winner };
    Applied { player, event, problem: problem.or(wrong_winner).or(fault).filter(|_| !state.lost) }
}

/// The player whose score alone has grown by the next game, by `points` if they are known.
fn winner_by_next_score(context: &Context<'_>, points: Option<u32>) -> Option<Player> {
    let (score, next) = (context.setting.score, context.setting.next_score?);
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
    let setting = context.setting;
    let wins_match = |player: Player| {
        setting.terms.match_winner(setting.score.plus(player, points.unwrap_or(1))).is_some()
    };
    let fitting: Vec<Player> = Player::BOTH.into_iter().filter(|&player| wins_match(player)).collect();
    // If the right player had won, `Wins` would stand in the empty cell of the last row.
    let ends_on_left_cell = matches!(
        context.game.actions[..at.index],
        [.., Action { seat: Seat::Certain(Player::Black), .. }, Action { seat: Seat::Unknown, .. }]
    );
    let by_match = fitting.first().copied().filter(|_| ends_match && fitting.len() == 1);
    winner_by_next_score(context, None).or(by_match).or(ends_on_left_cell.then_some(Player::White))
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

/// Under the Jacoby rule GNU Backgammon writes an undoubled gammon in full, but scores it as `single`.
fn is_overstated(context: &Context<'_>, single: &Outcome) -> bool {
    let (setting, scored) = (context.setting, context.setting.score.plus(single.winner, single.earned));
    setting.terms.is_money()
        && setting.terms.jacoby != Some(false)
        && (single.ending, single.cube.owner) == (Ending::BearOff, None)
        && single.level.is_some_and(|level| level.points(single.cube) == single.points)
        && setting.next_score.map_or(setting.overstates_gammons, |next| next == scored)
}

/// The outcome of a game that has ended, and what is wrong with `recorded` as its points.
pub fn settle(
    context: &Context<'_>,
    state: &State,
    recorded: Option<u32>,
) -> Option<(Outcome, Option<Problem>)> {
    let (setting, end) = (context.setting, state.end?);
    let (winner, ending, level) = match end {
        End::BorneOff(winner) => (winner, Ending::BearOff, Some(Level::of(&state.now.board, winner))),
        End::Dropped(winner) => (winner, Ending::Drop, Some(Level::Single)),
        End::Resigned(winner, level) => (winner, Ending::Resignation, level),
    };
    // A record may leave it open whether the Jacoby rule applies. Then either count is right.
    let jacoby = if ending == Ending::BearOff { setting.terms.jacoby } else { Some(false) };
    let counts = |counted: &Level| {
        let is_paid = |on: bool| level.is_none_or(|level| level.counted(state.now.cube, on) == *counted);
        jacoby.map_or_else(|| is_paid(true) || is_paid(false), is_paid)
    };
    let outcome = |cube: Cube, counted: Level| {
        let earned = counted.points(cube);
        Outcome {
            winner,
            recorded_winner: winner,
            points: recorded.unwrap_or(earned),
            earned,
            ending,
            level: level.or(Some(counted)),
            cube,
        }
    };
    let usual = outcome(
        state.now.cube,
        Level::ALL.into_iter().rfind(counts).filter(|_| level.is_some()).unwrap_or(Level::Single),
    );
    let Some(points) = recorded else { return Some((usual, None)) };
    if ending == Ending::Resignation && context.game.is_settled() {
        return Some((Outcome { ending: Ending::Settlement, level: None, earned: points, ..usual }, None));
    }
    let single = outcome(state.now.cube, Level::Single);
    if is_overstated(context, &single) {
        return Some((single, None));
    }
    let forfeit = Outcome { ending: Ending::Forfeit, level: None, earned: points, ..usual };
    let may_be_forfeit = ending == Ending::Resignation && setting.next_score.is_none();
    // Galaxy gives the winner of a forfeit the points that they need, which may look like a gammon.
    let is_given_up =
        context.game.is_given_up && !setting.terms.is_money() && points > state.now.cube.value();
    if may_be_forfeit && (is_given_up || context.game.is_marked_as_forfeit()) {
        return Some((forfeit, Some(Problem::Forfeit(forfeit))));
    }

    let automatic = (1..=MOST_AUTOMATIC_DOUBLES).take_while(|_| context.starting_cube().is_none());
    let cubes = [state.now.cube]
        .into_iter()
        .chain(state.other_cube)
        .chain(automatic.filter_map(|exponent| Cube::from_exponent(exponent, None)));
    let mut readings = cubes
        .flat_map(|cube| Level::ALL.into_iter().filter(counts).map(move |counted| outcome(cube, counted)));
    let may_be_cut = context.setting.score_in_doubt && context.setting.next_score.is_none() && points > 0;
    let fits = |reading: &Outcome| {
        setting.terms.may_record(setting.score, winner, reading.earned, points)
            || may_be_cut && points < reading.earned
    };
    if let Some(reading) = readings.find(fits) {
        return Some((reading, None));
    }
    let ends_match = setting.terms.needed(setting.score, winner).is_some_and(|needed| points >= needed);
    Some(if may_be_forfeit && ends_match {
        (forfeit, Some(Problem::Forfeit(forfeit)))
    } else {
        let wrong = Outcome { level, ..usual };
        (wrong, Some(Problem::WrongPoints(wrong)))
    })
}
