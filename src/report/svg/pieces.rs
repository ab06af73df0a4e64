//! What stands where on a drawn board. A picture and the web page both draw from these lists.

use serde::{Serialize, Serializer};

use super::layout::{self, DICE, LEFT, OFFERED_CUBE, STACK, Spot};
use crate::rules::{Board, ByPlayer, Phase, Player, Point, Situation};

const CHECKERS: ByPlayer<&str> = ByPlayer(["white", "black"]);
const COUNTS: ByPlayer<&str> = ByPlayer(["on-white", "on-black"]);
const BORNE_OFF: ByPlayer<&str> = ByPlayer(["white-off", "black-off"]);
const DIES: ByPlayer<&str> = ByPlayer(["white-die", "black-die"]);
const FACES: [&str; 6] = ["one", "two", "three", "four", "five", "six"];
const BLACK_FACES: [&str; 6] = ["pale-one", "pale-two", "pale-three", "pale-four", "pale-five", "pale-six"];

/// Something on the board. The names are those of the shapes and text styles in `shapes.svg`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    Shape(&'static str, Spot),
    Text(&'static str, Spot, String),
}

/// As `[name, x, y]` or `[style, x, y, text]`, since a match has many thousands.
impl Serialize for Piece {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Shape(name, at) => (name, at.x, at.y).serialize(serializer),
            Self::Text(style, at, text) => (style, at.x, at.y, text).serialize(serializer),
        }
    }
}

/// The checkers, the cube and the dice.
pub fn position(situation: &Situation) -> Vec<Piece> {
    let now = &situation.now;
    let mut pieces: Vec<Piece> =
        Player::BOTH.into_iter().flat_map(|player| checkers(&now.board, player)).collect();
    pieces.extend(cube(situation));
    for (number, across) in
        now.phase.roll().into_iter().flat_map(|roll| roll.numbers().into_iter().zip([-28, 28]))
    {
        let at = Spot { x: DICE.x + across, ..DICE };
        let face = ByPlayer([FACES, BLACK_FACES])[now.on_roll][usize::from(number - 1)];
        pieces.extend([Piece::Shape(DIES[now.on_roll], at), Piece::Shape(face, at)]);
    }
    pieces
}

fn checkers(board: &Board, player: Player) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for point in Point::all().filter(|&point| point != Point::OFF) {
        let (count, at) = (board.count(player, point), |height| layout::checker(player, point, height));
        pieces.extend((1..=count.min(STACK)).map(|height| Piece::Shape(CHECKERS[player], at(height))));
        pieces.extend(tall_count(board, player, point));
    }
    let off = board.count(player, Point::OFF);
    pieces.extend((1..=off).map(|number| Piece::Shape(BORNE_OFF[player], layout::borne_off(player, number))));
    pieces
        .extend((off > 0).then(|| Piece::Text("tally", layout::borne_off(player, off + 1), off.to_string())));
    pieces
}

/// The number on a stack that is too tall to draw.
pub fn tall_count(board: &Board, player: Player, point: Point) -> Option<Piece> {
    let (count, top) = (board.count(player, point), layout::checker(player, point, STACK));
    (count > STACK && point != Point::OFF).then(|| Piece::Text(COUNTS[player], top, count.to_string()))
}

/// On offer it lies on the board, showing the new value.
fn cube(Situation { now, crawford_game, .. }: &Situation) -> [Piece; 2] {
    let raises =
        [Phase::Doubled, Phase::Beavered, Phase::Raccooned].iter().position(|&phase| phase == now.phase);
    let (at, value) = match raises {
        Some(raises) => (OFFERED_CUBE, u64::from(now.cube.value()) << (raises + 1)),
        None => (layout::cube(now.cube.owner), now.cube.value().into()),
    };
    let label = if *crawford_game && raises.is_none() { "Cr".into() } else { value.to_string() };
    [
        Piece::Shape("cube", at),
        Piece::Text(if label.len() > 2 { "on-cube-small" } else { "on-cube" }, at, label),
    ]
}

/// Each player has a row of point numbers that never moves. The row of the player on roll is the bright one.
pub fn numbers(on_roll: Player) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for (player, rise, token) in [(Player::White, -28, "white-token"), (Player::Black, -11, "black-token")] {
        let style = if player == on_roll { "number" } else { "idle-number" };
        pieces.extend(
            [true, false].map(|is_top| Piece::Shape(token, Spot::from_edge(LEFT - 10, is_top, rise))),
        );
        pieces.extend(Point::on_board().map(|point| {
            let (x, is_top) = layout::column(point);
            let own = if player == Player::Black { point } else { point.opposite() };
            Piece::Text(style, Spot::from_edge(x, is_top, rise), own.to_string())
        }));
    }
    pieces
}
