//! What a library user can ask of a position, and its plays as text.

use std::fmt;
use std::str::FromStr;

use crate::findings::{Finding, FoundAction, Problem, Rule};
use crate::notation::{IdError, canonical, gnubg_id, read_id, read_moves, xgid};
use crate::record::Span;
use crate::rules::{self, ByPlayer, Cube, LegalPlay, Player, Roll, Situation as Position, diagnose, resolve};
use crate::timeline::Place;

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

    /// Judges a play in any usual notation. An empty text is a lost turn.
    ///
    /// # Errors
    ///
    /// If the text is no play, or the play is illegal.
    pub fn play(&self, roll: Roll, text: &str) -> Result<Play, PlayError> {
        let (board, player) = (&self.now.board, self.on_roll());
        let written = read_moves(text).ok_or_else(|| self.refusal(Problem::Syntax))?;
        let illegal = || {
            self.refusal(Problem::Play {
                fault: diagnose(board, player, roll, &written),
                roll: Some(roll),
                written,
            })
        };
        resolve(board, player, roll, &written).map(|legal| self.made(legal)).ok_or_else(illegal)
    }

    fn made(&self, legal: LegalPlay) -> Play {
        Play { steps: legal.steps, after: self.after_play(legal.after) }
    }

    fn refusal(&self, problem: Problem) -> PlayError {
        let action =
            FoundAction { index: 0, place: Place::default(), player: self.on_roll(), situation: None };
        let finding = Finding { problem, span: Span::default(), game: None, action: Some(action) };
        PlayError { rule: finding.rule(), message: finding.message(ByPlayer::from_fn(Player::colour)) }
    }
}

/// A legal play. It displays in canonical notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    steps: rules::Play,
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
