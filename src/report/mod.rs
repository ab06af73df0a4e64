//! Tables, JSON, snippets and drawings. They show what was decided elsewhere, and decide nothing.

pub mod board;
mod chart;
pub mod check;
mod dice;
pub mod diff;
mod facts;
pub mod finding;
pub mod listing;
pub mod moves;
pub mod patch;
pub mod positions;
pub mod rules;
pub mod schema;
pub mod show;
pub mod snippet;
mod state;
pub mod stats;
pub mod summary;
pub mod svg;
mod table;
pub mod text;

use crate::record::Span;
use crate::repair::Subject;

/// A replayed match, and where it was read.
pub struct MatchView<'a> {
    pub path: &'a str,
    /// Its place in the file, from 1.
    pub number: usize,
    pub subject: Subject<'a>,
}

impl MatchView<'_> {
    /// `None` for binary input.
    pub fn line(&self, span: Span) -> Option<usize> {
        self.subject.text.map(|text| text.line_number(span.start()))
    }

    /// The path, with the match's number from the second on.
    fn title(&self) -> String {
        let path = text::printable(self.path);
        if self.number > 1 { format!("{path}, match {}", self.number) } else { path.into() }
    }
}
