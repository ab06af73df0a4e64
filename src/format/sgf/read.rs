//! Reads the games of an SGF file, and groups them into matches.

use super::heading::{continues, has_owned_cube, is_cube_owner, new_game, new_match, result};
use super::nodes::NodeReader;
use super::tree::{Node, Property, Tree, Trees, find};
use crate::input::{Limit, ReadError, Text};
use crate::notation::lex::{entire, number};
use crate::record::{Action, ActionKind, Game, OddityKind, Record};

/// Records take many times the room of their text, so a long file is read in parts of about this many bytes.
const READ_AT_ONCE: usize = 256 << 10;
/// The properties that describe a game as a whole.
const GAME_INFO: [&str; 16] =
    ["MI", "PW", "PB", "RU", "SU", "RE", "WR", "BR", "DT", "EV", "RO", "PC", "AN", "GC", "GN", "SO"];

/// The matches from the byte `from` on, and where to go on if a long file holds more.
pub fn read(text: &Text, from: usize) -> Result<(Vec<Record<'_>>, Option<usize>), ReadError> {
    let mut records: Vec<Record<'_>> = Vec::new();
    let mut trees = Trees::new(text, from);
    // The first property of each tree that does not say which game it is.
    let mut unmarked = Vec::new();
    let mut more = None;
    loop {
        let start = trees.offset();
        let Some(mut tree) = trees.next().transpose()? else { break };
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
        let game = new_game(root);
        if !records.last().is_some_and(|record| continues(record, root, &game)) {
            if !records.is_empty() && start - from > READ_AT_ONCE {
                trees.other_records.retain(|span| span.start() < start);
                more = Some(start);
                break;
            }
            records.push(new_match(text, root)?);
        }
        if let Some(record) = records.last_mut() {
            add_game(record, game, &tree, text)?;
        }
    }
    let Some(last) = records.last_mut() else {
        return Err(ReadError::NotARecord("it is SGF without a backgammon game, GM[6]".into()));
    };
    for span in trees.other_records {
        last.note_oddity(OddityKind::OtherRecord, span);
    }
    for span in unmarked {
        last.note_oddity(OddityKind::Play, span);
    }
    Ok((records, more))
}

/// SGF allows the facts about a game in any node. They are copied to the root, where the rest looks for them.
fn gather_game_info(tree: &mut Tree<'_>) {
    let Some((root, later)) = tree.nodes.split_first_mut() else { return };
    let is_info = |property: &&Property<'_>| GAME_INFO.iter().any(|name| property.is(name));
    root.extend(later.iter().flatten().filter(is_info));
}

fn add_game<'a>(
    record: &mut Record<'a>,
    mut game: Game<'a>,
    tree: &Tree<'_>,
    text: &Text,
) -> Result<(), ReadError> {
    let Some((root, later)) = tree.nodes.split_first() else { return Ok(()) };
    let mut reader = NodeReader::new(&mut game, record.terms().variant.starting_board());
    for node in std::iter::once(&without_starting_cube(root)).chain(later) {
        reader
            .read(node)
            .map_err(|fault| ReadError::malformed(text.line_number(fault.span.start()), fault.cause))?;
    }
    reader.finish();
    if let Some(property) = find(root, "RE") {
        match result(property) {
            Some(win) => add_result(&mut game, win, property.value()),
            // SGF writes `?`, `0`, `Draw` and `Void` for a game with no winner, and PlayStrategy `*` and `1/2-1/2`.
            None if property.value().contains(|c| matches!(c, '+' | '1'..='9'))
                && property.value() != "1/2-1/2" =>
            {
                record.note_oddity(OddityKind::Header, property.span);
            }
            None => {}
        }
    }
    if tree.has_variations {
        record.note_departure("left out: the variations");
    }
    game.actions.shrink_to_fit();
    record.games.push(game);
    Limit::Games.check(record.games.len(), || root.first().map(|first| text.line_number(first.span.start())))
}

/// In the root, a cube with no owner is the starting cube and no set-up.
fn without_starting_cube<'a>(root: &Node<'a>) -> Node<'a> {
    let is_owned = has_owned_cube(root);
    let is_kept = |property: &&Property<'_>| {
        let is_about_cube = ["CV", "CP", "CO"].iter().any(|name| property.is(name));
        !is_about_cube || is_owned && (property.is("CV") || is_cube_owner(property))
    };
    root.iter().filter(is_kept).copied().collect()
}

/// Most programs write no node for a resignation. One that answers a double is added, or the double would be open.
fn add_result(game: &mut Game<'_>, win: Action, value: &str) {
    let answers_double = game.actions.last().is_some_and(|last| last.kind.is_offer());
    if answers_double && (value.contains('R') || !value.contains('+')) {
        game.actions.push(Action::new(win.seat.opposite(), ActionKind::Resign { level: None }, win.span));
    }
    game.actions.push(win);
}
