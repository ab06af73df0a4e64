//! The numbers and the players' labels that may start a line of plain notation.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::satisfy;
use nom::combinator::{peek, value};

use super::action::action;
use crate::format::line::{is_word_end, row_label, unquoted, word_starts};
use crate::input::lines;
use crate::notation::lex::{any_word, number, symbol, trim_start, word};
use crate::record::is_same_name;
use crate::rules::Player;

/// A longer name, in bytes, is not tried as a label.
const LONGEST_LABEL: usize = 200;

/// The words that stand for the players in one record.
#[derive(Default)]
pub struct Labels<'a> {
    pub names: [&'a str; 2],
    /// The record uses `N` or `Nero`, so that `B` is Bianco.
    italian: bool,
}

impl Labels<'_> {
    pub fn of(text: &str) -> Self {
        let uses_nero = |line: &str| {
            any_word(&["n", "nero"])(after_number(unquoted(line)))
                .is_ok_and(|(rest, ())| rest.starts_with(':') || action(trim_start(rest)).is_ok())
        };
        Self { italian: lines(text).any(|line| uses_nero(line.text)), ..Self::default() }
    }

    pub fn with_names<'b>(&self, names: [&'b str; 2]) -> Labels<'b> {
        Labels { names, italian: self.italian }
    }

    pub(super) fn colour<'t>(&self, text: &'t str) -> Option<(Player, &'t str)> {
        let b = if self.italian { Player::White } else { Player::Black };
        let (rest, player) = alt((
            value(Player::White, any_word(&["white", "w", "bianco"])),
            value(Player::Black, any_word(&["black", "nero", "n"])),
            value(b, word("b")),
        ))
        .parse(text)
        .ok()?;
        Some((player, rest))
    }

    /// Each way to read a label at the start of `text`, with what follows it. The longest comes first.
    pub(super) fn readings<'t>(&self, text: &'t str) -> Vec<(Player, &'t str)> {
        let named = |player: Player| {
            let name = self.names[player.index()];
            if name.len() > LONGEST_LABEL {
                return None;
            }
            // An accent that is written apart from its letter makes a name longer.
            let ends = text.char_indices().map(|(at, _)| at).chain([text.len()]).skip(1).take(3 * name.len());
            ends.map(|end| text.split_at(end))
                .find(|(start, rest)| {
                    (is_word_end(rest) || rest.starts_with(':')) && is_same_name(start, name)
                })
                .map(|(_, rest)| (player, rest))
        };
        let mut readings: Vec<_> =
            self.colour(text).into_iter().chain(Player::BOTH.into_iter().filter_map(named)).collect();
        readings.sort_by_key(|(_, rest)| rest.len());
        readings
    }

    /// The text after the label of a cube's owner, and that player. Without a label the cube is centred.
    pub(super) fn owner<'t>(&self, text: &'t str) -> (&'t str, Option<Player>) {
        self.readings(trim_start(text)).first().map_or((text, None), |&(player, rest)| (rest, Some(player)))
    }

    /// Whether `text` starts with a label and does not go on to name the opponent, as a title would.
    pub(super) fn names_one_player(&self, text: &str) -> bool {
        self.readings(after_number(text)).first().is_some_and(|&(player, rest)| {
            let is_opponent = |word| self.readings(word).iter().any(|&(other, _)| other != player);
            !word_starts(rest).any(is_opponent)
        })
    }

    /// The label in `prefix`, the part of a line before its action.
    pub fn label_in<'t>(&self, prefix: &'t str) -> Option<&'t str> {
        let start = after_number(unquoted(prefix));
        self.readings(start).first().map(|(_, rest)| &start[..start.len() - rest.len()])
    }
}

/// The line without its number, such as `12.` or `12)`.
pub(super) fn after_number(line: &str) -> &str {
    let line = trim_start(line);
    let before_label = value((), (number, symbol(b'.'), peek(satisfy(char::is_alphabetic))));
    alt((row_label, before_label)).parse(line).map_or(line, |(rest, ())| trim_start(rest))
}
