//! Cuts an input into pieces that can be read on their own: one match each, where the format has lines.

use std::io::Read;

use super::boundary::Boundary;
use super::{Format, ids, json, mat, plain, sgf, sniff, xg};
use crate::input::{Encoding, Limit, ReadError, Stream, Text};
use crate::notation::lex::LARGEST_NUMBER;
use crate::record::Record;

/// What the user says about an input, in place of what its content suggests.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hints {
    pub format: Option<Format>,
    pub encoding: Option<Encoding>,
}

/// A piece of an input that holds whole matches.
#[derive(Debug)]
pub struct Piece {
    format: Format,
    body: Body,
}

#[derive(Debug)]
enum Body {
    Text(Text),
    Binary(Vec<u8>),
}

impl Piece {
    /// Text that comes from no file.
    pub fn of_text(format: Format, text: String) -> Self {
        Self { format, body: Body::Text(text.into()) }
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// `None` for binary input.
    pub fn text(&self) -> Option<&Text> {
        match &self.body {
            Body::Text(text) => Some(text),
            Body::Binary(_) => None,
        }
    }

    /// The bytes that the piece was cut from. Those of all pieces together are the input.
    pub fn original(&self) -> &[u8] {
        match &self.body {
            Body::Text(text) => text.original(),
            Body::Binary(bytes) => bytes,
        }
    }

    pub fn size(&self) -> usize {
        self.original().len()
    }

    pub fn records(&self) -> Result<Vec<Record<'_>>, ReadError> {
        let (mut records, mut more) = self.records_from(0)?;
        while let Some(from) = more {
            let later;
            (later, more) = self.records_from(from)?;
            records.extend(later);
        }
        Ok(records)
    }

    /// Some records, starting at 0 or at an offset that an earlier call returned, and the offset of any more.
    pub fn records_from(&self, from: usize) -> Result<(Vec<Record<'_>>, Option<usize>), ReadError> {
        let mut more = None;
        let mut records = match (&self.body, self.format) {
            (Body::Binary(bytes), _) => vec![xg::read(bytes)?],
            (Body::Text(text), Format::Sgf) => {
                let records;
                (records, more) = sgf::read(text, from)?;
                records
            }
            (Body::Text(text), Format::Json) => json::read(text)?,
            (Body::Text(text), Format::Ids) => ids::read(text)?,
            (Body::Text(text), Format::Plain) => vec![plain::read(text)?],
            (Body::Text(text), _) => vec![mat::read(text)?],
        };
        let line = |offset: usize| self.text().map(|text| text.line_number(offset));
        if records.is_empty() || records.iter().any(|record| record.games.is_empty()) {
            let end = line(usize::MAX).filter(|_| self.format.is_line_based());
            return Err(ReadError::malformed(end, "the match has no game"));
        }
        for record in &mut records {
            record.compose_names();
            Limit::Games.check(record.games.len(), || None)?;
            Limit::Tags.check(record.tags.len(), || None)?;
            if record.length > LARGEST_NUMBER {
                return Err(ReadError::malformed(None, format!("{} is no match length", record.length)));
            }
            record.variant().map_err(|name| {
                ReadError::malformed(None, format!("the variant {name:?} is not supported"))
            })?;
            record
                .games
                .iter()
                .try_for_each(|game| Limit::Actions.check(game.actions.len(), || line(game.span.start())))?;
        }
        Ok((records, more))
    }
}

/// The pieces of one input, in order. An error is the last item.
pub struct Pieces<'a> {
    stream: Stream<'a>,
    format: Format,
    finished: bool,
}

impl<'a> Pieces<'a> {
    /// Tells the format from the content, unless one is forced.
    pub fn open(source: impl Read + 'a, hints: Hints) -> Result<Self, ReadError> {
        let mut stream = Stream::new(source, hints.encoding)?;
        if stream.pending().is_empty() {
            return Err(ReadError::NotARecord("it is empty".into()));
        }
        let format = hints.format.map_or_else(|| sniff::format(&mut stream), Ok)?;
        Ok(Self { stream, format, finished: false })
    }

    pub fn format(&self) -> Format {
        self.format
    }

    fn whole(&mut self) -> Result<Body, ReadError> {
        self.finished = true;
        self.stream.read_to_end()?;
        let length = self.stream.pending().len();
        Ok(match self.format {
            Format::Xg => Body::Binary(self.stream.pending().into()),
            Format::Sgf => Body::Text(self.stream.take_text(length, sgf::charset(self.stream.pending()))),
            _ => Body::Text(self.stream.take_text(length, None)),
        })
    }

    fn one_match(&mut self) -> Result<Body, ReadError> {
        let (mut boundary, mut searched) = (Boundary::new(self.format), 0);
        let length = loop {
            let end = self.stream.whole_lines(searched)?;
            self.finished = end == searched;
            if let Some(length) =
                boundary.find(&self.stream.pending()[..end], searched).or(self.finished.then_some(end))
            {
                break length;
            }
            searched = end;
        };
        let text = self.stream.take_text(length, None);
        text.check_lines()?;
        Ok(Body::Text(text))
    }
}

impl Iterator for Pieces<'_> {
    type Item = Result<Piece, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        let body = if self.format.is_line_based() { self.one_match() } else { self.whole() };
        self.finished |= body.is_err();
        Some(body.map(|body| Piece { format: self.format, body }))
    }
}
