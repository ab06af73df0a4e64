//! The grammar of one action in plain notation, after its label.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::combinator::{value, verify};

use crate::format::line::{comment, is_word_end};
use crate::format::words::{DOUBLES, announcement, dance, stated};
use crate::notation::lex::{NO_MATCH, Parsed, any_word, blanks, number, trim_start, word};
use crate::notation::{checker_move, dash, dice};
use crate::record::{ActionKind, Stated};
use crate::rules::Die;

/// The comment that ends the line, if any. It returns `None` if anything else is left.
pub(super) fn line_end(rest: &str) -> Option<Option<&str>> {
    let rest = trim_start(rest);
    if rest.is_empty() { Some(None) } else { comment(rest).map(Some) }
}

/// The dice that start a roll, with the colon or dash after them. `00` stands for dice that nobody noted.
pub(super) fn thrown(input: &str) -> Parsed<'_, Option<[Die; 2]>> {
    let (rest, dice) = alt((dice.map(Some), value(None, tag("00")))).parse(input)?;
    let after_dash = (blanks, dash, blanks).parse(rest).ok().filter(|(after, _)| checker_move(after).is_ok());
    match trim_start(rest).strip_prefix(':') {
        Some(rest) => Ok((rest, dice)),
        None if is_word_end(rest) => Ok((after_dash.map_or(rest, |(after, _)| after), dice)),
        None => Err(NO_MATCH),
    }
}

pub(super) fn action(input: &str) -> Parsed<'_, ActionKind> {
    let roll = (thrown, stated(usize::MAX)).map(|(dice, play)| ActionKind::Roll { dice, play });
    let moves_alone = verify(stated(usize::MAX), |play: &Stated| matches!(play, Stated::Moves(_)));
    let no_dice =
        alt((moves_alone, value(Stated::Pass, dance))).map(|play| ActionKind::Roll { dice: None, play });
    let bare_value =
        (any_word(DOUBLES), blanks, number).map(|(_, _, to)| ActionKind::Double { to: Some(to) });
    let letter = alt((
        value(ActionKind::Double { to: None }, word("d")),
        value(ActionKind::Take, word("t")),
        value(ActionKind::Drop, word("p")),
    ));
    alt((roll, no_dice, bare_value, announcement, letter)).parse(input)
}

/// Whether `text` is one action, with at most a comment after it.
pub(super) fn is_action(text: &str) -> bool {
    action(trim_start(text)).is_ok_and(|(rest, _)| line_end(rest).is_some())
}
