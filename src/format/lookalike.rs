//! Tells text that cannot be read, but may be meant as play or as a header, from titles and remarks.

use nom::Parser;
use nom::combinator::opt;

use super::line::{is_word_end, row_label, word_starts};
use super::spoken;
use super::words::POINTS;
use crate::notation::lex::{any_word, blanks, entire, number, symbol, trim_start};
use crate::notation::{checker_move, dice};
use crate::rules::WrittenPlay;

/// Whether `word` is `wanted`, which is in lower case, with at most one letter wrong, missing, added or exchanged.
pub fn is_near(word: &str, wanted: &str) -> bool {
    word.len().abs_diff(wanted.len()) <= 2 && strsim::osa_distance(&word.to_lowercase(), wanted) <= 1
}

/// The runs of letters in `text`.
fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty())
}

/// Whether dice and then a move stand anywhere in `text`.
pub fn has_play(text: &str) -> bool {
    let mut play = (dice, opt(symbol(b':')), blanks, opt((symbol(b'-'), symbol(b' '))), checker_move);
    word_starts(text).any(|rest| {
        play.parse(rest).is_ok_and(|(after, _)| rest[..rest.len() - after.len()].contains(['/', ':']))
    })
}

/// Whether `text` starts with dice that are not part of a longer number or of a time of day.
pub fn starts_with_dice(text: &str) -> bool {
    let is_digit = |next: char| next.is_ascii_digit();
    dice(text).is_ok_and(|(rest, _)| !rest.trim_start_matches([':', '.', '/', '-']).starts_with(is_digit))
}

pub fn has_dice(text: &str) -> bool {
    word_starts(text).any(starts_with_dice)
}

pub fn has_verb(text: &str) -> bool {
    const VERBS: [&str; 11] = [
        "doubles",
        "redoubles",
        "takes",
        "drops",
        "passes",
        "beavers",
        "resigns",
        "raddoppia",
        "accetta",
        "rifiuta",
        "abbandona",
    ];
    words(text).any(|word| VERBS.iter().any(|verb| is_near(word, verb)))
}

/// Whether `text` may be an action with a slip in it: `71: 8/5 6/5`, `31: 8 5`, `31P`, `4) Doubels`.
pub fn may_be_play(text: &str) -> bool {
    let is_move = |word: &&str| {
        let is_forward = |(rest, play): (&str, WrittenPlay)| {
            is_word_end(rest.trim_start_matches(',')) && play.legs.iter().all(|leg| leg.distance() > 0)
        };
        word.contains('/') && checker_move(word).is_ok_and(is_forward)
    };
    let is_like_dice =
        |word: &&str| word.len() <= 4 && word.ends_with(':') && word.contains(|c: char| c.is_ascii_digit());
    let tokens: Vec<&str> = text.split_whitespace().collect();
    let has_moves =
        tokens.windows(2).any(|pair| is_move(&pair[1]) && (is_move(&pair[0]) || is_like_dice(&pair[0])));
    let after_label = row_label(text).ok().map(|(rest, ())| trim_start(rest));
    let start = after_label.unwrap_or(text);
    // Books write a play as its dice and a capital letter.
    let is_roll =
        |rest: &str| rest.starts_with(':') || rest.len() <= 3 && rest.starts_with(char::is_uppercase);
    has_moves
        || has_play(text)
        || spoken::is_whole_play(text)
        || starts_with_dice(start) && dice(start).is_ok_and(|(rest, _)| is_roll(rest))
        || after_label.is_some_and(|rest| words(rest).take(1).any(has_verb))
}

/// Whether `text` looks like a result, however mistyped: a few words with a number, and `wins` or `points`.
/// A line that starts with a whole result may be of any length.
pub fn has_result(text: &str) -> bool {
    let is_telling = |rest: &str| any_word(&["wins", "win", "points", "point"])(rest).is_ok();
    let starts_with_result = (any_word(&["wins"]), blanks, number, any_word(POINTS)).parse(text).is_ok();
    (starts_with_result || word_starts(text).count() <= 9)
        && text.contains(|character: char| character.is_ascii_digit())
        && word_starts(text).take(5).any(is_telling)
}

/// Whether `text` may be a length line, in a match that has no other.
pub fn may_be_length(text: &str) -> bool {
    const OTHER_NUMBERS: &[&str] = &[
        "round", "table", "board", "day", "week", "session", "page", "group", "turno", "tavolo", "giornata",
    ];
    let is_small_number = |word: &str| {
        let digits = word.trim_matches(|character: char| !character.is_ascii_digit());
        digits.len() <= 2 && entire(number, digits).is_some()
    };
    let is_telling = |word: &str| {
        let word = word.to_lowercase();
        ["match", "length", "point", "partita"]
            .iter()
            .any(|wanted| word.contains(wanted) || is_near(&word, wanted))
            || POINTS.contains(&&*word)
    };
    let is_keyed_number = text.split_once(':').is_some_and(|(key, value)| {
        value.trim().len() <= 2 && entire(number, value).is_some() && any_word(OTHER_NUMBERS)(key).is_err()
    });
    let has_point_match =
        words(text).zip(words(text).skip(1)).any(|(a, b)| is_near(a, "point") && is_near(b, "match"));
    is_keyed_number
        || has_point_match
        || text.split_whitespace().any(is_small_number) && words(text).any(is_telling)
}

/// Whether `text` is a length line or a header of rules with a slip in it: `7 point matc`, `Crawford off`.
pub fn is_mistyped_header(text: &str) -> bool {
    let is_rule = |key: &str| ["crawford", "jacoby", "beavers"].iter().any(|rule| is_near(key, rule));
    let is_switch = |value: &str| any_word(&["on", "off", "yes", "no"])(value).is_ok();
    let has_number = text.starts_with(|first: char| first.is_ascii_digit());
    match words(text).take(4).collect::<Vec<_>>()[..] {
        [point, noun] if has_number => is_near(point, "point") && is_near(noun, "match"),
        [joined] if has_number => is_near(joined, "pointmatch"),
        [key, value] if is_rule(key) => is_switch(value),
        [key, _] => (is_near(key, "variant") || is_near(key, "variation")) && text.contains([':', '"']),
        _ => false,
    }
}

/// Whether `text` may be meant to start a game: `Gme 2`, `Game 2 of 5`, `Partita 2`.
pub fn may_be_game_line(text: &str) -> bool {
    let is_game = |word: &str| is_near(word, "game") || is_near(word, "partita");
    let tokens: Vec<&str> = text.split_whitespace().take(5).collect();
    let is_number = |word: &&str| entire(number, word.trim_matches(['#', ':', '.'])).is_some();
    tokens.len() <= 4
        && tokens.first().is_some_and(|first| is_game(first))
        && tokens.get(1).is_none_or(is_number)
}

/// Whether a record in SGF, JSON or XG starts here.
pub fn starts_other_record(text: &str) -> bool {
    let opens_with = |bracket: char, next: char| {
        text.strip_prefix(bracket)
            .map(trim_start)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with(next))
    };
    opens_with('(', ';') || opens_with('{', '"') || text.contains("GM[6]") || text.contains("RGMH\u{1}")
}

/// Whether `text` names a game of the backgammon family, and not a kind of match.
pub fn names_a_variant(text: &str) -> bool {
    const FAMILY: [&str; 9] =
        ["gammon", "nard", "plakoto", "fevga", "acey", "gul", "tapa", "moultezim", "mahbusa"];
    let text = text.to_lowercase();
    FAMILY.iter().any(|name| text.contains(name))
        && !words(&text).any(|word| ["match", "money", "session", "game"].contains(&word))
}
