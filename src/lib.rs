//! Reads backgammon match records, replays them by the rules, says what is wrong with them, and rates the play.
//!
//! [`open`] gives each match of a file, a folder or an archive as a [`CheckedMatch`]:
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
//! [`Analyzer`] says how good they are, and rates whole matches.
//!
//! The default feature `cli` builds the `bgtool` program. A library user can turn it off.

// Some helpers of the inner modules serve only the program's reports. The default build finds real dead code.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod analysis;
mod api;
mod checked;
#[cfg(feature = "cli")]
mod cli;
mod convert;
mod diff;
mod engine;
mod findings;
mod format;
mod input;
mod notation;
mod record;
mod recovery;
mod repair;
mod replay;
#[cfg(feature = "cli")]
mod report;
mod rules;
mod stats;
mod timeline;

pub use analysis::{
    Analysis, Analyzer, Assumed, Choice, CubeAdvice, CubeError, Decision, DecisionKind, Grade, Performance,
    PositionKind, Rating, RollLuck, Stage,
};
pub use api::{
    Checked, Converted, Difference, Document, Edit, Finding, Match, Play, PlayError, Reader, Side, Suggestion,
};
pub use checked::{
    CheckedGame, CheckedMatch, CheckedTurn, Event, FileEnd, FileError, Job, Matches, Sources, open,
};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_command_line;
pub use convert::{Notation, Pseudonyms};
pub use engine::{Refusal, SearchLevel};
pub use findings::{Rule, Severity};
pub use format::{Format, Target};
pub use input::{Encoding, Limit, ReadError};
pub use notation::IdError;
pub use repair::Patch;
pub use rules::{Cube, Level, PackedPlay, Player, Roll, Situation as Position, Win};
pub use stats::{Blot, Facts, GameSummary, MatchSummary, Tally};
pub use timeline::{ActionName, Ending, Validity};
