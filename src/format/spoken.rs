//! Recognises a play that is told in words, such as `3 and 1: from 8 to 5`. It cannot be read, so it gets a finding.

const NUMBERS: [[&str; 6]; 4] = [
    ["one", "two", "three", "four", "five", "six"],
    ["ones", "twos", "threes", "fours", "fives", "sixes"],
    ["ace", "deuce", "trey", "", "", ""],
    ["uno", "due", "tre", "quattro", "cinque", "sei"],
];
const HIGHER_POINTS: [&str; 9] =
    ["seven", "eight", "nine", "ten", "eleven", "thirteen", "sette", "otto", "tredici"];

fn words(text: &str) -> Vec<&str> {
    text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

fn is_among(word: &str, list: &[&str]) -> bool {
    list.iter().any(|known| word.eq_ignore_ascii_case(known))
}

fn is_die_in_words(word: &str) -> bool {
    is_among(word, NUMBERS.as_flattened())
}

fn is_die(word: &str) -> bool {
    matches!(word.as_bytes(), [b'1'..=b'6'] | [b'1'..=b'6', b's']) || is_die_in_words(word)
}

fn is_point(word: &str) -> bool {
    word.parse::<u8>().is_ok_and(|point| point <= 25)
        || is_die_in_words(word)
        || is_among(word, &HIGHER_POINTS)
        || is_among(word, &["bar", "barra"])
}

/// Whether `text` has `3 and 1`, `three-one` or `double sixes` in it.
pub(super) fn has_dice(text: &str) -> bool {
    let mut words = words(text);
    words.retain(|word| !is_among(word, &["a", "an", "un"]));
    let is_joined =
        |three: &[&str]| is_die(three[0]) && is_among(three[1], &["and", "e"]) && is_die(three[2]);
    let is_pair = |two: &[&str]| {
        is_die_in_words(two[0]) && is_die_in_words(two[1])
            || is_among(two[0], &["double", "doppio", "rolls", "rolled", "throws", "threw", "tira"])
                && is_die(two[1])
    };
    words.windows(3).any(is_joined) || words.windows(2).any(is_pair)
}

/// Whether `text` has `8 to 5` or `dall'8 al 5` in it, or a move such as `8/5` that is no part of a date.
fn has_move(text: &str) -> bool {
    let is_in_figures = |word: &str| {
        let points = word.trim_matches(|character: char| !character.is_alphanumeric()).split_once('/');
        points.is_some_and(|(from, to)| is_point(from) && is_point(to))
    };
    let mut words = words(text);
    words.retain(|word| !is_among(word, &["the", "point"]));
    let is_told =
        |three: &[&str]| is_point(three[0]) && is_among(three[1], &["to", "a", "al"]) && is_point(three[2]);
    words.windows(3).any(is_told) || text.split_whitespace().any(is_in_figures)
}

/// Whether `text` tells both the dice and a move.
pub(super) fn is_whole_play(text: &str) -> bool {
    has_dice(text) && has_move(text)
}

/// Whether `text` tells the dice or a move. After a player's name that is enough to be meant as a play.
pub(super) fn is_part_of_play(text: &str) -> bool {
    has_dice(text) || has_move(text)
}
