//! Proposes edits for each fault, proves each by replaying the record with it, and says which are safe to make.

mod accounts;
mod edit;
mod patch;
mod plays;
mod results;
mod rewrites;
mod spelling;
mod variant;
mod wording;

use std::collections::HashSet;

pub use edit::TextEdit;
pub use patch::Patch;
use plays::FaultyAction;

use crate::checked::CheckedMatch;
use crate::findings::{Breach, Problem};
use crate::record::{ActionKind, OddityKind, Span};

/// Results and scores are proved by replaying the whole match, so only this many are tried in one.
const MOST_PROOFS: usize = 16;

/// A match with more faulty actions than this needs rewriting, not repairs.
const MOST_SEARCHES: usize = 100;

/// A slip that would explain a finding, with the edits that undo it.
#[derive(Clone, Debug)]
pub struct Proposal {
    /// The text that it is about, which may stand before the finding.
    pub span: Span,
    pub message: String,
    /// Empty where the text cannot be mended mechanically.
    pub edits: Vec<TextEdit>,
    /// No other account of the record is likely, so it may be made without asking.
    pub is_automatic: bool,
}

/// For each finding, its proposals with the likeliest first.
pub fn propose(checked: &CheckedMatch) -> Vec<Vec<Proposal>> {
    let findings = &checked.replayed().findings;
    let rewritten = rewrites::try_all(checked);
    let mut all = for_actions(checked);

    let mut games_with_unread_words = HashSet::new();
    let mut games_with_unknown_board = HashSet::new();
    for ((finding, proposals), rewritten) in findings.iter().zip(&all).zip(&rewritten) {
        if rewritten.is_settled || proposals.iter().any(|proposal| proposal.is_automatic) {
            continue;
        }
        if is_unread_words(checked, finding) {
            games_with_unread_words.insert(finding.game);
        }
        games_with_unknown_board.extend(faulty_action(finding).map(|fault| fault.game));
    }

    for ((finding, proposals), rewritten) in findings.iter().zip(&mut all).zip(rewritten) {
        // Any fault may follow from words that stay unread, and mending it would make up another game.
        let is_in_doubt = if faulty_action(finding).is_some() {
            games_with_unread_words.contains(&finding.game)
        } else {
            !games_with_unread_words.is_empty()
                || game_whose_result_counts(finding)
                    .is_some_and(|game| games_with_unknown_board.contains(&game))
        };
        if rewritten.is_settled {
            proposals.clear();
        }
        if is_in_doubt || rewritten.is_contested {
            proposals.iter_mut().for_each(|proposal| proposal.is_automatic = false);
        }
        proposals.splice(..0, rewritten.proposals);
    }
    all
}

fn is_unread_words(checked: &CheckedMatch, finding: &Breach) -> bool {
    match (finding.problem, finding.game, finding.action) {
        (Problem::StrayText(OddityKind::Header | OddityKind::LastWords(_)), ..) => true,
        (_, Some(game), Some(action)) => {
            checked.record().games[game].actions[action.index].kind == ActionKind::Unreadable
        }
        _ => false,
    }
}

/// The game whose ending a finding rests on. While that game's plays are in doubt, the record may well be right.
fn game_whose_result_counts(finding: &Breach) -> Option<usize> {
    match finding.problem {
        Problem::WrongWinner(_) | Problem::WrongPoints(_) => finding.game,
        Problem::WrongScore { .. } => finding.game?.checked_sub(1),
        _ => None,
    }
}

/// The proposals that change, move, add or delete actions.
fn for_actions(checked: &CheckedMatch) -> Vec<Vec<Proposal>> {
    let findings = &checked.replayed().findings;
    let mut searches_left = MOST_SEARCHES;
    let mut proofs_left = MOST_PROOFS;
    let mut all = Vec::with_capacity(findings.len());
    for of_game in findings.chunk_by(|a, b| a.game == b.game) {
        let faults: Vec<FaultyAction> =
            of_game.iter().filter_map(faulty_action).take(searches_left).collect();
        searches_left -= faults.len();
        let mut for_plays = plays::propose(checked, &faults).into_iter();
        for finding in of_game {
            all.push(if faulty_action(finding).is_some() {
                for_plays.next().unwrap_or_default()
            } else if finding.is_error() && proofs_left > 0 {
                proofs_left -= 1;
                results::propose(checked, finding)
            } else {
                Vec::new()
            });
        }
    }
    variant::propose(checked, &mut all);
    all
}

/// The action of a finding that the search for slips can explain.
fn faulty_action(finding: &Breach) -> Option<FaultyAction> {
    use Problem::{MissingPlay, OpeningDouble, OpeningRoll, OutOfTurn, Play, PlayAfterEnd, Syntax};
    match finding.problem {
        Play { .. }
        | MissingPlay
        | OutOfTurn
        | PlayAfterEnd
        | Syntax
        | OpeningDouble(_)
        | OpeningRoll { .. } => {
            Some(FaultyAction { game: finding.game?, action: finding.action?.index, rule: finding.rule() })
        }
        _ => None,
    }
}
