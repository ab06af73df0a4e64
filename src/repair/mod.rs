//! Proposes edits for each error, and proves each by replaying the record with it.

mod apply;
mod edit;
mod plays;
mod results;
mod rewrites;
mod spelling;
mod variant;

use std::collections::HashSet;

pub use apply::Patch;
pub use edit::Edit;
use plays::Case;

use crate::checked::CheckedMatch;
use crate::findings::{Finding, Problem};
use crate::record::{ActionKind, OddityKind, Span};

/// Results and scores are proved by replaying the whole match, so only this many are tried in one.
const MOST_PROOFS: usize = 16;

/// A match with more faults than this needs rewriting, not repairs.
const MOST_SEARCHES: usize = 100;

#[derive(Clone, Debug)]
pub struct Suggestion {
    /// The text that it is about, which may stand before the finding.
    pub span: Span,
    pub message: String,
    /// Empty where the text cannot be mended mechanically.
    pub edits: Vec<Edit>,
    /// It is clearly the best, and invents nothing.
    pub is_safe: bool,
}

/// `line 31`, or the action's number in binary input.
fn name_action(checked: &CheckedMatch, game: usize, action: usize) -> String {
    let line = checked.record().games[game].actions.get(action).and_then(|action| checked.line(action.span));
    line.map_or_else(|| format!("action {}", action + 1), |line| format!("line {line}"))
}

/// For each finding, its suggestions with the likeliest first.
pub fn suggest(checked: &CheckedMatch) -> Vec<Vec<Suggestion>> {
    let (findings, verdicts) = (&checked.replayed().findings, rewrites::judge(checked));
    let mut all = for_actions(checked);
    // Any fault may follow from words that stay unread, and mending it would make up another game.
    let is_mended = |index: usize| verdicts[index].is_settled || all[index].iter().any(|each| each.is_safe);
    let unread = findings
        .iter()
        .enumerate()
        .filter(|&(index, finding)| is_unread_words(checked, finding) && !is_mended(index));
    let unread: HashSet<Option<usize>> = unread.map(|(_, finding)| finding.game).collect();
    for ((suggestions, verdict), finding) in all.iter_mut().zip(verdicts).zip(findings) {
        let is_in_doubt =
            if case(finding).is_some() { unread.contains(&finding.game) } else { !unread.is_empty() };
        suggestions.retain(|_| !verdict.is_settled);
        suggestions.iter_mut().for_each(|each| each.is_safe &= !verdict.is_contested && !is_in_doubt);
        suggestions.splice(..0, verdict.suggestions);
    }
    all
}

fn is_unread_words(checked: &CheckedMatch, finding: &Finding) -> bool {
    let action = finding
        .game
        .zip(finding.action)
        .map(|(game, action)| &checked.record().games[game].actions[action.index]);
    matches!(finding.problem, Problem::StrayText(OddityKind::Header | OddityKind::LastWords(_)))
        || action.is_some_and(|action| action.kind == ActionKind::Unreadable)
}

/// The suggestions that change, move, add or drop actions.
fn for_actions(checked: &CheckedMatch) -> Vec<Vec<Suggestion>> {
    let (mut proofs, mut searches) = (0..MOST_PROOFS, 0..MOST_SEARCHES);
    let mut all = Vec::with_capacity(checked.replayed().findings.len());
    for findings in checked.replayed().findings.chunk_by(|a, b| a.game == b.game) {
        let cases: Vec<Case> =
            findings.iter().filter_map(case).take_while(|_| searches.next().is_some()).collect();
        let mut for_plays = plays::suggest(checked, &cases).into_iter();
        all.extend(findings.iter().map(|finding| match case(finding) {
            Some(_) => for_plays.next().unwrap_or_default(),
            None if finding.is_error() && proofs.next().is_some() => results::suggest(checked, finding),
            None => Vec::new(),
        }));
    }
    variant::suggest(checked, &mut all);
    all
}

fn case(finding: &Finding) -> Option<Case> {
    use Problem::{OpeningDouble, OpeningRoll, OutOfTurn, Play, PlayAfterEnd, Syntax};
    let is_searched = matches!(
        finding.problem,
        Play { .. } | OutOfTurn | PlayAfterEnd | Syntax | OpeningDouble(_) | OpeningRoll { .. }
    );
    is_searched.then_some(Case { game: finding.game?, action: finding.action?.index, rule: finding.rule() })
}
