//! What can be counted or computed exactly: facts of a position, and summaries of games, players and dice.

mod archive;
mod comparison;
mod contribution;
mod dice;
mod facts;
mod fairness;
mod story;
mod summary;
mod tally;

pub use archive::{Archive, ArchiveStats, PlayerStats, percent};
pub use comparison::DiceComparison;
pub use contribution::{Contribution, MatchPlace};
pub use dice::{DiceStats, RollCounts, Test};
pub use facts::{Blot, Facts};
pub use story::{Mark, Moment, story};
pub use summary::{GameSummary, MatchSummary};
pub use tally::Tally;
