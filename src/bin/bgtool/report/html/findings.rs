//! Sets each finding, with its repairs, at its place among the steps.

use bgtool::{CheckedGame, CheckedMatch, CheckedTurn, Finding, Player, Rule, Severity, Suggestion};

use super::model::{FaultSummary, FindingCard, MatchReplay, RepairLine, ReplayStep, StepMark};
use super::narrator::drawn;
use crate::report::direction::with_isolated_names;
use crate::report::text::counted;

const MOST_LEGAL_PLAYS: usize = 6;
const MOST_REPAIRS: usize = 3;

/// Each game of `replay` must still have a step for each turn and one for the result, and no other.
pub fn add(checked: &CheckedMatch, replay: &mut MatchReplay) {
    replay.faults = summary(checked);
    let mut by_game: Vec<Vec<Finding>> = checked.games().map(|_| Vec::new()).collect();
    for finding in checked.each_finding(true) {
        match finding.game.and_then(|number| by_game.get_mut(number - 1)) {
            Some(in_game) => in_game.push(finding),
            None => replay.findings.push(card(checked, &finding)),
        }
    }
    for ((game, findings), shown) in checked.games().zip(by_game).zip(&mut replay.games) {
        shown.steps = with_findings(game, &findings, std::mem::take(&mut shown.steps));
    }
}

/// A finding that is about no action gets a step of its own, so that it marks no innocent move.
fn with_findings(game: CheckedGame<'_>, findings: &[Finding], mut steps: Vec<ReplayStep>) -> Vec<ReplayStep> {
    let turns: Vec<CheckedTurn<'_>> = game.turns().collect();
    let mut put_before: Vec<Vec<ReplayStep>> = steps.iter().map(|_| Vec::new()).collect();
    for (finding, number) in findings.iter().zip(1..) {
        let place = game.turn_of(finding);
        let is_about_action = match finding.rule {
            Rule::Syntax => {
                turns.get(place).is_some_and(|turn| !turn.is_readable() && turn.line() == finding.line)
            }
            _ => finding.player.is_some(),
        };
        let card = card(game.checked(), finding);
        if matches!(finding.rule, Rule::Unfinished | Rule::MatchNotOver) {
            attach(&mut steps[turns.len()], card);
        } else if is_about_action {
            attach(&mut steps[place], card);
        } else {
            let mut step = own_step(game, &turns, place, finding);
            step.key = format!("finding-{number}");
            attach(&mut step, card);
            put_before[place].push(step);
        }
    }
    put_before.into_iter().zip(steps).flat_map(|(before, step)| before.into_iter().chain([step])).collect()
}

fn attach(step: &mut ReplayStep, card: FindingCard) {
    step.mark(card.mark);
    step.findings.push(card);
}

/// It shows the board as it stands before the turn at `place`.
fn own_step(game: CheckedGame<'_>, turns: &[CheckedTurn<'_>], place: usize, finding: &Finding) -> ReplayStep {
    let position = match place.checked_sub(1) {
        Some(previous) => turns[previous].after(),
        None => Some(game.start()),
    };
    let words = match finding.rule {
        Rule::Syntax => "unreadable text".into(),
        rule => rule.name().replace('-', " "),
    };
    ReplayStep {
        caption: match finding.line {
            Some(line) => format!("Line {line}: {words}"),
            None => format!("Game {}: {words}", game.number()),
        },
        words,
        source: format!("game {}", game.number()),
        position: position.as_ref().map(drawn),
        ..ReplayStep::default()
    }
}

/// An illegal play that stood is only a warning about the record, but it breaks a rule of the game.
fn is_fault(rule: Rule) -> bool {
    rule.severity() == Severity::Error || rule == Rule::RecordedIllegalPlay
}

/// The errors and the illegal plays that stood, such as `2 errors`, or `None` if there are none.
pub fn faults_in_words(checked: &CheckedMatch) -> Option<String> {
    let parts = fault_counts(checked);
    if parts.is_empty() { None } else { Some(parts.join(", ")) }
}

fn fault_counts(checked: &CheckedMatch) -> Vec<String> {
    let stood = checked.broken_rules().filter(|&rule| rule == Rule::RecordedIllegalPlay).count();
    let mut parts = Vec::new();
    if checked.errors() > 0 {
        parts.push(counted(checked.errors(), "error"));
    }
    if stood > 0 {
        parts.push(format!("{} that stood", counted(stood, "illegal play")));
    }
    parts
}

fn summary(checked: &CheckedMatch) -> Option<FaultSummary> {
    let mut parts = fault_counts(checked);
    let mark = if parts.is_empty() { StepMark::Remark } else { StepMark::Fault };
    let is_warning = |&rule: &Rule| rule.severity() == Severity::Warning && !is_fault(rule);
    let warnings = checked.broken_rules().filter(is_warning).count();
    if warnings > 0 {
        parts.push(counted(warnings, "warning"));
    }
    if parts.is_empty() {
        return None;
    }
    Some(FaultSummary { mark, words: format!("This record has {}.", parts.join(" and ")) })
}

pub fn card(checked: &CheckedMatch, finding: &Finding) -> FindingCard {
    let safe = |text: &str| with_isolated_names(text, Player::BOTH.map(|player| checked.name(player)));
    let repair = |suggestion: &Suggestion| RepairLine {
        message: safe(&suggestion.message),
        edits: suggestion.edits.iter().map(|edit| [safe(edit.old.trim()), safe(edit.new.trim())]).collect(),
    };
    let (first, rest) = finding.legal_plays.split_at(finding.legal_plays.len().min(MOST_LEGAL_PLAYS));
    let more = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
    let line = finding.line.map(|line| format!(", line {line}")).unwrap_or_default();
    FindingCard {
        mark: if is_fault(finding.rule) { StepMark::Fault } else { StepMark::Remark },
        message: safe(&finding.message),
        repairs: finding.suggestions.iter().take(MOST_REPAIRS).map(repair).collect(),
        legal: first.join(", ") + &more,
        source: format!("{}[{}]{line}", finding.severity, finding.rule),
    }
}
