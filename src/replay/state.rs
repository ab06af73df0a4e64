//! Everything the replay knows between two actions. It is `Copy`, so a trial can resume from any action.

use crate::findings::Problem;
use crate::record::{ActionKind, Game};
use crate::rules::{Board, Cube, Level, Phase, Player, Roll, Score, Snapshot};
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

/// A double that awaits its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub doubler: Player,
    /// 1 for the double, 2 after a beaver, 3 after a raccoon.
    pub turns: u8,
}

impl Offer {
    pub fn to_answer(self) -> Player {
        if self.turns % 2 == 1 { self.doubler.opponent() } else { self.doubler }
    }

    /// `cube` after it has been turned `turns` times. It stays with the player who was doubled.
    pub fn applied(self, cube: Cube, turns: u8) -> Cube {
        (0..turns).fold(cube, |cube, _| cube.turned(self.doubler.opponent()))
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
    pub board: Board,
    pub cube: Cube,
    /// After a fault with the cube, the other value that the record may go on with.
    pub other_cube: Option<Cube>,
    pub offer: Option<Offer>,
    /// `None` while either player may roll.
    pub on_roll: Option<Player>,
    /// The opening roll has been played, or a position set up.
    pub started: bool,
    pub end: Option<End>,
    /// Once the record has stated its result.
    pub outcome: Option<Outcome>,
    /// No position can be trusted, so only the cube is still followed.
    pub lost: bool,
}

impl State {
    pub fn new(context: &Context<'_>) -> Self {
        Self {
            board: context.setting().terms.variant.starting_board(),
            cube: context.starting_cube().unwrap_or_default(),
            other_cube: None,
            offer: None,
            on_roll: None,
            started: false,
            end: None,
            outcome: None,
            lost: false,
        }
    }

    /// Who acts next. A beaver needs no answer, so the doubler may simply roll.
    pub fn due(&self, kind: &ActionKind) -> Option<Player> {
        self.offer.filter(|_| !kind.is_roll()).map(Offer::to_answer).or(self.on_roll)
    }

    pub fn is_over(&self) -> bool {
        self.end.is_some() || self.outcome.is_some()
    }

    /// Takes the double that is on offer, if there is one.
    #[inline]
    pub fn accept(&mut self) {
        if let Some(offer) = self.offer.take() {
            self.cube = offer.applied(self.cube, offer.turns);
            self.other_cube = self.other_cube.map(|cube| offer.applied(cube, offer.turns));
        }
    }

    /// `on_roll` is used where the state has nobody on roll.
    pub fn snapshot(&self, on_roll: Player) -> Option<Snapshot> {
        let phase = match (self.end, self.offer.map(|offer| offer.turns)) {
            (Some(End::BorneOff(_)), _) => Phase::BorneOff,
            (Some(End::Dropped(_)), _) => Phase::Dropped,
            (Some(End::Resigned(..)), _) => Phase::Resigned,
            (None, Some(1)) => Phase::Doubled,
            (None, Some(2)) => Phase::Beavered,
            (None, Some(_)) => Phase::Raccooned,
            (None, None) => Phase::ToRoll,
        };
        (!self.lost).then_some(Snapshot {
            board: self.board,
            cube: self.cube,
            on_roll: self.on_roll.unwrap_or(on_roll),
            phase,
        })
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
