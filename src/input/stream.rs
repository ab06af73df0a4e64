//! A window on an input, so that only the match being read is in memory.

use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::text::line_end;
use super::{Encoding, Limit, ReadError, Text, decode};

const READ_AHEAD: usize = 64 << 10;

/// Bytes waiting to be taken. UTF-16 has become UTF-8, so that line ends and digits are always ASCII.
pub struct Stream<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    taken: usize,
    exhausted: bool,
    wide: Option<Encoding>,
    next_line: usize,
    origin: usize,
}

impl<'a> Stream<'a> {
    pub fn new(source: impl Read + 'a) -> io::Result<Self> {
        let source = Box::new(source);
        let mut stream = Self {
            source,
            buffer: Vec::new(),
            taken: 0,
            exhausted: false,
            wide: None,
            next_line: 1,
            origin: 0,
        };
        stream.read_more()?;
        if let Some((wide, mark)) = Encoding::wide(&stream.buffer) {
            let whole = Cursor::new(stream.buffer.split_off(mark)).chain(stream.source);
            let encoding =
                if wide == Encoding::Utf16Le { encoding_rs::UTF_16LE } else { encoding_rs::UTF_16BE };
            let source = Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(whole));
            stream = Self {
                source,
                buffer: Vec::new(),
                exhausted: false,
                wide: Some(wide),
                origin: mark,
                ..stream
            };
            stream.read_more()?;
        }
        Ok(stream)
    }

    /// What has been read ahead and not yet taken.
    pub fn pending(&self) -> &[u8] {
        &self.buffer[self.taken..]
    }

    fn read_more(&mut self) -> io::Result<()> {
        self.buffer.drain(..std::mem::take(&mut self.taken));
        self.buffer.reserve(READ_AHEAD);
        self.exhausted =
            (&mut self.source).take(READ_AHEAD as u64).read_to_end(&mut self.buffer)? < READ_AHEAD;
        Ok(())
    }

    /// The pending line at `offset`, which has `index` lines before it, and the offset of the next.
    #[inline]
    pub fn line(&mut self, offset: usize, index: usize) -> Result<Option<(&[u8], usize)>, ReadError> {
        let (length, whole) = loop {
            let rest = &self.pending()[offset..];
            let (length, whole) = line_end(rest).unwrap_or((rest.len(), rest.len()));
            Limit::Line.check(length, || Some(self.next_line + index))?;
            // A line that ends with the buffer may go on, and a CR there may be half of a CRLF.
            if whole < rest.len() || self.exhausted {
                break (length, whole);
            }
            Limit::Match.check(offset, || Some(self.next_line))?;
            self.read_more()?;
        };
        Ok((whole > 0).then(|| (&self.pending()[offset..offset + length], offset + whole)))
    }

    /// Takes the first `length` pending bytes, which hold `lines` lines.
    pub fn take_text(&mut self, length: usize, lines: usize) -> Text {
        let (content, narrow) = decode(&self.pending()[..length]);
        let encoding = self.wide.unwrap_or(narrow);
        let text = Text::new(content.into_owned(), encoding, self.next_line, self.origin);
        self.origin += self.wide.map_or(length, |wide| wide.original_length(&text.content));
        self.taken += length;
        self.next_line += lines;
        text
    }

    /// Reads to the end, for the formats that are not split into lines.
    pub fn read_to_end(&mut self) -> Result<(), ReadError> {
        while !self.exhausted {
            self.read_more()?;
            Limit::Match.check(self.pending().len(), || None)?;
        }
        Ok(())
    }
}
