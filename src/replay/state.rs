//! Everything the replay knows between two actions. It is `Copy`, so a trial can resume from any action.

use crate::findings::Problem;
use crate::record::{ActionKind, Game};
use crate::rules::{Cube, Level, Phase, Player, Roll, Score, Snapshot};
use crate::timeline::{Event, Outcome, Setting};

/// What the rest of the match says about a game.
#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    pub setting: Setting,
    /// The score has been found wrong, so nothing that depends on it is reported again.
    pub score_in_doubt: bool,
    pub next_score: Option<Score>,
}

pub struct Context<'a> {
    pub game: &'a Game<'a>,
    pub conditions: Conditions,
}

impl Context<'_> {
    pub fn setting(&self) -> &Setting {
        &self.conditions.setting
    }

    /// The player who starts and with what, if the opening throw is recorded.
    pub fn opening(&self) -> Option<(Player, Roll)> {
        let throw = self.game.opening.iter().find(|throw| throw.0[0] != throw.0[1])?;
        Some((if throw.0[0] > throw.0[1] { Player::White } else { Player::Black }, Roll::of(throw.0)))
    }

    /// `None` where automatic doubles are possible and only the result can show them.
    pub fn starting_cube(&self) -> Option<Cube> {
        if self.game.cube.is_some() || !self.setting().terms.automatic_doubles {
            return Some(self.game.cube.unwrap_or_default());
        }
        self.game.actions.iter().find_map(|action| match action.kind {
            ActionKind::Double { to } => {
                Some(to.filter(|to| to % 2 == 0).and_then(|to| Cube::new(to / 2, None)).unwrap_or_default())
            }
            ActionKind::Setup(_) => Some(Cube::default()),
            _ => None,
        })
    }
}

/// How the moves of a game end it, with the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    BorneOff(Player),
    Dropped(Player),
    Resigned(Player, Option<Level>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub now: Snapshot,
    /// Nothing has shown yet who rolls next, so either player may.
    pub is_turn_open: bool,
    /// After a fault with the cube, the other value that the record may go on with.
    pub other_cube: Option<Cube>,
    /// The opening roll has been played, or a position set up.
    pub started: bool,
    pub end: Option<End>,
    /// Set once the record has stated its result.
    pub outcome: Option<Outcome>,
    /// No position can be trusted, so only the cube is still followed.
    pub lost: bool,
}

impl State {
    pub fn new(context: &Context<'_>) -> Self {
        let board = context.setting().terms.variant.starting_board();
        let cube = context.starting_cube().unwrap_or_default();
        Self {
            now: Snapshot { board, cube, on_roll: Player::White, phase: Phase::ToRoll },
            is_turn_open: true,
            other_cube: None,
            started: false,
            end: None,
            outcome: None,
            lost: false,
        }
    }

    pub fn on_roll(&self) -> Option<Player> {
        (!self.is_turn_open).then_some(self.now.on_roll)
    }

    /// Who acts next. A beaver needs no answer, so the doubler may simply roll.
    pub fn due(&self, kind: &ActionKind) -> Option<Player> {
        self.now.to_answer().filter(|_| !kind.is_roll()).or(self.on_roll())
    }

    pub fn has_offer(&self) -> bool {
        self.now.to_answer().is_some()
    }

    pub fn is_over(&self) -> bool {
        self.end.is_some() || self.outcome.is_some()
    }

    /// Makes a cube action, on both values that the cube may have.
    pub fn turn_cube(&mut self, action: fn(Snapshot) -> Snapshot) {
        self.other_cube = self.other_cube.map(|cube| action(Snapshot { cube, ..self.now }).cube);
        self.now = action(self.now);
    }

    /// The position, unless it is lost. `player` is on roll if the turn is open.
    pub fn snapshot(&self, player: Player) -> Option<Snapshot> {
        let phase = match self.end {
            Some(End::BorneOff(_)) => Phase::BorneOff,
            Some(End::Dropped(_)) => Phase::Dropped,
            Some(End::Resigned(..)) => Phase::Resigned,
            None => self.now.phase,
        };
        (!self.lost).then_some(Snapshot { on_roll: self.on_roll().unwrap_or(player), phase, ..self.now })
    }
}

/// An action that the replay got past.
#[derive(Clone, Copy, Debug)]
pub struct Advanced {
    pub player: Player,
    /// `None` for what is no action of its own, such as the result of a finished game.
    pub event: Option<Event>,
    /// A fault that leaves the board in no doubt.
    pub problem: Option<Problem>,
}

/// An action that the replay cannot get past without an explanation. The state is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Halt {
    pub player: Player,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    IllegalPlay,
    UnknownPlay,
    OutOfTurn,
    AfterEnd,
    Unreadable,
}
