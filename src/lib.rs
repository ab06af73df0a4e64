//! Reads backgammon match records, replays them by the rules, says what is wrong with them, and rates the play.
//!
//! [`open`](open()) gives each match of a file, a folder or an archive as a [`CheckedMatch`]:
//!
//! ```
//! use bgtool::{CheckedTurn, Rule};
//!
//! for checked in bgtool::open("fixtures/rules/unused-die.mat") {
//!     let checked = checked?;
//!     assert_eq!(checked.findings()[0].rule, Rule::UnusedDie);
//!
//!     for turn in checked.turns().filter(CheckedTurn::is_certain) {
//!         if let Some((position, roll)) = turn.before().zip(turn.roll()) {
//!             println!("{}: {} plays", position.xgid(), position.legal_plays(roll).len());
//!         }
//!     }
//! }
//! # Ok::<(), bgtool::FileError>(())
//! ```
//!
//! [`Sources`] does the same for many paths in parallel, and [`Reader`] for bytes that are not in a file.
//! [`Position`] lists and judges the plays and cube actions of a single position.
//! [`Analyzer`] says how good they are and why, and rates whole matches. A [`Rollout`] settles a close decision.
//!
//! The default feature `cli` builds the `bgtool` program. A library user can turn it off.

mod analysis;
mod api;
mod checked;
mod convert;
mod diff;
#[cfg_attr(feature = "internals", allow(missing_docs))]
mod engine;
mod findings;
mod format;
mod input;
mod notation;
mod record;
mod recovery;
mod repair;
mod replay;
#[cfg_attr(feature = "internals", allow(missing_docs))]
mod rules;
mod stats;
mod timeline;

/// The engine and the rules from the inside, for the trainer and the benchmarks. Any release may change them.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub mod engine {
        pub use crate::engine::*;
    }
    pub mod rules {
        pub use crate::rules::*;
    }
}

pub mod archive {
    //! The players, dice and duplicates of many matches. Start with [`Archive`].

    pub use crate::stats::{
        Archive, ArchiveStats, Contribution, Dependence, DiceComparison, DiceEstimate, DiceStats, DiceTest,
        Entering, Fairness, Frequencies, HeadToHead, MatchPlace, PlayerResults, PlayerStats,
    };
}

pub use analysis::season;
pub use analysis::{
    Advice, Analysis, Analyzer, Answers, Assumed, Category, Choice, CloseCall, CubeError, CubeReasons,
    Decision, DecisionKind, DecisionSelector, Grade, Performance, PlayEffect, PlayReasons, PositionKind,
    Questions, RatedChoice, Rating, Reasons, Resignation, RollLuck, RollOutcome, Rollout, RolloutOptions,
    RolloutReport, Theme,
};
pub use api::{Difference, Edit, Finding, Quote, Reader, Side, Suggestion, record_schema};
pub use checked::{
    Alias, CheckedGame, CheckedMatch, CheckedTurn, Event, FileEnd, FileError, GameComment, Job, LeftOut,
    MatchSelector, Matches, PartialPlay, Play, PlayError, Sources, TurnSelector, open,
};
pub use convert::{Converted, MergedFile, Notation, Pseudonyms};
pub use diff::{MatchPair, pair_matches};
pub use engine::{
    Chances, CubeAction, CubeAdvice, CubeVerdict, Evaluation, MarketLoser, Method, Program, Refusal,
    SearchLevel, Source, TakePoint,
};
pub use findings::{Explanation, Rule, Severity};
pub use format::{Format, Target};
pub use input::{Encoding, Limit, ReadError};
pub use notation::{IdError, NotationError};
pub use repair::Patch;
pub use rules::{
    Away, ByPlayer, Cube, Forbidden, Impossible, Leg, Level, PackedPlay, Phase, Player, Point, Position,
    PositionDraft, Roll, Stage, Terms, Variant, Win,
};
pub use stats::{Blot, Facts, GameSummary, Highlight, MatchSummary, StoryPoint, Tally};
pub use timeline::{ActionName, Ending, Validity};
