//! Writes plain notation.

use super::action::is_action;
use super::header::{Header, TAG_KEYS, is_name};
use super::role::role;
use crate::format::Losses;
use crate::format::directive;
use crate::format::role::Role;
use crate::format::words::{action_text, double_and_answer, one_line};
use crate::notation::lex::trim;
use crate::notation::{Spelling, xgid};
use crate::record::{Action, ActionKind, Game, Record, Setup, StatedScore, allowed_rules, key};
use crate::rules::{ByPlayer, Player, Position, Score, Snapshot, Terms};

pub fn write(record: &Record<'_>, losses: &mut Losses) -> String {
    let mut headers: Vec<Header<'_>> =
        Player::BOTH.map(|player| Header::Name(player, record.players[player].clone())).into();
    if record.length > 0 {
        headers.push(Header::Length(record.length));
    }
    headers.extend(record.tags.iter().map(|tag| Header::Tag(tag.key.clone(), tag.value.clone())));
    let mut lines: Vec<String> = headers.iter().filter_map(header_line).collect();
    lines.extend(record.comments.iter().flat_map(|text| comment_lines(text)));
    let terms = record.terms();
    for (place, game) in record.games.iter().enumerate() {
        write_game(record, terms, place, game, &mut lines, losses);
    }
    lines.into_iter().map(|line| line + "\n").collect()
}

fn write_game(
    record: &Record<'_>,
    terms: Terms,
    place: usize,
    game: &Game<'_>,
    lines: &mut Vec<String>,
    losses: &mut Losses,
) {
    let StatedScore { score, .. } = game.score.unwrap_or_default();
    let mut headers = Vec::new();
    if score != Score::default() || place > 0 && game.score.is_some() {
        headers.push(Header::Score(score, ByPlayer(["", ""])));
    }
    // A reader knows the Crawford game from the score of the game before it, unless that game is missing.
    let follows = |previous: &Game<'_>| previous.number.map(|number| number.saturating_add(1)) == game.number;
    if game.crawford && !record.games[..place].last().is_some_and(follows) {
        headers.push(Header::CrawfordGame);
    }
    headers.extend(game.cube.map(Header::Cube));
    if !game.opening.is_empty() {
        headers.push(Header::Opening(game.opening.clone()));
    }
    let heading = std::iter::once(format!("Game {}", game.number.unwrap_or(place as u32 + 1)));
    lines.push(String::new());
    commented(lines, game, None, heading.chain(headers.iter().filter_map(header_line)));
    for (index, action) in game.actions.iter().enumerate() {
        let line = match &action.kind {
            ActionKind::Setup(setup) => set_up_line(terms, game, setup),
            _ => Some(action_line(record, action)),
        };
        if line.is_none() {
            losses.insert("left out: a set-up that changes neither checkers nor cube".into());
        }
        commented(lines, game, Some(index), line.into_iter());
    }
}

/// Adds lines with their comments. An `allow` comment covers the line below it; any other is about the line above.
fn commented(
    lines: &mut Vec<String>,
    game: &Game<'_>,
    action: Option<usize>,
    own: impl Iterator<Item = String>,
) {
    let (above, below): (Vec<&str>, Vec<&str>) =
        directive::comments_on(game, action).partition(|text| allowed_rules(text).is_some());
    lines.extend(
        above.into_iter().flat_map(comment_lines).chain(own).chain(below.into_iter().flat_map(comment_lines)),
    );
}

fn comment_lines(text: &str) -> impl Iterator<Item = String> {
    text.lines().map(one_line).filter(|line| !line.is_empty()).map(|line| format!("# {line}"))
}

fn set_up_line(terms: Terms, game: &Game<'_>, setup: &Setup) -> Option<String> {
    let Some(board) = setup.board else { return header_line(&Header::Cube(setup.cube?)) };
    let start = Position::start().now;
    let now = Snapshot {
        board,
        cube: setup.cube.unwrap_or(start.cube),
        on_roll: setup.on_roll.unwrap_or(start.on_roll),
        ..start
    };
    let score = game.score.unwrap_or_default().score;
    header_line(&Header::Position(Position { now, terms, score, crawford_game: game.crawford }))
}

pub fn action_line(record: &Record<'_>, action: &Action) -> String {
    let text =
        action_text(&action.kind, Spelling::WORDS).unwrap_or_else(|| one_line(record.text(action.span)));
    action.seat.player().map_or(text.clone(), |player| format!("{} {text}", player.colour()))
}

/// Text that would not read back as itself goes in quotes.
fn quoted(text: &str) -> String {
    let is_special = |character: char| character.is_control() || matches!(character, '#' | ';' | '=' | '"');
    if text.is_empty() || trim(text) != text || text.contains(is_special) {
        json_string(text)
    } else {
        text.into()
    }
}

/// A name that reads as an action, such as `Takes`, needs quotes as well.
fn quoted_name(name: &str) -> String {
    let is_header = matches!(role(&format!("White: {name}")), Role::Opening);
    if !is_header || is_action(name) || !is_name(name) || double_and_answer(name).is_ok() {
        json_string(name)
    } else {
        quoted(name)
    }
}

fn json_string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// The canonical form of a header, or `None` for one that stays as it was typed.
pub fn header_line(header: &Header<'_>) -> Option<String> {
    Some(match header {
        Header::Name(player, name) => format!("{}: {}", player.colour(), quoted_name(name)),
        Header::Length(length) => format!("Match: {length}"),
        Header::Tag(tag, value) => {
            let is_short = |own: &str| {
                if own == key::VARIATION {
                    quoted(value) == *value
                } else {
                    ["On", "Off"].contains(&&**value)
                }
            };
            match TAG_KEYS.into_iter().find(|(_, own)| own == tag && is_short(own)) {
                Some((name, key::VARIATION)) => format!("{name}: {value}"),
                Some((name, _)) => format!("{name}: {}", value.to_lowercase()),
                None => format!("Tag: {} = {}", quoted(tag), quoted(value)),
            }
        }
        Header::Opening(throws) => throws.iter().fold("Opening:".into(), |line, ByPlayer([white, black])| {
            format!("{line} {}-{}", white.pips(), black.pips())
        }),
        Header::Position(position) => format!("Position: {}", xgid(position)),
        Header::Score(ByPlayer([white, black]), _) => format!("Score: {white}-{black}"),
        Header::Cube(cube) => {
            format!("Cube: {} {}", cube.value(), cube.owner.map_or("", Player::colour)).trim_end().into()
        }
        Header::CrawfordGame => "Crawford: game".into(),
        Header::Detail(_) | Header::Unreadable => return None,
    })
}
