//! A window on an input, so that only the match being read is in memory.

use std::io::{self, Read};

use encoding_rs::Decoder;

use super::{Encoding, Limit, ReadError, Text, decode};

const READ_AHEAD: usize = 64 << 10;

/// Bytes waiting to be taken. UTF-16 has become UTF-8, so that line ends and digits are always ASCII.
pub struct Stream<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    taken: usize,
    exhausted: bool,
    /// By the input's first bytes or by the user.
    stated: Option<Encoding>,
    /// For UTF-16: its decoder, and the pending bytes as they were read.
    wide: Option<(Decoder, Vec<u8>)>,
    next_line: usize,
    /// How many pending bytes have had their lines counted, and those lines.
    counted: (usize, usize),
}

impl<'a> Stream<'a> {
    pub fn new(source: impl Read + 'a, stated: Option<Encoding>) -> io::Result<Self> {
        let mut stream = Self {
            source: Box::new(source),
            buffer: Vec::new(),
            taken: 0,
            exhausted: false,
            stated: None,
            wide: None,
            next_line: 1,
            counted: (0, 0),
        };
        stream.read_more()?;
        let marked = Encoding::of_start(&stream.buffer);
        // The UTF-8 mark speaks only for its own match: files of any encoding may be joined on after it.
        stream.stated = marked.or(stated).filter(|_| marked != Some(Encoding::UTF_8));
        stream.wide = stream
            .stated
            .filter(|encoding| encoding.is_utf_16())
            .map(|encoding| (encoding.0.new_decoder_without_bom_handling(), Vec::new()));
        stream.narrow(0);
        Ok(stream)
    }

    /// What has been read ahead and not yet taken.
    pub fn pending(&self) -> &[u8] {
        &self.buffer[self.taken..]
    }

    fn read_more(&mut self) -> io::Result<()> {
        self.buffer.drain(..std::mem::take(&mut self.taken));
        self.buffer.reserve(READ_AHEAD);
        let start = self.buffer.len();
        self.exhausted =
            (&mut self.source).take(READ_AHEAD as u64).read_to_end(&mut self.buffer)? < READ_AHEAD;
        self.narrow(start);
        Ok(())
    }

    /// Turns the buffer from `start` on into UTF-8, if it is UTF-16.
    fn narrow(&mut self, start: usize) {
        let Some((decoder, original)) = &mut self.wide else { return };
        let new = self.buffer.split_off(start);
        let mut text = String::with_capacity(2 * new.len() + 16);
        let _ = decoder.decode_to_string(&new, &mut text, self.exhausted);
        self.buffer.extend(text.as_bytes());
        original.extend(new);
    }

    /// Reads ahead until a whole line is pending at `offset`. Returns where the last whole line ends, which is
    /// `offset` only at the end of the input.
    pub fn whole_lines(&mut self, offset: usize) -> Result<usize, ReadError> {
        if offset > Limit::Lines.most().max(self.counted.0) {
            self.counted = (offset, self.counted.1 + count_lines(&self.pending()[self.counted.0..offset]));
            Limit::Lines.check(self.counted.1, || Some(self.next_line))?;
        }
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

    /// Takes the first `length` pending bytes. `declared` is the encoding that they name for themselves.
    pub fn take_text(&mut self, length: usize, declared: Option<Encoding>) -> Text {
        let bytes = &self.buffer[self.taken..][..length];
        let is_utf_8 = self.wide.is_some() || bytes.starts_with("\u{feff}".as_bytes());
        let (content, encoding) =
            decode(bytes, is_utf_8.then_some(Encoding::UTF_8).or(self.stated).or(declared));
        let (encoding, original) = match self.wide.as_mut().zip(self.stated) {
            Some(((_, original), wide)) => {
                let length = original.len().min(2 * content.encode_utf16().count());
                (wide, Some(original.drain(..length).collect()))
            }
            // Text that is borrowed has the bytes of the input.
            None => (encoding, (content.as_ptr() != bytes.as_ptr()).then(|| bytes.into())),
        };
        let text = Text::new(content.into_owned(), encoding, original, self.next_line);
        self.next_line += count_lines(bytes);
        (self.taken, self.counted) = (self.taken + length, (0, 0));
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
