//! Keeps comments from turning into directives.

use std::borrow::Cow;

use crate::format::is_directive;
use crate::record::{Record, allowed_rules};

/// A line of a comment that is no directive where it stands must not become one where it is written.
pub fn disarm_comments(record: &mut Record<'_>) {
    let mut is_changed = false;
    for text in &mut record.comments {
        is_changed |= quote_directives(text, 0);
    }
    for comment in record.games.iter_mut().flat_map(|game| &mut game.comments) {
        // An `allow` comment in a game is a directive already, and stays one.
        let lines_to_keep = if allowed_rules(&comment.text).is_some() { 1 } else { 0 };
        is_changed |= quote_directives(&mut comment.text, lines_to_keep);
    }
    if is_changed {
        record.note_departure("changed: a comment that would become a directive is put in quotation marks");
    }
}

/// Returns whether any line after the first `lines_to_keep` had to be quoted.
fn quote_directives(text: &mut Cow<'_, str>, lines_to_keep: usize) -> bool {
    if !text.lines().skip(lines_to_keep).any(is_directive) {
        return false;
    }
    let quoted = |(index, line): (usize, &str)| {
        if index >= lines_to_keep && is_directive(line) { format!("\"{line}\"") } else { line.into() }
    };
    *text = text.lines().enumerate().map(quoted).collect::<Vec<_>>().join("\n").into();
    true
}
