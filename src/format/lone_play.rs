//! A position and the text of one play, as a record.

use super::words::{readable_moves, stated};
use crate::notation::lex::entire;
use crate::record::{Action, ActionKind, Game, Record, Setup, Span, Stated, StatedScore, rule_tags};
use crate::rules::{Roll, Situation, Terms};

pub fn lone_play<'a>(situation: &Situation, roll: Roll, text: &'a str) -> Record<'a> {
    let Situation { now, terms, score, crawford_game } = *situation;
    let play = match entire(stated(usize::MAX), text) {
        Some(moves @ Stated::Moves(_)) => moves,
        Some(Stated::Blank | Stated::Pass) => Stated::Pass,
        _ => Stated::Garbled(readable_moves(text)),
    };
    let (setup, span) = (
        Setup { board: Some(now.board), cube: Some(now.cube), on_roll: Some(now.on_roll) },
        Span::new(0..text.len()),
    );
    let actions = vec![
        Action::setup(setup, span),
        Action::by(now.on_roll, ActionKind::Roll { dice: Some(roll.dice()), play }, span),
    ];
    let game = Game {
        actions,
        score: Some(StatedScore::at(score, span)),
        crawford: crawford_game,
        ..Game::default()
    };
    let mut record = Record { length: terms.length, games: vec![game], ..Record::new(text) };
    for (key, value) in rule_tags(&Terms { variant: terms.variant, ..Terms::default() }) {
        record.add_tag(key, value);
    }
    record
}
