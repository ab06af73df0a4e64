//! eXtreme Gammon's position ID. Its bottom player, in capitals, is Black.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::combinator::value;

use super::lex::{Parsed, entire, number, word};
use super::write::push_number;
use super::{IdError, dice};
use crate::rules::{
    Board, ByPlayer, CHECKERS, Cube, Phase, Player, Point, Position, Roll, Score, Snapshot, Terms,
};

const USUAL_LIMIT_EXPONENT: u32 = 10;

pub(super) fn without_prefix(text: &str) -> Option<&str> {
    word("xgid")(text).ok()?.0.strip_prefix(['=', ':'])
}

/// The 26 characters of a board whose capitals are the checkers of `capitals`.
pub fn read_board(text: &str, capitals: Player) -> Result<Board, IdError> {
    let length = text.chars().count();
    if length != 26 {
        return Err(IdError(format!("an XGID's board has 26 characters, not {length}")));
    }
    let mut upper = [0; 26];
    let mut lower = [0; 26];
    for (point, letter) in Point::all().zip(text.chars()) {
        match letter {
            '-' => {}
            'A'..='Z' if point != Point::OFF => upper[point.index()] = letter as u8 - b'A' + 1,
            'a'..='z' if point != Point::BAR => lower[point.opposite().index()] = letter as u8 - b'a' + 1,
            _ => {
                return Err(IdError(format!(
                    "{letter:?} cannot be character {} of an XGID's board",
                    point.index() + 1
                )));
            }
        }
    }
    Ok(Board::new(ByPlayer::seen_by(capitals, upper, lower), CHECKERS)?)
}

pub fn write_board(board: &Board, capitals: Player) -> String {
    let mut text = String::new();
    push_board(board, capitals, &mut text);
    text
}

fn push_board(board: &Board, capitals: Player, text: &mut String) {
    let mut upper = *board.counts(capitals);
    let mut lower = *board.counts(capitals.opponent());
    upper[Point::OFF.index()] = 0;
    lower[Point::OFF.index()] = 0;
    lower.reverse();
    let letters: [u8; 26] = std::array::from_fn(|at| match (upper[at], lower[at]) {
        (0, 0) => b'-',
        (0, lower) => b'a' - 1 + lower,
        (upper, _) => b'A' - 1 + upper,
    });
    text.push_str(str::from_utf8(&letters).unwrap_or_default());
}

fn seat(input: &str) -> Parsed<'_, Option<Player>> {
    alt((value(Some(Player::Black), tag("1")), value(Some(Player::White), tag("-1")), value(None, tag("0"))))
        .parse(input)
}

fn phase(input: &str) -> Parsed<'_, Phase> {
    alt((
        dice.map(|dice| Phase::Rolled(Roll::of(dice))),
        value(Phase::ToRoll, tag("00")),
        value(Phase::Doubled, word("d")),
        value(Phase::Beavered, word("b")),
        value(Phase::Raccooned, word("r")),
    ))
    .parse(input)
}

fn field<'a, T>(
    name: &str,
    text: &'a str,
    parser: impl Parser<&'a str, Output = T, Error = ()>,
) -> Result<T, IdError> {
    entire(parser, text).ok_or_else(|| IdError(format!("{text:?} cannot be an XGID's {name}")))
}

pub(super) fn read(text: &str) -> Result<Position, IdError> {
    let fields: Vec<&str> = without_prefix(text).unwrap_or(text).split(':').collect();
    // Some sites leave out the last field, the cube limit.
    let [board, cube, owner, turn, dice, black, white, rules, length, ref limit @ ..] = fields[..] else {
        return Err(IdError(format!("an XGID has 10 fields between colons, not {}", fields.len())));
    };
    let owner = field("cube owner", owner, seat)?;
    let now = Snapshot {
        board: read_board(board, Player::Black)?,
        cube: field("cube", cube, number.map_opt(|exponent| Cube::from_exponent(exponent, owner)))?,
        on_roll: field("turn", turn, seat.map_opt(|player| player))?,
        phase: field("dice", dice, phase)?,
    };
    // `number` stops at nine digits, but bgtool can write a score of ten, and must read its own IDs.
    let points = nom::character::complete::u32;
    let score: Score = ByPlayer([field("score", white, points)?, field("score", black, points)?]);
    let rules = field("rules", rules, number)?;
    let length = field("match length", length, number)?;
    let limit_exponent = if limit.is_empty() { 0 } else { field("cube limit", &limit.join(":"), number)? };
    let money = length == 0;
    let terms = Terms {
        length,
        crawford: !money,
        jacoby: Some(money && rules & 1 == 1),
        beavers: Some(money && rules & 2 == 2),
        // Some programs write 0 for no limit.
        cube_limit: if limit_exponent == 0 { None } else { 1u32.checked_shl(limit_exponent) },
        ..Terms::default()
    };
    Ok(Position { now, terms, score, crawford_game: !money && rules & 1 == 1 })
}

/// The ID with its prefix, as `XGID=…`.
pub fn xgid(Position { now, terms, score, crawford_game }: &Position) -> String {
    let seat = |player: Option<Player>| player.map_or("0", |player| ["-1", "1"][player.index()]);
    let rules = if terms.is_money() {
        u32::from(terms.jacoby == Some(true)) + 2 * u32::from(terms.beavers == Some(true))
    } else {
        u32::from(*crawford_game)
    };
    let limit = terms.cube_limit.and_then(u32::checked_ilog2).unwrap_or(USUAL_LIMIT_EXPONENT);
    let mut id = String::with_capacity(64);
    id.push_str("XGID=");
    push_board(&now.board, Player::Black, &mut id);
    id.push(':');
    push_number(now.cube.exponent(), &mut id);
    id.extend([":", seat(now.cube.owner), ":", seat(Some(now.on_roll)), ":"]);
    match now.phase {
        Phase::Rolled(roll) => {
            roll.numbers().into_iter().for_each(|number| push_number(number.into(), &mut id))
        }
        Phase::Doubled => id.push('D'),
        Phase::Beavered => id.push('B'),
        Phase::Raccooned => id.push('R'),
        _ => id.push_str("00"),
    }
    for number in [score[Player::Black], score[Player::White], rules, terms.length, limit] {
        id.push(':');
        push_number(number, &mut id);
    }
    id
}
