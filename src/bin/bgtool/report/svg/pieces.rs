//! What stands where on a drawn board. A picture and the web page both draw from these lists.

use serde::{Serialize, Serializer};

use super::layout::{self, DICE, LEFT, OFFERED_CUBE, STACK, Spot};
use bgtool::{ByPlayer, Player, Point, Position};

const CHECKERS: ByPlayer<&str> = ByPlayer(["white", "black"]);
const COUNTS: ByPlayer<&str> = ByPlayer(["on-white", "on-black"]);
const BORNE_OFF: ByPlayer<&str> = ByPlayer(["white-off", "black-off"]);
const DICE_BODIES: ByPlayer<&str> = ByPlayer(["white-die", "black-die"]);
const TOKENS: ByPlayer<&str> = ByPlayer(["white-token", "black-token"]);
const FACES: [&str; 6] = ["one", "two", "three", "four", "five", "six"];
const BLACK_FACES: [&str; 6] = ["pale-one", "pale-two", "pale-three", "pale-four", "pale-five", "pale-six"];

/// Something on the board. The names are those of the shapes and text styles in `shapes.svg`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "[name: string, x: number, y: number, text?: string]"))]
pub enum BoardPiece {
    Shape(&'static str, Spot),
    Text(&'static str, Spot, String),
}

/// A piece is written as the short array `[name, x, y]` or `[style, x, y, text]`, since a match has many thousands.
impl Serialize for BoardPiece {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Shape(name, at) => (name, at.x, at.y).serialize(serializer),
            Self::Text(style, at, text) => (style, at.x, at.y, text).serialize(serializer),
        }
    }
}

/// The checkers, the cube and the dice.
pub fn position(position: &Position) -> Vec<BoardPiece> {
    let mut pieces: Vec<BoardPiece> =
        Player::BOTH.into_iter().flat_map(|player| checkers(position, player)).collect();
    pieces.extend(cube(position));
    let Some(roll) = position.roll() else { return pieces };
    for (number, across) in roll.numbers().into_iter().zip([-28, 28]) {
        let at = Spot { x: DICE.x + across, ..DICE };
        let face = ByPlayer([FACES, BLACK_FACES])[position.on_roll()][usize::from(number - 1)];
        pieces.extend([BoardPiece::Shape(DICE_BODIES[position.on_roll()], at), BoardPiece::Shape(face, at)]);
    }
    pieces
}

fn checkers(position: &Position, player: Player) -> Vec<BoardPiece> {
    let mut pieces = Vec::new();
    for point in Point::all().filter(|&point| point != Point::OFF) {
        let count = position.count(player, point);
        let at = |height| layout::checker(player, point, height);
        pieces.extend((1..=count.min(STACK)).map(|height| BoardPiece::Shape(CHECKERS[player], at(height))));
        pieces.extend(tall_count(position, player, point));
    }
    let off = position.count(player, Point::OFF);
    pieces.extend(
        (1..=off).map(|number| BoardPiece::Shape(BORNE_OFF[player], layout::borne_off(player, number))),
    );
    if off > 0 {
        pieces.push(BoardPiece::Text("tally", layout::tally(player, off), off.to_string()));
    }
    pieces
}

/// The number on a stack that is too tall to draw.
pub fn tall_count(position: &Position, player: Player, point: Point) -> Option<BoardPiece> {
    let count = position.count(player, point);
    if count <= STACK || point == Point::OFF {
        return None;
    }
    Some(BoardPiece::Text(COUNTS[player], layout::checker(player, point, STACK), count.to_string()))
}

/// The cube and its label. On offer it lies on the board, showing the new value.
fn cube(position: &Position) -> [BoardPiece; 2] {
    let offers = position.phase().offers();
    let at = if offers > 0 { OFFERED_CUBE } else { layout::cube(position.cube().owner) };
    let value = u64::from(position.cube().value()) << offers;
    let label = if position.is_crawford_game() && offers == 0 { "Cr".into() } else { value.to_string() };
    [
        BoardPiece::Shape("cube", at),
        BoardPiece::Text(if label.len() > 2 { "on-cube-small" } else { "on-cube" }, at, label),
    ]
}

/// Each player has a row of point numbers that never moves. The row of the player on roll is the bright one.
pub fn numbers(on_roll: Player) -> Vec<BoardPiece> {
    let row = |player: Player, rise: i32| {
        number_row(player, rise, if player == on_roll { "number" } else { "idle-number" })
    };
    [row(Player::White, -29), row(Player::Black, -11)].concat()
}

/// The numbers of the player on roll in the middle of the rim, where they can be drawn large on a small board.
pub fn large_numbers(on_roll: Player) -> Vec<BoardPiece> {
    number_row(on_roll, -21, "number")
}

/// The player's own numbers above and below the board, with a token that says whose they are.
fn number_row(player: Player, rise: i32, style: &'static str) -> Vec<BoardPiece> {
    let token = |is_top| BoardPiece::Shape(TOKENS[player], Spot::from_edge(LEFT - 10, is_top, rise));
    let number = |point: Point| {
        let (x, is_top) = layout::column(point);
        let own = if player == Player::Black { point } else { point.opposite() };
        BoardPiece::Text(style, Spot::from_edge(x, is_top, rise), own.to_string())
    };
    [token(true), token(false)].into_iter().chain(Point::on_board().map(number)).collect()
}
