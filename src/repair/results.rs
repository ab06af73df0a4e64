//! Repairs to cube actions, results and scores.

use super::edit::edits;
use super::{Edit, Suggestion, name_action};
use crate::checked::CheckedMatch;
use crate::findings::{CubeSequence, Finding, Problem};
use crate::notation::points;
use crate::record::{Action, ActionKind, Record, Seat, StatedScore};
use crate::replay::{Detail, replay};
use crate::rules::{ByPlayer, Level, Player, Score};
use crate::slips::{Amendment, Change};

enum Correction {
    Action {
        game: usize,
        amendment: Amendment,
    },
    /// New scores, by game.
    Scores(Vec<(usize, Score)>),
}

struct Proposal {
    condition: String,
    correction: Correction,
}

/// The corrections under which the match has fewer errors, those that remove most first.
pub fn suggest(checked: &CheckedMatch, finding: &Finding) -> Vec<Suggestion> {
    let errors = checked.replayed().errors().count();
    let left = |proposal: &Proposal| {
        replay(&corrected(checked.record(), &proposal.correction), Detail::Games).errors().count()
    };
    let mut proved: Vec<(usize, Proposal)> =
        proposals(checked, finding).into_iter().map(|proposal| (left(&proposal), proposal)).collect();
    proved.retain(|(left, _)| *left < errors);
    proved.sort_by_key(|(left, _)| *left);
    let has_clear_best = proved.get(1).is_none_or(|second| second.0 > proved[0].0);
    let suggestion = |(place, (_, proposal)): (usize, (usize, Proposal))| {
        let (span, edits, keeps_actions) = match proposal.correction {
            Correction::Action { game, amendment } => {
                let keeps_actions = matches!(amendment.change, Change::Replace(_) | Change::Reseat(_));
                (
                    checked.record().games[game].actions[amendment.action].span,
                    edits(checked, game, &[amendment]),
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
        Suggestion { span, message: format!("if {}, the match adds up", proposal.condition), edits, is_safe }
    };
    proved.into_iter().enumerate().map(suggestion).collect()
}

fn proposals(checked: &CheckedMatch, finding: &Finding) -> Vec<Proposal> {
    let Some(game) = finding.game else { return Vec::new() };
    let record = checked.record();
    let (action, player) = finding.action.map_or((0, Player::White), |action| (action.index, action.player));
    let amend = |condition: String, action: usize, change: Change| Proposal {
        condition,
        correction: Correction::Action { game, amendment: Amendment { action, change } },
    };
    let opponent = record.name(player.opponent());
    let dropped = || amend("this action is dropped".into(), action, Change::Remove);
    match (finding.problem, record.games[game].actions.get(action).map(|action| &action.kind)) {
        (Problem::WrongWinner(outcome), _) => {
            vec![amend(
                format!("the game goes to {}", record.name(outcome.winner)),
                action,
                Change::Reseat(outcome.winner),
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
            vec![amend(format!("the cube was turned to {due}"), action, Change::Replace(kind))]
        }
        (Problem::CubeSequence(CubeSequence::Unanswered), _) => {
            let answer = |verb: &str, kind| {
                amend(format!("{opponent} {verb}"), action + 1, Change::InsertBefore(player.opponent(), kind))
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
                amend(
                    format!("{opponent} doubled first"),
                    action,
                    Change::InsertBefore(player.opponent(), ActionKind::Double { to }),
                ),
                dropped(),
            ]
        }
        _ => Vec::new(),
    }
}

/// The fault is in this score, in the result before it, or in this score and all that follow from it.
fn other_scores(checked: &CheckedMatch, game: usize, stated: Score, due: Score) -> Vec<Proposal> {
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
    let all = (carried_on.len() > 1).then(|| Proposal {
        condition: format!("{condition} and the later ones follow"),
        correction: Correction::Scores(carried_on),
    });
    [Proposal { condition, correction: Correction::Scores(vec![(game, due)]) }]
        .into_iter()
        .chain(other_result)
        .chain(all)
        .collect()
}

fn other_points(checked: &CheckedMatch, game: usize, due: u32) -> Option<Proposal> {
    let action = checked.record().games[game].actions.iter().position(|action| action.kind.is_win())?;
    let change = Change::Replace(ActionKind::Win { points: Some(due), ends_match: false });
    Some(Proposal {
        condition: format!("the result on {} is {}", name_action(checked, game, action), points(due)),
        correction: Correction::Action { game, amendment: Amendment { action, change } },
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
        Correction::Action { game, amendment: Amendment { action, change } } => {
            let actions = &mut record.games[*game].actions;
            match change {
                Change::Replace(kind) => actions[*action].kind = kind.clone(),
                Change::Reseat(player) => actions[*action].seat = Seat::Certain(*player),
                Change::InsertBefore(player, kind) => {
                    actions.insert(*action, Action::by(*player, kind.clone(), actions[*action].span))
                }
                _ => drop(actions.remove(*action)),
            }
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
