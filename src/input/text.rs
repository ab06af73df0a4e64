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
    let mut start = 0;
    std::iter::from_fn(move || {
        let line;
        (line, start) = next_line(text, start)?;
        Some(line)
    })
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
    encoding: Encoding,
    /// The input's bytes, unless they are those of `content`.
    original: Option<Vec<u8>>,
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
            original,
            origins: OnceLock::new(),
            first_line,
            line_starts: OnceLock::new(),
            characters_before_block: OnceLock::new(),
        }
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
        Line { start, text: lines(&self.content[start..]).next().map_or("", |line| line.text) }
    }

    pub fn locate(&self, offset: usize) -> Location {
        let (line, start) = self.find_line(offset);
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

    /// Fails if a line passes the limit.
    pub fn check_lines(&self) -> Result<(), ReadError> {
        let is_checked = self.content.len() > Limit::Line.most();
        let length = |line: &Line<'_>| match line.text.len() {
            length if length > Limit::Line.most() => {
                length.min(self.original_range(line.start..line.end()).len())
            }
            length => length,
        };
        lines(&self.content)
            .take_while(|_| is_checked)
            .try_for_each(|line| Limit::Line.check(length(&line), || Some(self.line_number(line.start))))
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
        let origins = self.origins.get_or_init(|| origins(original, self.encoding));
        let origin = |offset: usize| origins.get(offset).map_or(original.len(), |&origin| origin as usize);
        origin(range.start)..origin(range.end)
    }

    /// A part of the text in the input's encoding, if that has its characters.
    pub fn encode(&self, part: &str) -> Option<Vec<u8>> {
        self.encoding.encode(part)
    }

    /// `new` as bytes to stand in place of the whole text. `None` if decoding lost some bytes, as it may when
    /// the encoding is wrong.
    pub fn rewritten(&self, new: &str) -> Option<Vec<u8>> {
        let is_exact = self.original.is_none() || self.encode(&self.content) == self.original;
        let mark =
            if self.encoding.is_utf_16() && self.content.starts_with('\u{feff}') { "\u{feff}" } else { "" };
        self.encode(&[mark, new].concat()).filter(|_| is_exact)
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
            let (content, encoding) = crate::input::decode(bytes, label.parse().ok());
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
