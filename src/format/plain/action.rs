//! The grammar of one action in plain notation, after its label.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::combinator::{value, verify};

use crate::format::words::{announcement, comment, is_word_end, stated};
use crate::notation::dice;
use crate::notation::lex::{NO_MATCH, Parsed, any_word, blanks, number, trim_start};
use crate::record::{ActionKind, Stated};
use crate::rules::Die;

/// `Some` if nothing but a comment is left.
pub(super) fn line_end(rest: &str) -> Option<Option<&str>> {
    let rest = trim_start(rest);
    if rest.is_empty() { Some(None) } else { comment(rest).map(Some) }
}

pub(super) fn thrown(input: &str) -> Parsed<'_, Option<[Die; 2]>> {
    let (rest, dice) = alt((dice.map(Some), value(None, tag("00")))).parse(input)?;
    match trim_start(rest).strip_prefix(':') {
        Some(rest) => Ok((rest, dice)),
        None if is_word_end(rest) => Ok((rest, dice)),
        None => Err(NO_MATCH),
    }
}

pub(super) fn whole_action(input: &str) -> Option<(ActionKind, &str, Option<&str>)> {
    let roll = (thrown, stated(usize::MAX)).map(|(dice, play)| ActionKind::Roll { dice, play });
    let moves_alone = verify(stated(usize::MAX), |play: &Stated| matches!(play, Stated::Moves(_)));
    let bare_value = (any_word(&["doubles", "double"]), blanks, number)
        .map(|(_, _, to)| ActionKind::Double { to: Some(to) });
    let (rest, kind) =
        alt((roll, moves_alone.map(|play| ActionKind::Roll { dice: None, play }), bare_value, announcement))
            .parse(input)
            .ok()?;
    Some((kind, &input[..input.len() - rest.len()], line_end(rest)?))
}
