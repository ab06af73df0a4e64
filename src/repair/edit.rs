//! Asks a record's format for the edits that make a list of changes.

use crate::checked::CheckedMatch;
use crate::format::Site;
pub use crate::format::TextEdit;
use crate::recovery::{Change, ChangeKind};

/// The edits that make all of `changes`, or none if one of them cannot be made.
pub fn edits(checked: &CheckedMatch, game: usize, changes: &[Change]) -> Vec<TextEdit> {
    let Some(text) = checked.text() else { return Vec::new() };
    let Some(editor) = checked.format().editor() else { return Vec::new() };
    let record = checked.record();
    let game = &record.games[game];
    let removals = changes.iter().filter(|change| change.kind == ChangeKind::Remove);
    let removed: Vec<usize> = removals.map(|change| change.action).collect();
    let edit = |change: &Change| {
        if change.action >= game.actions.len() {
            return None;
        }
        let site = Site { text, record, game, index: change.action };
        match &change.kind {
            ChangeKind::Replace(kind) => editor.replace(site, kind),
            ChangeKind::Remove => editor.remove(site, &removed),
            ChangeKind::Reseat(player) => editor.reseat(site, *player),
            ChangeKind::InsertBefore(player, kind) => editor.insert_before(site, *player, kind),
            ChangeKind::SwapSides | ChangeKind::Stand => None,
        }
    };
    let mut edits: Vec<TextEdit> = changes.iter().map(edit).collect::<Option<_>>().unwrap_or_default();
    // Both actions of a deleted row give the same edit.
    edits.dedup();
    edits
}
