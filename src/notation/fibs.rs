//! The `board:` line of FIBS. The player whom it addresses becomes Black, as in GNU Backgammon.

use super::IdError;
use crate::rules::{Board, ByPlayer, CHECKERS, Cube, Phase, Player, Point, Position, Roll, Snapshot, Terms};

pub(super) const PREFIX: &str = "board:";
const FIELDS: usize = 53;
/// The word `board` and the two names come before the numbers.
const NAMES: usize = 3;
const UNLIMITED: u32 = 9999;

// The places of the numbers, counted from the first. Of each pair, the addressed player's comes first.
const LENGTH: usize = 0;
const SCORES: usize = 1;
const PLACES: usize = 3;
const TURN: usize = 29;
const DICE: usize = 30;
const CUBE: usize = 34;
const MAY_DOUBLE: usize = 35;
const WAS_DOUBLED: usize = 37;
const COLOUR: usize = 38;
const DIRECTION: usize = 39;
const CRAWFORD_IS_OVER: usize = 48;
const REDOUBLES: usize = 49;

pub(super) fn read(text: &str) -> Result<Position, IdError> {
    let fields: Vec<&str> = text.split(':').collect();
    if fields.len() != FIELDS {
        return Err(IdError(format!("a FIBS board line has {FIELDS} fields, not {}", fields.len())));
    }
    let number = |field: &&str| {
        field.parse().map_err(|_| IdError(format!("{field:?} is no number of a FIBS board line")))
    };
    let numbers: Vec<i32> = fields[NAMES..].iter().map(number).collect::<Result<_, _>>()?;
    let wrong = |name: &str| IdError(format!("the FIBS board line has an impossible {name}"));
    let natural = |index: usize, name: &str| {
        u32::try_from(numbers[index]).ok().filter(|&number| number <= UNLIMITED).ok_or_else(|| wrong(name))
    };
    if ![COLOUR, DIRECTION].iter().all(|&index| matches!(numbers[index], 1 | -1)) {
        return Err(wrong("colour or direction"));
    }

    let is_black_to_act = numbers[TURN] == numbers[COLOUR] && numbers[WAS_DOUBLED] == 0;
    let on_roll = if is_black_to_act { Player::Black } else { Player::White };
    let dice = &numbers[if is_black_to_act { DICE } else { DICE + 2 }..][..2];
    let may_double = ByPlayer([numbers[MAY_DOUBLE + 1] != 0, numbers[MAY_DOUBLE] != 0]);
    let board = board(&numbers)?;
    let phase = match *dice {
        _ if Player::BOTH.iter().any(|&player| board.has_borne_off_all(player)) => Phase::BorneOff,
        _ if numbers[TURN] == 0 => Phase::Resigned,
        _ if numbers[WAS_DOUBLED] != 0 => Phase::Doubled,
        [0, 0] if may_double.0 == [false, false] => Phase::Doubled,
        [0, 0] => Phase::ToRoll,
        [first @ 1..=6, second @ 1..=6] => {
            Roll::new(first as u8, second as u8).map_or(Phase::ToRoll, Phase::Rolled)
        }
        _ => return Err(wrong("roll")),
    };
    let value = natural(CUBE, "cube")?;
    let owner = match may_double.0 {
        _ if value == 1 => None,
        [true, true] => None,
        [true, false] => Some(Player::White),
        [false, true] => Some(Player::Black),
        [false, false] => Some(on_roll),
    };
    let cube = Cube::new(value, owner).ok_or_else(|| wrong("cube"))?;

    let length = natural(LENGTH, "match length")? % UNLIMITED;
    let score = ByPlayer([natural(SCORES + 1, "score")?, natural(SCORES, "score")?]);
    let at_match_point = score.0.iter().filter(|&&points| points + 1 == length).count();
    let allows_redoubles = numbers[REDOUBLES] != 0;
    let terms = Terms {
        length,
        crawford: length > 0,
        jacoby: Some(false),
        beavers: Some(length == 0 && allows_redoubles),
        ..Terms::default()
    };
    let crawford_game = at_match_point == 1 && numbers[CRAWFORD_IS_OVER] == 0 && !allows_redoubles;
    Ok(Position { now: Snapshot { board, cube, on_roll, phase }, terms, score, crawford_game })
}

fn board(numbers: &[i32]) -> Result<Board, IdError> {
    let mut counts = ByPlayer([[0; 26]; 2]);
    for (place, &count) in Point::all().zip(&numbers[PLACES..]) {
        let blacks_point = if numbers[DIRECTION] < 0 { place } else { place.opposite() };
        let checkers = count.unsigned_abs().try_into().unwrap_or(u8::MAX);
        if count.signum() == numbers[COLOUR] {
            counts[Player::Black][blacks_point.index()] = checkers;
        } else {
            counts[Player::White][blacks_point.opposite().index()] = checkers;
        }
    }
    Ok(Board::new(counts, CHECKERS)?)
}
