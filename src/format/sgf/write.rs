//! Writes SGF that GNU Backgammon loads to the same positions.

use super::letters::{PASS_WITHOUT_DICE, UNKNOWN_DICE, colour, letter, move_property, pairs_text};
use super::tree::escape;
use super::{RATING_PROPERTIES, TAG_PROPERTIES};
use crate::format::words::{after_dice, dice_text, one_line};
use crate::format::{ActionIndex, Annotations, Losses, directive};
use crate::record::{Action, ActionKind, Game, Record, Setup, Stated, key};
use crate::rules::{Board, Player, Point, Score, Terms, Variant};

pub fn write(record: &Record<'_>, annotations: &Annotations, losses: &mut Losses) -> String {
    let terms = record.terms();
    let mut text = String::new();
    let mut next = 0;
    // Later games move up with a renumbered one, so that a gap between them still shows.
    let mut shift: u32 = 0;
    for (place, game) in record.games.iter().enumerate() {
        if !game.opening.is_empty() {
            losses.insert("left out: the opening throws".into());
        }
        // SGF counts from 0 where other records count from 1, so their game 0 needs a new number.
        if game.number == Some(0) {
            shift = shift.max(1);
        }
        let mut number =
            game.number.map_or(place as u32, |number| number.saturating_add(shift).saturating_sub(1));
        // A game at 0-0 whose number has been used already would start another match.
        if number < next && game.score.unwrap_or_default().score == Score::default() {
            losses.insert("changed: a game number that is used twice".into());
            shift = shift.saturating_add(next - number);
            number = next;
        }
        next = number.saturating_add(1);
        text += &root(record, &terms, place, number, game);
        if let Some(owner) = game.cube.and_then(|cube| cube.owner) {
            text += &format!("\n;CP[{}]", colour(owner).to_ascii_lowercase());
        }
        for (index, action) in game.actions.iter().enumerate() {
            let nodes = nodes(record, action, &game.actions[index + 1..], losses);
            let mut analysis = annotations.get(&ActionIndex { game: place, action: index });
            for node in nodes {
                text += &format!("\n;{node}");
                text.extend(analysis.take().map(String::as_str));
            }
            // A result has no node of its own, so its comments join those of the action before it.
            let own = directive::comments_on(game, Some(index));
            let closing = game.actions[index + 1..].iter().take_while(|action| action.kind.is_closing());
            let later =
                (index + 1..).zip(closing).flat_map(|(index, _)| directive::comments_on(game, Some(index)));
            if !action.kind.is_closing() {
                text += &comment("C", own.chain(later));
            }
        }
        text += ")\n";
    }
    text
}

fn property(name: &str, text: &str) -> String {
    format!("{name}[{}]", escape(text))
}

fn comment<'t>(name: &str, lines: impl Iterator<Item = &'t str>) -> String {
    let text = lines.collect::<Vec<_>>().join("\n");
    if text.is_empty() { text } else { property(name, &text) }
}

fn root(record: &Record<'_>, terms: &Terms, place: usize, number: u32, game: &Game<'_>) -> String {
    let [white, black] = game.score.unwrap_or_default().score.0;
    let mut text = format!("(;FF[4]GM[6]CA[UTF-8]AP[bgtool:{}]", env!("CARGO_PKG_VERSION"));
    text += &format!("MI[length:{}][game:{number}][ws:{white}][bs:{black}]", record.length);
    // A record that starts in mid-match could be taken for the rest of the match above it.
    if place == 0 && (number, white, black) != (0, 0, 0) {
        text += "[first:1]";
    }
    text.extend(
        ["PW", "PB"]
            .into_iter()
            .zip(&record.players.0)
            .map(|(name, player)| property(name, &one_line(player))),
    );
    text += &rules(terms, game);
    text.extend(game.cube.map(|cube| format!("CV[{}]", cube.value())));
    text.extend(result(game));
    if place == 0 {
        text += &tags(record);
        text += &comment("GC", record.comments.iter().map(|text| &**text));
    }
    let closing = game.actions.iter().take_while(|action| action.kind.is_closing()).enumerate();
    text + &comment(
        "C",
        directive::comments_on(game, None)
            .chain(closing.flat_map(|(index, _)| directive::comments_on(game, Some(index)))),
    )
}

fn rules(terms: &Terms, game: &Game<'_>) -> String {
    let variant = match terms.variant {
        Variant::Nackgammon => Some("Nackgammon".into()),
        Variant::Hypergammon(checkers) => Some(format!("Hypergammon{checkers}")),
        Variant::Backgammon | Variant::Longgammon => None,
    };
    let switches = [
        (terms.cube_limit == Some(1), "NoCube"),
        (terms.crawford, "Crawford"),
        (game.crawford, "CrawfordGame"),
        (terms.jacoby == Some(true), "Jacoby"),
    ];
    let words: Vec<String> =
        switches.into_iter().filter(|(on, _)| *on).map(|(_, word)| word.into()).chain(variant).collect();
    if words.is_empty() { String::new() } else { property("RU", &words.join(":")) }
}

fn result(game: &Game<'_>) -> Option<String> {
    let resigned = game.actions.iter().any(|action| matches!(action.kind, ActionKind::Resign { .. }));
    game.actions.iter().find_map(|action| match action.kind {
        ActionKind::Win { points, .. } => {
            let points = points.map(|points| points.to_string()).unwrap_or_default();
            Some(format!("RE[{}+{points}{}]", colour(action.seat.player()?), if resigned { "R" } else { "" }))
        }
        _ => None,
    })
}

/// Every tag goes in `TG`, and also in the standard property where there is one.
fn tags(record: &Record<'_>) -> String {
    let mut ratings = key::RATINGS;
    if record.tag(key::PLAYERS[0]) == Some(&record.players[Player::Black]) {
        ratings.reverse();
    }
    let named = TAG_PROPERTIES.into_iter().chain(RATING_PROPERTIES.into_iter().zip(ratings));
    let mut text: String =
        named.filter_map(|(name, key)| Some(property(name, &one_line(record.tag(key)?)))).collect();
    text.extend(record.date().map(|date| format!("DT[{date}]")));
    let pairs: String = record
        .tags
        .iter()
        .map(|tag| property("", &format!("{}={}", tag.key.replace('=', " "), tag.value)))
        .collect();
    if pairs.is_empty() { text } else { format!("{text}TG{pairs}") }
}

fn nodes(record: &Record<'_>, action: &Action, later: &[Action], losses: &mut Losses) -> Vec<String> {
    let player = action.seat.player().unwrap_or_default();
    let word = |player: Player, word: &str| format!("{}[{word}]", colour(player));
    let thrown = |dice| format!("PL[{}]DI[{}]", colour(player), dice_text(dice));
    match &action.kind {
        ActionKind::Roll { dice: Some(dice), play } if !action.kind.is_unreadable() => match play {
            Stated::Blank | Stated::Unknown => vec![thrown(*dice)],
            Stated::Stood { after, .. } => {
                let board = after.as_deref().map(|board| board.seen_by(player));
                [thrown(*dice) + "IP[]"]
                    .into_iter()
                    .chain(board.map(|board| checkers(&board, player.opponent())))
                    .collect()
            }
            _ => vec![move_property(player, *dice, &play.moves())],
        },
        ActionKind::Roll { dice: None, play: Stated::Blank | Stated::Unknown }
            if later.iter().all(|next| next.kind.is_closing()) =>
        {
            losses.insert("left out: a last turn with no dice and no play".into());
            Vec::new()
        }
        ActionKind::Roll { dice: None, play: Stated::Blank | Stated::Unknown | Stated::Stood { .. } } => {
            vec![word(player, UNKNOWN_DICE)]
        }
        ActionKind::Roll { dice: None, play: Stated::Moves(moves) } => {
            vec![word(player, &format!("{UNKNOWN_DICE}{}", pairs_text(player, moves)))]
        }
        ActionKind::Roll { dice: None, play: Stated::Pass } => vec![word(player, PASS_WITHOUT_DICE)],
        ActionKind::Double { .. } => vec![word(player, "double")],
        ActionKind::Beaver { .. } | ActionKind::Raccoon { .. } => {
            // GNU Backgammon waits for an answer where a `.mat` needs none.
            let is_unanswered = later.first().is_some_and(|next| next.kind.is_roll());
            [word(player, "double")]
                .into_iter()
                .chain(is_unanswered.then(|| word(player.opponent(), "take")))
                .collect()
        }
        ActionKind::Take => vec![word(player, "take")],
        ActionKind::Drop => vec![word(player, "drop")],
        ActionKind::Resign { .. } | ActionKind::Win { .. } => Vec::new(),
        ActionKind::Setup(setup) => set_up(setup),
        ActionKind::Roll { .. } | ActionKind::Unreadable => {
            losses.insert("changed: text that is not a whole action is written as an unreadable move".into());
            let dice = action.kind.roll().map(|roll| roll.to_string()).unwrap_or_default();
            vec![word(
                player,
                &escape(&format!("{dice}? {}", one_line(after_dice(&action.kind, record.text(action.span))))),
            )]
        }
    }
}

fn set_up(setup: &Setup) -> Vec<String> {
    let owner = |owner: Option<Player>| owner.map_or('c', |owner| colour(owner).to_ascii_lowercase());
    let cube = setup
        .cube
        .into_iter()
        .flat_map(|cube| [format!("CV[{}]", cube.value()), format!("CP[{}]", owner(cube.owner))]);
    cube.chain(setup.board.map(|board| checkers(&board, setup.on_roll.unwrap_or_default()))).collect()
}

/// The node that places the checkers. `PL` must come first: after the checkers, GNU Backgammon would exchange the sides.
fn checkers(board: &Board, on_roll: Player) -> String {
    let side = |player: Player| {
        let repeated =
            |point: Point| format!("[{}]", letter(player, point)).repeat(board.count(player, point).into());
        let values: String = board.occupied(player).map(repeated).collect();
        if values.is_empty() { values } else { format!("A{}{values}", colour(player)) }
    };
    format!("PL[{}]AE[a:y]{}{}", colour(on_roll), side(Player::White), side(Player::Black))
}
