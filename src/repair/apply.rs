//! Makes edits in the bytes of the input, in its own encoding, and leaves every other byte as it is.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::Edit;
use crate::checked::CheckedMatch;
use crate::format::Piece;
use crate::input::{ReadError, Text};
use crate::replay::Detail;

/// The repairs that are chosen for a match's text. The text of an SGF or JSON file holds all its matches.
#[derive(Debug)]
pub struct Patch {
    piece: Arc<Piece>,
    /// By where they start. They never overlap.
    edits: BTreeMap<usize, Edit>,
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
    pub(crate) fn add_edits(&mut self, edits: &[Edit]) -> bool {
        let Some(text) = self.piece.text().filter(|_| !edits.is_empty()) else { return false };
        let fits = edits.iter().all(|Edit { span, new }| {
            let previous = self.edits.range(..span.end().max(span.start() + 1)).next_back();
            previous.is_none_or(|(&start, edit)| edit.span.end() <= span.start() && start != span.start())
                && text.encode(new).is_some()
        });
        self.edits.extend(edits.iter().filter(|_| fits).map(|edit| (edit.span.start(), edit.clone())));
        fits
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

    fn made_in(&self, old: &[u8], place: impl Fn(&Edit) -> (Range<usize>, Vec<u8>)) -> Vec<u8> {
        let (mut bytes, mut copied) = (Vec::with_capacity(old.len()), 0);
        for (range, new) in self.edits.values().map(place) {
            bytes.extend(old.get(copied..range.start).unwrap_or_default());
            bytes.extend(new);
            copied = copied.max(range.end);
        }
        bytes.extend(old.get(copied..).unwrap_or_default());
        bytes
    }
}
