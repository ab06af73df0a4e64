//! What a page carries for its script. Figures are already text, and a player is 0 for White or 1 for Black.
//!
//! The script's `model.d.ts` is generated from these types, with their comments.

mod decision;
mod overview;
mod replay;

pub use decision::*;
pub use overview::*;
pub use replay::*;
use serde::Serialize;

use crate::report::svg::pieces::BoardPiece;

/// All that a page carries, apart from the matches to replay, which are packed one by one.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PageData {
    pub board: BoardFrame,
    /// Names the selectors that the page was made with.
    pub selection: Option<String>,
    /// The selectors choose among the decisions of a match, so the worst listed may not be the worst made.
    pub is_search: bool,
    /// How the page was made, and what it leaves out.
    pub notes: Vec<String>,
    /// There is none where the page holds one match or one position.
    pub overview: Option<Overview>,
    /// The page is the live board, which asks a server for all that it shows.
    pub is_live: bool,
}

/// What every board has in common.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BoardFrame {
    pub width: i32,
    pub height: i32,
    /// Both players' point numbers, by the player on roll.
    pub numbers: [Vec<BoardPiece>; 2],
    /// The point numbers of the player on roll alone, for a small board.
    pub large_numbers: [Vec<BoardPiece>; 2],
    /// For each player, the area of each point from off to the bar: its left, its top, its width and its height.
    pub areas: [Vec<[i32; 4]>; 2],
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PageTable {
    pub title: String,
    pub head: Vec<String>,
    /// How many columns hold words. Those after them hold figures.
    pub word_columns: usize,
    pub rows: Vec<PageRow>,
    pub note: String,
    /// The reader can search and sort it.
    pub is_list: bool,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageRow {
    pub cells: Vec<String>,
    pub link: Option<RowLink>,
    /// What is wrong with the record of a match.
    pub faults: Option<String>,
    /// The length of a bar under the first cell, from 0 to 1.
    pub bar: Option<f32>,
}

impl PageRow {
    pub fn of(cells: impl Into<Vec<String>>) -> Self {
        Self { cells: cells.into(), ..Self::default() }
    }
}

/// Figures in rows and columns, each on a colour.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FigureGrid {
    pub title: String,
    /// The first row and the first column are the headings.
    pub rows: Vec<Vec<GridCell>>,
    pub notes: Vec<String>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GridCell {
    pub text: String,
    /// Its class in the styles.
    pub tone: String,
    /// What the reader is told on pointing at it.
    pub detail: String,
}

/// Where a row leads: to the replay of a match, or to the worst positions of a topic.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum RowLink {
    Match(usize),
    Topic(String),
}
