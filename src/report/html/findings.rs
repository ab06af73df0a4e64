//! Sets each finding, with its repairs, beside the step that it is about.

use super::model::{Finding, Mark, Match, Repair};
use crate::findings::Severity;
use crate::report::text::printable;
use crate::{CheckedMatch, Suggestion};

const MOST_LEGAL_PLAYS: usize = 6;
const MOST_REPAIRS: usize = 3;

pub fn add(checked: &CheckedMatch, page: &mut Match) {
    let games = &checked.timeline().games;
    for finding in checked.each_finding(true) {
        let (found, shown) = (finding.found, worded(&finding));
        let Some(game) = found.game.filter(|&game| game < games.len()) else {
            page.findings.push(shown);
            continue;
        };
        // Text that could not be replayed has no step, and goes with the next. The last step is the result.
        let turns = &games[game].turns;
        let at = found.action.map_or(0, |action| turns.partition_point(|turn| turn.action < action.index));
        let step = &mut page.games[game].steps[at];
        if shown.severity == Severity::Error {
            step.marks = vec![Mark::Fault];
        } else if step.marks.is_empty() {
            step.marks = vec![Mark::Remark];
        }
        step.findings.push(shown);
    }
}

fn worded(found: &crate::Finding) -> Finding {
    let (first, rest) = found.legal_plays.split_at(found.legal_plays.len().min(MOST_LEGAL_PLAYS));
    let more = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
    let repair = |suggestion: &Suggestion| Repair {
        message: printable(&suggestion.message).into(),
        edits: (suggestion.edits.iter())
            .map(|edit| [&edit.old, &edit.new].map(|text| printable(text.trim()).into()))
            .collect(),
    };
    Finding {
        severity: found.severity,
        rule: found.rule,
        message: printable(&found.message).into(),
        line: found.line,
        legal: first.join(", ") + &more,
        repairs: found.suggestions.iter().take(MOST_REPAIRS).map(repair).collect(),
    }
}
