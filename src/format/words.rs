//! The words for actions that `.mat` and plain notation share.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while1};
use nom::character::complete::satisfy;
use nom::combinator::{opt, peek, value, verify};
use nom::sequence::{preceded, terminated};

use super::snowie;
use crate::notation::lex::{
    NO_MATCH, Parsed, any_word, blanks, is_blank, number, symbol, trim, trim_start, word,
};
use crate::notation::{Spelling, checker_move, dice, moves, spelled};
use crate::record::{ActionKind, Stated};
use crate::rules::{Die, Level, WrittenPlay};

pub const LEVELS: [(&str, Level); 3] =
    [("single", Level::Single), ("gammon", Level::Gammon), ("backgammon", Level::Backgammon)];

/// The line without the `> ` marks of quoted mail.
#[inline(always)]
pub fn unquoted(line: &str) -> &str {
    let mut rest = line;
    while let Some(inner) = trim_start(rest).strip_prefix('>') {
        rest = inner.strip_prefix(' ').unwrap_or(inner);
    }
    rest
}

/// `12)`, `*)` or `12.`. Its number means nothing.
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
    terminated(number, symbol(b')')).parse(trim_start(unquoted(line))).ok().map(|(_, number)| number)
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

/// Whether dice and then a move stand anywhere in `text`.
pub fn has_play(text: &str) -> bool {
    let mut play = (dice, opt(symbol(b':')), blanks, checker_move);
    word_starts(text).any(|rest| {
        play.parse(rest).is_ok_and(|(after, _)| rest[..rest.len() - after.len()].contains(['/', ':']))
    })
}

/// Whether `text` looks like a result, however mistyped: a few words with a number, and `wins` or `points`.
pub fn has_result(text: &str) -> bool {
    let is_telling = |rest: &str| any_word(&["wins", "win", "points", "point"])(rest).is_ok();
    word_starts(text).count() <= 9
        && text.contains(|character: char| character.is_ascii_digit())
        && word_starts(text).take(5).any(is_telling)
}

/// What follows the dice in the text of a roll.
pub fn after_dice(text: &str) -> &str {
    (dice, opt(symbol(b':')), blanks).parse(text).map_or(text, |(rest, _)| rest)
}

/// Whatever moves can be read among the words of `text`.
pub fn readable_moves(text: &str) -> WrittenPlay {
    let legs = word_starts(text).filter_map(|rest| checker_move(rest).ok()).flat_map(|(_, play)| play.legs);
    legs.fold(WrittenPlay::default(), |play, leg| play.with(leg).unwrap_or(play))
}

fn pass(input: &str) -> Parsed<'_, ()> {
    alt((
        value((), (any_word(&["cannot", "can't", "can not", "no"]), any_word(&["move", "moves", "play"]))),
        any_word(&["passa", "pass"]),
        value((), take_while1(|character| matches!(character, '-' | '\u{2013}' | '\u{2014}'))),
    ))
    .parse(input)
}

fn illegal(input: &str) -> Parsed<'_, Stated> {
    let position = snowie::position
        .map(|board| Stated::Stood { moves: WrittenPlay::default(), after: Some(board.into()) });
    let stated_moves = moves(2).map(|moves| Stated::Stood { moves, after: None });
    preceded((word("illegal"), opt(any_word(&["play", "move"]))), alt((position, stated_moves))).parse(input)
}

/// What follows the dice. Moves end at a gap wider than `widest_gap`.
pub fn stated(widest_gap: usize) -> impl Fn(&str) -> Parsed<'_, Stated> {
    move |input| match moves(widest_gap)(input)? {
        (rest, play) if !play.is_empty() => Ok((rest, Stated::Moves(play))),
        _ => Ok(no_moves(input)),
    }
}

/// What follows dice that no move follows.
#[inline]
pub fn no_moves(input: &str) -> (&str, Stated) {
    if trim_start(input).bytes().next().is_none_or(|next| next.is_ascii_digit()) {
        return (input, Stated::Blank);
    }
    let unknown = value(Stated::Unknown, (tag("??"), take_while1(|character| character == '?')));
    preceded(blanks, alt((value(Stated::Pass, pass), unknown, illegal)))
        .parse(input)
        .unwrap_or((input, Stated::Blank))
}

fn cube_value(input: &str) -> Parsed<'_, Option<u32>> {
    let arrow = alt((
        value((), (blanks, take_while1(|character| matches!(character, '=' | '-')), symbol(b'>'))),
        word("to"),
    ));
    opt(preceded((arrow, blanks), number)).parse(input)
}

fn points(input: &str) -> Parsed<'_, u32> {
    let (rest, points) = preceded(blanks, number).parse(input)?;
    let (rest, unit) = opt(any_word(&["points", "point", "pts", "pt"])).parse(rest)?;
    if unit.is_some() || is_word_end(rest) { Ok((rest, points)) } else { Err(NO_MATCH) }
}

fn resignation(input: &str) -> Parsed<'_, ActionKind> {
    let level = |input| {
        LEVELS.iter().find_map(|&(name, level)| value(level, word(name)).parse(input).ok()).ok_or(NO_MATCH)
    };
    let details = (opt(any_word(&["a", "the"])), opt(level), opt(any_word(&["game", "match"])));
    preceded(any_word(&["resigns", "resign", "resigned"]), details)
        .map(|(_, level, _)| ActionKind::Resign { level })
        .parse(input)
}

fn win(input: &str) -> Parsed<'_, ActionKind> {
    let and_the_match = (opt(word("and")), opt(word("wins")), opt(word("the")), word("match"));
    preceded(any_word(&["wins", "win"]), (opt(points), opt(and_the_match)))
        .map(|(points, and_the_match)| ActionKind::Win { points, ends_match: and_the_match.is_some() })
        .parse(input)
}

/// Galaxy's word for a resignation. Only `Wins` tells whose it is.
pub fn losses(input: &str) -> Parsed<'_, ActionKind> {
    value(ActionKind::Resign { level: None }, (any_word(&["losses", "loses"]), points)).parse(input)
}

/// A cube action, a resignation or a result.
pub fn announcement(input: &str) -> Parsed<'_, ActionKind> {
    let turns = |words: &'static [&'static str]| preceded(any_word(words), cube_value);
    let mut double = turns(&["doubles", "double", "redoubles"]).map(|to| ActionKind::Double { to });
    let mut drop = value(ActionKind::Drop, any_word(&["drops", "drop", "passes", "rejects"]));
    match input.bytes().next().map(|letter| letter.to_ascii_lowercase()) {
        Some(b'w') => win(input),
        Some(b'l') => losses(input),
        Some(b't' | b'a') => value(ActionKind::Take, any_word(&["takes", "take", "accepts"])).parse(input),
        Some(b'b') => turns(&["beavers", "beaver"]).map(|to| ActionKind::Beaver { to }).parse(input),
        Some(b'd' | b'p' | b'r') => double
            .parse(input)
            .or_else(|_| drop.parse(input))
            .or_else(|_| turns(&["raccoons", "raccoon"]).map(|to| ActionKind::Raccoon { to }).parse(input))
            .or_else(|_| resignation(input)),
        _ => Err(NO_MATCH),
    }
}

pub fn dice_text([first, second]: [Die; 2]) -> String {
    format!("{}{}", first.pips(), second.pips())
}

pub fn level_name(level: Level) -> &'static str {
    LEVELS[level as usize - 1].0
}

/// An action in lower case, as plain notation has it after the label. `None` for what has no words.
pub fn action_text(kind: &ActionKind, spelling: Spelling) -> Option<String> {
    let turned = |verb: &str, to: &Option<u32>| to.map_or(verb.to_owned(), |to| format!("{verb} to {to}"));
    Some(match kind {
        ActionKind::Roll { dice, play } => {
            let play = match play {
                Stated::Moves(moves) => spelled(moves, spelling),
                Stated::Blank => String::new(),
                Stated::Pass => "no move".into(),
                Stated::Unknown => "???".into(),
                Stated::Stood { moves, .. } => format!("illegal {}", spelled(moves, spelling)),
                Stated::Garbled(_) => return None,
            };
            let dice = dice
                .map_or(if play.contains('/') { "" } else { "00:" }.to_owned(), |dice| dice_text(dice) + ":");
            format!("{dice} {play}").trim().to_owned()
        }
        ActionKind::Double { to } => turned("doubles", to),
        ActionKind::Take => "takes".into(),
        ActionKind::Drop => "drops".into(),
        ActionKind::Beaver { to } => turned("beavers", to),
        ActionKind::Raccoon { to } => turned("raccoons", to),
        ActionKind::Resign { level } => {
            level.map_or("resigns".into(), |level| format!("resigns {}", level_name(level)))
        }
        ActionKind::Win { points, .. } => points.map_or("wins".into(), |points| format!("wins {points}")),
        ActionKind::Setup(_) | ActionKind::Unreadable => return None,
    })
}

/// `text` on one line and without control characters, for a place that holds no more.
pub fn one_line(text: &str) -> String {
    trim(text).replace(|character: char| character.is_control(), " ")
}
