//! SGF's letters for colours and places, and the moves made of them.

use nom::Parser;
use nom::character::complete::anychar;
use nom::multi::fold_many0;

use crate::format::words::dice_text;
use crate::notation::dice;
use crate::notation::lex::{NO_MATCH, Parsed, entire};
use crate::record::{ActionKind, Stated};
use crate::rules::{Die, Leg, Player, Point, WrittenPlay};

/// Dice that nobody noted, as in a `.mat`. With no moves after them, the play is unknown too.
pub const UNKNOWN_DICE: &str = "00";
/// A turn with such dice in which no checker moved.
pub const PASS_WITHOUT_DICE: &str = "00-";

pub fn colour(player: Player) -> char {
    ['W', 'B'][player.index()]
}

pub fn read_colour(text: &str) -> Option<Player> {
    Player::BOTH
        .into_iter()
        .find(|&player| text.starts_with([colour(player), colour(player).to_ascii_lowercase()]))
}

/// Letters run along White's points.
pub fn letter(player: Player, point: Point) -> char {
    match (point, player) {
        (Point::BAR, _) => 'y',
        (Point::OFF, _) => 'z',
        (_, Player::White) => char::from(b'a' + point.number() - 1),
        (_, Player::Black) => char::from(b'a' + point.opposite().number() - 1),
    }
}

pub fn place(player: Player, wanted: char) -> Option<Point> {
    Point::all().find(|&point| letter(player, point) == wanted)
}

fn pairs(player: Player, input: &str) -> Parsed<'_, WrittenPlay> {
    let point = || anychar.map_opt(move |letter| place(player, letter));
    let add = |play: Option<WrittenPlay>, (from, to)| play?.with(Leg::new(from, to));
    let (rest, play) = fold_many0((point(), point()), || Some(WrittenPlay::default()), add).parse(input)?;
    Ok((rest, play.ok_or(NO_MATCH)?))
}

/// The value of a `W` or `B` property that is not a cube action.
pub fn read_roll(player: Player, value: &str) -> ActionKind {
    if value == PASS_WITHOUT_DICE {
        return ActionKind::Roll { dice: None, play: Stated::Pass };
    }
    if let Some(moves) = value.strip_prefix(UNKNOWN_DICE).and_then(|letters| read_pairs(player, letters)) {
        let play = if moves.is_empty() { Stated::Unknown } else { Stated::Moves(moves) };
        return ActionKind::Roll { dice: None, play };
    }
    let Ok((rest, dice)) = dice(value) else { return ActionKind::Unreadable };
    let play = match entire(|input| pairs(player, input), rest) {
        Some(moves) if moves.is_empty() => Stated::Blank,
        Some(moves) => Stated::Moves(moves),
        None => Stated::Garbled(pairs(player, rest).map(|(_, moves)| moves).unwrap_or_default()),
    };
    ActionKind::Roll { dice: Some(dice), play }
}

/// The moves of a play that is written without its dice.
pub fn read_pairs(player: Player, letters: &str) -> Option<WrittenPlay> {
    entire(|input| pairs(player, input), letters)
}

pub fn pairs_text(player: Player, moves: &WrittenPlay) -> String {
    moves.legs.iter().flat_map(|leg| [letter(player, leg.from), letter(player, leg.to)]).collect()
}

pub fn move_property(player: Player, dice: [Die; 2], moves: &WrittenPlay) -> String {
    format!("{}[{}{}]", colour(player), dice_text(dice), pairs_text(player, moves))
}
