//! Puts an account of a fault into a player's words.

use super::accounts::Account;
use super::plays::FaultyAction;
use crate::checked::CheckedMatch;
use crate::format::words::action_text;
use crate::notation::{Spelling, as_written};
use crate::record::{ActionKind, Stated};
use crate::recovery::{ChangeKind, Slip, SlipKind};

/// `line 31`, or the action's number in binary input.
pub fn name_action(checked: &CheckedMatch, game: usize, action: usize) -> String {
    let line = checked.record().games[game].actions.get(action).and_then(|action| checked.line(action.span));
    line.map_or_else(|| format!("action {}", action + 1), |line| format!("line {line}"))
}

/// The condition that an action is to be deleted: `this take was written by mistake`.
pub fn written_by_mistake(kind: &ActionKind) -> String {
    let noun = match kind {
        ActionKind::Roll { .. } => "turn",
        ActionKind::Double { .. } => "double",
        ActionKind::Take => "take",
        ActionKind::Drop => "drop",
        ActionKind::Beaver { .. } => "beaver",
        ActionKind::Raccoon { .. } => "raccoon",
        ActionKind::Resign { .. } => "resignation",
        ActionKind::Win { .. } => "result",
        ActionKind::Setup(_) => "position",
        ActionKind::Unreadable => return "this text is only a remark".into(),
    };
    format!("this {noun} was written by mistake")
}

/// A roll's moves without its dice, or the word for any other action.
fn moves_text(kind: &ActionKind) -> String {
    match kind {
        ActionKind::Roll { play: Stated::Moves(moves), .. } => as_written(moves),
        ActionKind::Roll { .. } => "no move".into(),
        _ => whole_text(kind),
    }
}

fn whole_text(kind: &ActionKind) -> String {
    match kind.roll() {
        Some(roll) => format!("{roll}: {}", moves_text(kind)),
        None => action_text(kind, Spelling::WORDS).unwrap_or_default(),
    }
}

/// What is needed to word the accounts of one fault.
pub struct Wording<'a> {
    pub checked: &'a CheckedMatch,
    pub fault: FaultyAction,
    pub is_only_fault: bool,
    /// Other turns in the same place would explain the fault about as well.
    pub is_one_of_many: bool,
    /// A missing row may as well have stood a little higher or lower.
    pub is_place_unsure: bool,
}

impl Wording<'_> {
    pub fn message(&self, account: &Account) -> String {
        let FaultyAction { game, rule, .. } = self.fault;
        if account.slip.kind == SlipKind::Stood {
            return format!(
                "if it happened so at the table, put the comment `; bgtool: allow {rule}` above it"
            );
        }
        let outcome = match account.halts_at {
            Some(halt) => format!("the game is legal up to {}", name_action(self.checked, game, halt)),
            None if self.is_only_fault => "the rest of the game is legal".into(),
            None => "the rest of the game fits".into(),
        };
        let has_shifted = account.slip.changes.iter().any(|change| change.kind == ChangeKind::SwapSides);
        let shift = if has_shifted { ", and the columns have shifted since" } else { "" };
        format!("if {}{shift}, {outcome}", self.condition(&account.slip))
    }

    fn condition(&self, slip: &Slip) -> String {
        let game = self.fault.game;
        let place = name_action(self.checked, game, slip.action());
        let old = &self.checked.record().games[game].actions[slip.action()].kind;
        if slip.kind == SlipKind::MissingRow {
            let or_near = if self.is_place_unsure { " or near it" } else { "" };
            return format!("a row, with a turn of each player, is missing before {place}{or_near}");
        }
        for change in &slip.changes {
            if let ChangeKind::InsertBefore(player, new) = &change.kind {
                let place = name_action(self.checked, game, change.action);
                let example = if self.is_one_of_many { "such as " } else { "" };
                let name = self.checked.name(*player);
                return format!("a turn of {name} is missing before {place}, {example}{}", whole_text(new));
            }
        }
        match (slip.kind, &slip.changes[0].kind) {
            (SlipKind::SwappedCells, _) => format!("the two plays of {place} are in each other's column"),
            (SlipKind::RepeatedAction, _) => format!("{place} only repeats what stands before it"),
            (_, ChangeKind::Replace(new)) if slip.action() != self.fault.action => {
                let text = if new.roll() == old.roll() { moves_text } else { whole_text };
                format!("{place} was {} instead of {}", text(new), text(old))
            }
            (kind, ChangeKind::Replace(new)) => replacement(kind, old, new),
            (_, ChangeKind::Reseat(player)) => format!("this was {}'s turn", self.checked.name(*player)),
            _ => written_by_mistake(old),
        }
    }
}

/// The condition that the faulty action itself was `new`.
fn replacement(kind: SlipKind, old: &ActionKind, new: &ActionKind) -> String {
    let moves = moves_text(new);
    match (kind, new.roll()) {
        (SlipKind::Die, Some(roll)) => format!("the roll was {roll}"),
        (SlipKind::DieAndPoint | SlipKind::WholeTurn, Some(roll)) => {
            format!("the roll was {roll} and the play {moves}")
        }
        (SlipKind::Mirrored, _) => {
            format!("the points are counted from the other side, and the play was {moves}")
        }
        (SlipKind::Copied, _) => format!("these moves are copied from above, and the play was {moves}"),
        _ if old.roll().is_some() => format!("the play was {moves}"),
        _ => format!("this was `{}`", whole_text(new)),
    }
}
