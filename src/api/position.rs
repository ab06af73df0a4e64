//! One position, and the plays in it.

use std::fmt;
use std::str::FromStr;

use crate::findings::{Finding, FoundAction, Problem, Rule};
use crate::notation::{IdError, canonical, gnubg_id, read_id, read_moves, xgid};
use crate::record::Span;
use crate::rules::{self, ByPlayer, LegalPlay, Player, Roll, Situation, diagnose, resolve};
use crate::timeline::Place;

/// The checkers, cube, score and player on roll. It parses from an XGID, a GNU Backgammon ID or `start`.
///
/// ```
/// use bgtool::{Position, Roll, Rule};
///
/// let (position, roll) = (Position::start(), Roll::new(6, 1).unwrap());
/// assert_eq!(position.legal_plays(roll).len(), 10);
/// assert_eq!(position.play(roll, "8/7 13/7")?.to_string(), "13/7 8/7");
/// assert_eq!(position.play(roll, "13/7").unwrap_err().rule, Rule::UnusedDie);
/// # Ok::<(), bgtool::PlayError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position(Situation);

impl FromStr for Position {
    type Err = IdError;

    fn from_str(id: &str) -> Result<Self, IdError> {
        read_id(id).map(Self)
    }
}

impl Position {
    /// The start of a money game, with White to roll.
    pub fn start() -> Self {
        Self(Situation::start())
    }

    /// The player whose turn it is.
    pub fn on_roll(&self) -> Player {
        self.0.now.on_roll
    }

    /// The player's checkers off, on their points 1 to 24, and on the bar.
    pub fn checkers(&self, player: Player) -> [u8; 26] {
        *self.0.now.board.counts(player)
    }

    /// The player's pip count.
    pub fn pips(&self, player: Player) -> u32 {
        self.0.now.board.pips(player)
    }

    /// `XGID=…`
    pub fn xgid(&self) -> String {
        xgid(&self.0)
    }

    /// `PositionID:MatchID`
    pub fn gnubg_id(&self) -> String {
        gnubg_id(&self.0)
    }

    /// One play for each distinct resulting position; none if the turn is lost.
    pub fn legal_plays(&self, roll: Roll) -> Vec<Play> {
        rules::legal_plays(&self.0.now.board, self.on_roll(), roll)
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
        let (board, player) = (&self.0.now.board, self.on_roll());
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
        Play { steps: legal.steps, after: Self(self.0.after_play(legal.after)) }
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
