//! The position ID of OpenGammon and HedgeHog. Its places are Black's points, with White's bar at 0.
//!
//! The fields are `white:black:cube:dice:colour:state:white score:black score:length:move:checkers`, and all after
//! the cube may be missing.

use super::lex::{entire, number, word};
use super::{IdError, read_roll};
use crate::rules::{
    Board, ByPlayer, CHECKERS, Cube, Phase, Player, Point, Position, Snapshot, Terms, Variant,
};

pub(super) fn without_prefix(text: &str) -> Option<&str> {
    word("ogid")(text).ok()?.0.strip_prefix(['=', ':'])
}

/// Whether `text` starts with two lists of checkers and a cube such as `N0N`.
pub(super) fn has_shape(text: &str) -> bool {
    let fields: Vec<&str> = text.splitn(4, ':').collect();
    let [white, black, cube, ..] = fields[..] else { return false };
    let is_checkers = |field: &str| field.chars().all(|place| place.is_digit(26));
    is_checkers(white) && is_checkers(black) && read_cube(cube).is_some()
}

/// The cube, and the letter for what has just been done with it.
fn read_cube(field: &str) -> Option<(Cube, &str)> {
    let owner = match field.chars().next()? {
        'W' => Some(Player::White),
        'B' => Some(Player::Black),
        // `D` is a dead cube, which the score shows as well.
        'N' | 'D' | '?' => None,
        _ => return None,
    };
    let (action, exponent) = number(&field[1..]).ok()?;
    let cube = Cube::from_exponent(exponent, owner)?;
    matches!(action, "N" | "O" | "T" | "P").then_some((cube, action))
}

fn read_checkers(field: &str, player: Player) -> Option<[u8; 26]> {
    let mut counts = [0u8; 26];
    for letter in field.chars() {
        let place = Point::new(letter.to_digit(26)? as u8)?;
        let point = if player == Player::Black { place } else { place.opposite() };
        if point == Point::OFF {
            return None;
        }
        counts[point.index()] = counts[point.index()].saturating_add(1);
    }
    Some(counts)
}

pub(super) fn read(text: &str) -> Result<Position, IdError> {
    let fields: Vec<&str> = without_prefix(text).unwrap_or(text).split(':').collect();
    let field = |index: usize| fields.get(index).copied().unwrap_or_default();
    let wrong = |index: usize, name: &str| IdError(format!("{:?} cannot be an OGID's {name}", field(index)));
    let number_at = |index: usize, name: &str, default: u32| match field(index) {
        "" => Ok(default),
        digits => entire(number, digits).ok_or_else(|| wrong(index, name)),
    };

    let white = read_checkers(field(0), Player::White).ok_or_else(|| wrong(0, "white checkers"))?;
    let black = read_checkers(field(1), Player::Black).ok_or_else(|| wrong(1, "black checkers"))?;
    let (cube, cube_action) = read_cube(field(2)).ok_or_else(|| wrong(2, "cube"))?;
    let phase = match (cube_action, field(3)) {
        ("O", _) => Phase::Doubled,
        ("P", _) => Phase::Dropped,
        (_, "" | "00") => Phase::ToRoll,
        (_, dice) => Phase::Rolled(read_roll(dice).ok_or_else(|| wrong(3, "dice"))?),
    };
    let acted_last = match field(4) {
        "W" => Player::White,
        "B" | "" => Player::Black,
        _ => return Err(wrong(4, "colour")),
    };
    let on_roll = if phase == Phase::Doubled { acted_last } else { acted_last.opponent() };
    let score = ByPlayer([number_at(6, "score", 0)?, number_at(7, "score", 0)?]);
    let (marks, length) = match field(8) {
        "" => ("", 0),
        length => number(length).map_err(|_| wrong(8, "match length"))?,
    };
    let variant = match number_at(10, "number of checkers", CHECKERS.into())? {
        checkers @ 1..=3 => Variant::Hypergammon(checkers as u8),
        15 => Variant::Backgammon,
        _ => return Err(wrong(10, "number of checkers")),
    };
    let board = Board::new(ByPlayer([white, black]), variant.checkers())?;
    Ok(Position {
        now: Snapshot { board, cube, on_roll, phase },
        terms: Terms { length, variant, crawford: length > 0, jacoby: Some(false), ..Terms::default() },
        score,
        crawford_game: length > 0 && marks.starts_with('C'),
    })
}
