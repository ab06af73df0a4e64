//! Writes the JSON record, one action a line.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::model::{self, JsonActionKind};
use crate::format::directive;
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

/// The value as compact text, which pretty printing leaves as it is.
fn on_one_line(value: &impl Serialize) -> Option<Box<RawValue>> {
    to_raw_value(value).ok()
}

fn game_entry(record: &Record<'_>, game: &Game<'_>) -> model::JsonGame<Box<RawValue>> {
    let comments = |action: Option<usize>| directive::comments_on(game, action).map(Into::into).collect();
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
    let of = |action: JsonActionKind| model::JsonAction {
        action,
        player: actor.map(|player| player.index() as u8),
        ..Default::default()
    };
    match &action.kind {
        ActionKind::Roll { dice, play } => {
            let mut entry =
                model::JsonAction { dice: dice.map(|dice| dice.map(Die::pips)), ..of(JsonActionKind::Roll) };
            entry.play = match play {
                Stated::Blank => None,
                Stated::Unknown => Some("???".into()),
                Stated::Garbled(_) => {
                    Some(format!("unreadable: {}", after_dice(&action.kind, record.text(action.span))))
                }
                _ => Some(as_written(&play.moves())),
            };
            if let Stated::Stood { after, .. } = play {
                // `after` has the mover as White, and an XGID's capitals are Black.
                let capitals = actor.unwrap_or_default().opponent();
                entry.illegal = true;
                entry.board = after.as_deref().map(|board| write_board(board, capitals));
            }
            entry
        }
        ActionKind::Double { to } => model::JsonAction { value: *to, ..of(JsonActionKind::Double) },
        ActionKind::Take => of(JsonActionKind::Take),
        ActionKind::Drop => of(JsonActionKind::Drop),
        ActionKind::Beaver { to } => model::JsonAction { value: *to, ..of(JsonActionKind::Beaver) },
        ActionKind::Raccoon { to } => model::JsonAction { value: *to, ..of(JsonActionKind::Raccoon) },
        ActionKind::Resign { level } => model::JsonAction {
            level: level.map(|level| level_name(level).into()),
            ..of(JsonActionKind::Resign)
        },
        ActionKind::Win { points, .. } => model::JsonAction { points: *points, ..of(JsonActionKind::Win) },
        ActionKind::Setup(setup) => model::JsonAction {
            player: setup.on_roll.map(|player| player.index() as u8),
            board: setup.board.map(|board| write_board(&board, Player::Black)),
            cube: setup.cube.map(cube_entry),
            ..of(JsonActionKind::Setup)
        },
        ActionKind::Unreadable => model::JsonAction {
            text: Some(record.text(action.span).into()),
            ..of(JsonActionKind::Unreadable)
        },
    }
}
