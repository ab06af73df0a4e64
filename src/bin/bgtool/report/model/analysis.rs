//! What `analyze` reports.

use schemars::JsonSchema;
use serde::Serialize;

use super::choices::{DecisionData, ResignationData, SourceName};
use crate::report::analysis::words;
use bgtool::season::{Ranking, Season};
use bgtool::{Assumed, Rating, RollLuck, SearchLevel};

#[derive(Serialize, JsonSchema)]
pub struct AnalyzedMatch<'a> {
    pub path: &'a str,
    #[serde(rename = "match")]
    pub match_number: usize,
    /// YYYY-MM-DD, if the record has a date.
    pub date: Option<String>,
    /// The same games came earlier in the input, so these are left out of the totals.
    pub duplicate: bool,
    /// Over the counted decisions, whatever the selectors.
    pub players: &'a [Rating; 2],
    /// Those that the selectors choose.
    pub decisions: Vec<DecisionData>,
    pub rolls: &'a [RollLuck],
    /// Those that the selectors choose. They are no part of a PR, and a forfeit is not rated.
    pub resignations: Vec<ResignationData>,
    /// Actions left out because they are illegal, or their position or dice are in doubt.
    pub unrated: usize,
    pub assumed: Assumed,
    /// The program whose analysis the file holds, if it holds one. --stored reports that analysis.
    pub stored: Option<SourceName>,
    /// With --stored, the decisions that are left out because the file has no figures for them.
    pub not_stored: usize,
}

/// What follows the matches.
#[derive(Serialize, JsonSchema)]
pub struct Totals {
    /// Null with --stored.
    pub level: Option<SearchLevel>,
    /// Names the networks and the search. Equities may improve with it. With --stored, it names the programs.
    pub engine: String,
    /// Matches that were found again, and count once.
    pub duplicates: usize,
    /// Over all matches; most matches first.
    pub players: Vec<Rating>,
    /// With --player.
    pub season: Option<Season>,
}

impl Totals {
    /// A sentence that says whose figures a report has.
    pub fn origin(&self) -> String {
        match self.level {
            Some(level) => {
                let level = words::level(level);
                format!("Analyzed by bgtool {} at the level {level}.", env!("CARGO_PKG_VERSION"))
            }
            None => format!("Analyzed by {}, as the record stores it.", self.engine),
        }
    }
}

/// What `analyze --ranking` reports.
#[derive(Serialize, JsonSchema)]
pub struct RankingData<'a> {
    /// Null with --stored.
    pub level: Option<SearchLevel>,
    /// Names the networks and the search or, with --stored, the programs.
    pub engine: &'a str,
    /// Matches that were found again, and count once.
    pub duplicates: usize,
    #[serde(flatten)]
    pub ranking: &'a Ranking,
}
