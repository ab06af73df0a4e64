//! Finds where one match of a text file ends and the next begins, without reading the rows between.

use std::ops::Range;

use memchr::{memchr2, memchr2_iter, memchr3_iter, memrchr2};

use super::role::Role;
use super::{Format, mat, plain};
use crate::input::decode;

pub struct Boundary {
    format: Format,
    /// Where the last opening line starts. The text above it has been searched for a game already.
    floor: usize,
    has_game: bool,
}

impl Boundary {
    pub fn new(format: Format) -> Self {
        Self { format, floor: 0, has_game: format == Format::Plain }
    }

    /// The length of the first match in `bytes`, which are whole lines, if the next opens at or after `from`.
    pub fn find(&mut self, bytes: &[u8], mut from: usize) -> Option<usize> {
        loop {
            let Range { start, end } = line_around(bytes, self.next_candidate(bytes, from)?);
            from = end;
            if self.opens_match(&bytes[..start], &bytes[start..end]) {
                let above = &bytes[std::mem::replace(&mut self.floor, start)..start];
                if let Some(length) = self.header_length(above) {
                    return Some(start - length);
                }
            }
        }
    }

    /// A byte that every opening line has: the `h` of `match`, or the colon of a header.
    fn next_candidate(&self, bytes: &[u8], from: usize) -> Option<usize> {
        let (rest, is_plain) = (&bytes[from..], self.format == Format::Plain);
        let ends_match = |&at: &usize| rest[at.saturating_sub(4)..at].eq_ignore_ascii_case(b"matc");
        let found = if is_plain {
            memchr3_iter(b':', b'h', b'H', rest).find(|at| rest[*at] == b':' || ends_match(at))
        } else {
            memchr2_iter(b'h', b'H', rest).find(ends_match)
        };
        found.map(|at| from + at)
    }

    fn opens_match(&self, above: &[u8], line: &[u8]) -> bool {
        if self.format != Format::Plain {
            return mat::opens_match(line);
        }
        let continues = |above| plain::continues_game(&decode(above, None).0, &decode(line, None).0);
        line.iter().any(u8::is_ascii_alphabetic)
            && self.role(line) == Role::Opening
            && !lines_upward(above).next().is_some_and(continues)
    }

    fn role(&self, line: &[u8]) -> Role {
        if self.format == Format::Plain { plain::role(&decode(line, None).0) } else { mat::role(line) }
    }

    /// How many bytes at the end of `above` belong to the next match, or `None` if no game comes before them.
    fn header_length(&mut self, above: &[u8]) -> Option<usize> {
        let mut game_words = memchr2_iter(b'g', b'G', above)
            .filter(|&at| above[at + 1..].get(..3).is_some_and(|rest| rest.eq_ignore_ascii_case(b"ame")));
        let mut searched = 0;
        let is_game_line = |at: usize| {
            let line = (at >= searched).then(|| line_around(above, at));
            searched = line.as_ref().map_or(searched, |line| line.end);
            line.is_some_and(|line| self.role(&above[line]) == Role::Game)
        };
        self.has_game = self.has_game || game_words.any(is_game_line);
        let (mut header, mut below) = (0, None);
        for line in lines_upward(above).take_while(|_| self.has_game) {
            let (role, length) = (self.role(line), above.as_ptr_range().end.addr() - line.as_ptr().addr());
            match (role, below) {
                (Role::Play, _) => return Some(header),
                (Role::Tag, _) => header = length,
                (Role::Blank, Some((Role::Remark, remark))) => header = remark,
                _ => {}
            }
            below = Some((role, length));
        }
        None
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
        let line;
        (bytes, line) = bytes.split_at(memrchr2(b'\n', b'\r', without_end).map_or(0, |end| end + 1));
        Some(line)
    })
}
