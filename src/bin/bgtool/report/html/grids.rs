//! The table of scores and the map of rolls, as the page draws them.

use bgtool::{Advice, ByPlayer, Position, Roll};

use super::decisions::signed;
use super::model::{FigureGrid, GridCell};
use crate::report::analysis::roll_map::{RollMap, RollValues};
use crate::report::analysis::score_table::{ScoreCell, ScoreTable};

/// The styles have this many colours for the answers in a table of scores.
const ANSWER_TONES: usize = 7;

fn heading(text: impl ToString) -> GridCell {
    GridCell { text: text.to_string(), ..GridCell::default() }
}

/// `all` is what `Analyzer::scores` gives for `position`.
pub fn of_scores(all: &[Advice], position: &Position, names: &ByPlayer<String>) -> Vec<FigureGrid> {
    let Some(table) = ScoreTable::of(all, position, names) else { return Vec::new() };
    let cell = |cell: Option<ScoreCell>| {
        let Some(ScoreCell { short, long, lead, answer, is_asked }) = cell else {
            return GridCell::default();
        };
        let text = format!("{short} {lead}{}", if is_asked { "*" } else { "" });
        GridCell { text, tone: format!("answer-{}", answer % ANSWER_TONES), detail: long }
    };
    let mut rows = vec![[heading("")].into_iter().chain(table.columns.iter().map(heading)).collect()];
    for (label, cells) in table.rows {
        rows.push([heading(label)].into_iter().chain(cells.into_iter().map(cell)).collect());
    }
    vec![FigureGrid { title: table.title, rows, notes: vec![table.key] }]
}

pub fn of_rolls(map: &RollMap, position: &Position, names: &ByPlayer<String>) -> Vec<FigureGrid> {
    let title = map.title(position, names);
    map.panels().into_iter().map(|values| of_values(&title, values)).collect()
}

fn of_values(title: &str, values: RollValues) -> FigureGrid {
    let cell = |first: u8, second: u8| {
        let Some(roll) = Roll::new(first, second).and_then(|roll| values.find(roll)) else {
            return GridCell::default();
        };
        let tone = format!("shade-{}", values.shade(roll.value));
        GridCell { text: signed(roll.value.into(), 2), tone, detail: format!("{}: {}", roll.roll, roll.play) }
    };
    let mut rows = vec![[heading("")].into_iter().chain((1..=6).map(heading)).collect()];
    for first in 1..=6 {
        rows.push([heading(first)].into_iter().chain((1..=6).map(|second| cell(first, second))).collect());
    }
    let notes = if values.label.is_empty() { Vec::new() } else { vec![title.to_owned()] };
    let title = if values.label.is_empty() { title.into() } else { values.label.clone() };
    FigureGrid { title, rows, notes: notes.into_iter().chain(values.notes).collect() }
}
