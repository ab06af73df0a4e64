//! Snowie's one-line position: forty fields that each end in `;`, seen from the player on roll.
//!
//! They are the match length, the Jacoby rule, two that are not used, the player on roll, both names, the Crawford
//! game, both scores, the cube and its owner, the opponent's bar, 24 points, the player's own bar, and two dice.

use super::IdError;
use crate::rules::{Board, ByPlayer, CHECKERS, Cube, Phase, Player, Point, Position, Roll, Snapshot, Terms};

const FIELDS_BEFORE_NAMES: usize = 5;
/// These are counted from the end, because a name may hold a `;`.
const FIELDS_AFTER_NAMES: usize = 33;
const FIELDS: usize = FIELDS_BEFORE_NAMES + 2 + FIELDS_AFTER_NAMES;
/// Both bars and the 24 points.
const PLACES: usize = 26;
const DICE: usize = 2;

/// The part of a line that has the form of a Snowie position.
pub(super) fn find(line: &str) -> Option<&str> {
    if memchr::memchr_iter(b';', line.as_bytes()).count() < FIELDS - 1 {
        return None;
    }
    let is_digit = |character: char| character.is_ascii_digit();
    let start = line[..line.find(';')?].trim_end_matches(is_digit).len();
    let after = line[line.rfind(';')? + 1..].trim_start_matches(is_digit);
    let found = &line[start..line.len() - after.len()];
    let is_number = |field: &str| field.trim().parse::<i32>().is_ok();
    let mut fields = found.split_terminator(';');
    let has_form = fields.clone().take(FIELDS_BEFORE_NAMES).all(is_number)
        && fields.nth(FIELDS_BEFORE_NAMES).is_some_and(|name| !is_number(name))
        && fields.rev().take(PLACES).all(is_number);
    has_form.then_some(found)
}

/// The checkers of a position, whose other fields are not looked at.
pub fn read_board(text: &str, on_roll: Player) -> Result<Board, IdError> {
    let places = text.split_terminator(';').rev().skip(DICE).take(PLACES);
    let places: Vec<i8> = places.map(number).collect::<Result<_, _>>()?;
    if places.len() < PLACES {
        return Err(too_few_fields(text));
    }
    let mut own = [0; 26];
    let mut opposing = [0; 26];
    for (point, count) in Point::all().rev().zip(places) {
        // The checkers on a bar are written with either sign.
        if point == Point::OFF || point != Point::BAR && count < 0 {
            opposing[point.opposite().index()] = count.unsigned_abs();
        } else {
            own[point.index()] = count.unsigned_abs();
        }
    }
    Ok(Board::new(ByPlayer::seen_by(on_roll, own, opposing), CHECKERS)?)
}

/// The fields for the checkers, each with its `;`.
pub fn write_board(board: &Board, on_roll: Player) -> String {
    let field = |point: Point| {
        let own = if point == Point::OFF { 0 } else { board.count(on_roll, point) };
        let opposing =
            if point == Point::BAR { 0 } else { board.count(on_roll.opponent(), point.opposite()) };
        format!("{};", i32::from(own) - i32::from(opposing))
    };
    Point::all().map(field).collect()
}

pub(super) fn read(text: &str) -> Result<Position, IdError> {
    let text = text.trim_matches(['(', ')']);
    let fields: Vec<&str> = text.split_terminator(';').collect();
    if fields.len() < FIELDS {
        return Err(too_few_fields(text));
    }
    let after_names = &fields[fields.len() - FIELDS_AFTER_NAMES..];
    let wrong = |name: &str| IdError(format!("the Snowie position has an impossible {name}"));

    let length = u32::from(number::<u16>(fields[0])?);
    let jacoby = length == 0 && number::<u8>(fields[1])? == 1;
    let on_roll = if number::<u8>(fields[4])? == 0 { Player::White } else { Player::Black };
    let crawford_game = length > 0 && number::<u8>(after_names[0])? == 1;
    let points = |index: usize| number::<u16>(after_names[index]).map(u32::from);
    let score = ByPlayer::seen_by(on_roll, points(1)?, points(2)?);
    let owner = match number::<i8>(after_names[4])? {
        0 => None,
        1 => Some(on_roll),
        -1 => Some(on_roll.opponent()),
        _ => return Err(wrong("cube owner")),
    };
    let cube = Cube::new(number(after_names[3])?, owner).ok_or_else(|| wrong("cube"))?;
    let dice = &fields[fields.len() - DICE..];
    let phase = match [number(dice[0])?, number(dice[1])?] {
        [0, 0] => Phase::ToRoll,
        [first, second] => Phase::Rolled(Roll::new(first, second).ok_or_else(|| wrong("roll"))?),
    };
    Ok(Position {
        now: Snapshot { board: read_board(text, on_roll)?, cube, on_roll, phase },
        terms: Terms { length, crawford: length > 0, jacoby: Some(jacoby), ..Terms::default() },
        score,
        crawford_game,
    })
}

fn number<T: std::str::FromStr>(field: &str) -> Result<T, IdError> {
    field.trim().parse().map_err(|_| IdError(format!("{field:?} is no number of a Snowie position")))
}

fn too_few_fields(text: &str) -> IdError {
    IdError(format!("a Snowie position has {FIELDS} fields, not {}", text.split_terminator(';').count()))
}
