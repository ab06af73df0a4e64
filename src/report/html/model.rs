//! What a page carries for its script, which `script/model.d.ts` declares again. Figures are already text.

use serde::Serialize;

use crate::analysis::Grade;
use crate::findings::{Rule, Severity};
use crate::report::svg::pieces::Piece;
use crate::report::svg::play::DrawnPlay;

#[derive(Serialize)]
pub struct Page<'a> {
    pub width: i32,
    pub height: i32,
    pub numbers: [Vec<Piece>; 2],
    pub overview: Option<&'a Overview>,
}

#[derive(Default, Serialize)]
pub struct Match {
    pub id: usize,
    pub title: String,
    pub subtitle: String,
    pub names: [String; 2],
    pub bottom: usize,
    pub start: Option<String>,
    pub ratings: Option<[String; 2]>,
    pub graph: String,
    pub tables: Vec<Table>,
    pub notes: Vec<String>,
    pub findings: Vec<Finding>,
    pub games: Vec<Game>,
}

#[derive(Serialize)]
pub struct Game {
    pub number: usize,
    pub title: String,
    pub stakes: String,
    pub scores: [String; 2],
    pub steps: Vec<Step>,
}

/// An action, a double that was missed, or the end of a game.
#[derive(Default, Serialize)]
pub struct Step {
    pub key: String,
    pub row: Option<u32>,
    pub player: Option<usize>,
    pub dice: Option<String>,
    pub words: String,
    pub caption: String,
    pub source: String,
    pub position: Option<Position>,
    pub play: Option<DrawnPlay>,
    pub illegal: bool,
    pub doubt: Option<&'static str>,
    pub marks: Vec<Mark>,
    pub luck: Option<String>,
    pub decision: Option<Decision>,
    pub cube: Option<Decision>,
    pub findings: Vec<Finding>,
    pub comments: Vec<String>,
    pub facts: Option<Table>,
    pub level: Option<(u32, String)>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Position {
    pub pieces: Vec<Piece>,
    pub on_roll: usize,
    pub pips: [u32; 2],
    pub xgid: String,
    pub gnubg_id: String,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Error,
    Blunder,
    Lucky,
    Unlucky,
    Fault,
    Remark,
}

#[derive(Serialize)]
pub struct Decision {
    pub question: String,
    pub grade: Grade,
    pub rank: Option<usize>,
    pub loss: String,
    pub summary: String,
    pub verdict: Option<String>,
    pub outcomes: Vec<[String; 2]>,
    pub made: usize,
    pub choices: Vec<Choice>,
}

#[derive(Serialize)]
pub struct Choice {
    pub name: String,
    pub equity: String,
    pub loss: Option<String>,
    pub grade: Grade,
    pub depth: u8,
    pub chances: [String; 6],
    pub play: Option<DrawnPlay>,
}

#[derive(Serialize)]
pub struct Finding {
    pub severity: Severity,
    pub rule: Rule,
    pub message: String,
    pub line: Option<usize>,
    pub legal: String,
    pub repairs: Vec<Repair>,
}

#[derive(Serialize)]
pub struct Repair {
    pub message: String,
    pub edits: Vec<[String; 2]>,
}

#[derive(Default, Serialize)]
pub struct Table {
    pub title: String,
    pub head: Vec<String>,
    pub words: usize,
    pub rows: Vec<Row>,
    pub note: String,
}

#[derive(Default, Serialize)]
pub struct Row {
    pub cells: Vec<String>,
    pub link: Option<String>,
    pub bar: Option<f32>,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    pub title: String,
    pub subtitle: String,
    pub figures: Vec<[String; 2]>,
    pub trend: Option<Trend>,
    pub breakdowns: Vec<Table>,
    pub worst: Vec<Excerpt>,
    pub worst_note: String,
    pub tables: Vec<Table>,
}

#[derive(Serialize)]
pub struct Trend {
    pub verdict: String,
    pub ticks: Vec<u32>,
    pub points: Vec<TrendPoint>,
}

#[derive(Serialize)]
pub struct TrendPoint {
    pub label: String,
    pub pr: f64,
    pub low: f64,
    pub high: f64,
    pub words: String,
}

#[derive(Serialize)]
pub struct Excerpt {
    pub topics: Vec<String>,
    pub r#match: Match,
}
