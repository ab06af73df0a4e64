//! Further questions about one decision: at other scores, and roll by roll.

use rayon::prelude::*;

use super::decision::turn_at;
use super::{Advice, Analysis, Analyzer, Choice, Decision, Questions};
use crate::Play;
use crate::checked::{CheckedMatch, TurnSelector};
use crate::engine::{Refusal, SearchedRoll};
use crate::rules::{Away, Position, Roll};

/// One of the 21 rolls, and where it leads.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RollOutcome {
    /// The dice.
    pub roll: Roll,
    /// How the search plays them, which is the best play at first sight. `None` if they cannot be played.
    pub play: Option<Play>,
    /// The equity after that play.
    pub equity: f32,
}

impl Analyzer {
    /// [`scores`](Self::scores) goes up to this many points away.
    pub const FARTHEST_SCORE: u32 = 7;

    /// The same decision at every score to 7-away each, in the Crawford game and after it, and last for money.
    /// A score at which the double on offer is forbidden is left out. It uses the current rayon pool.
    ///
    /// ```
    /// use bgtool::{Analyzer, Away, Position, SearchLevel};
    ///
    /// let position: Position = "XGID=--A--A------------------a-:0:0:1:00:0:0:0:0:10".parse()?;
    /// let table = Analyzer::new(SearchLevel::Quick).scores(&position, &[])?;
    /// let best_at = |away| {
    ///     let advice = table.iter().find(|advice| advice.position.away(position.to_decide()) == away);
    ///     advice.unwrap().choices[0].choice.to_string()
    /// };
    /// assert_eq!([best_at(Away::Match(4, 2)), best_at(Away::Match(2, 4))], ["no double", "double"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`accepts`](Self::accepts).
    pub fn scores(&self, position: &Position, named: &[Play]) -> Result<Vec<Advice>, Refusal> {
        Self::accepts(position)?;
        let mut positions = Vec::new();
        for own in 1..=Self::FARTHEST_SCORE {
            for opposing in 1..=Self::FARTHEST_SCORE {
                if (own == 1) != (opposing == 1) {
                    positions.extend(at_score(position, Away::Match(own, opposing), true));
                }
                positions.extend(at_score(position, Away::Match(own, opposing), false));
            }
        }
        positions.extend(at_score(position, Away::Money, false));
        positions.par_iter().map(|position| self.rank_with(position, named)).collect()
    }

    /// The 21 rolls of the player on roll, with the cube where it is, or taken if it is on offer. Any dice in
    /// `position` are ignored. The equities are for [the player who decides](Position::to_decide).
    ///
    /// # Errors
    ///
    /// As [`accepts`](Self::accepts).
    pub fn rolls(&self, position: &Position) -> Result<Vec<RollOutcome>, Refusal> {
        let roller = Position { now: position.now.taken(), ..*position };
        let side = if position.to_decide() == position.now.on_roll { 1.0 } else { -1.0 };
        // A beaver doubles the stake of the take, and so does a raccoon.
        let stake = 2_f32.powi(position.now.phase.offers().saturating_sub(1) as i32);
        let outcome = |SearchedRoll { roll, after, equity }| RollOutcome {
            roll,
            play: roller.legal_plays(roll).into_iter().find(|play| play.after().now.board == after),
            equity: side * stake * equity,
        };
        Ok(self.engine.next_rolls(position)?.into_iter().map(outcome).collect())
    }

    /// The opponent's 21 replies to `play`, with the cube where it is. The equities are for the player who made it.
    /// A play that ends the game has none.
    ///
    /// # Errors
    ///
    /// As [`accepts`](Self::accepts).
    pub fn replies(&self, play: &Play) -> Result<Vec<RollOutcome>, Refusal> {
        if play.after().win().is_some() {
            return Ok(Vec::new());
        }
        let replies = self.rolls(&play.after())?;
        Ok(replies.into_iter().map(|reply| RollOutcome { equity: -reply.equity, ..reply }).collect())
    }

    /// The decisions of some turns, rated as [`analyze`](Self::analyze) rates them, at the cost of those alone.
    ///
    /// # Errors
    ///
    /// If the engine is not trained for the variant that is played.
    pub fn decisions(&self, checked: &CheckedMatch, turns: &TurnSelector) -> Result<Vec<Decision>, Refusal> {
        let mut questions = Questions::of(checked)?;
        questions.resignations.clear();
        questions.asked.retain(|(occasion, _)| {
            turn_at(checked, occasion.game, occasion.turn).is_some_and(|turn| turns.chooses(&turn))
        });
        Ok(Analysis::new(checked, &questions, &self.answer(&questions)?).decisions)
    }
}

/// `position` with the player who decides at this score, or `None` if the engine would refuse that.
pub(super) fn at_score(position: &Position, away: Away, is_crawford_game: bool) -> Option<Position> {
    let mut draft = position.draft();
    draft.set_away(position.to_decide(), away);
    if is_crawford_game {
        draft.set_crawford_game();
    }
    draft.unchecked().ok().filter(|changed| Analyzer::accepts(changed).is_ok())
}

impl Choice {
    /// Whether the two are the same action. Plays are the same if they leave the same checkers, at any score.
    pub fn is_same_as(&self, other: &Self) -> bool {
        match (self.play(), other.play()) {
            (Some(own), Some(other)) => own.after().now.board == other.after().now.board,
            _ => self == other,
        }
    }
}
