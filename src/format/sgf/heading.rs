//! What the root node of an SGF game says about the game and about its match.

use super::letters::read_colour;
use super::tree::{Node, Property, find, unescape};
use super::{RATING_PROPERTIES, TAG_PROPERTIES};
use crate::format::lookalike::names_a_variant;
use crate::input::{Limit, ReadError, Text};
use crate::notation::lex::{entire, number};
use crate::record::{Action, ActionKind, Game, Record, StatedScore, composed, key};
use crate::rules::{ByPlayer, Cube, Player, Score};

/// The properties that are read as tags, but written only in `TG`.
const OTHER_TAGS: [(&str, &str); 3] = [("GN", "Name"), ("SO", "Source"), ("CP", "Copyright")];

/// In the root, `CP` is the copyright unless it is just a colour's letter.
pub(super) fn is_cube_owner(property: &Property<'_>) -> bool {
    property.is("CO") || property.is("CP") && matches!(property.value(), "w" | "b" | "c" | "W" | "B" | "C")
}

pub(super) fn has_owned_cube(root: &Node<'_>) -> bool {
    root.iter().any(|property| is_cube_owner(property) && read_colour(property.value()).is_some())
}

/// A number from `MI[length:7][game:0][ws:0][bs:0]`.
fn match_info(root: &Node<'_>, wanted: &str) -> Option<u32> {
    let mut pairs = find(root, "MI")?.values().filter_map(|value| value.split_once(':'));
    let (_, value) = pairs.find(|(name, _)| name.trim().eq_ignore_ascii_case(wanted))?;
    entire(number, value)
}

fn has_rule(root: &Node<'_>, wanted: &str) -> bool {
    find(root, "RU")
        .is_some_and(|rules| rules.value().split(':').any(|rule| rule.trim().eq_ignore_ascii_case(wanted)))
}

fn name(root: &Node<'_>, player: Player) -> Option<String> {
    find(root, ["PW", "PB"][player.index()]).map(|name| name.one_line().trim().into())
}

/// The game, as yet without its actions.
pub(super) fn new_game<'a>(root: &Node<'_>) -> Game<'a> {
    let span = find(root, "MI").or(root.first().copied()).map(|property| property.span).unwrap_or_default();
    let score = match_info(root, "ws").zip(match_info(root, "bs"));
    // A cube that has an owner is part of a set-up, and not the result of automatic doubles.
    let starting_cube = match find(root, "CV").and_then(|cube| entire(number, cube.value())) {
        Some(value @ 2..) if !has_owned_cube(root) => Cube::new(value, None),
        _ => None,
    };
    Game {
        number: match_info(root, "game").map(|number| number + 1),
        score: score.map(|(white, black)| StatedScore::at(ByPlayer([white, black]), span)),
        crawford: has_rule(root, "CrawfordGame"),
        cube: starting_cube,
        span,
        ..Game::default()
    }
}

/// Whether `game` goes on with `record`. In joined files the next match has other names, or starts counting again.
pub(super) fn continues(record: &Record<'_>, root: &Node<'_>, game: &Game<'_>) -> bool {
    let previous = record.games.last().and_then(|game| game.number);
    let counts_again = game.number.zip(previous).is_some_and(|(number, previous)| number <= previous);
    let starts_over = counts_again && game.score.is_none_or(|stated| stated.score == Score::default());
    !starts_over
        && match_info(root, "first").is_none()
        && match_info(root, "length").is_none_or(|length| length == record.length)
        && Player::BOTH.into_iter().all(|player| {
            name(root, player).is_none_or(|name| composed(&name) == composed(&record.players[player]))
        })
}

/// The match that starts with this root, as yet without its games.
pub(super) fn new_match<'a>(text: &'a Text, root: &Node<'_>) -> Result<Record<'a>, ReadError> {
    let mut record = Record::new(&text.content);
    record.length = match_info(root, "length").unwrap_or(0);
    record.players = ByPlayer::from_fn(|player| name(root, player).unwrap_or(player.colour().into()).into());
    if let Some(comment) = find(root, "GC") {
        record.comments.extend(comment.text().lines().map(|line| line.to_owned().into()));
    }
    for pair in find(root, "TG").iter().flat_map(Property::values).map(unescape) {
        let (key, value) = pair.split_once('=').unwrap_or((&pair, ""));
        record.add_tag(key.to_owned(), value.to_owned());
    }
    Limit::Tags.check(record.tags.len(), || None)?;
    for (key, value) in standard_tags(root, record.length) {
        if record.tag(key).is_none() {
            record.set_tag(key, value);
        }
    }
    Ok(record)
}

/// The tags that SGF's own properties stand for.
fn standard_tags(root: &Node<'_>, length: u32) -> Vec<(&'static str, String)> {
    let mut tags = Vec::new();
    let ratings = RATING_PROPERTIES.into_iter().zip(key::RATINGS);
    for (name, key) in TAG_PROPERTIES.into_iter().chain(OTHER_TAGS).chain(ratings) {
        let property = find(root, name).filter(|property| !is_cube_owner(property));
        tags.extend(property.map(|property| (key, property.one_line())));
    }
    tags.extend(find(root, "DT").map(|date| (key::DATE, date.one_line().replace('-', "."))));
    if length > 0 && !has_rule(root, "Crawford") {
        tags.push((key::CRAWFORD, "Off".into()));
    }
    if length == 0 && has_rule(root, "Jacoby") {
        tags.push((key::JACOBY, "On".into()));
    }
    if has_rule(root, "NoCube") {
        tags.push((key::CUBE_LIMIT, "1".into()));
    }
    tags.extend(variant(root).map(|name| (key::VARIATION, name.into())));
    tags
}

/// GNU Backgammon names a variant among the rules, and PlayStrategy as the kind of set-up.
fn variant<'a>(root: &Node<'a>) -> Option<&'a str> {
    let in_rules =
        find(root, "RU").and_then(|rules| rules.value().split(':').find(|rule| names_a_variant(rule)));
    let set_up = find(root, "SU").map(|name| name.value());
    in_rules.or(set_up.filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case("Standard")))
}

/// `W+2`, `B+2R` or `B+R`, or PlayStrategy's `1-0` and `0-1`. Whether the game was resigned shows from its moves.
pub(super) fn result(property: Property<'_>) -> Option<Action> {
    let (winner, points) = match property.value() {
        "1-0" => (Player::White, ""),
        "0-1" => (Player::Black, ""),
        value => value.split_once('+').and_then(|(winner, points)| Some((read_colour(winner)?, points)))?,
    };
    let kind = ActionKind::Win { points: number(points).ok().map(|(_, points)| points), ends_match: false };
    Some(Action::by(winner, kind, property.span))
}
