//! An analyzed match as JSON or CSV.

use serde_json::Value;

use super::Analyzed;
use crate::report::listing::{Layout, cells, push_csv, push_json};
use crate::report::model::analysis::AnalyzedMatch;
use crate::{Analysis, Choice, Decision};

pub const CHOICE_COLUMNS: &str = "equity,depth,win,win_gammon,win_backgammon,lose_gammon,lose_backgammon";

pub fn csv_columns() -> String {
    "path,match,date,game,move,index,line,player,name,kind,xgid,dice,made,best,loss,match_loss,counted,grade,\
     stage,position_kind,cube_error,verdict,"
        .to_owned()
        + CHOICE_COLUMNS
}

pub fn choice_cells(choice: &Choice) -> impl Iterator<Item = Value> {
    cells![choice.equity, choice.depth].into_iter().chain(choice.chances.map(Value::from))
}

pub fn render(analyzed: &Analyzed, layout: Layout) -> Vec<u8> {
    let Analysis { players, rolls, unrated, assumed, .. } = &analyzed.analysis;
    let entry = AnalyzedMatch {
        path: analyzed.checked.path(),
        match_number: analyzed.checked.number(),
        date: analyzed.checked.record().date().map(|date| date.to_string()),
        duplicate: analyzed.is_duplicate,
        players,
        decisions: analyzed.chosen().collect(),
        rolls,
        unrated: *unrated,
        assumed: *assumed,
    };
    let mut part = Vec::new();
    match layout {
        // A spreadsheet would sum a duplicate's rows with the rest.
        Layout::Csv if entry.duplicate => {}
        Layout::Csv => push_csv(&mut part, entry.decisions.iter().map(|decision| csv_row(&entry, decision))),
        _ => push_json(&mut part, layout, &entry),
    }
    part
}

fn csv_row(entry: &AnalyzedMatch<'_>, decision: &Decision) -> Vec<Value> {
    let mut row = cells![
        entry.path,
        entry.match_number,
        entry.date,
        decision.game,
        decision.move_number,
        decision.index,
        decision.line,
        decision.player.index(),
        entry.players[decision.player.index()].name,
        decision.kind,
        decision.xgid,
        decision.roll().map(|roll| roll.to_string()),
        decision.made,
        decision.best,
        decision.loss,
        decision.match_loss,
        decision.counted,
        decision.grade,
        decision.stage,
        decision.position_kind,
        decision.cube_error,
        decision.cube.as_ref().map(|cube| &cube.verdict),
    ];
    row.extend(choice_cells(&decision.choices[decision.made_index]));
    row
}
