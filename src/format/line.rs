//! The parts of a line around its actions: mail quoting, row labels, comments and word breaks.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::satisfy;
use nom::combinator::{peek, value, verify};

use crate::notation::lex::{NO_MATCH, Parsed, is_blank, number, symbol, trim, trim_start};

/// The line without the `> ` marks of quoted mail.
#[inline(always)]
pub fn unquoted(line: &str) -> &str {
    let mut rest = line;
    while let Some(inner) = trim_start(rest).strip_prefix('>') {
        rest = inner.strip_prefix(' ').unwrap_or(inner);
    }
    rest
}

/// `12)`, `*)` or `12.`.
#[inline(always)]
pub fn row_label(input: &str) -> Parsed<'_, ()> {
    let (rest, has_number) = number(input).map_or((input, false), |(rest, _)| (rest, true));
    let full_stop = verify((symbol(b'.'), peek(satisfy(is_blank))), |_| has_number);
    match rest.as_bytes().first() {
        Some(b')') => symbol(b')')(rest),
        Some(b'*' | b'.') => alt((value((), tag("*)")), value((), full_stop))).parse(rest),
        _ => Err(NO_MATCH),
    }
}

pub fn row_number(line: &str) -> Option<u32> {
    let text = trim_start(unquoted(line));
    // In `1*)` the star stands for a digit.
    let is_label = |rest: &str| rest.starts_with(')') || rest.starts_with('.') && row_label(text).is_ok();
    number(text).ok().filter(|(rest, _)| is_label(rest)).map(|(_, number)| number)
}

/// The text of a comment that starts here.
#[inline(always)]
pub fn comment(input: &str) -> Option<&str> {
    matches!(input.as_bytes().first(), Some(b';' | b'#')).then(|| trim(&input[1..]))
}

/// Whether a word ends before `rest`.
#[inline]
pub fn is_word_end(rest: &str) -> bool {
    rest.chars().next().is_none_or(|next| next == ' ' || is_blank(next) || matches!(next, ';' | '#'))
}

/// `text` from the start of each of its words on.
pub fn word_starts(text: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(trim_start(text)), |rest| {
        rest.find(is_blank).map(|end| trim_start(&rest[end..]))
    })
    .take_while(|rest| !rest.is_empty())
}
