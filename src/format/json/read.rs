//! Reads the JSON record.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::model::{self, JsonActionKind, RecordFile};
use super::{MARKER, VERSION};
use crate::format::words::{LEVELS, readable_moves, stated};
use crate::input::{Limit, ReadError, Text};
use crate::notation::lex::{entire, trim_start};
use crate::notation::xgid::read_board;
use crate::record::{Action, ActionKind, Game, Record, Seat, Setup, Span, Stated, StatedScore};
use crate::rules::{ByPlayer, Cube, Die, Player};

type RawMatch<'a> = model::JsonMatch<&'a RawValue>;

pub fn read(text: &Text) -> Result<Vec<Record<'_>>, ReadError> {
    check_nesting(text)?;
    let mut records = Vec::new();
    let content = trim_start(&text.content);
    for document in serde_json::Deserializer::from_str(content).into_iter::<&RawValue>() {
        let document = document.map_err(|error| malformed(text, content, &error))?.get();
        if let Version { schema: Some(version @ (0 | 2..)) } = parse(text, document)? {
            let cause = format!("the JSON record has version {version}; this bgtool reads version {VERSION}");
            return Err(ReadError::malformed(None, cause));
        }
        let file: RecordFile<RawMatch<'_>> = parse(text, document)?;
        if file.format != MARKER || file.schema != VERSION {
            return Err(ReadError::NotARecord(format!("its format is {:?}, not {MARKER:?}", file.format)));
        }
        for entry in file.matches {
            records.push(record(text, entry)?);
        }
    }
    Ok(records)
}

/// The version is read first, so that a newer record is refused for its version and not for some new key.
#[derive(Deserialize)]
struct Version {
    schema: Option<u32>,
}

fn check_nesting(text: &Text) -> Result<(), ReadError> {
    let mut depth = 0usize;
    let mut in_string = false;
    let mut escaped = false;
    for (offset, byte) in text.content.bytes().enumerate() {
        match byte {
            _ if std::mem::take(&mut escaped) => {}
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => {
                depth += 1;
                Limit::Nesting.check(depth, || Some(text.line_number(offset)))?;
            }
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

fn line_of(text: &Text, part: &str) -> usize {
    text.line_number(Span::of(part, &text.content).start())
}

fn malformed(text: &Text, part: &str, error: &serde_json::Error) -> ReadError {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    ReadError::malformed(
        line_of(text, part) + error.line().saturating_sub(1),
        format!("bad JSON record: {cause}"),
    )
}

fn parse<'a, T: Deserialize<'a>>(text: &Text, part: &'a str) -> Result<T, ReadError> {
    serde_json::from_str(part).map_err(|error| malformed(text, part, &error))
}

fn record<'a>(text: &'a Text, entry: RawMatch<'a>) -> Result<Record<'a>, ReadError> {
    let mut record = Record::new(&text.content);
    record.players = entry.players.map_or(record.players, |names| ByPlayer(names.map(Into::into)));
    record.length = entry.length;
    for (key, value) in entry.tags {
        record.add_tag(key, value);
    }
    record.comments = entry.comments.into_iter().map(Into::into).collect();
    Limit::Games.check(entry.games.len(), || None)?;
    record.games = entry.games.into_iter().map(|raw| game(text, raw.get())).collect::<Result<_, _>>()?;
    Ok(record)
}

fn game<'a>(text: &Text, raw: &str) -> Result<Game<'a>, ReadError> {
    let entry: model::JsonGame<&RawValue> = parse(text, raw)?;
    let bad = |part: &str, cause: String| {
        ReadError::malformed(line_of(text, part), format!("bad JSON record: {cause}"))
    };
    let span = Span::of(&raw[..1], &text.content);
    let throws = entry.opening.into_iter().map(|throw| dice(throw).map(ByPlayer));
    let mut game = Game {
        span,
        number: entry.number,
        score: entry.score.map(|score| StatedScore::at(ByPlayer(score), span)),
        crawford: entry.crawford,
        cube: entry.cube.map(cube).transpose().map_err(|cause| bad(raw, cause))?,
        opening: throws.collect::<Result<_, _>>().map_err(|cause| bad(raw, cause))?,
        ..Game::default()
    };
    entry.comments.into_iter().for_each(|comment| game.add_comment(None, comment));
    for raw in entry.actions.into_iter().map(RawValue::get) {
        let entry: model::JsonAction = parse(text, raw)?;
        game.actions.push(action(&entry, Span::of(raw, &text.content)).map_err(|cause| bad(raw, cause))?);
        entry.comments.into_iter().for_each(|comment| game.add_trailing_comment(comment));
    }
    Ok(game)
}

fn player(number: u8) -> Result<Player, String> {
    Player::BOTH.get(usize::from(number)).copied().ok_or_else(|| format!("a player is 0 or 1, not {number}"))
}

fn dice([first, second]: [u8; 2]) -> Result<[Die; 2], String> {
    Die::new(first)
        .zip(Die::new(second))
        .map(Into::into)
        .ok_or_else(|| format!("dice show 1 to 6, not {first} and {second}"))
}

fn cube(cube: model::JsonCube) -> Result<Cube, String> {
    Cube::new(cube.value, cube.owner.map(player).transpose()?)
        .ok_or_else(|| format!("a cube cannot show {}", cube.value))
}

fn action(entry: &model::JsonAction, span: Span) -> Result<Action, String> {
    let actor = entry.player.map(player).transpose()?;
    let board = entry
        .board
        .as_deref()
        .map(|board| read_board(board, Player::Black))
        .transpose()
        .map_err(|error| error.to_string())?;
    let level = |name: &str| match LEVELS.iter().find(|&&(known, _)| known == name) {
        Some(&(_, level)) => Ok(level),
        None => Err(format!("{name:?} is no level")),
    };
    let kind = match entry.action {
        JsonActionKind::Roll if entry.illegal => {
            let mover = actor.ok_or("an illegal play needs its player")?;
            let after = board.map(|board| Box::new(board.seen_by(mover)));
            ActionKind::Roll {
                dice: entry.dice.map(dice).transpose()?,
                play: Stated::Stood { moves: play(entry).moves(), after },
            }
        }
        JsonActionKind::Roll => {
            ActionKind::Roll { dice: entry.dice.map(dice).transpose()?, play: play(entry) }
        }
        JsonActionKind::Double => ActionKind::Double { to: entry.value },
        JsonActionKind::Take => ActionKind::Take,
        JsonActionKind::Drop => ActionKind::Drop,
        JsonActionKind::Beaver => ActionKind::Beaver { to: entry.value },
        JsonActionKind::Raccoon => ActionKind::Raccoon { to: entry.value },
        JsonActionKind::Resign => {
            ActionKind::Resign { level: entry.level.as_deref().map(level).transpose()? }
        }
        JsonActionKind::Win => ActionKind::Win { points: entry.points, ends_match: false },
        JsonActionKind::Setup => {
            return Ok(Action::setup(
                Setup { board, cube: entry.cube.map(cube).transpose()?, on_roll: actor },
                span,
            ));
        }
        JsonActionKind::Unreadable => ActionKind::Unreadable,
    };
    Ok(Action::new(actor.map_or(Seat::Unknown, Seat::Certain), kind, span))
}

fn play(entry: &model::JsonAction) -> Stated {
    match entry.play.as_deref().map(trim_start) {
        None => Stated::Blank,
        Some("") => Stated::Pass,
        Some(text) => {
            entire(stated(usize::MAX), text).unwrap_or_else(|| Stated::Garbled(readable_moves(text)))
        }
    }
}
