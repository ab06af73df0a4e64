//! Writes the JSON record, one action a line.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::model::{self, Kind};
use crate::format::words::{after_dice, level_name};
use crate::notation::as_written;
use crate::notation::xgid::write_board;
use crate::record::{Action, ActionKind, Game, Record, Stated};
use crate::rules::{Cube, Die, Player};

/// One element of `matches`.
pub fn write(record: &Record<'_>) -> String {
    let entry = model::JsonMatch {
        players: Some(record.players.0.each_ref().map(ToString::to_string)),
        length: record.length,
        tags: record.tags.iter().map(|tag| (tag.key.to_string(), tag.value.to_string())).collect(),
        comments: record.comments.iter().map(ToString::to_string).collect(),
        games: record.games.iter().map(|game| game_entry(record, game)).collect(),
    };
    textwrap::indent(&serde_json::to_string_pretty(&entry).unwrap_or_default(), "    ")
}

/// The text around and between the matches.
pub const FRAME: [&str; 3] =
    ["{\n  \"schema\": 1,\n  \"format\": \"bgtool-record\",\n  \"matches\": [\n", ",\n", "\n  ]\n}\n"];

/// Pretty printing leaves raw values as they are.
fn on_one_line(value: &impl Serialize) -> Option<Box<RawValue>> {
    to_raw_value(value).ok()
}

fn game_entry(record: &Record<'_>, game: &Game<'_>) -> model::JsonGame<Box<RawValue>> {
    let comments = |action: Option<usize>| game.comments_on(action).map(Into::into).collect();
    let entry = |(index, action)| model::JsonAction {
        comments: comments(Some(index)),
        ..action_entry(record, action)
    };
    model::JsonGame {
        number: game.number,
        score: game.score.map(|stated| stated.score.0),
        crawford: game.crawford,
        cube: game.cube.map(cube_entry),
        opening: game.opening.iter().map(|throw| throw.0.map(Die::pips)).collect(),
        comments: comments(None),
        actions: game.actions.iter().enumerate().map(entry).filter_map(|entry| on_one_line(&entry)).collect(),
    }
}

fn cube_entry(cube: Cube) -> model::JsonCube {
    model::JsonCube { value: cube.value(), owner: cube.owner.map(|owner| owner.index() as u8) }
}

fn action_entry(record: &Record<'_>, action: &Action) -> model::JsonAction {
    let actor = action.seat.player();
    let of = |action: Kind| model::JsonAction {
        action,
        player: actor.map(|player| player.index() as u8),
        ..Default::default()
    };
    match &action.kind {
        ActionKind::Roll { dice, play } => {
            let mut entry =
                model::JsonAction { dice: dice.map(|dice| dice.map(Die::pips)), ..of(Kind::Roll) };
            entry.play = match play {
                Stated::Blank => None,
                Stated::Unknown => Some("???".into()),
                Stated::Garbled(_) => Some(format!("unreadable: {}", after_dice(record.text(action.span)))),
                _ => Some(as_written(&play.moves())),
            };
            if let Stated::Stood { after, .. } = play {
                // `after` has the mover as White, and an XGID's capitals are Black.
                let capitals = actor.unwrap_or_default().opponent();
                (entry.illegal, entry.board) =
                    (true, after.as_deref().map(|board| write_board(board, capitals)));
            }
            entry
        }
        ActionKind::Double { to } => model::JsonAction { value: *to, ..of(Kind::Double) },
        ActionKind::Take => of(Kind::Take),
        ActionKind::Drop => of(Kind::Drop),
        ActionKind::Beaver { to } => model::JsonAction { value: *to, ..of(Kind::Beaver) },
        ActionKind::Raccoon { to } => model::JsonAction { value: *to, ..of(Kind::Raccoon) },
        ActionKind::Resign { level } => {
            model::JsonAction { level: level.map(|level| level_name(level).into()), ..of(Kind::Resign) }
        }
        ActionKind::Win { points, .. } => model::JsonAction { points: *points, ..of(Kind::Win) },
        ActionKind::Setup(setup) => model::JsonAction {
            player: setup.on_roll.map(|player| player.index() as u8),
            board: setup.board.map(|board| write_board(&board, Player::Black)),
            cube: setup.cube.map(cube_entry),
            ..of(Kind::Setup)
        },
        ActionKind::Unreadable => {
            model::JsonAction { text: Some(record.text(action.span).into()), ..of(Kind::Unreadable) }
        }
    }
}
