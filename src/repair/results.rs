//! Repairs to cube actions, results and scores.

use super::edit::edits;
use super::{Edit, Suggestion, name_action};
use crate::checked::{CheckedMatch, replay};
use crate::findings::{CubeSequence, Finding, Problem};
use crate::notation::points;
use crate::record::{ActionKind, Record, StatedScore};
use crate::recovery::{Change, ChangeKind, Changed};
use crate::replay::Detail;
use crate::rules::{ByPlayer, Level, Player, Score};

enum Correction {
    Action {
        game: usize,
        change: Change,
    },
    /// New scores, by game.
    Scores(Vec<(usize, Score)>),
}

struct Candidate {
    condition: String,
    correction: Correction,
}

/// The corrections under which the match has fewer errors, those that remove most first.
pub fn suggest(checked: &CheckedMatch, finding: &Finding) -> Vec<Suggestion> {
    let errors = checked.replayed().errors().count();
    let left = |candidate: &Candidate| {
        replay(&corrected(checked.record(), &candidate.correction), Detail::Games).errors().count()
    };
    let mut proved: Vec<(usize, Candidate)> =
        candidates(checked, finding).into_iter().map(|candidate| (left(&candidate), candidate)).collect();
    proved.retain(|(left, _)| *left < errors);
    proved.sort_by_key(|(left, _)| *left);
    let has_clear_best = proved.get(1).is_none_or(|second| second.0 > proved[0].0);
    let suggestion = |(place, (_, candidate)): (usize, (usize, Candidate))| {
        let (span, edits, keeps_actions) = match candidate.correction {
            Correction::Action { game, change } => {
                let keeps_actions = matches!(change.kind, ChangeKind::Replace(_) | ChangeKind::Reseat(_));
                (
                    checked.record().games[game].actions[change.action].span,
                    edits(checked, game, &[change]),
                    keeps_actions,
                )
            }
            Correction::Scores(scores) => {
                let edits = scores
                    .into_iter()
                    .flat_map(|(game, score)| score_edits(checked.record().games[game].score, score));
                (finding.span, edits.collect(), true)
            }
        };
        let is_safe = place == 0 && has_clear_best && keeps_actions && !edits.is_empty();
        Suggestion { span, message: format!("if {}, the match adds up", candidate.condition), edits, is_safe }
    };
    proved.into_iter().enumerate().map(suggestion).collect()
}

fn candidates(checked: &CheckedMatch, finding: &Finding) -> Vec<Candidate> {
    let Some(game) = finding.game else { return Vec::new() };
    let record = checked.record();
    let (action, player) = finding.action.map_or((0, Player::White), |action| (action.index, action.player));
    let change = |condition: String, action: usize, kind: ChangeKind| Candidate {
        condition,
        correction: Correction::Action { game, change: Change { action, kind } },
    };
    let opponent = record.name(player.opponent());
    let dropped = || change("this action is dropped".into(), action, ChangeKind::Remove);
    match (finding.problem, record.games[game].actions.get(action).map(|action| &action.kind)) {
        (Problem::WrongWinner(outcome), _) => {
            vec![change(
                format!("the game goes to {}", record.name(outcome.winner)),
                action,
                ChangeKind::Reseat(outcome.winner),
            )]
        }
        (Problem::WrongPoints(outcome), _) => {
            let due = outcome
                .level
                .map_or(Level::ALL.map(|level| level.points(outcome.cube)).into(), |_| vec![outcome.earned]);
            due.into_iter().filter_map(|due| other_points(checked, game, due)).collect()
        }
        (Problem::WrongScore { stated, due }, _) => other_scores(checked, game, stated, due),
        (Problem::CubeValue { due, .. }, Some(kind)) => {
            let to = Some(due);
            let kind = if matches!(kind, ActionKind::Double { .. }) {
                ActionKind::Double { to }
            } else {
                ActionKind::Beaver { to }
            };
            vec![change(format!("the cube was turned to {due}"), action, ChangeKind::Replace(kind))]
        }
        (Problem::CubeSequence(CubeSequence::Unanswered), _) => {
            let answer = |verb: &str, kind| {
                change(
                    format!("{opponent} {verb}"),
                    action + 1,
                    ChangeKind::InsertBefore(player.opponent(), kind),
                )
            };
            let is_followed = action + 1 < record.games[game].actions.len();
            let answers = [answer("took", ActionKind::Take), answer("dropped", ActionKind::Drop)];
            answers.into_iter().filter(|_| is_followed).chain([dropped()]).collect()
        }
        (Problem::CubeSequence(CubeSequence::NothingToAnswer), _) => {
            let to = finding
                .action
                .and_then(|action| action.situation)
                .map(|situation| situation.now.cube.turned(player).value());
            vec![
                change(
                    format!("{opponent} doubled first"),
                    action,
                    ChangeKind::InsertBefore(player.opponent(), ActionKind::Double { to }),
                ),
                dropped(),
            ]
        }
        _ => Vec::new(),
    }
}

/// The fault is in this score, in the result before it, or in this score and all that follow from it.
fn other_scores(checked: &CheckedMatch, game: usize, stated: Score, due: Score) -> Vec<Candidate> {
    let condition = format!("the score is {}-{}", due.0[0], due.0[1]);
    let previous = game.checked_sub(1).map(|previous| (previous, &checked.timeline().games[previous]));
    let other_result = previous.and_then(|(previous, timeline)| {
        let winner = timeline.outcome?.winner;
        other_points(checked, previous, stated[winner].checked_sub(timeline.setting.score[winner])?)
    });
    let carried_on: Vec<(usize, Score)> = (game..)
        .zip(&checked.record().games[game..])
        .filter_map(|(game, later)| {
            let score = later.score?.score;
            Some((
                game,
                ByPlayer::from_fn(|player| {
                    score[player].saturating_add(due[player]).saturating_sub(stated[player])
                }),
            ))
        })
        .collect();
    let all = (carried_on.len() > 1).then(|| Candidate {
        condition: format!("{condition} and the later ones follow"),
        correction: Correction::Scores(carried_on),
    });
    [Candidate { condition, correction: Correction::Scores(vec![(game, due)]) }]
        .into_iter()
        .chain(other_result)
        .chain(all)
        .collect()
}

fn other_points(checked: &CheckedMatch, game: usize, due: u32) -> Option<Candidate> {
    let action = checked.record().games[game].actions.iter().position(|action| action.kind.is_win())?;
    let kind = ChangeKind::Replace(ActionKind::Win { points: Some(due), ends_match: false });
    Some(Candidate {
        condition: format!("the result on {} is {}", name_action(checked, game, action), points(due)),
        correction: Correction::Action { game, change: Change { action, kind } },
    })
}

fn corrected<'a>(record: &Record<'a>, correction: &Correction) -> Record<'a> {
    let mut record = record.clone();
    match correction {
        Correction::Scores(scores) => {
            for &(game, score) in scores {
                record.games[game].score.iter_mut().for_each(|stated| stated.score = score);
            }
        }
        Correction::Action { game, change } => {
            let (actions, index) = (&mut record.games[*game].actions, change.action);
            let changed = Changed::of(actions, index, std::slice::from_ref(change));
            actions.splice(index..=index, changed.into_actions());
        }
    }
    record
}

fn score_edits(stated: Option<StatedScore>, score: Score) -> Vec<Edit> {
    let edit = |player: Player| {
        let stated = stated.filter(|stated| stated.score[player] != score[player])?;
        Some(Edit { span: stated.numbers?[player], new: score[player].to_string() })
    };
    Player::BOTH.into_iter().filter_map(edit).collect()
}
