//! The `Key: value` lines of plain notation.

use std::borrow::Cow;

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{alpha1, one_of};
use nom::combinator::{consumed, opt, value};
use nom::multi::many1;
use nom::sequence::{preceded, separated_pair, terminated};

use super::labels::Labels;
use crate::format::detail::MatchDetail;
use crate::format::length::{amount, length_line};
use crate::format::line::comment;
use crate::format::lookalike::{is_near, may_be_play, starts_with_dice};
use crate::format::spoken;
use crate::notation::lex::{
    Parsed, any_word, blanks, entire, is_blank, number, symbol, trim, trim_start, word,
};
use crate::notation::{dice, read_bare_id};
use crate::record::key;
use crate::rules::{ByPlayer, Cube, Die, Player, Position, Score};

pub enum Header<'a> {
    Name(Player, Cow<'a, str>),
    Length(u32),
    Tag(Cow<'a, str>, Cow<'a, str>),
    /// The date, the event or the place, under a key of its own.
    Detail(MatchDetail<'a>),
    Opening(Vec<ByPlayer<Die>>),
    Position(Position),
    /// The score, and the digits of each of its numbers.
    Score(Score, ByPlayer<&'a str>),
    Cube(Cube),
    CrawfordGame,
    /// A known key with a value that cannot be read.
    Unreadable,
}

/// The keys that stand for a tag.
pub const TAG_KEYS: [(&str, &str); 4] = [
    ("Crawford", key::CRAWFORD),
    ("Jacoby", key::JACOBY),
    ("Beavers", key::BEAVER),
    ("Variant", key::VARIATION),
];

/// A value and what follows it. In quotes it is a JSON string; otherwise it ends at `end` or at a comment.
fn text(input: &str, end: Option<char>) -> (Cow<'_, str>, &str) {
    let mut strings = serde_json::Deserializer::from_str(trim_start(input)).into_iter::<String>();
    if let Some(Ok(quoted)) = strings.next() {
        let rest = trim_start(&trim_start(input)[strings.byte_offset()..]);
        if rest.is_empty() || comment(rest).is_some() || end.is_some_and(|end| rest.starts_with(end)) {
            return (quoted.into(), rest);
        }
    }
    let is_end = |&(at, character): &(usize, char)| {
        Some(character) == end || matches!(character, '#' | ';') && input[..at].ends_with(is_blank)
    };
    let (value, rest) = input.split_at(input.char_indices().find(is_end).map_or(input.len(), |(at, _)| at));
    (trim(value).into(), rest)
}

/// The header on a line, and its comment.
pub fn header<'a>(line: &'a str, labels: &Labels<'_>) -> Option<(Header<'a>, Option<&'a str>)> {
    let (after_key, name) = terminated(alpha1, (blanks, symbol(b':'))).parse(line).ok()?;
    let is = |wanted: &str| name.eq_ignore_ascii_case(wanted);
    let (value, rest) = text(after_key, is("tag").then_some('='));
    if let Some((player, _)) = labels.colour(name) {
        let is_quoted = matches!(value, Cow::Owned(_));
        return if is_quoted || is_name(&value) {
            Some((Header::Name(player, value), comment(rest)))
        } else {
            None
        };
    }
    if let Some(detail) = MatchDetail::read(&line[..line.len() - rest.len()]) {
        return Some((Header::Detail(detail), comment(rest)));
    }
    if is("tag")
        && let Some(rest) = rest.strip_prefix('=')
    {
        let (tag_value, rest) = text(rest, None);
        return Some((Header::Tag(value, tag_value), comment(rest)));
    }
    let (written, rest) = after_key.split_at(after_key.find(['#', ';']).unwrap_or(after_key.len()));
    let header = match name.to_ascii_lowercase().as_str() {
        "match" | "partita" => match length_line(line).filter(|(_, remark)| !remark.is_empty()) {
            Some((length, remark)) => {
                return Some((Header::Length(length), comment(remark).or(Some(remark))));
            }
            None => entire(length, written).map(Header::Length),
        },
        "opening" | "apertura" => {
            entire(many1(terminated(preceded(blanks, dice.map(ByPlayer)), opt(symbol(b',')))), written)
                .map(Header::Opening)
        }
        "position" | "posizione" => read_bare_id(written).ok().map(Header::Position),
        "score" | "punteggio" => entire(score, written),
        "cube" | "cubo" => entire((number, |rest| Ok(labels.owner(rest))), written)
            .and_then(|(value, owner)| Cube::new(value, owner))
            .map(Header::Cube),
        "crawford" if entire(word("game"), written).is_some() => Some(Header::CrawfordGame),
        "variant" | "variation" | "variante" => {
            Some(Header::Tag(key::VARIATION.into(), trim(written).into()))
        }
        "tag" => None,
        _ => {
            let (_, key) = TAG_KEYS.into_iter().find(|(name, key)| is(name) || is(key))?;
            entire(switch, written).map(|switch| Header::Tag(key.into(), switch.into()))
        }
    };
    Some((header.unwrap_or(Header::Unreadable), comment(rest)))
}

/// Whether a line that is no header was meant as one: `Mtach: 5`, `Whte: Al`, `Score 2-4`.
pub fn is_mistyped(line: &str) -> bool {
    let Ok((rest, name)) = alpha1::<_, ()>(line) else { return false };
    let value = trim_start(rest).strip_prefix(':');
    let reads_as = |key: &str| {
        let mended = format!("{key}:{}", value.unwrap_or(rest));
        !matches!(header(&mended, &Labels::default()), None | Some((Header::Unreadable, _)))
    };
    let takes_any_text =
        ["white", "black", "bianco", "opening", "position", "crawford", "jacoby", "beavers", "variant"];
    let has_fixed_form = ["match", "length", "opening", "position", "score", "cube", "jacoby", "beavers"];
    value.is_some() && takes_any_text.into_iter().any(|key| is_near(name, key))
        || has_fixed_form.into_iter().any(|key| is_near(name, key) && reads_as(key))
}

/// Whether the text after `White:` is a name, and not a play with a slip in it.
pub fn is_name(text: &str) -> bool {
    let has_more_digits = text.bytes().filter(u8::is_ascii_digit).count() > 2;
    let is_garbled_roll = starts_with_dice(text) && has_more_digits && text.contains([' ', '/']);
    // Two words, such as `Ace One`, may well be a name.
    let is_told = text.split_whitespace().count() > 2 && spoken::is_part_of_play(text);
    !(may_be_play(text) || is_garbled_roll || is_told)
}

fn length(input: &str) -> Parsed<'_, u32> {
    alt((amount, value(0, (any_word(&["money", "unlimited"]), opt(any_word(&["game", "play", "session"]))))))
        .parse(input)
}

fn switch(input: &str) -> Parsed<'_, &'static str> {
    alt((value("On", any_word(&["on", "yes", "si"])), value("Off", any_word(&["off", "no"])))).parse(input)
}

fn score(input: &str) -> Parsed<'_, Header<'_>> {
    let points = || consumed(number);
    separated_pair(points(), (blanks, one_of("-:\u{2013}"), blanks), points())
        .map(|(white, black)| Header::Score(ByPlayer([white.1, black.1]), ByPlayer([white.0, black.0])))
        .parse(input)
}
