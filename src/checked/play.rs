//! The legal plays of a position, and the verdict on a play that is given as text.

use std::fmt;

use super::{CheckedMatch, CheckedTurn};
use crate::findings::Rule;
use crate::notation::{canonical, joined};
use crate::rules::{self, Forbidden, Leg, LegalPlay, PackedPlay, Position, Roll};
use crate::timeline::Played;

impl Position {
    /// One play for each distinct resulting position. There is none if the turn is lost, or if
    /// [`with_roll`](Self::with_roll) refuses the roll.
    pub fn legal_plays(&self, roll: Roll) -> Vec<Play> {
        if self.with_roll(roll).is_err() {
            return Vec::new();
        }
        rules::legal_plays(&self.now.board, self.on_roll(), roll)
            .into_iter()
            .map(|legal| self.made(legal))
            .collect()
    }

    /// The same plays in no stated order, in four bytes each, for a search that reuses its buffer.
    pub fn fill_plays(&self, roll: Roll, plays: &mut Vec<PackedPlay>) {
        match self.with_roll(roll) {
            Ok(_) => rules::fill_plays(&self.now.board, self.on_roll(), roll, plays),
            Err(_) => plays.clear(),
        }
    }

    /// One of the plays from [`Self::fill_plays`] in full, or `None` if its steps cannot be made here.
    pub fn unpack(&self, play: PackedPlay) -> Option<Play> {
        if self.to_answer().is_some() || self.ensure_in_play().is_err() {
            return None;
        }
        let mut board = self.now.board;
        let player = self.on_roll();
        for (from, die) in play.moves() {
            if !board.allows(player, from, die) {
                return None;
            }
            board.step(player, from, die);
        }
        Some(self.made(play.made(&self.now.board, player)))
    }

    /// Judges a play in any usual notation. An empty text is a lost turn.
    ///
    /// # Errors
    ///
    /// If it is not the moment to play, the text is no play, or the play is illegal.
    pub fn play(&self, roll: Roll, text: &str) -> Result<Play, PlayError> {
        let checked = self.check_play(roll, text)?;
        if let Some(error) = checked.replayed().errors().next() {
            return Err(PlayError { rule: error.rule(), message: error.message(checked.record().names()) });
        }
        let legal = checked.turns().find_map(|CheckedTurn { turn, .. }| match turn.event.play()? {
            Played::Legal(steps) => Some(LegalPlay { steps: *steps, after: turn.after?.board }),
            _ => None,
        });
        let not_a_play = || PlayError { rule: Rule::Syntax, message: "this is not a play".into() };
        Ok(self.made(legal.ok_or_else(not_a_play)?))
    }

    /// One play as a record of its own, whose findings explain what [`play`](Self::play) makes of it.
    ///
    /// # Errors
    ///
    /// As [`with_roll`](Self::with_roll).
    pub fn check_play(&self, roll: Roll, text: &str) -> Result<CheckedMatch, Forbidden> {
        Ok(CheckedMatch::of_play(&self.with_roll(roll)?, roll, text))
    }

    pub(crate) fn made(&self, legal: LegalPlay) -> Play {
        Play { steps: legal.steps, after: self.after_play(legal.after) }
    }
}

/// A legal play. It displays in canonical notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub(crate) steps: rules::Steps,
    after: Position,
}

impl Play {
    /// One (from, to) pair for each die, from the mover's side; 25 is the bar and 0 is off.
    pub fn steps(&self) -> impl Iterator<Item = (u8, u8)> {
        self.steps.into_iter().map(|step| (step.from.number(), step.to.number()))
    }

    /// Its movements as canonical notation has them: a checker's steps are joined unless it hits on the way.
    pub fn legs(&self) -> Vec<Leg> {
        joined(&(&self.steps).into()).legs.to_vec()
    }

    /// The position that it leaves, with the opponent to roll.
    pub fn after(&self) -> Position {
        self.after
    }
}

impl fmt::Display for Play {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&canonical(&(&self.steps).into()))
    }
}

/// Why a play is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct PlayError {
    /// The rule that it breaks.
    pub rule: Rule,
    /// The reason, for people.
    pub message: String,
}

impl From<Forbidden> for PlayError {
    fn from(forbidden: Forbidden) -> Self {
        let rule = match forbidden {
            Forbidden::OpeningDoublet => Rule::OpeningDouble,
            Forbidden::GameOver => Rule::PlayAfterEnd,
            Forbidden::MatchOver => Rule::MatchOver,
            _ => Rule::CubeSequence,
        };
        Self { rule, message: forbidden.to_string() }
    }
}
