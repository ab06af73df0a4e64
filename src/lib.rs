//! Reads backgammon match records, replays them by the rules, and says what is wrong with them.
//!
//! ```
//! use bgtool::{Reader, Rule};
//!
//! let text = "White 31: 8/5 6/5\nBlack 61: 13/7\nWhite doubles\nBlack drops\n";
//! for document in Reader::new("game.txt", text.as_bytes())? {
//!     for played in document?.matches()? {
//!         let checked = played.check();
//!         assert_eq!(checked.summary().score, [1, 0]);
//!
//!         let findings = checked.findings();
//!         assert_eq!((findings[0].rule, findings[0].line), (Rule::UnusedDie, Some(2)));
//!         assert_eq!(findings[0].message, "the 1 was not played; 24/23 was possible");
//!     }
//! }
//! # Ok::<(), bgtool::ReadError>(())
//! ```
//!
//! [`Position`] lists and judges the plays of a single position.

mod api;
mod cli;
mod convert;
mod diff;
mod findings;
mod format;
mod input;
mod notation;
mod record;
mod repair;
mod replay;
mod report;
mod rules;
mod slips;
mod stats;
mod timeline;

pub use api::{Checked, Converted, Document, Match, Play, PlayError, Reader};
#[doc(hidden)]
pub use cli::run as run_command_line;
pub use findings::{Rule, Severity};
pub use format::{Format, Target};
pub use input::{Limit, ReadError};
pub use notation::IdError;
pub use report::finding::{Edit, Finding, Suggestion};
pub use rules::{Cube, Level, Player, Roll, Situation as Position, Win};
pub use stats::{GameSummary, MatchSummary, Tally};
pub use timeline::Ending;
