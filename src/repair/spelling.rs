//! The lines that an unreadable one may be a slip of the finger for.

use crate::checked::CheckedMatch;
use crate::format::TextEdit;
use crate::notation::checker_move;
use crate::record::Span;

/// The characters that a slip may have taken away, the likeliest first. Digits are left to the search among plays.
const KEYS: &str = "/:)(*=>-abcdefghijklmnopqrstuvwyz\"] ";
const LONGEST_LINE: usize = 200;

/// Each edit of one character, or of a player's name, after which the line at `offset` can be read.
pub fn respellings(checked: &CheckedMatch, offset: usize) -> Vec<TextEdit> {
    let Some(text) = checked.text() else { return Vec::new() };
    let Some(editor) = checked.format().editor() else { return Vec::new() };
    let record = checked.record();
    let line = text.line_at(offset);
    let mut actions = record.games.iter().flat_map(|game| &game.actions);
    let playing = actions
        .find(|action| !action.kind.is_unreadable())
        .is_some_and(|first| first.span.start() < line.start);
    let mut lines: Vec<String> = Vec::new();
    if line.text.len() <= LONGEST_LINE {
        let mut keep = |new: String| {
            if new != line.text && !lines.contains(&new) && editor.reads(record, &new, playing) {
                lines.push(new);
            }
        };
        with_name(line.text, record.names().0).for_each(&mut keep);
        one_edit_away(line.text, &mut keep);
    }
    let edits = lines.iter().map(|new| changed_words(line.start, line.text, new));
    edits.filter(|edit| !has_backward_move(&edit.new)).collect()
}

/// A sign put into a number may give a move that can be read, but that nobody would write: `91/16` as `9/1/16`.
fn has_backward_move(words: &str) -> bool {
    words.split_whitespace().any(|word| {
        word.contains('/')
            && checker_move(word).is_ok_and(|(_, play)| play.legs.iter().any(|leg| leg.distance() <= 0))
    })
}

/// The line with a player's name in place of its first word, if that is much like it, or is a part of it.
fn with_name<'a>(line: &'a str, names: [&'a str; 2]) -> impl Iterator<Item = String> + 'a {
    let words =
        line.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty()).take(1);
    words.flat_map(move |word| {
        let is_like = move |name: &&str| {
            let word = word.to_lowercase();
            let name = name.to_lowercase();
            3 * strsim::osa_distance(&word, &name) <= name.len() || name.split(' ').any(|part| part == word)
        };
        names.into_iter().filter(is_like).map(move |name| line.replacen(word, name, 1))
    })
}

/// Shows `keep` the line with two letters exchanged, and with one character put in, taken out or replaced.
fn one_edit_away(line: &str, keep: &mut impl FnMut(String)) {
    let places = || {
        line.char_indices()
            .map(|(at, character)| (&line[..at], character, &line[at + character.len_utf8()..]))
    };
    let changeable = || places().filter(|(_, character, _)| !character.is_ascii_digit() && *character != ' ');
    for (before, first, after) in changeable().filter(|(_, first, _)| first.is_alphabetic()) {
        if let Some(second) = after.chars().next().filter(|second| second.is_alphabetic()) {
            keep(format!("{before}{second}{first}{}", &after[second.len_utf8()..]));
        }
    }
    // A new letter is a capital where it starts the first word of a line or of a cell.
    let cased = |before: &str, key: char| {
        let starts_word = !before.ends_with(|last: char| last.is_alphanumeric() || last == '/');
        let is_first_word =
            !before.contains(char::is_alphabetic) && !before.ends_with(": ") || before.ends_with("  ");
        if starts_word && is_first_word { key.to_ascii_uppercase() } else { key }
    };
    for at in line.char_indices().map(|(at, _)| at).chain([line.len()]) {
        let (before, after) = line.split_at(at);
        if !(before.ends_with("  ") && after.starts_with(' ')) {
            KEYS.chars().for_each(|key| keep(format!("{before}{}{after}", cased(before, key))));
        }
    }
    for (before, _, after) in changeable() {
        keep(format!("{before}{after}"));
        KEYS.chars().for_each(|key| keep(format!("{before}{}{after}", cased(before, key))));
    }
}

/// The edit from `old`, which starts at `start`, to `new`, widened to whole words so that people can read it.
fn changed_words(start: usize, old: &str, new: &str) -> TextEdit {
    let same = |(a, b): &(&str, &str)| a == b;
    let head: usize = old
        .split_inclusive(' ')
        .zip(new.split_inclusive(' '))
        .take_while(same)
        .map(|(word, _)| word.len())
        .sum();
    let old = &old[head..];
    let new = &new[head..];
    let tail: usize =
        old.rsplit(' ').zip(new.rsplit(' ')).take_while(same).map(|(word, _)| word.len() + 1).sum();
    let tail = tail.min(old.len()).min(new.len());
    TextEdit {
        span: Span::new(start + head..start + head + old.len() - tail),
        new: new[..new.len() - tail].into(),
    }
}
