//! Reading, checking and writing matches.

use std::io::Read;
use std::sync::Arc;

use crate::convert::{Needs, Notation, complete, restate};
use crate::format::{self, Format, Hints, Pieces, Target, Writer, tidy};
use crate::input::ReadError;
use crate::record::Record;
use crate::repair::{Subject, suggest};
use crate::replay::{Detail, Replayed, replay};
use crate::report::MatchView;
use crate::report::finding::Finding;
use crate::stats::MatchSummary;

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
        Some(document.map(|content| Document { name: self.name.clone(), first: self.read, content }))
    }
}

/// A piece of an input: one match of a `.mat` or plain file, or the whole of any other.
#[derive(Debug)]
pub struct Document {
    name: Arc<str>,
    first: usize,
    content: format::Piece,
}

impl Document {
    /// The matches as written. They borrow their text from the document.
    ///
    /// # Errors
    ///
    /// If the document is corrupt, has no game, or passes a [`crate::Limit`].
    pub fn matches(&self) -> Result<Vec<Match<'_>>, ReadError> {
        let records = self.content.records()?.into_iter();
        Ok(records
            .zip(self.first..)
            .map(|(record, number)| Match { document: self, number, record })
            .collect())
    }
}

/// A match or money session that has been read, but not judged.
#[derive(Debug)]
pub struct Match<'a> {
    document: &'a Document,
    number: usize,
    record: Record<'a>,
}

impl Match<'_> {
    /// Replays the match.
    pub fn check(&self) -> Checked<'_> {
        Checked { source: self, replayed: replay(&self.record, Detail::Turns) }
    }
}

/// A match that has been replayed.
#[derive(Debug)]
pub struct Checked<'a> {
    source: &'a Match<'a>,
    replayed: Replayed,
}

/// A match in another format.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Converted {
    /// The whole file.
    pub text: String,
    /// What the format could not hold, for people to read.
    pub losses: Vec<String>,
}

impl Checked<'_> {
    /// Whether the match has no errors. It may have warnings.
    pub fn is_valid(&self) -> bool {
        self.replayed.errors().next().is_none()
    }

    /// In the order of the record. Each call searches anew for the suggestions.
    pub fn findings(&self) -> Vec<Finding> {
        let Match { document, number, record } = self.source;
        let subject = Subject {
            record,
            replayed: &self.replayed,
            format: document.content.format(),
            text: document.content.text(),
        };
        let view = MatchView { path: &document.name, number: *number, subject };
        self.replayed
            .findings
            .iter()
            .zip(suggest(&view.subject))
            .map(|(finding, suggestions)| Finding::of(&view, finding, &suggestions))
            .collect()
    }

    /// The players, the score and each game.
    pub fn summary(&self) -> MatchSummary {
        MatchSummary::of(&self.source.record, &self.replayed.timeline)
    }

    /// The match in the format `target`, errors and all.
    pub fn convert(&self, target: Target) -> Converted {
        let mut writer = Writer::new(target);
        writer.add(&complete(&self.source.record, &self.replayed, Needs::of(target, None)));
        let (text, losses) = writer.finish();
        Converted { text, losses }
    }

    /// The text as `bgtool fmt` prints it, or `None` unless it is `.mat` or plain.
    pub fn tidy(&self) -> Option<String> {
        let format = self.source.document.content.format();
        format
            .is_line_based()
            .then(|| tidy(&restate(&self.source.record, &self.replayed, Notation::usual_in(format)), format))
    }
}
