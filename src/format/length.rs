//! The line that gives the length of a match, in `.mat` and in plain notation.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::one_of;
use nom::combinator::{opt, value};
use nom::sequence::{delimited, preceded, terminated};

use super::words::POINTS;
use crate::notation::dash;
use crate::notation::lex::{Parsed, any_word, blanks, number, symbol, trim, word};

fn unit(input: &str) -> Parsed<'_, ()> {
    let word = alt((any_word(POINTS), word("p")));
    value((), (opt((blanks, dash)), word, opt(symbol(b'.')), opt(tag("(s)")))).parse(input)
}

/// `7`, `7 points` or `to 7`, as the value of a header.
pub fn amount(input: &str) -> Parsed<'_, u32> {
    delimited((opt(any_word(&["to", "a", "ai"])), blanks), number, (opt(unit), opt(word("match"))))
        .parse(input)
}

/// `7 point match`, `7-pointer`, `Match to 7`, `Match length: 7`.
fn phrase(input: &str) -> Parsed<'_, u32> {
    let noun = alt((value((), (unit, opt(dash), word("match"))), preceded(opt(dash), word("pointer"))));
    let colon = || value((), (blanks, one_of(":=")));
    let to = value((), (any_word(&["match", "partita", "first"]), any_word(&["to", "a", "ai"])));
    let length = value(
        (),
        (
            alt((preceded(opt(word("match")), any_word(&["length", "lunghezza"])), word("matchlength"))),
            opt(colon()),
        ),
    );
    // Without a colon or a unit, `Match 3` may be the third match.
    let keyed = value((), (any_word(&["match", "partita"]), colon()));
    let with_unit = delimited((any_word(&["match", "partita"]), blanks), number, unit);
    alt((terminated(number, noun), preceded(alt((to, length, keyed)), amount), with_unit)).parse(input)
}

/// The length, and the remark or comment after it, as in `7 point match (final)`.
pub fn length_line(line: &str) -> Option<(u32, &str)> {
    let (rest, length) = phrase(line).ok()?;
    let remark = trim(rest);
    // Other words would make it a sentence, and digits a score or a time.
    let is_set_off =
        remark.strip_prefix(['(', '[', ',', '.', ':', '-', '\u{2013}', '\u{2014}']).is_some_and(|after| {
            remark.starts_with(['(', '[']) || !after.starts_with(|next: char| next.is_ascii_digit())
        });
    (remark.is_empty() || remark.starts_with([';', '#']) || is_set_off).then_some((length, remark))
}
