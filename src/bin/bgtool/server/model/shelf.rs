//! Requests and replies about the matches that are open, and about practising their mistakes.

use serde::{Deserialize, Serialize};

use super::PositionView;
use crate::report::html::model::{DecisionCard, PageTable};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct HomeView {
    /// The address of what was named on the command line.
    pub start: Option<String>,
    pub matches: PageTable,
    /// The positions of lists of IDs: the words for each, and its XGID.
    pub positions: Vec<[String; 2]>,
    /// Those with the most matches come first.
    pub players: Vec<String>,
    /// The newest files that earlier runs have made in the present folder.
    pub saved: Vec<String>,
}

/// A file that is handed to the page, or the name of one of those that are `saved`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Upload {
    pub name: String,
    /// In base64. A saved file has none.
    pub content: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct QuestionRequest {
    pub player: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct QuestionView {
    /// There is none if no position is due.
    pub position: Option<PositionView>,
    pub question: String,
    /// How many positions are due, new and known.
    pub progress: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct AnswerView {
    pub card: DecisionCard,
    /// What was done in the match, and when the position comes back.
    pub words: String,
    /// The address of the position in its match.
    pub origin: String,
}
