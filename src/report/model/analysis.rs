//! What `analyze` and `hint` report.

use schemars::JsonSchema;
use serde::Serialize;

use crate::analysis::season::Season;
use crate::{Assumed, Choice, CubeAdvice, Decision, Rating, RollLuck, SearchLevel};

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
    pub decisions: Vec<&'a Decision>,
    pub rolls: &'a [RollLuck],
    /// Actions left out because they are illegal, or their position or dice are in doubt.
    pub unrated: usize,
    pub assumed: Assumed,
}

/// What follows the matches.
#[derive(Serialize, JsonSchema)]
pub struct Totals {
    pub level: SearchLevel,
    /// Names the networks and the search. Equities may improve with it.
    pub engine: String,
    /// Matches that were found again, and count once.
    pub duplicates: usize,
    /// Over all matches; most matches first.
    pub players: Vec<Rating>,
    /// With --player.
    pub season: Option<Season>,
}

#[derive(Serialize, JsonSchema)]
pub struct Hint {
    pub level: SearchLevel,
    /// Names the networks and the search. Equities may improve with it.
    pub engine: String,
    pub xgid: String,
    /// Null where there are dice to play.
    pub cube: Option<CubeAdvice>,
    /// Best first; none for a lost turn.
    pub choices: Vec<Choice>,
}
