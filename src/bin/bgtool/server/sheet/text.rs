//! The plain notation that a sheet is held in.

use std::path::Path;

use anyhow::{Context, Result, bail};
use bgtool::{Analyzer, CheckedMatch, Format, Phase, Player, Position, Reader, Rule, Target, Win};

use crate::server::game::engine_name;
use crate::server::model::NewSheet;
use crate::server::record_file::today;

/// `path` is the file that the record is saved in.
pub fn check(text: &str, path: Option<&Path>) -> Result<CheckedMatch> {
    let name = path.map(Path::to_string_lossy).unwrap_or_default();
    let mut matches = Reader::of_format(&name, text.as_bytes(), Format::Plain)?;
    let checked = matches.next().context("the text holds no record")??;
    if matches.next().is_some() {
        bail!("the text holds more than one match");
    }
    Ok(checked)
}

/// `text` with one action on each line. It must not lose anything by that.
pub fn normalized(text: &str) -> Result<String> {
    let checked = check(text, None)?;
    if let Some(stray) = checked.each_finding(false).find(|finding| finding.rule == Rule::StrayText) {
        bail!("line {}: {}", stray.line.unwrap_or(1), stray.message);
    }
    Ok(without_derived_lines(checked.convert_with(Target::Plain, None, None).text))
}

/// Takes out the scores and results that follow from the moves, so that they follow every later change too.
pub fn without_derived_lines(text: String) -> String {
    let mut kept = String::new();
    let mut has_action = false;
    let mut is_resigned = false;
    for line in text.lines() {
        let action = ["White ", "Black "].iter().find_map(|label| line.strip_prefix(label));
        let is_result = action.is_some_and(|action| action.starts_with("wins"));
        let is_derived = has_action && line.starts_with("Score:") || is_result && !is_resigned;
        if let Some(action) = action {
            has_action = true;
            is_resigned = action.starts_with("resigns");
        }
        if !is_derived {
            kept.extend([line, "\n"]);
        }
    }
    if essentials(&kept) == essentials(&text) { kept } else { text }
}

/// What a record amounts to: the score and the result of each game, and the rules that it breaks.
#[derive(PartialEq)]
struct Essentials {
    games: Vec<(Position, Option<Win>)>,
    broken_rules: Vec<Rule>,
}

fn essentials(text: &str) -> Option<Essentials> {
    let checked = check(text, None).ok()?;
    let games = checked.games().map(|game| (game.start(), game.win())).collect();
    Some(Essentials { games, broken_rules: checked.broken_rules().collect() })
}

/// `text` with `new` in place of the `count` lines that start at `line`, which counts from 1.
pub fn spliced(text: &str, line: usize, count: usize, new: &str) -> String {
    let before = text.lines().take(line - 1);
    let after = text.lines().skip((line - 1).saturating_add(count));
    before.chain(new.lines()).chain(after).flat_map(|line| [line, "\n"]).collect()
}

pub fn without_line(text: &str, line: usize) -> String {
    spliced(text, line, 1, "")
}

/// The start of a new record. Against the engine, the player is the one who decides first, or else Black.
pub fn heading(request: NewSheet) -> Result<String> {
    let position: Option<Position> = request.position.map(|id| id.parse()).transpose()?;
    let mut names = request.names;
    if let Some(level) = request.engine {
        names[1] = engine_name(level);
        if position.is_none_or(|position| position.to_decide() == Player::Black) {
            names.reverse();
        }
    }
    let quoted = |text: &str| serde_json::Value::from(text.trim()).to_string();
    let mut lines = Vec::new();
    for (player, name) in Player::BOTH.into_iter().zip(&names).filter(|(_, name)| !name.trim().is_empty()) {
        lines.push(format!("{}: {}", player.colour(), quoted(name)));
    }
    lines.push(format!("Date: {}", today()));
    if !request.event.trim().is_empty() {
        lines.push(format!("Tag: Event = {}", quoted(&request.event)));
    }
    match position.map_or(request.length, |position| position.match_length()) {
        0 => lines.extend(money_rules(position, request.engine.is_some())),
        length => lines.push(format!("Match: {length}")),
    }
    lines.push("\nGame 1".into());
    if let Some(position) = position {
        lines.extend(set_up(position)?);
    }
    Ok(lines.join("\n") + "\n")
}

/// A game against the engine states its rules. A session that is only entered leaves them open.
fn money_rules(position: Option<Position>, is_against_engine: bool) -> Vec<String> {
    if !is_against_engine {
        return Vec::new();
    }
    let terms = position.map(|position| position.terms()).unwrap_or_default();
    let switch = |rule: Option<bool>| if rule == Some(true) { "on" } else { "off" };
    vec![format!("Jacoby: {}", switch(terms.jacoby)), format!("Beavers: {}", switch(terms.beavers))]
}

fn set_up(position: Position) -> Result<Vec<String>> {
    Analyzer::accepts(&position)?;
    let mut before = position.draft();
    before.phase = Phase::ToRoll;
    let mut lines = vec![format!("Position: {}", before.finish()?.xgid())];
    let mut player = position.on_roll();
    lines.extend(position.roll().map(|roll| format!("{} {roll}:", player.colour())));
    for offer in ["doubles", "beavers", "raccoons"].into_iter().take(position.phase().offers() as usize) {
        lines.push(format!("{} {offer}", player.colour()));
        player = player.opponent();
    }
    Ok(lines)
}
