//! Proposes edits for each error, and proves each by replaying the record with it.

mod apply;
mod edit;
mod plays;
mod results;
mod variant;

pub use apply::Patch;
pub use edit::Edit;
use plays::Case;

use crate::checked::CheckedMatch;
use crate::findings::{Finding, Problem};
use crate::record::Span;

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
