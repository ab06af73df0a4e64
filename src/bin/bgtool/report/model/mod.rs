//! What each command reports, as data. JSON prints these types as they are, and the schemas are derived from them.

pub mod analysis;
pub mod check;
pub mod choices;
pub mod hint;
pub mod positions;
pub mod show;
pub mod state;

use schemars::JsonSchema;
use serde::Serialize;

use bgtool::{Finding, MatchSummary, Suggestion};

/// One match of `summary`.
#[derive(Serialize, JsonSchema)]
pub struct Summarized<'a> {
    pub path: &'a str,
    #[serde(rename = "match")]
    pub match_number: usize,
    pub status: check::FileStatus,
    #[serde(flatten)]
    pub summary: MatchSummary,
}

#[derive(Serialize, JsonSchema)]
pub struct Moves {
    /// One for each distinct resulting position; with PLAY, that one if it is legal.
    pub plays: Vec<PlayData>,
    pub findings: Vec<Finding>,
}

#[derive(Serialize, JsonSchema)]
pub struct PlayData {
    pub play: String,
    pub after: state::PositionData,
}

#[derive(Default, Serialize, JsonSchema)]
pub struct FixReport {
    /// The suggestions that were taken.
    pub repairs: Vec<Suggestion>,
    /// The errors and unknown plays for which none was.
    pub left: Vec<Finding>,
}
