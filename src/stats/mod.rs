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

pub use archive::{Archive, ArchiveStats, HeadToHead, PlayerStats};
pub use comparison::DiceComparison;
pub use contribution::{Contribution, MatchPlace, PlayerResults};
use dice::RollCounts;
pub use dice::{Dependence, DiceEstimate, DiceStats, DiceTest, Entering, Frequencies};
pub use facts::{Blot, Facts};
pub use fairness::Fairness;
pub use story::{Highlight, StoryPoint};
pub use summary::{GameSummary, MatchSummary};
pub use tally::Tally;
