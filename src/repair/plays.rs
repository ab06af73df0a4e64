//! Ranks the slips that explain a faulty action, and puts them into words.

use super::edit::edits;
use super::{Suggestion, name_action};
use crate::checked::CheckedMatch;
use crate::findings::Rule;
use crate::format::Format;
use crate::format::line::row_number;
use crate::format::lookalike::has_verb;
use crate::format::words::action_text;
use crate::notation::{Spelling, as_written};
use crate::record::{Action, ActionKind, Span, Stated};
use crate::recovery::{ChangeKind, Slip, SlipKind, Trial};
use crate::replay::Context;

const MOST_SUGGESTIONS: usize = 5;
/// The share of the likelihood that a repair must hold to be made without asking.
const CLEARLY_BEST: f32 = 0.8;
/// Changing a play that was legal as written takes more.
const CLEARLY_BEST_IF_EARLIER: f32 = 0.97;
/// The share that it must hold on the text and the rules alone. How natural a play looks only breaks close ties.
const WELL_FOUNDED: f32 = 0.25;
/// Past the first three, a suggestion must hold this share.
const WORTH_LISTING: f32 = 0.02;

/// A fault that the search for slips can explain.
#[derive(Clone, Copy)]
pub struct Case {
    pub game: usize,
    pub action: usize,
    pub rule: Rule,
}

/// The cases are all the faults of one game.
pub fn suggest(checked: &CheckedMatch, cases: &[Case]) -> Vec<Vec<Suggestion>> {
    let Some(&Case { game, .. }) = cases.first() else { return Vec::new() };
    let actions: Vec<usize> = cases.iter().map(|case| case.action).collect();
    let context =
        Context { game: &checked.record().games[game], setting: checked.timeline().games[game].setting };
    let explained = checked.replayed().recoveries[game].explain_all(&context, &actions);
    let mut all = Vec::with_capacity(cases.len());
    for (&case, trials) in cases.iter().zip(&explained) {
        let ranked = rank(checked, case, cases.len() == 1, trials);
        // A missing row could explain any fault, so no other repair is safe.
        all.push(match missing_row(checked, case) {
            Some(first) => std::iter::once(first)
                .chain(ranked.into_iter().map(|other| Suggestion { is_safe: false, ..other }))
                .collect(),
            None => ranked,
        });
    }
    all
}

/// Row numbers mean nothing in a sound game. In one whose board goes wrong, a gap in them is the likely cause.
fn missing_row(checked: &CheckedMatch, Case { game, action, rule }: Case) -> Option<Suggestion> {
    let text = checked.text().filter(|_| {
        checked.format() == Format::Mat
            && !matches!(rule, Rule::Syntax | Rule::DiceMismatch | Rule::WrongDirection)
    })?;
    let actions = &checked.record().games[game].actions[..=action];
    let rows: Vec<_> = actions
        .iter()
        .map(|action| (row_number(text.line_at(action.span.start()).text), action.span))
        .collect();
    let is_gap = |pair: &&[(Option<u32>, Span)]| {
        pair[0].0.zip(pair[1].0).is_some_and(|(earlier, later)| later == earlier + 2)
    };
    let gap = rows.windows(2).rfind(is_gap)?;
    let (span, row) = (gap[1].1, gap[0].0? + 1);
    let message = format!("row {row} seems to be missing before line {}", text.line_number(span.start()));
    Some(Suggestion { span, message, edits: Vec::new(), is_safe: false })
}

/// The best slip of a group that blames the same action.
struct Ranked<'a> {
    best: &'a Trial,
    own_share: f32,
    /// With the others that blame the same earlier action, or the same missing one.
    share: f32,
}

fn rank(checked: &CheckedMatch, case: Case, is_only_fault: bool, trials: &[Trial]) -> Vec<Suggestion> {
    let Case { game, action, .. } = case;
    let Some(first) = trials.first() else { return Vec::new() };
    let rivals = || trials.iter().take_while(|trial| trial.halts_at() == first.halts_at());
    let weight = |trial: &Trial| (first.cost() - trial.cost()).exp();
    let total: f32 = rivals().map(weight).sum();
    let evidence = |trial: &Trial| (first.cost() - trial.cost() + trial.slip.unnatural).exp();
    let all_evidence: f32 = rivals().map(evidence).sum();
    let group = |slip: &Slip| {
        (slip.action() != action || slip.kind == SlipKind::MissingAction)
            .then_some((slip.action(), slip.kind))
    };
    let mut ranked: Vec<Ranked<'_>> = Vec::new();
    for trial in rivals() {
        let (share, own) = (weight(trial) / total, group(&trial.slip));
        match own.and_then(|own| ranked.iter_mut().find(|earlier| group(&earlier.best.slip) == Some(own))) {
            Some(earlier) => earlier.share += share,
            None => ranked.push(Ranked { best: trial, own_share: share, share }),
        }
    }
    ranked.sort_by(|a, b| b.share.total_cmp(&a.share));
    let listed = ranked
        .iter()
        .enumerate()
        .take(MOST_SUGGESTIONS)
        .take_while(|(place, ranked)| *place < 3 || ranked.share >= WORTH_LISTING);
    let suggestion = |Ranked { best, own_share, share }: &Ranked<'_>| {
        let (edits, actions) =
            (edits(checked, game, &best.slip.changes), &checked.record().games[game].actions);
        let needed = if best.slip.kind == SlipKind::Earlier { CLEARLY_BEST_IF_EARLIER } else { CLEARLY_BEST };
        let is_clear = *own_share >= needed
            && evidence(best) >= WELL_FOUNDED * all_evidence
            && best.halts_at().is_none()
            && !edits.is_empty();
        let message = message(checked, case, best, is_only_fault, *own_share < share * CLEARLY_BEST);
        Suggestion {
            span: actions[best.slip.action()].span,
            message,
            edits,
            is_safe: is_clear && invents_nothing(checked, &best.slip, actions, action),
        }
    };
    listed.map(|(_, ranked)| suggestion(ranked)).collect()
}

/// A repair may correct what is written. It may not make up a turn, nor throw one away.
fn invents_nothing(checked: &CheckedMatch, slip: &Slip, actions: &[Action], index: usize) -> bool {
    let (action, text) = (&actions[index], checked.record().text(actions[index].span));
    match slip.kind {
        SlipKind::Stood | SlipKind::MissingAction | SlipKind::OtherPlay => false,
        // A remark is a sentence, and play goes on after it. Anything else may be an action in unknown words.
        SlipKind::ExtraAction => {
            action.kind == ActionKind::Unreadable
                && !text.contains(|character: char| character.is_ascii_digit() || ":=".contains(character))
                && text.split_whitespace().count() > 2
                && !has_verb(text)
                && actions.get(index + 1).is_some_and(|next| next.kind.is_roll())
        }
        // The unreadable rest of a play may be a second action.
        _ if action.kind.is_unreadable()
            && text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 5) =>
        {
            false
        }
        // One word is not a slip of the pen for another.
        SlipKind::Earlier if !actions[slip.action()].kind.is_roll() => false,
        SlipKind::SwappedCells => checked.format() == Format::Mat,
        _ => !matches!(action.kind, ActionKind::Roll { dice: None, play: Stated::Moves(_) }),
    }
}

fn words(kind: &ActionKind) -> String {
    match kind {
        ActionKind::Roll { play: Stated::Moves(moves), .. } => as_written(moves),
        ActionKind::Roll { .. } => "no move".into(),
        _ => action_text(kind, Spelling::WORDS).unwrap_or_default(),
    }
}

fn message(
    checked: &CheckedMatch,
    Case { game, rule, .. }: Case,
    trial: &Trial,
    is_only_fault: bool,
    is_one_of_many: bool,
) -> String {
    let (slip, actions) = (&trial.slip, &checked.record().games[game].actions);
    let (place, old) = (name_action(checked, game, slip.action()), &actions[slip.action()].kind);
    let shifts = if slip.changes.iter().any(|change| change.kind == ChangeKind::SwapSides) {
        ", and the columns have shifted since"
    } else {
        ""
    };
    let whole = |kind: &ActionKind| action_text(kind, Spelling::WORDS).unwrap_or_default();
    let condition = match (slip.kind, &slip.changes[0].kind) {
        (SlipKind::Stood, _) => {
            return format!(
                "if it happened so at the table, put the comment `; bgtool: allow {rule}` above it"
            );
        }
        (SlipKind::Die, ChangeKind::Replace(new)) => {
            format!("the roll was {}", new.roll().map(|roll| roll.to_string()).unwrap_or_default())
        }
        (SlipKind::SwappedCells, _) => format!("the two plays of {place} change places"),
        (SlipKind::Earlier, ChangeKind::Replace(new)) => {
            format!("{place} was {} instead of {}", words(new), words(old))
        }
        (SlipKind::Mirrored, ChangeKind::Replace(new)) => {
            format!("the points are counted from the other side, and the play was {}", words(new))
        }
        (_, ChangeKind::Replace(new)) if old.roll().is_some() => format!("the play was {}", words(new)),
        (_, ChangeKind::Replace(new)) => format!("this was `{}`", whole(new)),
        (_, ChangeKind::Reseat(player)) => format!("this action was {}'s", checked.record().name(*player)),
        (_, ChangeKind::InsertBefore(player, new)) => {
            let example = if is_one_of_many { ", such as" } else { "," };
            format!(
                "a turn of {} is missing before {place}{example} {}{shifts}",
                checked.record().name(*player),
                whole(new)
            )
        }
        (SlipKind::RepeatedAction, _) => format!("the repetition on {place} is dropped{shifts}"),
        _ if *old == ActionKind::Unreadable => "this text is only a remark".into(),
        _ => "this action is dropped".into(),
    };
    match trial.halts_at() {
        Some(halt) => format!("if {condition}, the game is legal up to {}", name_action(checked, game, halt)),
        None if is_only_fault => format!("if {condition}, the rest of the game is legal"),
        None => format!("if {condition}, the rest of the game fits"),
    }
}
