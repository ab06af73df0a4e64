//! An analyzed match as JSON or CSV.

use serde_json::Value;

use super::Analyzed;
use crate::report::listing::{Layout, cells, push_csv, push_json};
use crate::report::model::analysis::AnalyzedMatch;
use crate::report::model::choices::{ChoiceData, DecisionData, ResignationData, SourceName};
use bgtool::{Analysis, Decision};

pub const CHOICE_COLUMNS: &str =
    "equity,depth,win,win_gammon,win_backgammon,lose_gammon,lose_backgammon,source,trials,standard_error";

pub fn csv_columns() -> String {
    "path,match,date,game,move,index,line,player,name,kind,xgid,dice,made,best,loss,match_loss,counted,grade,\
     stage,position_kind,cube_error,verdict,"
        .to_owned()
        + CHOICE_COLUMNS
}

pub fn choice_cells(choice: &ChoiceData) -> impl Iterator<Item = Value> {
    let figures = cells![choice.equity, choice.depth].into_iter().chain(choice.chances.map(Value::from));
    figures.chain(cells![choice.source, choice.trials, choice.standard_error])
}

pub fn render(analyzed: &Analyzed, layout: Layout) -> Vec<u8> {
    let Analysis { players, rolls, unrated, assumed, .. } = &analyzed.analysis;
    let entry = AnalyzedMatch {
        path: analyzed.checked.path(),
        match_number: analyzed.checked.number(),
        date: analyzed.checked.date().map(|date| date.to_string()),
        duplicate: analyzed.is_duplicate,
        players,
        decisions: analyzed.chosen().map(DecisionData::of).collect(),
        rolls,
        resignations: analyzed.analysis.resignations.iter().map(ResignationData::of).collect(),
        unrated: *unrated,
        assumed: *assumed,
        stored: analyzed.checked.analyzed_by().map(SourceName::of_program),
        not_stored: analyzed.analysis.not_stored,
    };
    let mut part = Vec::new();
    match layout {
        // A spreadsheet would sum a duplicate's rows with the rest.
        Layout::Csv if entry.duplicate => {}
        Layout::Csv => {
            let rows = analyzed.chosen().zip(&entry.decisions);
            push_csv(&mut part, rows.map(|(decision, data)| csv_row(&entry, decision, data)));
        }
        _ => push_json(&mut part, layout, &entry),
    }
    part
}

fn csv_row(entry: &AnalyzedMatch<'_>, decision: &Decision, data: &DecisionData) -> Vec<Value> {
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
        data.xgid,
        decision.roll().map(|roll| roll.to_string()),
        data.made,
        data.best,
        decision.loss,
        decision.match_loss,
        decision.counted,
        decision.grade,
        decision.stage,
        decision.position_kind,
        decision.cube_error,
        data.cube.as_ref().map(|cube| &cube.verdict),
    ];
    row.extend(choice_cells(&data.choices[decision.made_index]));
    row
}
