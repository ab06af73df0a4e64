//! What the replay found to have happened: board, cube and score around each action.

mod words;

use schemars::JsonSchema;
use serde::Serialize;

use crate::rules::{Cube, Level, Player, Position, Roll, Score, Snapshot, Steps, Terms, WrittenPlay};

#[derive(Clone, Debug)]
pub struct Timeline {
    pub terms: Terms,
    pub games: Vec<GameTimeline>,
    /// After the last game.
    pub score: Score,
}

impl Timeline {
    pub fn winner(&self) -> Option<Player> {
        self.terms.match_winner(self.score)
    }
}

/// What the match says about one of its games.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub terms: Terms,
    pub score: Score,
    pub crawford_game: bool,
    /// The score has been found wrong, so faults that depend on it are not reported.
    pub score_in_doubt: bool,
    /// The score that the record gives for the next game.
    pub next_score: Option<Score>,
    /// An earlier result gave a gammon in full that the score, under the Jacoby rule, did not.
    pub overstates_gammons: bool,
}

impl Setting {
    pub fn position(&self, now: Snapshot) -> Position {
        Position { now, terms: self.terms, score: self.score, crawford_game: self.crawford_game }
    }
}

#[derive(Clone, Debug)]
pub struct GameTimeline {
    pub setting: Setting,
    pub starting_cube: Cube,
    pub final_cube: Cube,
    pub outcome: Option<Outcome>,
    /// Plays that moved at least one checker, legal or not.
    pub plays: usize,
    pub unverified_plays: usize,
    /// Empty if the replay was only asked for findings.
    pub turns: Vec<Turn>,
}

/// How a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ending {
    /// The winner bears off the last checker.
    BearOff,
    /// The loser drops a double.
    Drop,
    /// The loser resigns.
    Resignation,
    /// The loser gives up the match, for points that the cube does not explain.
    Forfeit,
    /// The record has no ending.
    Unfinished,
    /// The players agree on the points.
    Settlement,
}

impl Ending {
    /// The word that reports use for it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::BearOff => "bear-off",
            Self::Drop => "drop",
            Self::Resignation => "resignation",
            Self::Forfeit => "forfeit",
            Self::Settlement => "settlement",
            Self::Unfinished => "unfinished",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub winner: Player,
    /// Differs from `winner` only where the record is wrong.
    pub recorded_winner: Player,
    /// As recorded, else as earned.
    pub points: u32,
    pub earned: u32,
    pub ending: Ending,
    pub level: Option<Level>,
    /// The cube that the points are reckoned by.
    pub cube: Cube,
}

/// What the replay made of an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Validity {
    /// The action is legal.
    Valid,
    /// The action breaks a rule.
    Illegal,
    /// The position or the play is not known, so the action cannot be judged.
    Unverified,
}

/// What became of a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    Legal(Steps),
    /// Illegal or unverified, so only known as written.
    Written(WrittenPlay),
    Unknown,
    /// The game ended first.
    Unplayed,
}

impl Played {
    pub fn moves(&self) -> WrittenPlay {
        match self {
            Self::Legal(steps) => steps.into(),
            Self::Written(moves) => *moves,
            Self::Unknown | Self::Unplayed => WrittenPlay::default(),
        }
    }

    pub fn moved_a_checker(&self) -> bool {
        matches!(self, Self::Legal(steps) if !steps.is_empty())
            || matches!(self, Self::Written(moves) if !moves.is_empty())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnEvent {
    /// Where no dice were recorded, `roll` is one that fits the play.
    Roll {
        roll: Option<Roll>,
        recorded: bool,
        play: Played,
    },
    Double {
        to: u32,
    },
    Take,
    Drop,
    Beaver {
        to: u32,
    },
    Raccoon {
        to: u32,
    },
    Resign,
    Setup,
}

/// A kind of action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ActionName {
    /// A roll and its play
    Roll,
    /// A double or redouble
    Double,
    /// The cube is accepted
    Take,
    /// The cube is refused
    Drop,
    /// A take with an immediate redouble
    Beaver,
    /// The doubler's redouble of a beaver
    Raccoon,
    /// The game is given up
    Resign,
    /// A position is put on the board
    Setup,
}

impl TurnEvent {
    pub fn name(&self) -> ActionName {
        match self {
            Self::Roll { .. } => ActionName::Roll,
            Self::Double { .. } => ActionName::Double,
            Self::Take => ActionName::Take,
            Self::Drop => ActionName::Drop,
            Self::Beaver { .. } => ActionName::Beaver,
            Self::Raccoon { .. } => ActionName::Raccoon,
            Self::Resign => ActionName::Resign,
            Self::Setup => ActionName::Setup,
        }
    }

    pub fn recorded_roll(&self) -> Option<Roll> {
        match self {
            Self::Roll { roll, recorded: true, .. } => *roll,
            _ => None,
        }
    }

    pub fn play(&self) -> Option<&Played> {
        match self {
            Self::Roll { play, .. } => Some(play),
            _ => None,
        }
    }
}

/// An action without its notation or position. Two records of one match agree on this much.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Gist {
    Roll(Option<Roll>, [i8; 26]),
    Double(u32),
    Take,
    Drop,
    Raise,
    Resign,
    Setup,
}

impl From<&TurnEvent> for Gist {
    fn from(event: &TurnEvent) -> Self {
        match event {
            TurnEvent::Roll { play, .. } => Self::Roll(event.recorded_roll(), play.moves().net_change()),
            TurnEvent::Double { to } => Self::Double(*to),
            TurnEvent::Take => Self::Take,
            TurnEvent::Drop => Self::Drop,
            TurnEvent::Beaver { .. } | TurnEvent::Raccoon { .. } => Self::Raise,
            TurnEvent::Resign => Self::Resign,
            TurnEvent::Setup => Self::Setup,
        }
    }
}

/// Where an action stands in its game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// Counts the game's actions from 1.
    pub index: u32,
    /// The row that a `.mat` gives the action, or would.
    pub row: u32,
}

/// One action, replayed.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    /// The index in the record's game. A resignation that only the result shows has the result's.
    pub action: usize,
    pub place: Place,
    pub player: Player,
    pub event: TurnEvent,
    pub validity: Validity,
    /// No guess about an earlier fault went into the positions.
    pub is_certain: bool,
    /// Before the action. It is followed even where the checkers are not.
    pub cube: Cube,
    pub before: Option<Snapshot>,
    pub after: Option<Snapshot>,
}
