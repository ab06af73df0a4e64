//! A window on an input, so that only the match being read is in memory.

use std::io::{self, Read};

use encoding_rs::Decoder;

use super::encoding::{UTF_8_MARK, decode};
use super::{Encoding, Limit, Preview, ReadError, Text};

const READ_AHEAD: usize = 64 << 10;

/// The bytes of an input that have been read ahead. They are decoded when they are taken, a match at a time,
/// because files of different encodings may have been joined.
pub struct Stream<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    /// The bytes at the start of `buffer` that have been taken already. The rest are pending.
    taken: usize,
    is_exhausted: bool,
    /// The encoding that the user named.
    stated: Option<Encoding>,
    utf_16: Option<Utf16>,
    /// The number of the first pending line.
    next_line: usize,
    /// How many of the pending bytes have been searched for line ends.
    counted_bytes: usize,
    counted_lines: usize,
}

/// UTF-16 becomes UTF-8 as it enters the buffer, so that line ends and digits are ASCII in every input.
struct Utf16 {
    encoding: Encoding,
    decoder: Decoder,
    /// The pending bytes as they were read.
    original: Vec<u8>,
}

impl<'a> Stream<'a> {
    pub fn new(source: impl Read + 'a, stated: Option<Encoding>) -> io::Result<Self> {
        let mut stream = Self {
            source: Box::new(source),
            buffer: Vec::new(),
            taken: 0,
            is_exhausted: false,
            stated: stated.filter(|encoding| !encoding.is_utf_16()),
            utf_16: None,
            next_line: 1,
            counted_bytes: 0,
            counted_lines: 0,
        };
        stream.read_more()?;
        if let Some(encoding) = Encoding::of_start(&stream.buffer).or(stated)
            && encoding.is_utf_16()
        {
            let decoder = encoding.0.new_decoder_without_bom_handling();
            stream.utf_16 = Some(Utf16 { encoding, decoder, original: Vec::new() });
            stream.convert_utf_16(0);
        }
        Ok(stream)
    }

    /// What has been read ahead and not yet taken.
    pub fn pending(&self) -> &[u8] {
        &self.buffer[self.taken..]
    }

    /// How to look at the lines of the next match before it is taken.
    pub fn preview(&self) -> Preview {
        Preview(self.known_encoding())
    }

    /// The encoding of the next match in the buffer, if a mark or the user has said what it is.
    fn known_encoding(&self) -> Option<Encoding> {
        // The UTF-8 mark speaks only for its own match, since a file of any encoding may be joined on after it.
        let is_utf_8 = self.utf_16.is_some() || self.pending().starts_with(UTF_8_MARK);
        if is_utf_8 { Some(Encoding::UTF_8) } else { self.stated }
    }

    fn read_more(&mut self) -> io::Result<()> {
        self.buffer.drain(..std::mem::take(&mut self.taken));
        self.buffer.reserve(READ_AHEAD);
        let start = self.buffer.len();
        let length = (&mut self.source).take(READ_AHEAD as u64).read_to_end(&mut self.buffer)?;
        self.is_exhausted = length < READ_AHEAD;
        self.convert_utf_16(start);
        Ok(())
    }

    /// Turns the buffer from `start` on into UTF-8, if the input is UTF-16.
    fn convert_utf_16(&mut self, start: usize) {
        let Some(utf_16) = &mut self.utf_16 else { return };
        let new = self.buffer.split_off(start);
        let mut text = String::with_capacity(2 * new.len() + 16);
        let _ = utf_16.decoder.decode_to_string(&new, &mut text, self.is_exhausted);
        self.buffer.extend(text.as_bytes());
        utf_16.original.extend(new);
    }

    /// Reads ahead until a whole line is pending at `offset`. Returns where the last whole line ends, which is
    /// `offset` only at the end of the input.
    pub fn whole_lines(&mut self, offset: usize) -> Result<usize, ReadError> {
        // A match with fewer bytes than the limit has lines needs no counting.
        if offset > Limit::Lines.most().max(self.counted_bytes) {
            self.counted_lines += count_lines(&self.pending()[self.counted_bytes..offset]);
            self.counted_bytes = offset;
            Limit::Lines.check(self.counted_lines, || Some(self.next_line))?;
        }
        while !self.is_exhausted {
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

    /// Takes and decodes the first `length` pending bytes. `declared` is the encoding that they name for themselves.
    pub fn take_text(&mut self, length: usize, declared: Option<Encoding>) -> Text {
        let bytes = &self.buffer[self.taken..][..length];
        let (content, encoding) = decode(bytes, self.known_encoding().or(declared));
        let text = if let Some(utf_16) = &mut self.utf_16 {
            let is_last = self.is_exhausted && self.taken + length == self.buffer.len();
            let original_length =
                if is_last { utf_16.original.len() } else { 2 * content.encode_utf16().count() };
            let original = utf_16.original.drain(..original_length.min(utf_16.original.len())).collect();
            Text::new(content.into_owned(), utf_16.encoding, Some(original), self.next_line)
        } else {
            let original = if content.as_ptr() == bytes.as_ptr() { None } else { Some(bytes.into()) };
            Text::new(content.into_owned(), encoding, original, self.next_line)
        };
        self.next_line += count_lines(bytes);
        self.taken += length;
        self.counted_bytes = 0;
        self.counted_lines = 0;
        text
    }

    /// Reads to the end, for the formats that are not cut into matches by their lines.
    pub fn read_to_end(&mut self) -> Result<(), ReadError> {
        while !self.is_exhausted {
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
