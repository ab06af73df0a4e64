//! Asks a record's format for the edits that make a list of changes.

use crate::checked::CheckedMatch;
pub use crate::format::Edit;
use crate::format::Site;
use crate::recovery::{Change, ChangeKind};

/// The edits that make all of `changes`, or none if one of them cannot be made.
pub fn edits(checked: &CheckedMatch, game: usize, changes: &[Change]) -> Vec<Edit> {
    let Some((text, editor)) = checked.text().zip(checked.format().editor()) else { return Vec::new() };
    let (record, game) = (checked.record(), &checked.record().games[game]);
    let removals = changes.iter().filter(|change| change.kind == ChangeKind::Remove);
    let removed: Vec<usize> = removals.map(|change| change.action).collect();
    let edit = |&Change { action: index, kind: ref change }: &Change| {
        let site = (index < game.actions.len()).then_some(Site { text, record, game, index })?;
        match change {
            ChangeKind::Replace(kind) => editor.replace(site, kind),
            ChangeKind::Remove => editor.remove(site, &removed),
            ChangeKind::Reseat(player) => editor.reseat(site, *player),
            ChangeKind::InsertBefore(player, kind) => editor.insert_before(site, *player, kind),
            ChangeKind::SwapSides | ChangeKind::Stand => None,
        }
    };
    let mut edits: Vec<Edit> = changes.iter().map(edit).collect::<Option<_>>().unwrap_or_default();
    edits.dedup();
    edits
}
