//! The smallest parsers, shared by every text grammar.

use nom::{IResult, Parser};

/// Grammars only need to know that a branch failed; the replay explains unreadable text.
pub type Parsed<'a, T> = IResult<&'a str, T, ()>;

pub const NO_MATCH: nom::Err<()> = nom::Err::Error(());

/// The largest value that [`number`] reads. A record with a larger one could not be converted to text.
pub const LARGEST_NUMBER: u32 = 999_999_999;

/// White space, with the invisible characters that editors and joined files leave behind.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

#[inline(always)]
pub fn trim_start(text: &str) -> &str {
    match text.as_bytes() {
        [] | [b'!'..=b'~', ..] => text,
        [b' ', b'!'..=b'~', ..] => &text[1..],
        _ => trim_gap(text),
    }
}

fn trim_gap(text: &str) -> &str {
    let rest = &text[text.len() - skip_spaces(text.as_bytes()).trim_ascii_start().len()..];
    if rest.as_bytes().first().is_none_or(u8::is_ascii_graphic) {
        rest
    } else {
        rest.trim_start_matches(is_blank)
    }
}

/// Skips the padding between columns, eight spaces at a time. Spaces among the last seven bytes may be left.
#[inline(always)]
pub fn skip_spaces(bytes: &[u8]) -> &[u8] {
    let mut rest = bytes;
    while let Some((&eight, after)) = rest.split_first_chunk() {
        let others = u64::from_le_bytes(eight) ^ u64::from_le_bytes([b' '; 8]);
        if others != 0 {
            return &rest[others.trailing_zeros() as usize / 8..];
        }
        rest = after;
    }
    rest
}

#[inline]
pub fn trim(text: &str) -> &str {
    let text = trim_start(text).trim_ascii_end();
    if text.as_bytes().last().is_none_or(u8::is_ascii_graphic) {
        text
    } else {
        text.trim_end_matches(is_blank)
    }
}

#[inline(always)]
pub fn blanks(input: &str) -> Parsed<'_, ()> {
    Ok((trim_start(input), ()))
}

/// One ASCII character. It compares a byte where nom's `char` decodes UTF-8.
#[inline(always)]
pub fn symbol(wanted: u8) -> impl Fn(&str) -> Parsed<'_, ()> {
    move |input| if input.as_bytes().first() == Some(&wanted) { Ok((&input[1..], ())) } else { Err(NO_MATCH) }
}

/// A whole number of up to nine digits.
#[inline(always)]
pub fn number(input: &str) -> Parsed<'_, u32> {
    let mut value = 0u32;
    let mut digits = 0;
    while let Some(digit @ b'0'..=b'9') = input.as_bytes().get(digits) {
        value = value.wrapping_mul(10).wrapping_add((digit - b'0').into());
        digits += 1;
    }
    if matches!(digits, 1..=9) { Ok((&input[digits..], value)) } else { Err(NO_MATCH) }
}

/// Strips the word `wanted`, given in lower case. nom's `tag_no_case` would do, but it is slow.
#[inline(always)]
fn strip_word<'a>(input: &'a str, wanted: &str) -> Parsed<'a, ()> {
    let (start, after) = input.as_bytes().split_at_checked(wanted.len()).ok_or(NO_MATCH)?;
    let is_word = !after.first().is_some_and(u8::is_ascii_alphabetic)
        && start.iter().zip(wanted.as_bytes()).all(|(letter, wanted)| letter | 0x20 == *wanted);
    if !is_word {
        return Err(NO_MATCH);
    }
    let rest = input.get(wanted.len()..).ok_or(NO_MATCH)?;
    let goes_on = !after.first().is_none_or(u8::is_ascii) && rest.starts_with(char::is_alphabetic);
    if goes_on { Err(NO_MATCH) } else { Ok((rest, ())) }
}

/// A whole word in any letter case, after any blanks.
#[inline(always)]
pub fn word(wanted: &'static str) -> impl Fn(&str) -> Parsed<'_, ()> {
    move |input| strip_word(trim_start(input), wanted)
}

/// The first of `wanted` that matches.
#[inline(always)]
pub fn any_word(wanted: &'static [&'static str]) -> impl Fn(&str) -> Parsed<'_, ()> {
    move |input| {
        let input = trim_start(input);
        let first = input.bytes().next().map(|letter| letter | 0x20);
        let mut candidates = wanted.iter().filter(|text| text.bytes().next() == first);
        candidates.find_map(|text| strip_word(input, text).ok()).ok_or(NO_MATCH)
    }
}

/// The value of `parser` if it reads all of `text`, blanks around it aside.
pub fn entire<'a, T>(mut parser: impl Parser<&'a str, Output = T, Error = ()>, text: &'a str) -> Option<T> {
    parser
        .parse(trim_start(text))
        .ok()
        .filter(|(rest, _)| trim_start(rest).is_empty())
        .map(|(_, value)| value)
}
