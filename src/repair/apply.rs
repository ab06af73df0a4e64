//! Makes edits in the bytes of the input, in its own encoding, and leaves every other byte as it is.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Edit;
use crate::input::Text;

/// Edits to one text that do not overlap, by where they start.
#[derive(Default)]
pub struct Patch(BTreeMap<usize, Edit>);

impl Patch {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds all the edits, or none if one of them cannot be encoded or touches text that is already being changed.
    pub fn add(&mut self, text: &Text, edits: &[Edit]) -> bool {
        let fits = edits.iter().all(|Edit { span, new }| {
            let previous = self.0.range(..span.end().max(span.start() + 1)).next_back();
            previous.is_none_or(|(&start, edit)| edit.span.end() <= span.start() && start != span.start())
                && text.encode(new).is_some()
        });
        self.0.extend(edits.iter().filter(|_| fits).map(|edit| (edit.span.start(), edit.clone())));
        fits
    }

    /// The input's own bytes, with the edits made.
    pub fn bytes(&self, text: &Text) -> Vec<u8> {
        self.made_in(text.original(), |edit| {
            (text.original_range(edit.span.range()), text.encode(&edit.new).unwrap_or_default())
        })
    }

    /// The decoded text, with the edits made.
    pub fn text(&self, text: &Text) -> String {
        let bytes =
            self.made_in(text.content.as_bytes(), |edit| (edit.span.range(), edit.new.clone().into()));
        String::from_utf8_lossy(&bytes).into()
    }

    fn made_in(&self, old: &[u8], place: impl Fn(&Edit) -> (Range<usize>, Vec<u8>)) -> Vec<u8> {
        let (mut bytes, mut copied) = (Vec::with_capacity(old.len()), 0);
        for (range, new) in self.0.values().map(place) {
            bytes.extend(old.get(copied..range.start).unwrap_or_default());
            bytes.extend(new);
            copied = copied.max(range.end);
        }
        bytes.extend(old.get(copied..).unwrap_or_default());
        bytes
    }
}
