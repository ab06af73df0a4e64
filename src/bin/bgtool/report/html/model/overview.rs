//! Many matches or positions as the script sums them up.

use serde::Serialize;

use super::{MatchReplay, PageTable};

/// The first screen of many matches or positions.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    pub title: String,
    pub subtitle: String,
    /// The name and the value of each figure that stands at the top.
    pub figures: Vec<[String; 2]>,
    pub trend: Option<TrendChart>,
    pub breakdowns: Vec<PageTable>,
    /// The worst comes first.
    pub worst: Vec<DecisionExcerpt>,
    pub worst_note: String,
    /// The decisions that practice mixes with the worst, so that no answer can be guessed.
    pub foils: Vec<DecisionExcerpt>,
    /// The positions that come from lists of IDs.
    pub positions: Vec<MatchReplay>,
    pub tables: Vec<PageTable>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TrendChart {
    pub verdict: String,
    /// The ratings marked on the axis, from 0 up.
    pub ticks: Vec<u32>,
    pub points: Vec<TrendDot>,
}

/// The rating of one period, with its interval.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TrendDot {
    pub label: String,
    /// From 0 for the first period to 1 for the last, in proportion to the days between.
    pub time: f64,
    pub pr: f64,
    pub low: f64,
    pub high: f64,
    pub words: String,
}

/// A match cut down to one decision.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DecisionExcerpt {
    /// The rows of the breakdowns that it belongs to.
    pub topics: Vec<String>,
    pub r#match: MatchReplay,
}
