//! Everything the replay knows between two actions. It is `Copy`, so a trial can resume from any action.

use crate::findings::Problem;
use crate::record::{Action, ActionKind, Game};
use crate::rules::{Board, ByPlayer, Cube, Level, Phase, Player, Roll, Snapshot};
use crate::timeline::{Outcome, Setting, TurnEvent};

/// The game that is being replayed, and what its match says about it.
pub struct Context<'a> {
    pub game: &'a Game<'a>,
    pub setting: Setting,
}

/// An action, with its index in the game and the actions after it.
pub struct Placed<'a> {
    pub index: usize,
    pub action: &'a Action,
    pub following: &'a [Action],
    /// The action is accepted as written, legal or not.
    pub stands: bool,
}

impl Context<'_> {
    /// A stated position counts the checkers off from 15, which is too many in Hypergammon.
    pub fn for_variant(&self, board: &Board) -> Board {
        let counts = ByPlayer::from_fn(|player| *board.counts(player));
        Board::new(counts, self.setting.terms.variant.checkers()).unwrap_or(*board)
    }

    /// The player who starts and with what, if the opening throw is recorded.
    pub fn opening(&self) -> Option<(Player, Roll)> {
        let throw = self.game.opening.iter().find(|throw| throw.0[0] != throw.0[1])?;
        Some((if throw.0[0] > throw.0[1] { Player::White } else { Player::Black }, Roll::of(throw.0)))
    }

    /// The cube at the start. `None` if there may be automatic doubles that only the result can show.
    pub fn starting_cube(&self) -> Option<Cube> {
        if self.game.cube.is_some() || !self.setting.terms.automatic_doubles {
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

/// A position, with what a sloppy record leaves uncertain about it.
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
    /// The position is lost, and play after the end of the game has been reported.
    pub plays_on_after_end: bool,
}

impl State {
    pub fn new(context: &Context<'_>) -> Self {
        let board = context.setting.terms.variant.starting_board();
        let cube = context.starting_cube().unwrap_or_default();
        Self {
            now: Snapshot { board, cube, on_roll: Player::White, phase: Phase::ToRoll },
            is_turn_open: true,
            other_cube: None,
            started: false,
            end: None,
            outcome: None,
            lost: false,
            plays_on_after_end: false,
        }
    }

    pub fn on_roll(&self) -> Option<Player> {
        (!self.is_turn_open).then_some(self.now.on_roll)
    }

    /// Who acts next. A beaver needs no answer, so the doubler may simply roll.
    pub fn due(&self, kind: &ActionKind) -> Option<Player> {
        if kind.is_roll() { self.on_roll() } else { self.now.to_answer().or(self.on_roll()) }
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
        let on_roll = self.on_roll().unwrap_or(player);
        if self.lost { None } else { Some(Snapshot { on_roll, phase, ..self.now }) }
    }
}

/// What an action turned out to be.
#[derive(Clone, Copy, Debug)]
pub struct Applied {
    pub player: Player,
    /// `None` if nothing happened at the table, as with the result line of a finished game.
    pub event: Option<TurnEvent>,
    /// A fault after which the board is still known.
    pub problem: Option<Problem>,
}

/// A fault after which the board is in doubt, so the replay cannot go on by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Halt {
    pub player: Player,
    pub cause: Cause,
}

/// The kind of fault at which the replay halts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    IllegalPlay,
    UnknownPlay,
    OutOfTurn,
    AfterEnd,
    Unreadable,
}
