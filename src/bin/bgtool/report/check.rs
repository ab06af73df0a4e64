//! What `check` prints besides snippets: one-line findings, file reports and totals.

use std::fmt::Write;

use anstyle::AnsiColor;

use super::listing::{cells, push_csv};
use super::model::check::CheckTotals;
use super::text::{Palette, counted, grouped, printable};
use bgtool::{Finding, Severity};

pub const CSV_COLUMNS: &str =
    "path,line,column,end_column,severity,rule,message,match,game,move,index,player,xgid,suggestion";

/// One line on what was checked and found.
pub fn sentence(totals: &CheckTotals, palette: Palette) -> String {
    let checked = [(totals.matches, "match"), (totals.games, "game"), (totals.plays, "play")]
        .map(|(count, noun)| counted(count, noun));
    let (colour, errors) = match totals.errors {
        0 => (AnsiColor::Green, "no errors".into()),
        errors if totals.files > 1 => {
            (AnsiColor::Red, format!("{} in {}", counted(errors, "error"), counted(totals.invalid, "file")))
        }
        errors => (AnsiColor::Red, counted(errors, "error")),
    };
    let others = [
        (totals.warnings, counted(totals.warnings, "warning")),
        (totals.unverified_plays, counted(totals.unverified_plays, "unverified play")),
        (totals.unreadable, format!("{} unreadable", counted(totals.unreadable, "file"))),
        (totals.skipped, format!("{} skipped", grouped(totals.skipped as u64))),
    ];
    let others: String =
        others.into_iter().filter(|(count, _)| *count > 0).map(|(_, text)| format!(", {text}")).collect();
    let files = counted(totals.valid + totals.invalid, "file");
    let errors = palette.paint(colour.on_default().bold(), errors);
    format!("Checked {files} ({}): {errors}{others}.", checked.join(", "))
}

/// `path:line:column: severity[rule]: message`
pub fn concise(finding: &Finding) -> String {
    let Finding { path, severity, rule, message, .. } = finding;
    let line = match finding.line.zip(finding.column) {
        Some((line, column)) => format!("{path}:{line}:{column}: {severity}[{rule}]: {message}"),
        None => format!("{path}: {severity}[{rule}]: {message}{}", place(finding)),
    };
    format!("{}\n", printable(&line))
}

/// Where a finding is in a file that has no lines.
fn place(finding: &Finding) -> String {
    match (finding.line, finding.game, finding.move_number) {
        (None, Some(game), Some(row)) => format!(" (game {game}, move {row})"),
        (None, Some(game), None) => format!(" (game {game})"),
        _ => String::new(),
    }
}

/// A workflow command ends with its line, and its properties at `,` and `::`.
fn github_data(text: &str) -> String {
    printable(text).replace('%', "%25").replace("##[", "##%5B")
}

fn github_property(text: &str) -> String {
    github_data(text).replace(':', "%3A").replace(',', "%2C")
}

pub fn github(finding: &Finding) -> String {
    let command = match finding.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Note => "notice",
    };
    let mut line = format!("::{command} file={}", github_property(&finding.path));
    if let (Some(number), Some(column), Some(end)) = (finding.line, finding.column, finding.end_column) {
        let _ = write!(line, ",line={number},col={column},endColumn={end}");
    }
    let help = finding
        .suggestions
        .first()
        .map(|best| format!("%0Ahelp: {}", github_data(&best.message)))
        .unwrap_or_default();
    format!("{line},title={}::{}{}{help}\n", finding.rule, github_data(&finding.message), place(finding))
}

pub fn github_unreadable(path: &str, cause: &str) -> String {
    format!("::error file={},title=unreadable::{}\n", github_property(path), github_data(cause))
}

pub fn csv(part: &mut Vec<u8>, finding: &Finding) {
    let Finding {
        path,
        line,
        column,
        end_column,
        severity,
        rule,
        message,
        match_number,
        game,
        move_number,
        index,
        player,
        xgid,
        ..
    } = finding;
    let suggestion = finding.suggestions.first().map(|best| &best.message);
    push_csv(
        part,
        [cells![
            path,
            line,
            column,
            end_column,
            severity,
            rule,
            message,
            match_number,
            game,
            move_number,
            index,
            player,
            xgid,
            suggestion
        ]],
    );
}
