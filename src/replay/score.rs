//! Follows the score from game to game.

use tinyvec::{ArrayVec, array_vec};

use crate::findings::Problem;
use crate::record::{Game, Span};
use crate::rules::{Player, Score, Terms};
use crate::timeline::{Ending, Outcome, Setting};

/// Why the score that is due may not be the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Doubt {
    /// Missing games can only have added points, so a match that is over without them is over.
    GamesMissing,
    WrongScore,
}

pub struct Scorekeeper {
    terms: Terms,
    /// The score that the record should show next.
    due: Score,
    /// Every score that it may show without a new fault. Empty if it may show any. A game has at most two
    /// scores, and four readings of its result.
    tolerated: ArrayVec<[Score; 8]>,
    /// The last game's number, and the score it was played at.
    previous: Option<(u32, Score)>,
    doubt: Option<Doubt>,
    /// A game after the end of the match has been reported, and once is enough.
    reported_over: bool,
    overstates_gammons: bool,
}

impl Scorekeeper {
    pub fn new(terms: Terms) -> Self {
        Self {
            terms,
            due: Score::default(),
            tolerated: ArrayVec::new(),
            previous: None,
            doubt: None,
            reported_over: false,
            overstates_gammons: false,
        }
    }

    pub fn score(&self) -> Score {
        self.due
    }

    /// Settles the score that `game` is played at, and reports what is wrong with its heading.
    pub fn open(&mut self, game: &Game<'_>, next: Option<&Game<'_>>) -> (Setting, Option<(Problem, Span)>) {
        let previous_number = self.previous.map_or(0, |(number, _)| number);
        let number = game.number.unwrap_or(previous_number.saturating_add(1));
        let skips = self.previous.is_some() && number > previous_number.saturating_add(1);
        let next_score = next
            .filter(|next| next.number.is_none_or(|next| next <= number.saturating_add(1)))
            .and_then(|next| next.score);
        let next_score = next_score.map(|stated| stated.score);

        // A second match without its length line may start where the first breaks off.
        let starts_over = self.previous.is_some() && game.number == Some(1);
        let mut problem = None;
        if skips || starts_over {
            problem = Some((Problem::MissingGame { previous: previous_number, number }, game.span));
        }
        let mut candidates = array_vec!([Score; 8] => game.score.map_or(self.due, |stated| stated.score));
        match game.score {
            Some(stated)
                if !skips && !self.tolerated.is_empty() && !self.tolerated.contains(&stated.score) =>
            {
                problem = Some((Problem::WrongScore { stated: stated.score, due: self.due }, stated.span));
                let leads_on = |score: Score| next_score.is_some_and(|next| follows(score, next));
                // The game is taken to be played at the right score, unless only the written one fits the next game.
                let is_written_one_true = leads_on(stated.score) && !leads_on(self.due);
                candidates.insert(if is_written_one_true { 1 } else { 0 }, self.due);
                self.doubt = Some(Doubt::WrongScore);
            }
            Some(_) => self.doubt = None,
            None if skips => self.doubt = self.doubt.or(Some(Doubt::GamesMissing)),
            None => {}
        }
        let score = candidates[0];
        let winner = self.terms.match_winner(score);
        if let Some(winner) = winner
            && self.doubt != Some(Doubt::WrongScore)
            && !self.reported_over
        {
            problem = Some((Problem::MatchOver { winner, score }, game.span));
            self.reported_over = true;
        }
        let follows_match_point =
            self.previous.is_some_and(|(_, previous)| !skips && self.terms.is_crawford_game(previous, score));
        let crawford_game =
            !self.terms.is_money() && winner.is_none() && (game.crawford || follows_match_point);
        self.due = score;
        self.tolerated = candidates;
        self.previous = Some((number, score));
        let score_in_doubt = self.doubt.is_some() || winner.is_some();
        (
            Setting {
                terms: self.terms,
                score,
                crawford_game,
                score_in_doubt,
                next_score,
                overstates_gammons: self.overstates_gammons,
            },
            problem,
        )
    }

    /// After a wrong result, the record may go on from either the written or the true one.
    pub fn close(&mut self, outcome: Option<Outcome>) {
        let Some(outcome) = outcome else { return self.tolerated.clear() };
        self.overstates_gammons |= outcome.ending == Ending::BearOff && outcome.points > outcome.earned;
        let results = [outcome.winner, outcome.recorded_winner]
            .map(|winner| [(winner, outcome.points), (winner, outcome.earned)]);
        for score in std::mem::take(&mut self.tolerated) {
            self.tolerated
                .extend(results.as_flattened().iter().map(|&(winner, points)| score.plus(winner, points)));
        }
        self.due = self.due.plus(outcome.winner, outcome.points);
        // A forfeit may be recorded as any number of points, but it just ends the match.
        if outcome.ending == Ending::Forfeit && !self.terms.is_money() {
            self.due[outcome.winner] = self.terms.length;
        }
    }
}

/// Whether one game can take the score from `before` to `after`.
fn follows(before: Score, after: Score) -> bool {
    Player::BOTH
        .into_iter()
        .any(|winner| after[winner] > before[winner] && after[winner.opponent()] == before[winner.opponent()])
}
