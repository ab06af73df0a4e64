//! The words for actions that `.mat` and plain notation share.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_until, take_while1};
use nom::character::complete::one_of;
use nom::combinator::{consumed, opt, value};
use nom::sequence::{delimited, preceded};

use super::line::{is_word_end, word_starts};
use crate::notation::lex::{NO_MATCH, Parsed, any_word, blanks, number, symbol, trim, trim_start, word};
use crate::notation::{Spelling, after_marks, checker_move, dice, moves, snowie, spelled};
use crate::record::{ActionKind, Stated};
use crate::rules::{Die, Level, Player, WrittenPlay};

pub const POINTS: &[&str] = &["points", "point", "pts", "pt", "punti", "punto"];

pub const LEVELS: [(&str, Level); 3] =
    [("single", Level::Single), ("gammon", Level::Gammon), ("backgammon", Level::Backgammon)];

/// The `text` of an action without its dice, if it has any.
pub fn after_dice<'t>(kind: &ActionKind, text: &'t str) -> &'t str {
    // The 24 of `24/13` looks like dice too.
    if kind.roll().is_none() {
        return text;
    }
    (dice, opt(symbol(b':')), blanks).parse(text).map_or(text, |(rest, _)| rest)
}

/// Whatever moves can be read among the words of `text`.
pub fn readable_moves(text: &str) -> WrittenPlay {
    let legs = word_starts(text).filter_map(|rest| checker_move(rest).ok()).flat_map(|(_, play)| play.legs);
    legs.fold(WrittenPlay::default(), |play, leg| play.with(leg).unwrap_or(play))
}

/// The words for a roll that cannot be played.
pub fn dance(input: &str) -> Parsed<'_, ()> {
    let cannot = || {
        alt((
            any_word(&["cannot", "can't", "cant", "can not", "no", "non", "nessuna"]),
            value((), (word("can"), tag("\u{2019}t"))),
        ))
    };
    let verb = || any_word(&["move", "moves", "play", "enter", "entry", "muove", "entra", "mossa"]);
    let words = || {
        alt((
            value((), (cannot(), opt(symbol(b'-')), verb())),
            any_word(&["fan", "fans", "fanned", "dance", "dances", "danced"]),
        ))
    };
    alt((words(), delimited(symbol(b'('), words(), symbol(b')')))).parse(input)
}

/// The word that means a lost turn after dice, and a drop after a double.
pub fn pass_word(input: &str) -> Parsed<'_, ()> {
    any_word(&["pass", "passa", "passo"])(input)
}

/// Score sheets have `0` for a checker that fails to enter.
fn zero(input: &str) -> Parsed<'_, ()> {
    let (rest, ()) = symbol(b'0')(input)?;
    if is_word_end(after_marks(rest)) { Ok((rest, ())) } else { Err(NO_MATCH) }
}

fn pass(input: &str) -> Parsed<'_, ()> {
    let dashes = take_while1(|character| matches!(character, '-' | '\u{2013}' | '\u{2014}'));
    alt((dance, pass_word, zero, value((), dashes))).parse(input).map(|(rest, ())| (after_marks(rest), ()))
}

/// An illegal play that stood, with its moves or with the position that Snowie writes in their place.
fn illegal(input: &str) -> Parsed<'_, Stated> {
    // The position is seen from the opponent, who is on roll in it. In a record the mover is White.
    let position = delimited((blanks, symbol(b'(')), take_until(";)"), tag(";)"))
        .map_opt(|fields| snowie::read_board(fields, Player::Black).ok())
        .map(|board| Stated::Stood { moves: WrittenPlay::default(), after: Some(board.into()) });
    let stated_moves = moves(2).map(|moves| Stated::Stood { moves, after: None });
    preceded((word("illegal"), opt(any_word(&["play", "move"]))), alt((position, stated_moves))).parse(input)
}

/// What follows the dice. Moves end at a gap wider than `widest_gap`.
pub fn stated(widest_gap: usize) -> impl Fn(&str) -> Parsed<'_, Stated> {
    move |input| match moves(widest_gap)(input)? {
        (rest, play) if !play.is_empty() => Ok((rest, Stated::Moves(play))),
        (rest, _) if rest.len() < input.len() => Ok((rest, Stated::Pass)),
        _ => Ok(no_moves(input)),
    }
}

/// What stands after the dice where there is no move: words for a lost turn or an unknown play, or nothing.
#[inline]
pub fn no_moves(input: &str) -> (&str, Stated) {
    // Most often the next cell follows, and no word need be tried: it has dice, or `Doubles`, `Drops`, `Takes`, `Wins` or `Losses`.
    if matches!(
        trim_start(input).as_bytes(),
        [] | [b'1'..=b'9' | b'T' | b'W' | b'L', ..] | [b'D', b'o' | b'r', ..]
    ) {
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
        any_word(&["to", "a"]),
    ));
    opt(preceded((arrow, blanks), number)).parse(input)
}

fn points(input: &str) -> Parsed<'_, u32> {
    let (rest, points) = preceded(blanks, number).parse(input)?;
    let (rest, unit) = opt(any_word(POINTS)).parse(rest)?;
    if unit.is_some() || is_word_end(after_marks(rest)) { Ok((rest, points)) } else { Err(NO_MATCH) }
}

fn resignation(input: &str) -> Parsed<'_, ActionKind> {
    let level = |input| {
        LEVELS.iter().find_map(|&(name, level)| value(level, word(name)).parse(input).ok()).ok_or(NO_MATCH)
    };
    let single = value(Level::Single, any_word(&["normal", "singola", "semplice"]));
    let article = opt(any_word(&["a", "the", "un", "la", "il"]));
    let details = (article, opt(alt((level, single))), opt(any_word(&["game", "match", "partita"])));
    preceded(any_word(&["resigns", "resign", "resigned", "abbandona", "si arrende"]), details)
        .map(|(_, level, _)| ActionKind::Resign { level })
        .parse(input)
}

fn win(input: &str) -> Parsed<'_, ActionKind> {
    let and_the_match =
        (opt(any_word(&["and", "e"])), opt(word("wins")), opt(any_word(&["the", "il"])), word("match"));
    preceded(any_word(&["wins", "win", "vince"]), (opt(points), opt(and_the_match)))
        .map(|(points, and_the_match)| ActionKind::Win { points, ends_match: and_the_match.is_some() })
        .parse(input)
}

/// Galaxy's word for a resignation. Only `Wins` tells whose it is.
pub fn losses(input: &str) -> Parsed<'_, ActionKind> {
    value(ActionKind::Resign { level: None }, (any_word(&["losses", "loses"]), points)).parse(input)
}

pub const DOUBLES: &[&str] = &["doubles", "double", "redoubles", "redouble", "raddoppia", "raddoppio"];

fn answer(input: &str) -> Parsed<'_, ActionKind> {
    alt((
        value(ActionKind::Take, any_word(&["takes", "take", "accepts", "accept", "accetta", "prende"])),
        value(
            ActionKind::Drop,
            any_word(&["drops", "drop", "passes", "rejects", "reject", "rifiuta", "lascia"]),
        ),
        value(ActionKind::Drop, pass_word),
        preceded(any_word(&["beavers", "beaver"]), cube_value).map(|to| ActionKind::Beaver { to }),
        preceded(any_word(&["raccoons", "raccoon"]), cube_value).map(|to| ActionKind::Raccoon { to }),
    ))
    .parse(input)
}

/// A cube action, a resignation or a result.
pub fn announcement(input: &str) -> Parsed<'_, ActionKind> {
    let mut double = preceded(any_word(DOUBLES), cube_value).map(|to| ActionKind::Double { to });
    // The first letter picks the few words to try.
    let (rest, kind) = match input.bytes().next().map(|letter| letter.to_ascii_lowercase()) {
        Some(b'w' | b'v') => win(input),
        Some(b'l') => alt((losses, answer)).parse(input),
        Some(b't' | b'p' | b'b') => answer(input),
        Some(b'a' | b'd' | b'r' | b's') => {
            double.parse(input).or_else(|_| alt((answer, resignation)).parse(input))
        }
        _ => Err(NO_MATCH),
    }?;
    Ok((after_marks(rest), kind))
}

/// A double and its answer in one, as score sheets have it: `D/T`, `R/P`, `double, take`. Each comes with its text.
pub fn double_and_answer(input: &str) -> Parsed<'_, [(&str, ActionKind); 2]> {
    let double =
        value(ActionKind::Double { to: None }, alt((any_word(DOUBLES), any_word(&["d", "r", "rd"]))));
    let reply = |input| {
        let take = value(ActionKind::Take, word("t"));
        let drop = value(ActionKind::Drop, any_word(&["p", "d"]));
        let (rest, kind) =
            alt((answer, take, drop, value(ActionKind::Beaver { to: None }, word("b")))).parse(input)?;
        Ok((after_marks(rest), kind))
    };
    (consumed(double), (blanks, one_of("/,-"), blanks), consumed(reply))
        .map(|(double, _, reply)| [double, reply])
        .parse(input)
}

pub fn dice_text([first, second]: [Die; 2]) -> String {
    format!("{}{}", first.pips(), second.pips())
}

pub fn level_name(level: Level) -> &'static str {
    LEVELS[level as usize - 1].0
}

/// An action in lower case, as plain notation has it after the label, or `None` if it has no words.
pub fn action_text(kind: &ActionKind, spelling: Spelling) -> Option<String> {
    let turned = |verb: &str, to: &Option<u32>| to.map_or(verb.to_owned(), |to| format!("{verb} to {to}"));
    Some(match kind {
        ActionKind::Roll { dice, play } => {
            // Only moves can be read without dice before them.
            let no_dice = if matches!(play, Stated::Moves(_)) { "" } else { "00:" };
            let play = match play {
                Stated::Moves(moves) => spelled(moves, spelling),
                Stated::Blank => String::new(),
                Stated::Pass => "no move".into(),
                Stated::Unknown => "???".into(),
                Stated::Stood { moves, .. } => format!("illegal {}", spelled(moves, spelling)),
                Stated::Garbled(_) => return None,
            };
            let dice = dice.map_or(no_dice.to_owned(), |dice| dice_text(dice) + ":");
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
