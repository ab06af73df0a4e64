//! The lines of GNU Backgammon's text export that say something about the game.

use nom::Parser;
use nom::bytes::complete::tag;
use nom::combinator::opt;
use nom::sequence::{delimited, terminated};

use crate::notation::lex::{any_word, entire, number, trim};
use crate::rules::{ByPlayer, Score};

/// `The score (after 1 game) is: Ann 0, Bo 2 (match to 3 points), Crawford game`. Some versions have the last words
/// inside the brackets.
pub(super) struct GameHeading<'a> {
    pub number: u32,
    pub names: [&'a str; 2],
    pub score: Score,
    /// The length of the match, or 0 for money play.
    pub length: u32,
    pub is_crawford_game: bool,
}

impl<'a> GameHeading<'a> {
    pub(super) fn read(line: &'a str) -> Option<Self> {
        let games = terminated(number, any_word(&["games", "game"]));
        let (rest, earlier_games) =
            delimited(tag("The score (after "), games, tag(") is: ")).parse(line).ok()?;
        let (players, terms) = match rest.rsplit_once(" (match to ") {
            Some((players, terms)) if !terms.ends_with(char::is_numeric) => (players, terms),
            _ => (rest, "0"),
        };
        let (remark, length) = number(terms).ok()?;
        let side = |text: &'a str| {
            let (name, points) = text.rsplit_once(' ')?;
            Some((name, entire(number, points)?))
        };
        // A name may hold a comma, so each one is tried.
        let (white, black) = players
            .match_indices(", ")
            .take(8)
            .find_map(|(at, comma)| side(&players[..at]).zip(side(&players[at + comma.len()..])))?;
        Some(Self {
            number: earlier_games + 1,
            names: [white.0, black.0],
            score: ByPlayer([white.1, black.1]),
            length,
            is_crawford_game: remark.contains(", Crawford game"),
        })
    }
}

/// Whether the line ends in a colon and a Position ID, whatever the language of its label.
pub(super) fn has_id_label(line: &str) -> bool {
    line.rsplit_once(':').is_some_and(|(_, id)| trim(id).len() == 14)
}

/// The name and the points in `Ann wins 2 points`.
pub(super) fn result(line: &str) -> Option<(&str, u32)> {
    let (name, rest) = line.rsplit_once(" wins ")?;
    Some((name, entire(terminated(number, (any_word(&["points", "point"]), opt(tag(".")))), rest)?))
}
