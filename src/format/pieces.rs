//! Cuts an input into pieces that can be read on their own: one match each, where the format has lines.

use std::io::Read;

use super::boundary::Boundary;
use super::{Format, bgammon, directive, gnubg_text, ids, json, mat, plain, proof, sgf, sniff, xg};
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
    /// A piece of text that comes from no file.
    pub fn of_text(format: Format, text: String) -> Self {
        Self { format, body: Body::Text(text.into()) }
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// The decoded text, or `None` for binary input.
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
        let mut records = Vec::new();
        let mut next = Some(0);
        while let Some(from) = next {
            let (some, more) = self.records_from(from)?;
            records.extend(some);
            next = more;
        }
        Ok(records)
    }

    /// Some records, starting at 0 or at an offset that an earlier call returned, and the offset of any more.
    pub fn records_from(&self, from: usize) -> Result<(Vec<Record<'_>>, Option<usize>), ReadError> {
        let (mut records, more) = match &self.body {
            Body::Binary(bytes) => (vec![xg::read(bytes)?], None),
            Body::Text(text) => match self.format {
                Format::Mat => (vec![mat::read(text)?], None),
                Format::Plain => (vec![plain::read(text)?], None),
                Format::Sgf => sgf::read(text, from)?,
                Format::Xg => (vec![xg::read(text.original())?], None),
                Format::Json => (json::read(text)?, None),
                Format::Ids => (ids::read(text)?, None),
                Format::Gnubg => (gnubg_text::read(text)?, None),
                Format::Bgammon => (bgammon::read(text)?, None),
            },
        };
        if records.is_empty() || records.iter().any(|record| record.games.is_empty()) {
            let last_line = if self.format.is_line_based() { self.line(usize::MAX) } else { None };
            return Err(ReadError::malformed(last_line, "the match has no game"));
        }
        for record in &mut records {
            record.compose_names();
            record.games.iter_mut().for_each(directive::read_ending);
            self.check_limits(record)?;
        }
        Ok((records, more))
    }

    fn line(&self, offset: usize) -> Option<usize> {
        self.text().map(|text| text.line_number(offset))
    }

    /// Fails if the record is too large, or is of a game that bgtool does not know.
    fn check_limits(&self, record: &Record<'_>) -> Result<(), ReadError> {
        Limit::Games.check(record.games.len(), || None)?;
        Limit::Tags.check(record.tags.len(), || None)?;
        if record.length > LARGEST_NUMBER {
            return Err(ReadError::malformed(None, format!("{} is no match length", record.length)));
        }
        if let Err(name) = record.variant() {
            return Err(ReadError::malformed(None, format!("the variant {name:?} is not supported")));
        }
        for game in &record.games {
            Limit::Actions.check(game.actions.len(), || self.line(game.span.start()))?;
        }
        Ok(())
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

    /// Opens a file that was only found in a folder or an archive, under a name that does not promise a record.
    pub fn open_found(source: impl Read + 'a, hints: Hints) -> Result<Self, ReadError> {
        let pieces = Self::open(source, hints)?;
        if hints.format.is_none() && pieces.format.is_line_based() {
            proof::require(pieces.stream.pending(), pieces.stream.preview())?;
        }
        Ok(pieces)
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
            Format::Sgf => Body::Text(sgf::decode(&mut self.stream)),
            _ => Body::Text(self.stream.take_text(length, None)),
        })
    }

    fn one_match(&mut self) -> Result<Body, ReadError> {
        let mut boundary = Boundary::new(self.format, self.stream.preview());
        let mut searched = 0;
        let length = loop {
            let end = self.stream.whole_lines(searched)?;
            if end == searched {
                self.finished = true;
                break end;
            }
            if let Some(length) = boundary.find(&self.stream.pending()[..end], searched) {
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
