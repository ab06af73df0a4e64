//! Reads one match of plain notation.

use super::header::{Header, is_mistyped};
use super::labels::Labels;
use super::line::{PlainLine, classify};
use crate::format::builder::Builder;
use crate::format::words::{has_play, unquoted};
use crate::input::{ReadError, Text, lines};
use crate::notation::lex::trim;
use crate::record::{Action, ActionKind, Record, Seat, Setup, StatedScore};
use crate::rules::{ByPlayer, Situation};

pub fn read(text: &Text) -> Result<Record<'_>, ReadError> {
    let (mut builder, labels) = (Builder::new(text), Labels::of(&text.content));
    for line in lines(&text.content) {
        let has_names = builder.record.players != Record::new("").players;
        let names = builder.record.players.0.each_ref().map(|name| &**name);
        let (kind, comment) = classify(&labels.with_names(names), line.text, builder.has_actions());
        let line = trim(unquoted(line.text));
        match kind {
            PlainLine::Blank => {}
            PlainLine::Game(number) => start_game(&mut builder, line, number),
            PlainLine::Header(header) => apply(&mut builder, header, line)?,
            PlainLine::Action { kind: ActionKind::Unreadable, .. } if builder.record.games.is_empty() => {
                builder.prose(line)?
            }
            PlainLine::Action { player, kind, text } => {
                let action = Action {
                    seat: player.map_or(Seat::Unknown, Seat::Certain),
                    kind,
                    span: builder.span(text),
                };
                builder.action(line, action)?;
            }
            // Once the players are named, a play with an unknown label is a slip and not a title.
            PlainLine::Prose
                if is_mistyped(line) || has_names && builder.record.games.is_empty() && has_play(line) =>
            {
                builder.unreadable(line)?
            }
            PlainLine::Prose => builder.prose(line)?,
        }
        comment.into_iter().for_each(|text| builder.comment(text));
    }
    Ok(builder.finish())
}

/// Header lines above the first `Game` line belong to that game.
fn start_game(builder: &mut Builder<'_>, line: &str, number: Option<u32>) {
    let span = builder.span(line);
    match &mut builder.record.games[..] {
        [game]
            if game.number.is_none()
                && game
                    .actions
                    .iter()
                    .all(|action| matches!(action.kind, ActionKind::Setup(_) | ActionKind::Unreadable)) =>
        {
            (game.span, game.number) = (span, number.or(Some(1)));
        }
        _ => builder.start_game(line).number = number,
    }
    builder.allow_heading(line);
}

fn apply<'a>(builder: &mut Builder<'a>, header: Header<'a>, line: &'a str) -> Result<(), ReadError> {
    let span = builder.span(line);
    let has_played = builder
        .record
        .games
        .last()
        .is_some_and(|game| game.actions.iter().any(|action| action.kind.is_roll()));
    match header {
        Header::Name(player, name) => builder.record.players[player] = name,
        Header::Length(length) => builder.record.length = length,
        Header::Tag(key, value) => builder.record.add_tag(key, value),
        Header::Position(situation) => return set_up(builder, &situation, line),
        Header::Cube(cube) if has_played => {
            return builder.action(line, Action::setup(Setup { cube: Some(cube), ..Setup::default() }, span));
        }
        Header::Unreadable => return builder.unreadable(line),
        // These describe the start of a game, and cannot be placed once it is under way.
        Header::Opening(_) | Header::Score(..) | Header::CrawfordGame if has_played => {
            return builder.unreadable(line);
        }
        Header::Cube(cube) => builder.game(line).cube = Some(cube),
        Header::Opening(throws) => builder.game(line).opening = throws,
        Header::CrawfordGame => builder.game(line).crawford = true,
        Header::Score(score, digits) => {
            let numbers = Some(ByPlayer(digits.0.map(|digits| builder.span(digits))));
            builder.game(line).score = Some(StatedScore { score, span, numbers });
            builder.allow_heading(line);
        }
    }
    Ok(())
}

fn set_up<'a>(builder: &mut Builder<'a>, situation: &Situation, line: &'a str) -> Result<(), ReadError> {
    let (span, now) = (builder.span(line), situation.now);
    let opens_match = builder.record.games.len() <= 1 && !builder.has_actions();
    // A position copied from a match of the same length brings its score along.
    if opens_match && !situation.terms.is_money() && situation.terms.length == builder.record.length {
        let game = builder.game(line);
        game.score.get_or_insert(StatedScore::at(situation.score, span));
        game.crawford |= situation.crawford_game;
    }
    let setup = Setup { board: Some(now.board), cube: Some(now.cube), on_roll: Some(now.on_roll) };
    builder.action(line, Action::setup(setup, span))
}
