//! What a library user can ask of a position, and its plays as text.

use std::fmt;
use std::str::FromStr;

use super::Finding;
use crate::checked::{CheckedMatch, CheckedTurn};
use crate::findings::{Rule, Severity};
use crate::notation::{IdError, canonical, gnubg_id, read_id, xgid};
use crate::rules::{self, Cube, LegalPlay, PackedPlay, Player, Roll, Situation as Position};
use crate::stats::Facts;
use crate::timeline::Played;

impl FromStr for Position {
    type Err = IdError;

    fn from_str(id: &str) -> Result<Self, IdError> {
        read_id(id)
    }
}

impl Position {
    /// The player whose turn it is.
    pub fn on_roll(&self) -> Player {
        self.now.on_roll
    }

    /// The dice, once they are rolled.
    pub fn roll(&self) -> Option<Roll> {
        self.now.phase.roll()
    }

    /// The cube. A double changes it only when it is taken.
    pub fn cube(&self) -> Cube {
        self.now.cube
    }

    /// The points that the player had when the game began.
    pub fn score(&self, player: Player) -> u32 {
        self.score[player]
    }

    /// The length of the match, or 0 for money play.
    pub fn match_length(&self) -> u32 {
        self.terms.length
    }

    /// Whether this is the Crawford game.
    pub fn is_crawford_game(&self) -> bool {
        self.crawford_game
    }

    /// The player's checkers off, on their points 1 to 24, and on the bar.
    pub fn checkers(&self, player: Player) -> [u8; 26] {
        *self.now.board.counts(player)
    }

    /// The player's pip count.
    pub fn pips(&self, player: Player) -> u32 {
        self.now.board.pips(player)
    }

    /// What can be counted exactly: the race, shots, primes and bear-off chances.
    pub fn facts(&self) -> Facts {
        Facts::of(&self.now)
    }

    /// `XGID=…`
    pub fn xgid(&self) -> String {
        xgid(self)
    }

    /// `PositionID:MatchID`
    pub fn gnubg_id(&self) -> String {
        gnubg_id(self)
    }

    /// One play for each distinct resulting position; none if the turn is lost.
    pub fn legal_plays(&self, roll: Roll) -> Vec<Play> {
        rules::legal_plays(&self.now.board, self.on_roll(), roll)
            .into_iter()
            .map(|legal| self.made(legal))
            .collect()
    }

    /// The same plays in no stated order, in four bytes each, for a search that reuses its buffer.
    pub fn fill_plays(&self, roll: Roll, plays: &mut Vec<PackedPlay>) {
        rules::fill_plays(&self.now.board, self.on_roll(), roll, plays);
    }

    /// One of the plays from [`Self::fill_plays`] in full, or `None` if its steps cannot be made here.
    pub fn unpack(&self, play: PackedPlay) -> Option<Play> {
        let (mut board, player) = (self.now.board, self.on_roll());
        for (from, die) in play.moves() {
            board.allows(player, from, die).then(|| board.step(player, from, die))?;
        }
        Some(self.made(play.made(&self.now.board, player)))
    }

    /// Judges a play in any usual notation. An empty text is a lost turn.
    ///
    /// # Errors
    ///
    /// If the text is no play, or the play is illegal.
    pub fn play(&self, roll: Roll, text: &str) -> Result<Play, PlayError> {
        self.play_in(&CheckedMatch::of_play(self, roll, text))
    }

    /// The verdict on the one play of `checked`.
    pub(crate) fn play_in(&self, checked: &CheckedMatch) -> Result<Play, PlayError> {
        let legal = checked.turns().find_map(|CheckedTurn { turn, .. }| match turn.event.play()? {
            Played::Legal(steps) => Some(LegalPlay { steps: *steps, after: turn.after?.board }),
            _ => None,
        });
        match (checked.each_finding(false).find(|finding| finding.severity == Severity::Error), legal) {
            (Some(Finding { rule, message, .. }), _) => Err(PlayError { rule, message }),
            (None, Some(legal)) => Ok(self.made(legal)),
            (None, None) => Err(PlayError { rule: Rule::Syntax, message: "this is not a play".into() }),
        }
    }

    pub(crate) fn made(&self, legal: LegalPlay) -> Play {
        Play { steps: legal.steps, after: self.after_play(legal.after) }
    }
}

/// A legal play. It displays in canonical notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub(crate) steps: rules::Play,
    after: Position,
}

impl Play {
    /// One (from, to) pair for each die, from the mover's side; 25 is the bar and 0 is off.
    pub fn steps(&self) -> impl Iterator<Item = (u8, u8)> {
        self.steps.into_iter().map(|step| (step.from.number(), step.to.number()))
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
