//! Comments on games and actions, kept above the length line because GNU Backgammon misreads them lower down.
//!
//! `; [Note 2.14 "text"]` is about the 14th cell of the second game, and `; [Note 2 "text"]` about that game.

use nom::combinator::opt;
use nom::sequence::preceded;

use crate::format::directive;
use crate::notation::lex::{entire, number, symbol, word};
use crate::record::{Comment, Record};

/// A comment, with the place of the game and the cell that it is about. Both count from 0.
pub struct PlacedComment<'a> {
    game: usize,
    cell: Option<usize>,
    text: &'a str,
}

impl<'a> PlacedComment<'a> {
    pub fn from_tag(key: &str, text: &'a str) -> Option<Self> {
        let (place, ()) = word("note")(key).ok()?;
        let (game, cell) = entire((number, opt(preceded(symbol(b'.'), number))), place)?;
        Some(Self {
            game: game.checked_sub(1)? as usize,
            cell: cell.map(|cell| cell.saturating_sub(1) as usize),
            text,
        })
    }
}

pub fn line(game: usize, cell: Option<usize>, text: &str) -> String {
    let cell = cell.map(|cell| format!(".{}", cell + 1)).unwrap_or_default();
    format!("; [Note {}{cell} \"{text}\"]", game + 1)
}

/// Attaches the notes, and takes the filler cells out again.
pub fn apply<'a>(notes: &[PlacedComment<'a>], record: &mut Record<'a>) {
    if notes.is_empty() {
        return;
    }
    for note in notes {
        match record.games.get_mut(note.game) {
            Some(game) if note.cell.is_none_or(|cell| cell < game.actions.len()) => {
                game.comments.push(Comment { action: note.cell, text: note.text.into() });
            }
            _ => record.comments.push(note.text.into()),
        }
    }
    for game in &mut record.games {
        game.comments.sort_by_key(|comment| comment.action);
        directive::drop_fillers(game);
    }
}
