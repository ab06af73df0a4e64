//! Reads one match of plain notation.

use super::header::{Header, is_mistyped};
use super::labels::Labels;
use super::line::{Labelled, PlainLine, classify};
use crate::format::builder::Builder;
use crate::format::line::unquoted;
use crate::format::lookalike::{has_dice, has_verb, may_be_play};
use crate::format::spoken;
use crate::input::{ReadError, Text, lines};
use crate::notation::lex::trim;
use crate::record::{Action, ActionKind, Record, Seat, Setup, StatedScore};
use crate::rules::{ByPlayer, Position};

pub fn read(text: &Text) -> Result<Record<'_>, ReadError> {
    let labels = Labels::of(&text.content);
    let mut reader = PlainReader {
        builder: Builder::new(text),
        is_named: ByPlayer([false; 2]),
        has_play: false,
        has_rolled: false,
    };
    for line in lines(&text.content) {
        let names = reader.builder.record.players.0.each_ref().map(|name| &**name);
        let playing = reader.builder.has_actions();
        let (kind, comment) = classify(&labels.with_names(names), line.text, playing);
        let text = trim(unquoted(line.text));
        let is_first_play = !reader.has_play
            && labels.with_names(names).names_one_player(text)
            && (has_dice(text) || spoken::is_part_of_play(text));
        match kind {
            // `Al opens with 31` is no title.
            PlainLine::Prose if is_first_play => reader.builder.unreadable(text),
            kind => reader.line(kind, text),
        }
        if let Some(comment) = comment {
            reader.builder.comment(comment);
        }
        reader.builder.check_size(line.text)?;
    }
    Ok(reader.builder.finish())
}

struct PlainReader<'a> {
    builder: Builder<'a>,
    is_named: ByPlayer<bool>,
    /// A readable action has been seen in the match.
    has_play: bool,
    /// A roll has been seen in the present game.
    has_rolled: bool,
}

impl<'a> PlainReader<'a> {
    fn line(&mut self, kind: PlainLine<'a>, line: &'a str) {
        let is_above_games = self.builder.record.games.is_empty();
        // A title may start with a player's name.
        let is_title = |first: &Labelled<'_>| {
            first.kind == ActionKind::Unreadable
                && !has_dice(first.text)
                && !has_verb(first.text)
                && !spoken::is_part_of_play(first.text)
        };
        match kind {
            PlainLine::Blank => {}
            PlainLine::Game(number) => self.start_game(line, number),
            PlainLine::Header(header) => self.header(header, line),
            PlainLine::Actions(actions) if is_above_games && is_title(&actions[0]) => {
                self.builder.prose(line)
            }
            PlainLine::Actions(actions) => self.actions(actions, line),
            PlainLine::Prose if is_mistyped(line) => self.builder.unreadable(line),
            // Once the players are named, a play with an unknown label is a slip and not a title.
            PlainLine::Prose if is_above_games && self.is_named.0.contains(&true) && may_be_play(line) => {
                self.builder.unreadable(line);
            }
            PlainLine::Prose => self.builder.prose(line),
        }
    }

    fn actions(&mut self, actions: Vec<Labelled<'a>>, line: &'a str) {
        self.has_play |= actions.iter().any(|action| !action.kind.is_unreadable());
        self.has_rolled |= actions.iter().any(|action| action.kind.is_roll());
        let action = |Labelled { player, kind, text }| {
            Action::new(player.map_or(Seat::Unknown, Seat::Certain), kind, self.builder.span(text))
        };
        let mut actions = actions.into_iter().map(action).collect();
        self.builder.count_row(line);
        self.builder.actions(line, &mut actions);
    }

    /// Starts a game. The headers above the first `Game` line have started that game already.
    fn start_game(&mut self, line: &str, number: Option<u32>) {
        let span = self.builder.span(line);
        match &mut self.builder.record.games[..] {
            [game] if game.number.is_none() && !self.has_play && !self.has_rolled => {
                game.span = span;
                game.number = number.or(Some(1));
            }
            _ => self.builder.start_game(line).number = number,
        }
        self.has_rolled = false;
        self.builder.allow_heading(line);
    }

    fn header(&mut self, header: Header<'a>, line: &'a str) {
        let has_rolled = self.has_rolled;
        let builder = &mut self.builder;
        let span = builder.span(line);
        match header {
            Header::Unreadable => builder.unreadable(line),
            // After play these would have started the next match, had they been meant as headers.
            Header::Name(..) | Header::Length(_) if self.has_play => builder.unreadable(line),
            Header::Name(player, name) if self.is_named[player] && name != builder.record.players[player] => {
                builder.unreadable(line);
            }
            Header::Name(player, name) => {
                builder.record.players[player] = name;
                self.is_named[player] = true;
            }
            Header::Length(length) => {
                builder.record.length = length;
                builder.has_length = true;
            }
            // Below the first play it is about one game or one moment, and not about the match.
            Header::Detail(_) if self.has_play => builder.prose(line),
            Header::Detail(detail) => builder.detail(line, detail),
            Header::Tag(key, value) => builder.tag(line, key, value),
            // Once the game is under way, an ID without its key only illustrates it.
            Header::Position(_) if has_rolled && line.starts_with(['X', 'x']) => builder.prose(line),
            Header::Position(position) => set_up(builder, &position, line),
            Header::Cube(cube) if has_rolled => {
                builder.action(line, Action::setup(Setup { cube: Some(cube), ..Setup::default() }, span));
            }
            // These describe the start of a game, and cannot be placed once it is under way.
            Header::Opening(_) | Header::Score(..) | Header::CrawfordGame if has_rolled => {
                builder.unreadable(line)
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
    }
}

fn set_up<'a>(builder: &mut Builder<'a>, position: &Position, line: &'a str) {
    let span = builder.span(line);
    let now = position.now;
    let opens_match = builder.record.games.len() <= 1 && !builder.has_actions();
    // A position copied from a match of the same length brings its score along.
    if opens_match && !position.terms.is_money() && position.terms.length == builder.record.length {
        let game = builder.game(line);
        game.score.get_or_insert(StatedScore::at(position.score, span));
        game.crawford |= position.crawford_game;
    }
    let setup = Setup { board: Some(now.board), cube: Some(now.cube), on_roll: Some(now.on_roll) };
    builder.action(line, Action::setup(setup, span))
}
