//! Repairs to cube actions, results and scores. Each is proved by replaying the whole match with it.

use super::edit::edits;
use super::wording::{name_action, written_by_mistake};
use super::{Proposal, TextEdit};
use crate::checked::{CheckedMatch, replay};
use crate::findings::{Breach, CubeSequence, Problem};
use crate::notation::points;
use crate::record::{ActionKind, Record, StatedScore};
use crate::recovery::{Change, ChangeKind, ChangedAction};
use crate::replay::Detail;
use crate::rules::{ByPlayer, Level, Player, Score};

enum Correction {
    Action {
        game: usize,
        change: Change,
    },
    /// New scores, each with the index of its game.
    Scores(Vec<(usize, Score)>),
}

/// A correction that is yet to be proved, and what it supposes in words.
struct Guess {
    condition: String,
    correction: Correction,
}

/// A guess, and how the match replays with it.
struct ProvedGuess {
    guess: Guess,
    errors_left: usize,
    /// The corrected result no longer agrees with the words `and the match` after it.
    belies_match_end: bool,
}

/// The corrections under which the match has fewer errors, those that remove most first.
pub fn propose(checked: &CheckedMatch, finding: &Breach) -> Vec<Proposal> {
    let false_match_ends = |findings: &[Breach]| {
        findings.iter().filter(|finding| matches!(finding.problem, Problem::MatchNotOver { .. })).count()
    };
    let prove = |guess: Guess| {
        let replayed = replay(&corrected(checked.record(), &guess.correction), Detail::Games);
        let belies_match_end =
            false_match_ends(&replayed.findings) > false_match_ends(&checked.replayed().findings);
        ProvedGuess { guess, errors_left: replayed.errors().count(), belies_match_end }
    };
    let mut proved: Vec<ProvedGuess> = guesses(checked, finding).into_iter().map(prove).collect();
    proved.retain(|each| each.errors_left < checked.errors());
    proved.sort_by_key(|each| each.errors_left);
    let has_clear_best = proved.get(1).is_none_or(|second| second.errors_left > proved[0].errors_left);

    let mut proposals = Vec::new();
    for ProvedGuess { guess, belies_match_end, .. } in proved {
        let is_clear = proposals.is_empty() && has_clear_best && !belies_match_end;
        let proposal = proposal(checked, finding, guess);
        proposals.push(Proposal { is_automatic: proposal.is_automatic && is_clear, ..proposal });
    }
    proposals
}

/// The proposal is marked as automatic if it neither adds nor deletes an action.
fn proposal(checked: &CheckedMatch, finding: &Breach, guess: Guess) -> Proposal {
    let games = &checked.record().games;
    let message = format!("if {}, the match adds up", guess.condition);
    match guess.correction {
        Correction::Action { game, change } => {
            let keeps_actions = matches!(change.kind, ChangeKind::Replace(_) | ChangeKind::Reseat(_));
            let span = games[game].actions[change.action].span;
            let edits = edits(checked, game, &[change]);
            Proposal { span, message, is_automatic: keeps_actions && !edits.is_empty(), edits }
        }
        Correction::Scores(scores) => {
            let edits: Vec<TextEdit> =
                scores.into_iter().flat_map(|(game, score)| score_edits(games[game].score, score)).collect();
            Proposal { span: finding.span, message, is_automatic: !edits.is_empty(), edits }
        }
    }
}

fn guesses(checked: &CheckedMatch, finding: &Breach) -> Vec<Guess> {
    let Some(game) = finding.game else { return Vec::new() };
    match finding.problem {
        Problem::WrongPoints(outcome) => {
            let due = match outcome.level {
                Some(_) => vec![outcome.earned],
                None => Level::ALL.map(|level| level.points(outcome.cube)).into(),
            };
            due.into_iter().filter_map(|due| other_points(checked, game, due)).collect()
        }
        Problem::WrongScore { stated, due } => other_scores(checked, game, stated, due),
        _ => other_actions(checked, game, finding),
    }
}

/// The guesses about a cube action, or about the winner of a game.
fn other_actions(checked: &CheckedMatch, game: usize, finding: &Breach) -> Vec<Guess> {
    let Some(found) = finding.action else { return Vec::new() };
    let actions = &checked.record().games[game].actions;
    let kind = &actions[found.index].kind;
    let opponent = found.player.opponent();
    let guess = |condition: String, action: usize, kind: ChangeKind| Guess {
        condition,
        correction: Correction::Action { game, change: Change { action, kind } },
    };
    let deleted = || guess(written_by_mistake(kind), found.index, ChangeKind::Remove);
    let left_out = |verb: &str, before: usize, kind: ActionKind| {
        guess(format!("{} {verb}", checked.name(opponent)), before, ChangeKind::InsertBefore(opponent, kind))
    };
    match finding.problem {
        Problem::WrongWinner(outcome) => {
            let condition = format!("the game goes to {}", checked.name(outcome.winner));
            vec![guess(condition, found.index, ChangeKind::Reseat(outcome.winner))]
        }
        Problem::CubeValue { due, .. } => {
            let meant = match kind {
                ActionKind::Double { .. } => ActionKind::Double { to: Some(due) },
                _ => ActionKind::Beaver { to: Some(due) },
            };
            vec![guess(format!("the cube was turned to {due}"), found.index, ChangeKind::Replace(meant))]
        }
        Problem::CubeSequence(CubeSequence::Unanswered) if found.index + 1 < actions.len() => {
            let next = found.index + 1;
            vec![
                left_out("took", next, ActionKind::Take),
                left_out("dropped", next, ActionKind::Drop),
                deleted(),
            ]
        }
        Problem::CubeSequence(CubeSequence::Unanswered) => vec![deleted()],
        Problem::CubeSequence(CubeSequence::NothingToAnswer) => {
            let to = found.position.map(|position| position.now.cube.turned(found.player).value());
            vec![left_out("doubled first", found.index, ActionKind::Double { to }), deleted()]
        }
        _ => Vec::new(),
    }
}

/// The fault is in this score, in the result before it, or in this score and all that follow from it.
fn other_scores(checked: &CheckedMatch, game: usize, stated: Score, due: Score) -> Vec<Guess> {
    let condition = format!("the score is {}-{}", due[Player::White], due[Player::Black]);
    let mut guesses =
        vec![Guess { condition: condition.clone(), correction: Correction::Scores(vec![(game, due)]) }];
    guesses.extend(other_previous_result(checked, game, stated));

    let shifted = |score: Score| {
        ByPlayer::from_fn(|player| score[player].saturating_add(due[player]).saturating_sub(stated[player]))
    };
    let later = (game..).zip(&checked.record().games[game..]);
    let carried_on: Vec<(usize, Score)> =
        later.filter_map(|(game, later)| Some((game, shifted(later.score?.score)))).collect();
    if carried_on.len() > 1 {
        let condition = format!("{condition} and the later ones follow");
        guesses.push(Guess { condition, correction: Correction::Scores(carried_on) });
    }
    guesses
}

/// The game before `game` is worth the points that lead to the `stated` score.
fn other_previous_result(checked: &CheckedMatch, game: usize, stated: Score) -> Option<Guess> {
    let previous = game.checked_sub(1)?;
    let timeline = &checked.replayed().timeline.games[previous];
    let winner = timeline.outcome?.winner;
    other_points(checked, previous, stated[winner].checked_sub(timeline.setting.score[winner])?)
}

fn other_points(checked: &CheckedMatch, game: usize, due: u32) -> Option<Guess> {
    let action = checked.record().games[game].actions.iter().position(|action| action.kind.is_win())?;
    let kind = ChangeKind::Replace(ActionKind::Win { points: Some(due), ends_match: false });
    Some(Guess {
        condition: format!("the result on {} is {}", name_action(checked, game, action), points(due)),
        correction: Correction::Action { game, change: Change { action, kind } },
    })
}

fn corrected<'a>(record: &Record<'a>, correction: &Correction) -> Record<'a> {
    let mut record = record.clone();
    match correction {
        Correction::Scores(scores) => {
            for &(game, score) in scores {
                if let Some(stated) = &mut record.games[game].score {
                    stated.score = score;
                }
            }
        }
        Correction::Action { game, change } => {
            let actions = &mut record.games[*game].actions;
            let changed = ChangedAction::of(actions, change.action, std::slice::from_ref(change));
            actions.splice(change.action..=change.action, changed.into_actions());
        }
    }
    record
}

fn score_edits(stated: Option<StatedScore>, score: Score) -> Vec<TextEdit> {
    let Some(StatedScore { score: written, numbers: Some(numbers), .. }) = stated else { return Vec::new() };
    let wrong = Player::BOTH.into_iter().filter(|&player| written[player] != score[player]);
    wrong.map(|player| TextEdit { span: numbers[player], new: score[player].to_string() }).collect()
}
