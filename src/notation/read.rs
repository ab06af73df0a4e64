//! The grammar of dice and checker moves.

use std::hint::select_unpredictable;

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::combinator::{opt, value};
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use super::lex::{NO_MATCH, Parsed, any_word, entire, number, symbol, trim_start};
use crate::rules::{Die, Leg, Point, Roll, WrittenPlay};

#[inline(always)]
fn die(input: &str) -> Parsed<'_, Die> {
    let die = input.bytes().next().and_then(|digit| Die::new(digit.wrapping_sub(b'0'))).ok_or(NO_MATCH)?;
    Ok((&input[1..], die))
}

/// A hyphen, or the dash or minus sign that a word processor makes of it.
pub fn dash(input: &str) -> Parsed<'_, ()> {
    input.strip_prefix(['-', '\u{2013}', '\u{2011}', '\u{2212}']).map(|rest| (rest, ())).ok_or(NO_MATCH)
}

/// `31` or `3-1`, in the order written.
#[inline(always)]
pub fn dice(input: &str) -> Parsed<'_, [Die; 2]> {
    let (rest, first) = die(input)?;
    let (rest, second) = if let Ok(second) = die(rest) { second } else { preceded(dash, die).parse(rest)? };
    Ok((rest, [first, second]))
}

pub fn read_roll(text: &str) -> Option<Roll> {
    entire(dice, text).map(Roll::of)
}

#[inline]
fn point(input: &str) -> Parsed<'_, Point> {
    alt((number.map_opt(|number| Point::new(number.try_into().ok()?)), named_point)).parse(input)
}

fn named_point(input: &str) -> Parsed<'_, Point> {
    match input.bytes().next().map(|letter| letter.to_ascii_lowercase()) {
        Some(b'b') => value(Point::BAR, any_word(&["bar", "barra", "b"])).parse(input),
        Some(b'o' | b'f') => value(Point::OFF, any_word(&["off", "fuori", "o"])).parse(input),
        _ => Err(NO_MATCH),
    }
}

#[inline]
fn hit_mark(input: &str) -> Parsed<'_, bool> {
    match input.as_bytes() {
        // In `13/7x2` the `x` starts a count.
        [b'x' | b'X', b'0'..=b'9', ..] => Ok((input, false)),
        [b'*' | b'x' | b'X', ..] => Ok((&input[1..], true)),
        _ => Ok((input, false)),
    }
}

/// Skips an annotator's `!`, `?`, `!?` and the like. Three question marks are an unknown play instead.
#[inline]
pub fn after_marks(input: &str) -> &str {
    let marks = match input.as_bytes() {
        [b'!' | b'?', ..] => input,
        [b' ', b'!' | b'?', ..] => &input[1..],
        _ => return input,
    };
    let rest = marks.trim_start_matches(['!', '?']);
    if matches!(marks.len() - rest.len(), 1 | 2) { rest } else { input }
}

#[inline]
fn landing(input: &str) -> Parsed<'_, (Point, bool)> {
    preceded(alt((symbol(b'/'), dash)), (point, hit_mark)).parse(input)
}

#[inline]
fn count(input: &str) -> Parsed<'_, (u32, bool)> {
    let times = || preceded(alt((tag("x"), tag("X"), tag("\u{d7}"))), number);
    let bracketed = delimited(symbol(b'('), alt((number, times())), symbol(b')'));
    (preceded(opt(symbol(b' ')), alt((bracketed, times()))), hit_mark).parse(input)
}

/// Adds one move, such as `24/20*/15` or `8/5(2)`, to `play`. On failure `play` may hold part of it.
fn append_move<'a>(input: &'a str, play: &mut WrittenPlay) -> Parsed<'a, ()> {
    let first = play.legs.len();
    let (mut rest, mut from) = point(input)?;
    // `13x7` is `13/7*`.
    let hit = |input| preceded(symbol(b'x'), point).map(|to| (to, true)).parse(input);
    while let Ok((after, (to, marked))) =
        landing(rest).or_else(|error| if play.legs.len() == first { hit(rest) } else { Err(error) })
    {
        if play.legs.try_push(Leg { from, to, marked, joined: play.legs.len() > first }).is_some() {
            return Err(NO_MATCH);
        }
        rest = after;
        from = to;
    }
    let end = play.legs.len();
    // With a colon after it, `3-1` is the next roll.
    if end == first || rest.starts_with(':') {
        return Err(NO_MATCH);
    }
    if let Ok((after, (times @ 1.., marked))) = count(rest) {
        play.legs[end - 1].marked |= marked;
        for copy in (1..times).flat_map(|_| first..end) {
            *play = play.with(Leg { marked: false, joined: true, ..play.legs[copy] }).ok_or(NO_MATCH)?;
        }
        rest = after;
    }
    // `0/0` stands for a die that is left over, and is no step.
    if play.legs[first..].iter().all(|leg| (leg.from, leg.to) == (Point::OFF, Point::OFF)) {
        play.legs.truncate(first);
    }
    Ok((after_marks(rest), ()))
}

/// One move: a step, a chain, or either with a count.
pub fn checker_move(input: &str) -> Parsed<'_, WrittenPlay> {
    let mut play = WrittenPlay::default();
    append_move(input, &mut play).map(|(rest, ())| (rest, play))
}

/// The bytes that, after a step and a space, start a count or a mark. 0xc3 is the first byte of `×`.
const GOES_ON: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0;
    while byte < table.len() {
        table[byte] = matches!(byte as u8, b'(' | b'x' | b'X' | 0xc3 | b'!' | b'?');
        byte += 1;
    }
    table
};

/// Nearly every move is a space, one step in figures, and then a space or a line end: ` 13/7*`.
///
/// Nine bytes are read at a glance, with no branch on how long each number is. Anything else, and a step with
/// fewer bytes left, is for the full grammar.
#[inline(always)]
pub fn usual_step(input: &[u8]) -> IResult<&[u8], Leg, ()> {
    let Some(window @ [b' ', b'0'..=b'9', ..]) = input.first_chunk::<9>() else { return Err(NO_MATCH) };
    let place = |at: usize| {
        let [first, second] = [window[at], window[at + 1]].map(|digit| digit.wrapping_sub(b'0'));
        let number = select_unpredictable(second < 10, first.wrapping_mul(10).wrapping_add(second), first);
        (number, at + 1 + usize::from(second < 10))
    };
    let (from, slash) = place(1);
    let (to, end) = place(slash + 1);
    let marked = window[end] == b'*';
    let length = end + usize::from(marked);
    let is_usual = (window[slash] == b'/')
        & (from != 0)
        & window[slash + 1].is_ascii_digit()
        & (window[length] <= b' ')
        & !GOES_ON[usize::from(window[length + 1])];
    match (Point::new(from), Point::new(to)) {
        (Some(from), Some(to)) if is_usual => Ok((&input[length..], Leg { from, to, marked, joined: false })),
        _ => Err(NO_MATCH),
    }
}

/// Adds to `play` as many moves as follow one another with at most `widest_gap` bytes of blanks between them.
#[inline(always)]
pub fn append_moves<'a>(mut rest: &'a str, widest_gap: usize, play: &mut WrittenPlay) -> &'a str {
    loop {
        while let Ok((after, leg)) = usual_step(rest.as_bytes())
            && play.legs.try_push(leg).is_none()
        {
            rest = &rest[rest.len() - after.len()..];
        }
        let next = trim_start(rest);
        let legs = play.legs.len();
        if next.is_empty() || rest.len() - next.len() > widest_gap {
            return rest;
        }
        let Ok((after, ())) = append_move(next, play) else {
            play.legs.truncate(legs);
            return rest;
        };
        rest = after.strip_prefix(',').unwrap_or(after);
    }
}

/// The moves that [`append_moves`] reads; there may be none.
pub fn moves(widest_gap: usize) -> impl Fn(&str) -> Parsed<'_, WrittenPlay> {
    move |input| {
        let mut play = WrittenPlay::default();
        Ok((append_moves(input, widest_gap, &mut play), play))
    }
}
