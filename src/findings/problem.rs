//! A broken rule, with the facts that explain it.

use super::Rule;
use crate::record::OddityKind;
use crate::rules::{Fault, Leg, Player, Roll, Score, Steps, WrittenPlay};
use crate::timeline::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CubeSequence {
    DoubleBeforeOpening,
    Unanswered,
    NothingToAnswer,
    BeaverNotAllowed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// `roll` is `None` for a play without dice that fits no roll.
    Play {
        fault: Fault,
        roll: Option<Roll>,
        written: WrittenPlay,
    },
    OpeningDouble(Roll),
    OpeningRoll {
        starter: Player,
        roll: Roll,
    },
    OutOfTurn,
    PlayAfterEnd,
    CubeOwner,
    CubeValue {
        stated: u32,
        due: u32,
    },
    CubeSequence(CubeSequence),
    CubeLimit(u32),
    CrawfordDouble,
    WrongWinner(Outcome),
    WrongPoints(Outcome),
    WrongScore {
        stated: Score,
        due: Score,
    },
    MatchOver {
        winner: Player,
        score: Score,
    },
    Syntax,
    HitMark(Leg),
    RecordedIllegalPlay,
    /// With a roll that fits.
    MissingRoll(Roll),
    MissingPlay,
    OmittedPlay(Steps),
    DeadCube,
    Unfinished,
    MissingGame {
        previous: u32,
        number: u32,
    },
    UnclearWinner(Player),
    StrayText(OddityKind),
    /// `previous` is 0 at the start of a game.
    MissingRow {
        previous: u32,
        number: u32,
    },
    OtherPlayers,
    /// With the rule whose name is most like it.
    UnknownRule(Option<Rule>),
    MatchNotOver {
        score: Score,
        length: u32,
    },
    Forfeit(Outcome),
}

impl Problem {
    pub fn rule(&self) -> Rule {
        match self {
            Self::Play { fault, .. } => match fault {
                Fault::UnusedDie { .. } => Rule::UnusedDie,
                Fault::LargerDie { .. } => Rule::LargerDie,
                Fault::Blocked { .. } | Fault::NoOpenWay(_) => Rule::BlockedPoint,
                Fault::NoChecker { .. } => Rule::NoChecker,
                Fault::EnterFirst => Rule::EnterFirst,
                Fault::EarlyBearOff { .. } => Rule::EarlyBearOff,
                Fault::BearOffDie { .. } => Rule::BearOffDie,
                Fault::WrongDirection(_) => Rule::WrongDirection,
                Fault::DiceMismatch => Rule::DiceMismatch,
                Fault::Ambiguous(_) => Rule::AmbiguousPlay,
            },
            Self::OpeningDouble(_) => Rule::OpeningDouble,
            Self::OpeningRoll { .. } => Rule::OpeningRoll,
            Self::OutOfTurn => Rule::OutOfTurn,
            Self::PlayAfterEnd => Rule::PlayAfterEnd,
            Self::CubeOwner => Rule::CubeOwner,
            Self::CubeValue { .. } => Rule::CubeValue,
            Self::CubeSequence(_) => Rule::CubeSequence,
            Self::CubeLimit(_) => Rule::CubeLimit,
            Self::CrawfordDouble => Rule::CrawfordDouble,
            Self::WrongWinner(_) => Rule::WrongWinner,
            Self::WrongPoints(_) => Rule::WrongPoints,
            Self::WrongScore { .. } => Rule::WrongScore,
            Self::MatchOver { .. } => Rule::MatchOver,
            Self::Syntax => Rule::Syntax,
            Self::HitMark(_) => Rule::HitMark,
            Self::RecordedIllegalPlay => Rule::RecordedIllegalPlay,
            Self::MissingRoll(_) => Rule::MissingRoll,
            Self::MissingPlay => Rule::MissingPlay,
            Self::OmittedPlay(_) => Rule::OmittedPlay,
            Self::DeadCube => Rule::DeadCube,
            Self::Unfinished => Rule::Unfinished,
            Self::MissingGame { .. } => Rule::MissingGame,
            Self::UnclearWinner(_) => Rule::UnclearWinner,
            Self::StrayText(_) => Rule::StrayText,
            Self::MissingRow { .. } => Rule::MissingRow,
            Self::OtherPlayers => Rule::OtherPlayers,
            Self::UnknownRule(_) => Rule::UnknownRule,
            Self::MatchNotOver { .. } => Rule::MatchNotOver,
            Self::Forfeit(_) => Rule::Forfeit,
        }
    }
}
