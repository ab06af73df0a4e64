//! A position and the text of one play, as a record.

use super::ids::set_up_game;
use super::words::{readable_moves, stated};
use crate::notation::lex::entire;
use crate::record::{Action, ActionKind, Record, Span, Stated};
use crate::rules::{Position, Roll, Terms};

pub fn lone_play<'a>(position: &Position, roll: Roll, text: &'a str) -> Record<'a> {
    let play = match entire(stated(usize::MAX), text) {
        Some(moves @ Stated::Moves(_)) => moves,
        Some(Stated::Blank | Stated::Pass) => Stated::Pass,
        _ => Stated::Garbled(readable_moves(text)),
    };
    let span = Span::new(0..text.len());
    let mut game = set_up_game(position, span);
    game.actions.push(Action::by(
        position.now.on_roll,
        ActionKind::Roll { dice: Some(roll.dice()), play },
        span,
    ));
    let mut record = Record { length: position.terms.length, games: vec![game], ..Record::new(text) };
    record.set_rules(&Terms { variant: position.terms.variant, ..Terms::default() });
    record
}
