//! The lines of a `.mat` that are not rows of play.

use memchr::{memchr_iter, memrchr_iter};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take;
use nom::combinator::{opt, value};
use nom::sequence::{delimited, preceded};

use crate::format::length::length_line;
use crate::format::line::{comment, row_label};
use crate::format::lookalike::names_a_variant;
use crate::notation::lex::{
    NO_MATCH, Parsed, blanks, entire, is_blank, number, symbol, trim, trim_start, word,
};
use crate::notation::xgid::read_board;
use crate::record::{Setup, key};
use crate::rules::{Cube, Player};

pub enum MatLine<'a> {
    Blank,
    Comment(&'a str),
    Tag {
        key: &'a str,
        value: &'a str,
    },
    /// XG's `; Set Pos=` line. It holds `None` if the position cannot be read.
    SetPosition(Option<Setup>),
    /// The length of the match, and the remark after it.
    Length(u32, &'a str),
    Game(u32),
    /// A score line, a row or prose.
    Other,
}

#[inline(always)]
pub fn classify(line: &str) -> MatLine<'_> {
    let text = trim_start(line);
    match text.bytes().next() {
        None => MatLine::Blank,
        Some(b';' | b'#') => remark(comment(text).unwrap_or_default()),
        Some(b'g' | b'G') => entire(game, text).map_or(MatLine::Other, MatLine::Game),
        Some(b'[') => Some(remark(trim(text)))
            .filter(|tag| matches!(tag, MatLine::Tag { .. }))
            .unwrap_or(MatLine::Other),
        Some(b'0'..=b'9' | b'm' | b'M' | b'l' | b'L' | b'p' | b'P' | b'f' | b'F')
            if row_label(text).is_err() =>
        {
            match length_line(text) {
                // The first player has a name such as `5 pointer`.
                Some((_, remark)) if remark.starts_with(':') && score_line(text).is_some() => MatLine::Other,
                Some((length, remark)) => MatLine::Length(length, remark),
                None => MatLine::Other,
            }
        }
        Some(_) => MatLine::Other,
    }
}

fn remark(text: &str) -> MatLine<'_> {
    if let Ok((value, key)) = tag_start(text)
        && let Some(value) =
            value.strip_suffix(']').and_then(|value| value.trim_ascii_end().strip_suffix('"'))
    {
        return MatLine::Tag { key: trim(key), value };
    }
    // PPNards names its variant in a comment.
    if let Ok((name, _)) = (word("game"), word("type"), blanks, symbol(b':')).parse(text)
        && names_a_variant(name)
    {
        return MatLine::Tag { key: key::VARIATION, value: trim(name) };
    }
    match (word("set"), word("pos"), blanks, symbol(b'=')).parse(text) {
        Ok((position, _)) => MatLine::SetPosition(entire(set_position, position)),
        Err(_) => MatLine::Comment(text),
    }
}

fn tag_start(input: &str) -> Parsed<'_, &str> {
    let (key, ()) = symbol(b'[')(input)?;
    let quote = key.bytes().position(|byte| byte == b'"').ok_or(NO_MATCH)?;
    Ok((&key[quote + 1..], &key[..quote]))
}

fn set_position(input: &str) -> Parsed<'_, Setup> {
    let board = take(26usize).map_opt(|board| read_board(board, Player::White).ok());
    let owner = alt((value(Player::White, symbol(b'-')), value(Player::Black, blanks)));
    let cube = (owner, number)
        .map_opt(|(owner, exponent)| Cube::from_exponent(exponent, (exponent > 0).then_some(owner)));
    (board, opt(preceded(symbol(b'/'), cube)))
        .map(|(board, cube)| Setup { board: Some(board), cube, on_roll: None })
        .parse(input)
}

/// A heading ends with its line or at a comment.
fn heading_end(input: &str) -> Parsed<'_, ()> {
    Ok((if comment(trim_start(input)).is_some() { "" } else { input }, ()))
}

fn game(input: &str) -> Parsed<'_, u32> {
    delimited((word("game"), blanks), number, (opt(symbol(b':')), heading_end)).parse(input)
}

/// A name and the digits of a score, as they stand in a score line.
#[derive(Clone, Copy, Debug)]
pub struct NamedScore<'a> {
    pub name: &'a str,
    pub digits: &'a str,
    pub points: u32,
}

impl<'a> NamedScore<'a> {
    /// The name, and the rating that GamesGrid puts after it with a comma.
    pub fn name_and_rating(&self) -> (&'a str, Option<&'a str>) {
        let is_rating = |text: &str| entire((number, opt((symbol(b'.'), number))), text).is_some();
        match self.name.rsplit_once(',') {
            Some((name, rating)) if is_rating(rating) => (trim(name), Some(trim(rating))),
            _ => (self.name, None),
        }
    }
}

/// The side whose colon is at `colon`, and the text after its score.
fn side(text: &str, colon: usize) -> Option<(NamedScore<'_>, &str)> {
    let score = trim_start(&text[colon + 1..]);
    let (rest, points) = number(score).ok().filter(|(rest, _)| rest.chars().next().is_none_or(is_blank))?;
    Some((
        NamedScore { name: trim(&text[..colon]), digits: &score[..score.len() - rest.len()], points },
        rest,
    ))
}

/// Reads `name : N   name : N`. A name may hold a colon, so it ends only at one before a number, and a colon that
/// follows a blank is tried first.
pub fn score_line(text: &str) -> Option<[NamedScore<'_>; 2]> {
    let split_at = |colon: usize| {
        let (left, rest) = side(text, colon)?;
        let right = memrchr_iter(b':', rest.as_bytes()).take(8).find_map(|colon| {
            side(rest, colon)
                .filter(|(_, end)| trim_start(end).is_empty() || comment(trim_start(end)).is_some())
        })?;
        Some([left, right.0])
    };
    let colons = || memchr_iter(b':', text.as_bytes()).take(8);
    colons().filter(|&colon| text[..colon].ends_with(is_blank)).chain(colons()).find_map(split_at)
}
