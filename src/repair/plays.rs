//! Turns the accounts of a faulty action into proposals, and decides whether the best is safe to make unasked.

use super::accounts::{self, Account, FaultAccounts, WeighedAccount};
use super::edit::edits;
use super::wording::Wording;
use super::{Proposal, TextEdit};
use crate::checked::CheckedMatch;
use crate::findings::Rule;
use crate::format::Format;
use crate::format::line::row_number;
use crate::format::lookalike::has_verb;
use crate::record::{Action, ActionKind, Stated};
use crate::recovery::{Slip, SlipKind};
use crate::replay::Context;

/// The first few proposals are always listed.
const ALWAYS_LISTED: usize = 3;
/// A later one must hold this share of the likelihood.
const WORTH_LISTING: f32 = 0.02;
const MOST_LISTED: usize = 5;
/// The share that a repair of one slip in the faulty action must hold to be made without asking.
const NEARLY_ALL: f32 = 0.95;
/// It takes more to change a play that was legal as written, or to put in one that the text hardly shows.
const NEARLY_ALL_IF_BOLD: f32 = 0.985;
/// The share that it must hold by the record alone. A play is never put in only because it is the best one.
const WELL_FOUNDED: f32 = 0.3;
/// A proposal is worded as one example among many if it holds less than this much of its group's likelihood.
const TYPICAL: f32 = 0.8;

/// A faulty action that slips can explain.
#[derive(Clone, Copy)]
pub struct FaultyAction {
    pub game: usize,
    pub action: usize,
    pub rule: Rule,
}

/// The proposals for each of `faults`, which are all the faulty actions of one game.
pub fn propose(checked: &CheckedMatch, faults: &[FaultyAction]) -> Vec<Vec<Proposal>> {
    let Some(&FaultyAction { game, .. }) = faults.first() else { return Vec::new() };
    let actions: Vec<usize> = faults.iter().map(|fault| fault.action).collect();
    let context = Context {
        game: &checked.record().games[game],
        setting: checked.replayed().timeline.games[game].setting,
    };
    let recovery = &checked.replayed().recoveries[game];
    let explained = accounts::explain(&context, recovery, &actions, checked.format() == Format::Mat);
    let mut all = Vec::with_capacity(faults.len());
    for (&fault, accounts) in faults.iter().zip(&explained) {
        let mut proposals = proposals(checked, fault, faults.len() == 1, accounts);
        if let Some(gap) = gap_in_row_numbers(checked, fault) {
            // A missing row could explain any fault, so no other repair is safe.
            proposals.iter_mut().for_each(|proposal| proposal.is_automatic = false);
            proposals.insert(0, gap);
        }
        all.push(proposals);
    }
    all
}

/// Row numbers mean nothing in a sound game. In one whose board goes wrong, a gap in them is the likely cause.
fn gap_in_row_numbers(checked: &CheckedMatch, fault: FaultyAction) -> Option<Proposal> {
    let is_wrong_on_any_board =
        matches!(fault.rule, Rule::Syntax | Rule::DiceMismatch | Rule::WrongDirection);
    if checked.format() != Format::Mat || is_wrong_on_any_board {
        return None;
    }
    let text = checked.text()?;
    let row_of = |action: &Action| row_number(text.line_at(action.span.start()).text);
    let actions = &checked.record().games[fault.game].actions[..=fault.action];
    actions.windows(2).rev().find_map(|pair| {
        let missing = row_of(&pair[0])?.checked_add(1)?;
        if row_of(&pair[1]) != missing.checked_add(1) {
            return None;
        }
        let span = pair[1].span;
        let message =
            format!("row {missing} seems to be missing before line {}", text.line_number(span.start()));
        Some(Proposal { span, message, edits: Vec::new(), is_automatic: false })
    })
}

/// Accounts that are listed as one, because they put the blame in the same place.
struct AccountGroup<'a> {
    blame: Option<Blame>,
    best: &'a WeighedAccount,
    share: f32,
    /// The share of the accounts whose slip is at the same action as that of `best`.
    share_in_place: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Blame {
    MissingRow,
    MissingBefore(usize),
    Action(usize),
}

impl Blame {
    /// `None` for a small slip in the faulty action itself, since each of those is worth its own line.
    fn of(slip: &Slip, fault: FaultyAction) -> Option<Self> {
        match slip.kind {
            SlipKind::MissingRow => Some(Self::MissingRow),
            SlipKind::MissingAction => Some(Self::MissingBefore(slip.action())),
            SlipKind::WholeTurn => Some(Self::Action(slip.action())),
            _ if slip.action() != fault.action => Some(Self::Action(slip.action())),
            _ => None,
        }
    }
}

/// The groups of `accounts`, the likeliest first.
fn grouped(accounts: &[WeighedAccount], fault: FaultyAction) -> Vec<AccountGroup<'_>> {
    let mut groups: Vec<AccountGroup<'_>> = Vec::new();
    for weighed in accounts {
        let slip = &weighed.account.slip;
        let blame = Blame::of(slip, fault);
        match groups.iter_mut().find(|group| blame.is_some() && group.blame == blame) {
            Some(group) => {
                group.share += weighed.share;
                if slip.action() == group.best.account.slip.action() {
                    group.share_in_place += weighed.share;
                }
            }
            None => groups.push(AccountGroup {
                blame,
                best: weighed,
                share: weighed.share,
                share_in_place: weighed.share,
            }),
        }
    }
    groups.sort_by(|a, b| b.share.total_cmp(&a.share));
    groups
}

fn proposals(
    checked: &CheckedMatch,
    fault: FaultyAction,
    is_only_fault: bool,
    explained: &FaultAccounts,
) -> Vec<Proposal> {
    let actions = &checked.record().games[fault.game].actions;
    let mut proposals = Vec::new();
    for group in grouped(&explained.accounts, fault).into_iter().take(MOST_LISTED) {
        if proposals.len() >= ALWAYS_LISTED && group.share < WORTH_LISTING {
            break;
        }
        let account = &group.best.account;
        let edits = edits_of(checked, fault, account);
        let wording = Wording {
            checked,
            fault,
            is_only_fault,
            is_one_of_many: group.best.share < TYPICAL * group.share,
            is_place_unsure: group.share_in_place < TYPICAL * group.share,
        };
        proposals.push(Proposal {
            span: actions[account.slip.action()].span,
            message: wording.message(account),
            is_automatic: explained.is_thorough && !edits.is_empty() && is_safe(checked, fault, group.best),
            edits,
        });
    }
    proposals
}

fn edits_of(checked: &CheckedMatch, fault: FaultyAction, account: &Account) -> Vec<TextEdit> {
    // The two turns of a missing row are only an example of what may have stood there.
    if account.slip.kind == SlipKind::MissingRow || !account.stands_alone {
        return Vec::new();
    }
    edits(checked, fault.game, &account.slip.changes)
}

fn is_safe(checked: &CheckedMatch, fault: FaultyAction, weighed: &WeighedAccount) -> bool {
    let WeighedAccount { account, share, share_by_record } = weighed;
    let slip = &account.slip;
    let is_bold = slip.action() != fault.action
        || matches!(slip.kind, SlipKind::DieAndPoint | SlipKind::Copied | SlipKind::Unrecorded);
    // If the player makes no later play, only the opponent's choices speak for one account against another.
    let later = checked.record().games[fault.game].actions.iter().skip(fault.action + 1);
    let is_borne_out = later.filter(|action| action.kind.is_roll()).count() > 1;
    *share >= if is_bold { NEARLY_ALL_IF_BOLD } else { NEARLY_ALL }
        && *share_by_record >= if is_borne_out { WELL_FOUNDED } else { NEARLY_ALL }
        && account.halts_at.is_none()
        && keeps_the_winner(checked, fault, account)
        && invents_nothing(checked, fault, slip)
}

/// Whether the moves of `account` are won by the player whom the record gives the game to.
fn keeps_the_winner(checked: &CheckedMatch, fault: FaultyAction, account: &Account) -> bool {
    match (checked.replayed().timeline.games[fault.game].outcome, account.winner) {
        (Some(outcome), Some(winner)) => outcome.recorded_winner == winner,
        _ => true,
    }
}

/// A repair may correct what is written. It may not make up a turn or its dice, nor throw a turn away.
fn invents_nothing(checked: &CheckedMatch, fault: FaultyAction, slip: &Slip) -> bool {
    let actions = &checked.record().games[fault.game].actions;
    let action = &actions[fault.action];
    let text = checked.record().text(action.span);
    let has_long_word = text.split(|character: char| !character.is_alphabetic()).any(|word| word.len() > 5);
    match slip.kind {
        SlipKind::Stood
        | SlipKind::MissingAction
        | SlipKind::MissingRow
        | SlipKind::OtherPlay
        | SlipKind::WholeTurn => false,
        SlipKind::ExtraAction => {
            let play_goes_on = actions.get(fault.action + 1).is_some_and(|next| next.kind.is_roll());
            action.kind == ActionKind::Unreadable && is_remark(text) && play_goes_on
        }
        // The unreadable rest of a play may be a second action.
        _ if action.kind.is_unreadable() && has_long_word => false,
        // One word is not a slip of the pen for another.
        SlipKind::Earlier if !actions[slip.action()].kind.is_roll() => false,
        SlipKind::SwappedCells => checked.format() == Format::Mat,
        _ => match &action.kind {
            ActionKind::Roll { dice: None, play } => matches!(play, Stated::Garbled(_)),
            _ => true,
        },
    }
}

/// A remark is a sentence. Anything else may be an action in unknown words.
fn is_remark(text: &str) -> bool {
    !text.contains(|character: char| character.is_ascii_digit() || ":=".contains(character))
        && text.split_whitespace().count() > 2
        && !has_verb(text)
}
