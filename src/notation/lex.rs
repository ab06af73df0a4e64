//! The smallest parsers, shared by every text grammar.

use nom::bytes::complete::tag_no_case;
use nom::character::complete::satisfy;
use nom::combinator::not;
use nom::sequence::terminated;
use nom::{IResult, Parser};

/// Grammars only need to know that a branch failed; the replay explains unreadable text.
pub type Parsed<'a, T> = IResult<&'a str, T, ()>;

pub const NO_MATCH: nom::Err<()> = nom::Err::Error(());

/// White space, with the invisible characters that editors and joined files leave behind.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

#[inline]
pub fn trim_start(text: &str) -> &str {
    let spaces = text.bytes().take_while(|&byte| byte == b' ').count();
    match text.as_bytes().get(spaces) {
        None | Some(b'!'..=b'~') => &text[spaces..],
        Some(_) => text.trim_start_matches(is_blank),
    }
}

pub fn trim(text: &str) -> &str {
    trim_start(text).trim_end_matches(is_blank)
}

#[inline]
pub fn blanks(input: &str) -> Parsed<'_, ()> {
    Ok((trim_start(input), ()))
}

/// One ASCII character. It compares a byte where nom's `char` decodes UTF-8.
#[inline]
pub fn symbol(wanted: u8) -> impl Fn(&str) -> Parsed<'_, ()> {
    move |input| if input.as_bytes().first() == Some(&wanted) { Ok((&input[1..], ())) } else { Err(NO_MATCH) }
}

/// A whole number of up to nine digits.
#[inline]
pub fn number(input: &str) -> Parsed<'_, u32> {
    let digits = input.bytes().take(10).take_while(u8::is_ascii_digit).count();
    if digits == 0 || digits == 10 {
        return Err(NO_MATCH);
    }
    let value =
        input.as_bytes()[..digits].iter().fold(0, |value, digit| value * 10 + u32::from(digit - b'0'));
    Ok((&input[digits..], value))
}

/// A whole word in any letter case, after any blanks.
pub fn word(wanted: &'static str) -> impl Fn(&str) -> Parsed<'_, ()> {
    move |input| {
        let input = trim_start(input);
        // nom compares Unicode case, under which a match can differ in length from `wanted`.
        input.get(..wanted.len()).filter(|start| start.is_ascii()).ok_or(NO_MATCH)?;
        terminated(tag_no_case(wanted), not(satisfy(char::is_alphabetic))).map(|_| ()).parse(input)
    }
}

/// The first of `wanted` that matches.
pub fn any_word(wanted: &'static [&'static str]) -> impl Fn(&str) -> Parsed<'_, ()> {
    move |input| wanted.iter().find_map(|&text| word(text)(input).ok()).ok_or(NO_MATCH)
}

/// The value of `parser` if it reads all of `text`, blanks around it aside.
pub fn entire<'a, T>(mut parser: impl Parser<&'a str, Output = T, Error = ()>, text: &'a str) -> Option<T> {
    parser
        .parse(trim_start(text))
        .ok()
        .filter(|(rest, _)| trim_start(rest).is_empty())
        .map(|(_, value)| value)
}
