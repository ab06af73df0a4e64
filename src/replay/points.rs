//! Judges the points that a record gives for a game.

use super::state::{Context, End, State};
use crate::findings::Problem;
use crate::record::EndingNote;
use crate::rules::{Cube, Level, Player};
use crate::timeline::{Ending, Outcome};

/// The most automatic doubles that a result alone is taken to show.
const MOST_AUTOMATIC_DOUBLES: u32 = 6;

/// The outcome of a game that has ended, and what is wrong with `recorded` as its points.
pub fn settle(
    context: &Context<'_>,
    state: &State,
    recorded: Option<u32>,
) -> Option<(Outcome, Option<Problem>)> {
    let (winner, ending, level) = match state.end? {
        End::BorneOff(winner) => (winner, Ending::BearOff, Some(Level::of(&state.now.board, winner))),
        End::Dropped(winner) => (winner, Ending::Drop, Some(Level::Single)),
        End::Resigned(winner, level) => (winner, Ending::Resignation, level),
    };
    let game = EndedGame { context, state, winner, ending, level, recorded };
    Some(match recorded {
        Some(points) => game.judge(points),
        None => (game.usual_outcome(), None),
    })
}

struct EndedGame<'a> {
    context: &'a Context<'a>,
    state: &'a State,
    winner: Player,
    ending: Ending,
    /// `None` for a resignation that does not say what it gives up.
    level: Option<Level>,
    recorded: Option<u32>,
}

impl EndedGame<'_> {
    fn judge(&self, points: u32) -> (Outcome, Option<Problem>) {
        let usual = self.usual_outcome();
        if self.ending == Ending::Resignation && self.context.game.has_note(EndingNote::Settlement) {
            return (Outcome { ending: Ending::Settlement, level: None, earned: points, ..usual }, None);
        }
        if self.is_overstated_gammon(points) {
            return (self.outcome(self.state.now.cube, Level::Single), None);
        }

        let setting = self.context.setting;
        let forfeit = Outcome { ending: Ending::Forfeit, level: None, earned: points, ..usual };
        let may_be_forfeit = self.ending == Ending::Resignation && setting.next_score.is_none();
        if may_be_forfeit && self.is_noted_as_forfeit(points) {
            return (forfeit, Some(Problem::Forfeit(forfeit)));
        }
        if let Some(outcome) = self.outcome_that_pays(points) {
            return (outcome, None);
        }
        let ends_match =
            setting.terms.needed(setting.score, self.winner).is_some_and(|needed| points >= needed);
        if may_be_forfeit && ends_match {
            return (forfeit, Some(Problem::Forfeit(forfeit)));
        }
        let wrong = Outcome { level: self.level, ..usual };
        (wrong, Some(Problem::WrongPoints(wrong)))
    }

    /// The outcome if the game is paid as a win of the level `paid`, at `cube`.
    fn outcome(&self, cube: Cube, paid: Level) -> Outcome {
        let earned = paid.points(cube);
        Outcome {
            winner: self.winner,
            recorded_winner: self.winner,
            points: self.recorded.unwrap_or(earned),
            earned,
            ending: self.ending,
            level: self.level.or(Some(paid)),
            cube,
        }
    }

    /// What the game pays if the record does not say: the most that its ending allows, or a single game for a
    /// resignation of no stated level.
    fn usual_outcome(&self) -> Outcome {
        let paid = match self.level {
            Some(_) => self.payable_levels().last().unwrap_or(Level::Single),
            None => Level::Single,
        };
        self.outcome(self.state.now.cube, paid)
    }

    /// The levels at which the game may be paid, lowest first.
    fn payable_levels(&self) -> impl Iterator<Item = Level> {
        // The Jacoby rule takes nothing off what a player chooses to resign.
        let jacoby =
            if self.ending == Ending::BearOff { self.context.setting.terms.jacoby } else { Some(false) };
        Level::ALL.into_iter().filter(move |&paid| {
            let Some(level) = self.level else { return true };
            let is_paid_under = |jacoby: bool| level.counted(self.state.now.cube, jacoby) == paid;
            match jacoby {
                Some(jacoby) => is_paid_under(jacoby),
                // The record leaves it open whether the rule applies, so either count is right.
                None => is_paid_under(true) || is_paid_under(false),
            }
        })
    }

    /// The values that the cube may have had at the end, likeliest first.
    fn possible_cubes(&self) -> impl Iterator<Item = Cube> {
        let unseen_doubles = if self.context.starting_cube().is_none() { MOST_AUTOMATIC_DOUBLES } else { 0 };
        let automatic = (1..=unseen_doubles).filter_map(|exponent| Cube::from_exponent(exponent, None));
        std::iter::once(self.state.now.cube).chain(self.state.other_cube).chain(automatic)
    }

    /// A cube and a level that explain `points`, if there are any.
    fn outcome_that_pays(&self, points: u32) -> Option<Outcome> {
        let setting = self.context.setting;
        // Where the score is wrong, nobody knows how many points the last game's winner still needed.
        let may_be_cut_to_anything = setting.score_in_doubt && setting.next_score.is_none() && points > 0;
        let fits = |outcome: &Outcome| {
            setting.terms.may_record(setting.score, self.winner, outcome.earned, points)
                || may_be_cut_to_anything && points < outcome.earned
        };
        // Points that are cut to end the match fit several levels, and a note may say which one was resigned.
        let noted =
            if self.ending == Ending::Resignation { self.context.game.resigned_level() } else { None };
        self.possible_cubes()
            .flat_map(|cube| self.payable_levels().map(move |paid| self.outcome(cube, paid)))
            .filter(fits)
            .min_by_key(|outcome| outcome.level != noted)
    }

    /// Under the Jacoby rule GNU Backgammon writes an undoubled gammon in full, but adds a single game to the score.
    fn is_overstated_gammon(&self, points: u32) -> bool {
        let setting = self.context.setting;
        let cube = self.state.now.cube;
        let is_scored_as_single = match setting.next_score {
            Some(next) => next == setting.score.plus(self.winner, cube.value()),
            None => setting.overstates_gammons,
        };
        setting.terms.is_money()
            && setting.terms.jacoby != Some(false)
            && self.ending == Ending::BearOff
            && cube.owner.is_none()
            && self.level.is_some_and(|level| level.points(cube) == points)
            && is_scored_as_single
    }

    fn is_noted_as_forfeit(&self, points: u32) -> bool {
        // Galaxy gives the winner of a forfeit the points that they need, which may look like a gammon.
        let is_more_than_a_game =
            !self.context.setting.terms.is_money() && points > self.state.now.cube.value();
        let game = self.context.game;
        is_more_than_a_game && game.has_note(EndingNote::Losses) || game.has_note(EndingNote::Forfeit)
    }
}
