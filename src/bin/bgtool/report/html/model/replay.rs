//! A match as the script replays it.

use serde::Serialize;

use super::{DecisionCard, PageTable};
use crate::report::svg::pieces::BoardPiece;
use crate::report::svg::play::DrawnPlay;

/// A match, or a single position in the form of one.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MatchReplay {
    /// Its place among the matches read, from 1. It is 0 for a position in a list.
    pub id: usize,
    pub title: String,
    pub subtitle: String,
    pub names: [String; 2],
    /// The player who sits at the bottom of the board.
    pub bottom: usize,
    /// Where it opens, if not at its start.
    pub start: Option<StepAddress>,
    pub ratings: Option<[String; 2]>,
    /// What the graph shows.
    pub graph: String,
    pub faults: Option<FaultSummary>,
    /// The findings that belong to no game.
    pub findings: Vec<FindingCard>,
    pub tables: Vec<PageTable>,
    /// The record's comments on the whole match, with their lines and spaces.
    pub comment: Option<String>,
    pub games: Vec<GameReplay>,
}

/// A step of a match, as the address of the page names it.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StepAddress {
    pub game: usize,
    /// The step's key.
    pub action: String,
}

/// How many errors and warnings a record has.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FaultSummary {
    /// The mark of the gravest of them.
    pub mark: StepMark,
    pub words: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameReplay {
    pub number: usize,
    pub title: String,
    pub stakes: String,
    /// The score when the game starts.
    pub scores: [String; 2],
    pub steps: Vec<ReplayStep>,
}

/// An action, a chance to double, a finding that is about no action, or the end of a game.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ReplayStep {
    /// Names the step within its game, in an address.
    pub key: String,
    /// The row that a `.mat` gives the action, or would.
    pub row: Option<u32>,
    pub player: Option<usize>,
    pub dice: Option<String>,
    /// What the list of moves shows after the dice.
    pub words: String,
    pub caption: String,
    /// Where the step is in its record.
    pub source: String,
    pub position: Option<DrawnPosition>,
    pub play: Option<DrawnPlay>,
    pub is_illegal: bool,
    /// Why the position is unknown or uncertain.
    pub doubt: Option<&'static str>,
    pub marks: Vec<StepMark>,
    pub luck: Option<String>,
    pub decision: Option<DecisionCard>,
    /// What a resignation gave up.
    pub resignation: Option<String>,
    /// The chance to double before this roll. A double that was missed is a step of the game instead.
    pub no_double: Option<Box<ReplayStep>>,
    pub findings: Vec<FindingCard>,
    /// The record's comments on this step, with their lines and spaces.
    pub comment: Option<String>,
    pub facts: Option<PageTable>,
    pub graph_point: Option<GraphPoint>,
    /// The score that a finished game leaves. Only its last step has one.
    pub final_scores: Option<[String; 2]>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GraphPoint {
    /// From 0 where Black is furthest ahead to 1000 where White is.
    pub height: u32,
    pub words: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DrawnPosition {
    pub pieces: Vec<BoardPiece>,
    pub on_roll: usize,
    pub pips: [u32; 2],
    pub xgid: String,
    pub gnubg_id: String,
}

/// A sign beside a step. A step lists its signs in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum StepMark {
    Fault,
    Blunder,
    Error,
    Lucky,
    Unlucky,
    Remark,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FindingCard {
    pub mark: StepMark,
    pub message: String,
    pub repairs: Vec<RepairLine>,
    /// The legal plays nearest to the one written.
    pub legal: String,
    /// The severity, the rule and the line.
    pub source: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RepairLine {
    pub message: String,
    /// The old text and the new.
    pub edits: Vec<[String; 2]>,
}
