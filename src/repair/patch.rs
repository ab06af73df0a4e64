//! Makes edits in the bytes of the input, in its own encoding, and leaves every other byte as it is.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::TextEdit;
use crate::checked::CheckedMatch;
use crate::format::Piece;
use crate::input::{ReadError, Text};
use crate::replay::Detail;

/// The repairs that are chosen for a match's text. The text of an SGF or JSON file holds all its matches.
#[derive(Debug)]
pub struct Patch {
    piece: Arc<Piece>,
    /// The edits, by the offset at which they start. They never overlap.
    edits: BTreeMap<usize, TextEdit>,
}

impl Patch {
    /// A patch for the text of `checked`, with no repairs yet.
    pub fn new(checked: &CheckedMatch) -> Self {
        Self { piece: checked.piece().clone(), edits: BTreeMap::new() }
    }

    /// Whether it changes nothing.
    pub fn is_empty(&self) -> bool {
        self.edits.is_empty()
    }

    /// Adds all the edits, or none if one of them cannot be encoded or touches text that is already being changed.
    pub(crate) fn add_edits(&mut self, edits: &[TextEdit]) -> bool {
        let Some(text) = self.piece.text() else { return false };
        let is_possible = |edit: &TextEdit| !self.touches_an_edit(edit) && text.encode(&edit.new).is_some();
        if edits.is_empty() || !edits.iter().all(is_possible) {
            return false;
        }
        self.edits.extend(edits.iter().map(|edit| (edit.span.start(), edit.clone())));
        true
    }

    fn touches_an_edit(&self, TextEdit { span, .. }: &TextEdit) -> bool {
        // An insertion has no length, but still claims the place where it starts.
        let previous = self.edits.range(..span.end().max(span.start() + 1)).next_back();
        previous.is_some_and(|(&start, edit)| edit.span.end() > span.start() || start == span.start())
    }

    /// The input's own bytes with the repairs made, in its own encoding.
    pub fn bytes(&self) -> Vec<u8> {
        let Some(text) = self.piece.text() else { return self.piece.original().into() };
        self.made_in(text.original(), |edit| {
            (text.original_range(edit.span.range()), text.encode(&edit.new).unwrap_or_default())
        })
    }

    /// The decoded text before the repairs and after them, or `None` for binary input.
    pub fn texts(&self) -> Option<(&str, String)> {
        let Text { content, .. } = self.piece.text()?;
        let new = self.made_in(content.as_bytes(), |edit| (edit.span.range(), edit.new.clone().into()));
        Some((content, String::from_utf8_lossy(&new).into()))
    }

    /// Checks the repaired text anew, and counts its errors. `None` for binary input.
    pub fn errors_left(&self) -> Option<Result<usize, ReadError>> {
        let matches = CheckedMatch::all_in_text("", self.piece.format(), self.texts()?.1, Detail::Games);
        Some(matches.map(|repaired| Ok(repaired?.errors())).sum())
    }

    /// `old` with the edits made. `place` gives the bytes of `old` that an edit replaces, and its new bytes.
    fn made_in(&self, old: &[u8], place: impl Fn(&TextEdit) -> (Range<usize>, Vec<u8>)) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(old.len());
        let mut copied = 0;
        for (range, new) in self.edits.values().map(place) {
            bytes.extend(old.get(copied..range.start).unwrap_or_default());
            bytes.extend(new);
            copied = copied.max(range.end);
        }
        bytes.extend(old.get(copied..).unwrap_or_default());
        bytes
    }
}
