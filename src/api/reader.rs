//! Reading matches from bytes that are not in a file.

use std::io::Read;
use std::marker::PhantomData;
use std::sync::Arc;

use crate::checked::{CheckedMatch, Unchecked};
use crate::format::{Format, Hints, Piece, Pieces};
use crate::input::ReadError;
use crate::replay::Detail;

/// Cuts an input into [`Document`]s, so that a text file of any size is held one match at a time.
pub struct Reader<'a> {
    name: Arc<str>,
    documents: Pieces<'a>,
    read: usize,
}

impl<'a> Reader<'a> {
    /// Tells the format and the encoding from the content. `name` is the `path` of the findings.
    ///
    /// # Errors
    ///
    /// If `source` fails, or shows no sign of a game record.
    pub fn new(name: &str, source: impl Read + 'a) -> Result<Self, ReadError> {
        Ok(Self { name: name.into(), documents: Pieces::open(source, Hints::default())?, read: 0 })
    }

    /// The format of the input.
    pub fn format(&self) -> Format {
        self.documents.format()
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Document, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let document = self.documents.next()?;
        self.read += 1;
        Some(document.map(|content| Document {
            name: self.name.clone(),
            first: self.read,
            content: content.into(),
        }))
    }
}

/// A piece of an input: one match of a `.mat` or plain file, or the whole of any other.
#[derive(Debug)]
pub struct Document {
    name: Arc<str>,
    first: usize,
    content: Arc<Piece>,
}

impl Document {
    /// The matches as written.
    ///
    /// # Errors
    ///
    /// If the document is corrupt, has no game, or passes a [`crate::Limit`].
    pub fn matches(&self) -> Result<Vec<Match<'_>>, ReadError> {
        let matches = Unchecked::all_in(self.content.clone(), self.name.clone(), self.first);
        matches.map(|unchecked| Ok(Match(unchecked?, PhantomData))).collect()
    }
}

/// A match or money session that has been read, but not judged.
#[derive(Debug)]
pub struct Match<'a>(Unchecked, PhantomData<&'a Document>);

impl Match<'_> {
    /// Replays the match.
    pub fn check(&self) -> CheckedMatch {
        self.0.clone().check(Detail::Turns)
    }
}

/// Another name for [`CheckedMatch`].
pub type Checked<'a> = CheckedMatch;
