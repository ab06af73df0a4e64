//! Text with no game but with position IDs in it: a list, or a position pasted from another program.
//!
//! Each position has its own score and rules, so each is a record of one game. Its caption is its comment.

use super::captions::captions;
use crate::input::{Limit, ReadError, Text, lines};
use crate::notation::PastedPositions;
use crate::record::{Action, ActionKind, Game, Record, Setup, Span, Stated, StatedScore};
use crate::rules::{Phase, Position};

pub fn read(text: &Text) -> Result<Vec<Record<'_>>, ReadError> {
    let mut pasted = PastedPositions::default();
    for line in lines(&text.content) {
        let place = || Some(text.line_number(line.start));
        pasted.read_line(line.text).map_err(|error| ReadError::malformed(place(), error.to_string()))?;
        Limit::Positions.check(pasted.count(), place)?;
    }
    let positions = pasted.finish();
    let spans: Vec<Span> = positions.iter().map(|found| Span::of(found.id, &text.content)).collect();
    let mut records = Vec::new();
    for ((found, &span), caption) in positions.iter().zip(&spans).zip(captions(&text.content, &spans)) {
        let mut record = record(text, span, &found.position);
        record.comments.extend(caption.map(Into::into));
        records.push(record);
    }
    Ok(records)
}

fn record<'a>(text: &'a Text, span: Span, position: &Position) -> Record<'a> {
    let mut game = set_up_game(position, span);
    let mut player = position.now.on_roll;
    if let Phase::Rolled(roll) = position.now.phase {
        let kind = ActionKind::Roll { dice: Some(roll.dice()), play: Stated::Blank };
        game.actions.push(Action::by(player, kind, span));
    }
    for _ in 0..position.now.phase.offers() {
        let offer = ActionKind::offer_after(game.actions.last().map(|last| &last.kind));
        game.actions.push(Action::by(player, offer, span));
        player = player.opponent();
    }
    let mut record =
        Record { length: position.terms.length, games: vec![game], ..Record::new(&text.content) };
    record.set_rules(&position.terms);
    record
}

/// A game at the score of `position`, whose one action sets up its checkers and its cube.
pub(super) fn set_up_game<'a>(position: &Position, span: Span) -> Game<'a> {
    let now = position.now;
    let setup = Setup { board: Some(now.board), cube: Some(now.cube), on_roll: Some(now.on_roll) };
    Game {
        span,
        score: Some(StatedScore::at(position.score, span)),
        crawford: position.crawford_game,
        actions: vec![Action::setup(setup, span)],
        ..Game::default()
    }
}
