//! Edits SGF: a move, or the points of a result.

use super::letters::move_property;
use crate::format::edit::{Editor, Site, TextEdit};
use crate::format::reword::with_number;
use crate::record::ActionKind;

pub struct SgfEditor;

impl Editor for SgfEditor {
    fn replace(&self, site: Site<'_>, kind: &ActionKind) -> Option<TextEdit> {
        let action = site.action();
        let new = match kind {
            ActionKind::Roll { dice, play } => move_property(action.seat.player()?, (*dice)?, &play.moves()),
            _ => with_number(site.record.text(action.span), kind.number()?)?,
        };
        Some(TextEdit { span: action.span, new })
    }
}
