//! Finds where one match of a text file ends and the next begins, without reading the rows between.

use std::ops::Range;

use memchr::{memchr2, memchr2_iter, memchr3_iter, memrchr2};

use super::role::Role;
use super::{Format, mat, plain};
use crate::input::Preview;

/// The search for the end of one match. It goes on where it left off as more of the input is read.
pub struct Boundary {
    format: Format,
    preview: Preview,
    /// Where the last opening line starts. The text above it has been searched for a game already.
    last_opening: usize,
    has_game: bool,
}

impl Boundary {
    pub fn new(format: Format, preview: Preview) -> Self {
        // Plain notation needs no `Game` line.
        Self { format, preview, last_opening: 0, has_game: format == Format::Plain }
    }

    /// The length of the first match in `bytes`, which are whole lines, if the next opens at or after `from`.
    pub fn find(&mut self, bytes: &[u8], mut from: usize) -> Option<usize> {
        loop {
            let Range { start, end } = line_around(bytes, self.next_candidate(bytes, from)?);
            from = end;
            if self.opens_match(&bytes[..start], &bytes[start..end]) {
                let above = &bytes[self.last_opening..start];
                self.last_opening = start;
                if let Some(length) = self.header_length(above) {
                    return Some(start - length);
                }
            }
        }
    }

    /// The next byte of a kind that every opening line has: the `h` of `match`, or the colon of a header.
    fn next_candidate(&self, bytes: &[u8], from: usize) -> Option<usize> {
        let rest = &bytes[from..];
        let ends_match = |&at: &usize| rest[at.saturating_sub(4)..at].eq_ignore_ascii_case(b"matc");
        let found = if self.format == Format::Plain {
            memchr3_iter(b':', b'h', b'H', rest).find(|at| rest[*at] == b':' || ends_match(at))
        } else {
            memchr2_iter(b'h', b'H', rest).find(ends_match)
        };
        found.map(|at| from + at)
    }

    fn opens_match(&self, above: &[u8], line: &[u8]) -> bool {
        if self.format != Format::Plain {
            return mat::opens_match(line, self.preview);
        }
        let continues = |above| plain::continues_game(&self.preview.of(above), &self.preview.of(line));
        line.iter().any(u8::is_ascii_alphabetic)
            && self.role(line) == Role::Opening
            && !lines_upward(above).next().is_some_and(continues)
    }

    fn role(&self, line: &[u8]) -> Role {
        if self.format == Format::Plain {
            plain::role(&self.preview.of(line))
        } else {
            mat::role(line, self.preview)
        }
    }

    /// How many bytes at the end of `above` belong to the next match, or `None` if no game comes before them.
    fn header_length(&mut self, above: &[u8]) -> Option<usize> {
        self.has_game = self.has_game || self.has_game_line(above);
        if !self.has_game {
            return None;
        }
        let mut header_length = 0;
        let mut length = 0;
        let mut role_below = None;
        for line in lines_upward(above) {
            let role = self.role(line);
            match role {
                Role::Play => return Some(header_length),
                Role::Tag => header_length = length + line.len(),
                Role::Blank if role_below == Some(Role::Remark) => header_length = length,
                _ => {}
            }
            length += line.len();
            role_below = Some(role);
        }
        None
    }

    fn has_game_line(&self, bytes: &[u8]) -> bool {
        let mut searched = 0;
        for at in memchr2_iter(b'g', b'G', bytes) {
            if at >= searched && bytes[at..].get(..4).is_some_and(|word| word.eq_ignore_ascii_case(b"game")) {
                let line = line_around(bytes, at);
                searched = line.end;
                if self.role(&bytes[line]) == Role::Game {
                    return true;
                }
            }
        }
        false
    }
}

fn line_around(bytes: &[u8], at: usize) -> Range<usize> {
    let start = memrchr2(b'\n', b'\r', &bytes[..at]).map_or(0, |end| end + 1);
    start..memchr2(b'\n', b'\r', &bytes[at..]).map_or(bytes.len(), |length| at + length)
}

/// The lines of `bytes` from the last up, each with its line end.
fn lines_upward(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let without_end = bytes.strip_suffix(b"\r\n").or(bytes.split_last().map(|(_, rest)| rest))?;
        let (above, line) = bytes.split_at(memrchr2(b'\n', b'\r', without_end).map_or(0, |end| end + 1));
        bytes = above;
        Some(line)
    })
}
