//! Asks a record's format for the edits that make a list of changes.

use crate::checked::CheckedMatch;
pub use crate::format::Edit;
use crate::format::Site;
use crate::slips::{Amendment, Change};

/// The edits that make all of `amendments`, or none if one of them cannot be made.
pub fn edits(checked: &CheckedMatch, game: usize, amendments: &[Amendment]) -> Vec<Edit> {
    let Some((text, editor)) = checked.text().zip(checked.format().editor()) else { return Vec::new() };
    let (record, game) = (checked.record(), &checked.record().games[game]);
    let removals = amendments.iter().filter(|amendment| amendment.change == Change::Remove);
    let removed: Vec<usize> = removals.map(|amendment| amendment.action).collect();
    let edit = |&Amendment { action: index, ref change }: &Amendment| {
        let site = (index < game.actions.len()).then_some(Site { text, record, game, index })?;
        match change {
            Change::Replace(kind) => editor.replace(site, kind),
            Change::Remove => editor.remove(site, &removed),
            Change::Reseat(player) => editor.reseat(site, *player),
            Change::InsertBefore(player, kind) => editor.insert_before(site, *player, kind),
            Change::SwapSides | Change::Stand => None,
        }
    };
    let mut edits: Vec<Edit> = amendments.iter().map(edit).collect::<Option<_>>().unwrap_or_default();
    edits.dedup();
    edits
}
