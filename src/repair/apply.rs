//! Makes edits in the bytes of the input, in its own encoding, and leaves every other byte as it is.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Edit;
use crate::input::Text;

/// Edits that do not overlap, by where they start in the input.
#[derive(Default)]
pub struct Patch(BTreeMap<usize, (usize, Vec<u8>)>);

impl Patch {
    /// Adds all the edits, or none if one of them touches text that is already being changed.
    pub fn add(&mut self, text: &Text, edits: &[Edit]) -> bool {
        let in_input = |range: Range<usize>| text.origin() + range.start..text.origin() + range.end;
        let ranges: Vec<_> =
            edits.iter().map(|edit| in_input(text.original_range(edit.span.range()))).collect();
        let Some(encoded) = edits.iter().map(|edit| text.encode(&edit.new)).collect::<Option<Vec<_>>>()
        else {
            return false;
        };
        let is_free = |range: &Range<usize>| {
            let previous = self.0.range(..range.end.max(range.start + 1)).next_back();
            previous.is_none_or(|(&start, &(end, _))| end <= range.start && start != range.start)
        };
        let fits = ranges.iter().all(is_free);
        if fits {
            self.0
                .extend(ranges.into_iter().zip(encoded).map(|(range, new)| (range.start, (range.end, new))));
        }
        fits
    }

    pub fn applied(&self, original: &[u8]) -> Vec<u8> {
        let (mut bytes, mut copied) = (Vec::with_capacity(original.len()), 0);
        for (&start, (end, new)) in &self.0 {
            bytes.extend(original.get(copied..start).unwrap_or_default());
            bytes.extend(new);
            copied = copied.max(*end);
        }
        bytes.extend(original.get(copied..).unwrap_or_default());
        bytes
    }
}
