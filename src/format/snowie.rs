//! The position that Snowie writes in place of an illegal play that stood.
//!
//! Forty fields, each ending in `;`, seen from the opponent of the player who moved.

use nom::Parser;
use nom::bytes::complete::{tag, take_until};
use nom::sequence::delimited;

use crate::notation::lex::{Parsed, blanks, symbol};
use crate::record::{Action, Record};
use crate::rules::{Board, ByPlayer, CHECKERS, Player, Point};

/// Both bars and the 24 points. They are counted from the end, because a name may hold a `;`.
const PLACES: usize = 26;
const FIELDS_AFTER_PLACES: usize = 2;

/// The board, with the player who moved as White.
pub fn position(input: &str) -> Parsed<'_, Board> {
    delimited((blanks, symbol(b'(')), take_until(";)"), tag(";)")).map_opt(board).parse(input)
}

fn board(fields: &str) -> Option<Board> {
    let places: Vec<i8> = fields
        .rsplit(';')
        .skip(FIELDS_AFTER_PLACES)
        .take(PLACES)
        .map(|field| field.trim().parse().ok())
        .collect::<Option<_>>()?;
    let (mut mover, mut next) = ([0; 26], [0; 26]);
    for (point, &count) in Point::all().rev().zip(<&[i8; PLACES]>::try_from(&places[..]).ok()?) {
        if point == Point::OFF || point != Point::BAR && count < 0 {
            mover[point.opposite().index()] = count.unsigned_abs();
        } else {
            next[point.index()] = count.unsigned_abs();
        }
    }
    Board::new(ByPlayer([mover, next]), CHECKERS).ok()
}

/// Programs read only the checkers from it, so score, cube and dice are left at their defaults.
pub fn write(record: &Record<'_>, action: &Action, after: &Board) -> String {
    let mover = action.seat.player().unwrap_or_default();
    let [next_name, mover_name] = [mover.opponent(), mover].map(Player::colour);
    let count = |point: Point| {
        let own = if point == Point::OFF { 0 } else { after.count(Player::Black, point) };
        let opposing = if point == Point::BAR { 0 } else { after.count(Player::White, point.opposite()) };
        format!("{};", i32::from(own) - i32::from(opposing))
    };
    let places: String = Point::all().map(count).collect();
    format!("({};0;1;0;{};{next_name};{mover_name};0;0;0;1;0;{places}0;0;)", record.length, mover.index())
}
