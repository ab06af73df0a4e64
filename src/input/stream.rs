//! A window on an input, so that only the match being read is in memory.

use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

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

    /// Reads ahead until a whole line is pending at `offset`. Returns where the last whole line ends, which is
    /// `offset` only at the end of the input.
    pub fn whole_lines(&mut self, offset: usize) -> Result<usize, ReadError> {
        while !self.exhausted {
            let rest = &self.pending()[offset..];
            // A CR at the very end may be half of a CRLF.
            if let Some(end) = memchr::memrchr2(b'\n', b'\r', rest.strip_suffix(b"\r").unwrap_or(rest)) {
                return Ok(offset + end + 1);
            }
            Limit::Line.check(rest.len().saturating_sub(1), || {
                Some(self.next_line + count_lines(&self.pending()[..offset]))
            })?;
            Limit::Match.check(offset, || Some(self.next_line))?;
            self.read_more()?;
        }
        Ok(self.pending().len())
    }

    /// Takes the first `length` pending bytes.
    pub fn take_text(&mut self, length: usize) -> Text {
        let bytes = &self.pending()[..length];
        let ((content, narrow), lines) = (decode(bytes), count_lines(bytes));
        let text = Text::new(content.into_owned(), self.wide.unwrap_or(narrow), self.next_line, self.origin);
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

fn count_lines(bytes: &[u8]) -> usize {
    let lone_returns = memchr::memchr_iter(b'\r', bytes).filter(|&at| bytes.get(at + 1) != Some(&b'\n'));
    memchr::memchr_iter(b'\n', bytes).count() + lone_returns.count()
}
