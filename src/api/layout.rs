//! A checked match, laid out anew in its own format.

use crate::checked::CheckedMatch;
use crate::convert::{Notation, restate};
use crate::format::{RecordFile, tidy};

impl CheckedMatch {
    /// The text as `bgtool fmt` prints it, with the plays in `notation` or as the format usually has them.
    /// `None` unless the match is from a `.mat` or a plain file.
    pub fn tidy_in(&self, notation: impl Into<Option<Notation>>) -> Option<String> {
        if !self.format().is_line_based() {
            return None;
        }
        let notation = notation.into().unwrap_or(Notation::usual_in(self.format()));
        Some(tidy(&restate(self, notation), self.format()))
    }

    /// The bytes of the text that holds this match, as they are in its file. `None` for binary input.
    pub fn saved_bytes(&self) -> Option<Vec<u8>> {
        Some(self.text()?.original().into())
    }

    /// The bytes for `text` to take the place of the [saved ones](Self::saved_bytes), in the same
    /// encoding. `None` for binary input, or if some of its bytes fit no character and would be lost.
    pub fn encode_as_saved(&self, text: &str) -> Option<Vec<u8>> {
        self.text()?.rewritten(text)
    }
}

/// The JSON Schema of the files that [`Target::Json`](crate::Target::Json) stands for.
pub fn record_schema() -> schemars::Schema {
    schemars::schema_for!(RecordFile)
}
