//! Reads the root of each SGF game, and groups the games into matches.

use super::letters::read_colour;
use super::nodes::Nodes;
use super::tree::{Node, Property, Tree, Trees, find, unescape};
use super::{RATING_PROPERTIES, TAG_PROPERTIES};
use crate::format::lookalike::names_a_variant;
use crate::input::{Encoding, Limit, ReadError, Text};
use crate::notation::lex::{entire, number};
use crate::record::{Action, ActionKind, Game, OddityKind, Record, StatedScore, composed, key};
use crate::rules::{ByPlayer, Cube, Player, Score};

/// Records take many times the room of their text, so a long file is read in parts of about this many bytes.
const READ_AT_ONCE: usize = 256 << 10;
const ANALYSIS: [&str; 3] = ["A", "DA", "LU"];
const GAME_INFO: [&str; 15] =
    ["MI", "PW", "PB", "RU", "RE", "WR", "BR", "DT", "EV", "RO", "PC", "AN", "GC", "GN", "SO"];
const OTHER_TAGS: [(&str, &str); 3] = [("GN", "Name"), ("SO", "Source"), ("CP", "Copyright")];

/// The encoding that the first `CA` names. `UTF-8` says nothing, because GNU Backgammon writes it over any bytes.
pub fn charset(bytes: &[u8]) -> Option<Encoding> {
    let is_property = |&at: &usize| !bytes[..at].last().is_some_and(u8::is_ascii_alphabetic);
    let value = &bytes[memchr::memmem::find_iter(bytes, "CA[").find(is_property)? + 3..];
    let label = str::from_utf8(&value[..memchr::memchr(b']', value)?]).ok()?;
    label.parse().ok().filter(|&encoding: &Encoding| encoding != Encoding::UTF_8 && !encoding.is_utf_16())
}

/// The matches from the byte `from` on, and where to go on if a long file holds more.
pub fn read(text: &Text, from: usize) -> Result<(Vec<Record<'_>>, Option<usize>), ReadError> {
    let mut records: Vec<Record<'_>> = Vec::new();
    let (mut trees, mut unmarked) = (Trees::new(text, from), Vec::new());
    let mut more = None;
    while let (start, Some(tree)) = (trees.offset(), trees.next()) {
        let mut tree = tree?;
        gather_game_info(&mut tree);
        let Some(root) = tree.nodes.first() else { continue };
        match find(root, "GM") {
            Some(game) if game.value() == "6" => {}
            Some(game) if entire(number, game.value()).is_some() => continue,
            _ => {
                unmarked.extend(tree.nodes.iter().flatten().next().map(|property| property.span));
                continue;
            }
        }
        let game = heading(root);
        if !records.last().is_some_and(|record| continues(record, root, &game)) {
            if !records.is_empty() && start - from > READ_AT_ONCE {
                trees.other_records.retain(|span| span.start() < start);
                more = Some(start);
                break;
            }
            records.push(new_match(text, root)?);
        }
        records.last_mut().map(|record| add_game(record, game, &tree, text)).transpose()?;
    }
    let last = records
        .last_mut()
        .ok_or_else(|| ReadError::NotARecord("it is SGF without a backgammon game, GM[6]".into()))?;
    trees.other_records.into_iter().for_each(|span| last.note_oddity(OddityKind::OtherRecord, span));
    unmarked.into_iter().for_each(|span| last.note_oddity(OddityKind::Play, span));
    Ok((records, more))
}

/// SGF allows the facts about a game in any node. They are copied to the root, where the rest looks for them.
fn gather_game_info(tree: &mut Tree<'_>) {
    let Some((root, later)) = tree.nodes.split_first_mut() else { return };
    let is_info = |property: &&Property<'_>| GAME_INFO.iter().any(|name| property.is(name));
    root.extend(later.iter().flatten().filter(is_info));
}

/// In the root, `CP` is the copyright unless it is just a colour's letter.
fn is_cube_owner(property: &Property<'_>) -> bool {
    property.is("CO") || property.is("CP") && matches!(property.value(), "w" | "b" | "c" | "W" | "B" | "C")
}

fn has_owned_cube(root: &Node<'_>) -> bool {
    root.iter().any(|property| is_cube_owner(property) && read_colour(property.value()).is_some())
}

fn match_info(root: &Node<'_>, wanted: &str) -> Option<u32> {
    let mut pairs = find(root, "MI")?.values().filter_map(|value| value.split_once(':'));
    pairs
        .find(|(name, _)| name.trim().eq_ignore_ascii_case(wanted))
        .and_then(|(_, value)| entire(number, value))
}

fn has_rule(root: &Node<'_>, wanted: &str) -> bool {
    find(root, "RU")
        .is_some_and(|rules| rules.value().split(':').any(|rule| rule.trim().eq_ignore_ascii_case(wanted)))
}

fn name(root: &Node<'_>, player: Player) -> Option<String> {
    find(root, ["PW", "PB"][player.index()]).map(|name| name.one_line().trim().into())
}

fn heading<'a>(root: &Node<'_>) -> Game<'a> {
    let span = find(root, "MI").or(root.first().copied()).map(|property| property.span).unwrap_or_default();
    let score = match_info(root, "ws").zip(match_info(root, "bs"));
    Game {
        number: match_info(root, "game").map(|number| number + 1),
        score: score.map(|(white, black)| StatedScore::at(ByPlayer([white, black]), span)),
        crawford: has_rule(root, "CrawfordGame"),
        cube: find(root, "CV")
            .filter(|_| !has_owned_cube(root))
            .and_then(|cube| Cube::new(entire(number, cube.value())?, None))
            .filter(|cube| cube.value() > 1),
        span,
        ..Game::default()
    }
}

/// Files joined end to end show where the next match starts by other names or by starting over.
fn continues(record: &Record<'_>, root: &Node<'_>, game: &Game<'_>) -> bool {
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

fn new_match<'a>(text: &'a Text, root: &Node<'_>) -> Result<Record<'a>, ReadError> {
    let mut record = Record::new(&text.content);
    record.length = match_info(root, "length").unwrap_or(0);
    record.players = ByPlayer::from_fn(|player| name(root, player).unwrap_or(player.colour().into()).into());
    record.comments.extend(
        find(root, "GC")
            .iter()
            .flat_map(|text| text.text().lines().map(|line| line.to_owned().into()).collect::<Vec<_>>()),
    );
    for pair in find(root, "TG").iter().flat_map(Property::values).map(unescape) {
        let (key, value) = pair.split_once('=').unwrap_or((&pair, ""));
        record.add_tag(key.to_owned(), value.to_owned());
    }
    Limit::Tags.check(record.tags.len(), || None)?;
    let named =
        TAG_PROPERTIES.into_iter().chain(OTHER_TAGS).chain(RATING_PROPERTIES.into_iter().zip(key::RATINGS));
    let texts = named.map(|(name, key)| {
        (
            key,
            find(root, name).filter(|property| !is_cube_owner(property)).map(|property| property.one_line()),
        )
    });
    let date = (key::DATE, find(root, "DT").map(|date| date.one_line().replace('-', ".")));
    let rules = [
        (key::CRAWFORD, (record.length > 0 && !has_rule(root, "Crawford")).then_some("Off")),
        (key::JACOBY, (record.length == 0 && has_rule(root, "Jacoby")).then_some("On")),
        (key::CUBE_LIMIT, has_rule(root, "NoCube").then_some("1")),
        (
            key::VARIATION,
            find(root, "RU").and_then(|rules| rules.value().split(':').find(|rule| names_a_variant(rule))),
        ),
    ];
    for (key, value) in texts.chain([date]).chain(rules.map(|(key, value)| (key, value.map(str::to_owned)))) {
        value.filter(|_| record.tag(key).is_none()).into_iter().for_each(|value| record.set_tag(key, value));
    }
    Ok(record)
}

fn add_game<'a>(
    record: &mut Record<'a>,
    mut game: Game<'a>,
    tree: &Tree<'_>,
    text: &Text,
) -> Result<(), ReadError> {
    let is_owned = tree.nodes.first().is_some_and(has_owned_cube);
    let mut nodes = Nodes::new(&mut game, record.terms().variant.starting_board());
    for (index, node) in tree.nodes.iter().enumerate() {
        // In the root, a cube with no owner is the starting cube and no set-up.
        let kept: Node<'_> = node
            .iter()
            .filter(|property| {
                index > 0
                    || !["CV", "CP", "CO"].iter().any(|name| property.is(name))
                    || is_owned && (property.is("CV") || is_cube_owner(property))
            })
            .copied()
            .collect();
        nodes
            .read(&kept)
            .map_err(|(span, cause)| ReadError::malformed(text.line_number(span.start()), cause))?;
    }
    nodes.finish();
    if let Some(property) = tree.nodes.first().and_then(|root| find(root, "RE")) {
        let result = result(property);
        // GNU Backgammon has no node for a resignation, even where it answers a double.
        let answers_double = game.actions.last().is_some_and(|last| last.kind.is_offer());
        let resignation =
            result.as_ref().filter(|_| answers_double && property.value().contains('R')).map(|win| Action {
                seat: win.seat.opposite(),
                kind: ActionKind::Resign { level: None },
                span: win.span,
            });
        // SGF writes `?`, `0`, `Draw` and `Void` for a game with no winner.
        if result.is_none() && property.value().contains(|c: char| matches!(c, '+' | '1'..='9')) {
            record.note_oddity(OddityKind::Header, property.span);
        }
        game.actions.extend(resignation.into_iter().chain(result));
    }
    if tree.nodes.iter().flatten().any(|property| ANALYSIS.iter().any(|name| property.is(name))) {
        record.note_departure("left out: the stored analysis");
    }
    if tree.has_variations {
        record.note_departure("left out: the variations");
    }
    game.actions.shrink_to_fit();
    record.games.push(game);
    Limit::Games.check(record.games.len(), || {
        tree.nodes.iter().flatten().next().map(|first| text.line_number(first.span.start()))
    })
}

/// `W+2`, `B+2R` or `B+R`. Whether the game was resigned shows from its moves.
fn result(property: Property<'_>) -> Option<Action> {
    let (winner, points) = property.value().split_once('+')?;
    let kind = ActionKind::Win { points: number(points).ok().map(|(_, points)| points), ends_match: false };
    Some(Action::by(read_colour(winner)?, kind, property.span))
}
