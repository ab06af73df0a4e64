//! Edits plain notation.

use super::labels::Labels;
use crate::format::edit::{Edit, Editor, Site};
use crate::format::reword::Style;
use crate::format::words::action_text;
use crate::notation::Spelling;
use crate::record::{ActionKind, Span};
use crate::rules::Player;

pub struct PlainEditor;

impl Editor for PlainEditor {
    fn replace(&self, site: Site<'_>, kind: &ActionKind) -> Option<Edit> {
        let reworded = site.reworded(kind, Style::of(site.record, site.game, Spelling::WORDS));
        Some(Edit { span: site.action().span, new: reworded.or_else(|| fresh(site, kind))? })
    }

    fn remove(&self, site: Site<'_>, removed: &[usize]) -> Option<Edit> {
        if site.action().kind == ActionKind::Unreadable {
            return site.comment_out("# ");
        }
        site.remove_line(removed).or(Some(Edit::at(site.line().start..site.action().span.end(), "")))
    }

    fn reseat(&self, site: Site<'_>, player: Player) -> Option<Edit> {
        let before = &site.text.content[site.line().start..site.action().span.start()];
        let label = Labels::default().with_names(site.record.names().0).label_in(before)?;
        Some(Edit { span: Span::of(label, &site.text.content), new: player.colour().into() })
    }

    fn insert_before(&self, site: Site<'_>, player: Player, kind: &ActionKind) -> Option<Edit> {
        let line = format!("{} {}{}", player.colour(), fresh(site, kind)?, site.text.newline());
        Some(Edit::at(site.line().start..site.line().start, line))
    }
}

/// The text of a new action, without a label.
fn fresh(site: Site<'_>, kind: &ActionKind) -> Option<String> {
    Style::of(site.record, site.game, Spelling::WORDS)
        .new_roll(kind)
        .or_else(|| action_text(kind, Spelling::WORDS))
}
