//! Decoded text that knows its lines, its columns and its place in the input.

use std::ops::Range;
use std::sync::OnceLock;

use super::encoding::origins;
use super::{Encoding, Limit, ReadError};

/// Characters are counted ahead in blocks, so that a column is found quickly even in a huge line.
const BLOCK: usize = 4096;

/// A line without its line end.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub start: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// The length of the first line of `bytes` without and with its LF, CRLF or CR, if it has one.
#[inline]
fn line_end(bytes: &[u8]) -> Option<(usize, usize)> {
    let end = memchr::memchr2(b'\n', b'\r', bytes)?;
    Some((end, end + if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 }))
}

/// The line that starts at `start`, and where the next one does.
#[inline]
pub fn next_line(text: &str, start: usize) -> Option<(Line<'_>, usize)> {
    let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
    let (length, whole) = line_end(rest.as_bytes()).unwrap_or((rest.len(), rest.len()));
    Some((Line { start, text: &rest[..length] }, start + whole))
}

pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    std::iter::successors(next_line(text, 0), |&(_, next)| next_line(text, next)).map(|(line, _)| line)
}

fn count_characters(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte & 0xc0 != 0x80).count()
}

/// A line and a column in characters, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    pub line: usize,
    pub column: usize,
}

/// A stretch of the input, decoded. Offsets are bytes into [`Text::content`].
#[derive(Debug)]
pub struct Text {
    pub content: String,
    /// The encoding of the input, or of its start if files were joined.
    encoding: Encoding,
    /// Each offset in the input's bytes at which another encoding takes over, with that encoding.
    later_encodings: Vec<(usize, Encoding)>,
    /// The input's bytes, unless they are those of `content`.
    original: Option<Vec<u8>>,
    /// For each byte of `content`, the offset in `original` that it came from.
    origins: OnceLock<Vec<u32>>,
    first_line: usize,
    line_starts: OnceLock<Vec<usize>>,
    characters_before_block: OnceLock<Vec<usize>>,
}

impl From<String> for Text {
    fn from(content: String) -> Self {
        Self::new(content, Encoding::UTF_8, None, 1)
    }
}

impl Text {
    pub(super) fn new(
        content: String,
        encoding: Encoding,
        original: Option<Vec<u8>>,
        first_line: usize,
    ) -> Self {
        Self {
            content,
            encoding,
            later_encodings: Vec::new(),
            original,
            origins: OnceLock::new(),
            first_line,
            line_starts: OnceLock::new(),
            characters_before_block: OnceLock::new(),
        }
    }

    /// Adds the text that follows in the input, which may have had another encoding.
    pub fn append(&mut self, later: &Self) {
        let last_encoding = self.later_encodings.last().map_or(self.encoding, |&(_, encoding)| encoding);
        if later.encoding != last_encoding {
            self.later_encodings.push((self.original().len(), later.encoding));
        }
        if self.original.is_some() || later.original.is_some() {
            let original = self.original.get_or_insert_with(|| self.content.as_bytes().into());
            original.extend(later.original());
        }
        self.content += &later.content;
        self.origins.take();
        self.line_starts.take();
        self.characters_before_block.take();
    }

    /// The number of the line that holds `offset`, and where that line starts.
    fn find_line(&self, offset: usize) -> (usize, usize) {
        let starts = self.line_starts.get_or_init(|| lines(&self.content).map(|line| line.start).collect());
        let index = starts.partition_point(|&start| start <= offset).saturating_sub(1);
        (self.first_line + index, starts.get(index).copied().unwrap_or(0))
    }

    pub fn line_number(&self, offset: usize) -> usize {
        self.find_line(offset).0
    }

    pub fn line_start(&self, offset: usize) -> usize {
        self.find_line(offset).1
    }

    pub fn line_at(&self, offset: usize) -> Line<'_> {
        let start = self.line_start(offset);
        Line { start, text: next_line(&self.content, start).map_or("", |(line, _)| line.text) }
    }

    pub fn locate(&self, offset: usize) -> Location {
        let (line, start) = self.find_line(offset);
        // A byte-order mark takes up no column.
        let mark = usize::from(offset > start && self.content[start..].starts_with('\u{feff}'));
        let characters = match &self.content.as_bytes()[start..offset] {
            short if short.len() < BLOCK => count_characters(short),
            _ => self.characters_before(offset) - self.characters_before(start),
        };
        Location { line, column: 1 + characters - mark }
    }

    fn characters_before(&self, offset: usize) -> usize {
        let bytes = self.content.as_bytes();
        let blocks = self.characters_before_block.get_or_init(|| {
            let totals = bytes.chunks(BLOCK).scan(0, |total, block| {
                *total += count_characters(block);
                Some(*total)
            });
            std::iter::once(0).chain(totals).collect()
        });
        blocks[offset / BLOCK] + count_characters(&bytes[offset - offset % BLOCK..offset])
    }

    /// Fails if a line passes the limit, both as it was read and as it is decoded.
    pub fn check_lines(&self) -> Result<(), ReadError> {
        if self.content.len() <= Limit::Line.most() {
            return Ok(());
        }
        for line in lines(&self.content).filter(|line| line.text.len() > Limit::Line.most()) {
            let length = self.original_range(line.start..line.end()).len();
            Limit::Line.check(length, || Some(self.line_number(line.start)))?;
        }
        Ok(())
    }

    /// The line end that the text uses.
    pub fn newline(&self) -> &str {
        line_end(self.content.as_bytes()).map_or("\n", |(start, end)| &self.content[start..end])
    }

    /// The bytes that the text was decoded from, with any byte-order mark.
    pub fn original(&self) -> &[u8] {
        self.original.as_deref().unwrap_or(self.content.as_bytes())
    }

    /// The part of [`Self::original`] that `range` was decoded from.
    pub fn original_range(&self, range: Range<usize>) -> Range<usize> {
        let Some(original) = &self.original else { return range };
        let origins = self.origins.get_or_init(|| self.find_origins(original));
        let origin = |offset: usize| origins.get(offset).map_or(original.len(), |&origin| origin as usize);
        origin(range.start)..origin(range.end)
    }

    fn find_origins(&self, original: &[u8]) -> Vec<u32> {
        let starts = [(0, self.encoding)].into_iter().chain(self.later_encodings.iter().copied());
        let ends = self.later_encodings.iter().map(|&(start, _)| start).chain([original.len()]);
        let mut all = Vec::new();
        for ((start, encoding), end) in starts.zip(ends) {
            all.extend(origins(&original[start..end], encoding).iter().map(|origin| origin + start as u32));
        }
        all
    }

    /// A part of the text in the input's encoding, if that has its characters. Joined encodings share only ASCII.
    pub fn encode(&self, part: &str) -> Option<Vec<u8>> {
        if self.later_encodings.is_empty() || part.is_ascii() { self.encoding.encode(part) } else { None }
    }

    /// `new` as bytes to stand in place of the whole text. `None` if decoding lost some bytes, as it may when
    /// the encoding is wrong.
    pub fn rewritten(&self, new: &str) -> Option<Vec<u8>> {
        if self.original.is_some() && self.encode(&self.content) != self.original {
            return None;
        }
        let needs_mark = self.encoding.is_utf_16() && self.content.starts_with('\u{feff}');
        self.encode(&[if needs_mark { "\u{feff}" } else { "" }, new].concat())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_maps_back_to_its_bytes_even_where_they_are_broken() {
        for (label, bytes, slash, is_exact) in [
            ("windows-1254", &b"I\xfe\xfdl 8/5"[..], 6..7, true),
            ("gbk", b"\xcd\xf5\xd0\xa1 8/5", 6..7, true),
            ("gbk", b"\xcd\xf5\xd0/5", 3..4, false),
            ("utf-8", b"\xe9\xe98/5", 3..4, false),
            ("utf-16be", b"\x5c\x71\x008\x00/\x005", 4..6, true),
        ] {
            let (content, encoding) = crate::input::encoding::decode(bytes, label.parse().ok());
            let text = Text::new(content.into(), encoding, Some(bytes.into()), 1);
            let at = text.content.find('/').unwrap();
            assert_eq!(text.original_range(at..at + 1), slash, "{label}");
            assert_eq!(text.rewritten(&text.content).as_deref(), is_exact.then_some(bytes), "{label}");
        }
    }

    #[test]
    fn columns_count_characters_and_every_line_end_counts() {
        let text = Text::new("\u{feff}a\r\nb\rSøren x\n".into(), Encoding::UTF_8, None, 10);
        assert_eq!(text.locate(3), Location { line: 10, column: 1 });
        assert_eq!(text.locate(text.content.find('x').unwrap()), Location { line: 12, column: 7 });
        let long = Text::from(format!("ø\n{}x", "ø".repeat(BLOCK)));
        assert_eq!(long.locate(long.content.len() - 1), Location { line: 2, column: BLOCK + 1 });
    }
}
