//! What a line of a `.mat` says about where a match ends.

use super::line::{MatLine, classify, score_line};
use super::row;
use crate::format::detail::MatchDetail;
use crate::format::line::unquoted;
use crate::format::role::Role;
use crate::input::Preview;

/// Whether this is a length line. Tags and results also hold the word `match`, but their first byte rules them out.
pub fn opens_match(line: &[u8], preview: Preview) -> bool {
    !matches!(line.trim_ascii_start(), [b';' | b'W', ..]) && role(line, preview) == Role::Opening
}

#[inline]
pub fn role(line: &[u8], preview: Preview) -> Role {
    // The commonest lines show themselves by their first bytes.
    match line.iter().find(|byte| !matches!(byte, b' ' | b'0'..=b'9')) {
        _ if line.starts_with(b"; [") => return Role::Tag,
        _ if matches!(line, b"\n" | b"\r\n") => return Role::Blank,
        Some(b')') => return Role::Play,
        _ => {}
    }
    let decoded = preview.of(line);
    let text = unquoted(&decoded);
    match classify(text) {
        MatLine::Blank => Role::Blank,
        MatLine::Comment(text) if text.is_empty() || text.starts_with("XGID=") => Role::Trailer,
        MatLine::Comment(_) => Role::Remark,
        MatLine::Tag { .. } => Role::Tag,
        MatLine::Length(..) => Role::Opening,
        MatLine::Game(_) => Role::Game,
        MatLine::SetPosition(_) => Role::Play,
        MatLine::Other if MatchDetail::read(text).is_some() => Role::Tag,
        MatLine::Other if row::starts_like_a_row(text) || score_line(text).is_some() => Role::Play,
        MatLine::Other => Role::Remark,
    }
}
