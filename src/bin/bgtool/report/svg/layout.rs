//! Where things are on a drawn board. Black sits at the bottom and bears off to the right; any other view is a
//! mirror image of this one.

use bgtool::{Player, Point};

pub const WIDTH: i32 = 752;
pub const HEIGHT: i32 = 580;
pub const POINT_WIDTH: i32 = 48;
/// The diameter of a checker.
pub const CHECKER: i32 = 44;
/// A taller stack shows its count on the last checker.
pub const STACK: u8 = 5;

/// The edges of the playing surface: twelve points and the bar.
pub const LEFT: i32 = (WIDTH - 13 * POINT_WIDTH) / 2;
pub const RIGHT: i32 = WIDTH - LEFT;
pub const TOP: i32 = 40;
pub const BOTTOM: i32 = HEIGHT - TOP;
pub const MIDDLE: i32 = HEIGHT / 2;

/// The dice lie in the home half, because most plays that cross the board do so in the other.
pub const DICE: Spot = Spot { x: RIGHT - 3 * POINT_WIDTH, y: MIDDLE };
pub const OFFERED_CUBE: Spot = Spot { x: LEFT + 3 * POINT_WIDTH, y: MIDDLE };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
}

impl Spot {
    /// The spot that lies `rise` from the top or bottom edge of the surface, towards the middle.
    pub fn from_edge(x: i32, is_top: bool, rise: i32) -> Self {
        Self { x, y: if is_top { TOP + rise } else { BOTTOM - rise } }
    }
}

/// The middle of one of Black's points, and whether it is in the top row.
pub fn column(point: Point) -> (i32, bool) {
    let number = i32::from(point.number());
    let is_top = number > 12;
    let from_left = if is_top { number - 13 } else { 12 - number };
    (LEFT + POINT_WIDTH * (from_left + from_left / 6) + POINT_WIDTH / 2, is_top)
}

/// The centre of the checker of `player` that is `height` from the foot of its stack, counting from 1.
pub fn checker(player: Player, point: Point, height: u8) -> Spot {
    let rise = CHECKER * i32::from(height.clamp(1, STACK)) - CHECKER / 2;
    let is_black = player == Player::Black;
    match point {
        // A checker on the bar waits beside the board that it enters.
        Point::BAR => Spot::from_edge(WIDTH / 2, is_black, CHECKER * i32::from(STACK) - rise),
        Point::OFF => Spot::from_edge(RIGHT + LEFT / 2, !is_black, rise),
        _ => {
            let (x, is_top) = column(if is_black { point } else { point.opposite() });
            Spot::from_edge(x, is_top, rise)
        }
    }
}

/// The area in which a press means this point of `player`: its left, its top, its width and its height.
pub fn area(player: Player, point: Point) -> [i32; 4] {
    let foot = checker(player, point, 1);
    let width = if point == Point::OFF { LEFT } else { POINT_WIDTH };
    let top = if foot.y < MIDDLE { 0 } else { MIDDLE };
    [foot.x - width / 2, top, width, MIDDLE]
}

/// The centre of a checker that lies on its edge in the tray, counting from 1.
pub fn borne_off(player: Player, number: u8) -> Spot {
    Spot::from_edge(RIGHT + LEFT / 2, player == Player::White, 14 * i32::from(number) - 2)
}

/// Where the number of checkers borne off stands, beyond the last of them.
pub fn tally(player: Player, borne_off: u8) -> Spot {
    Spot::from_edge(RIGHT + LEFT / 2, player == Player::White, 14 * i32::from(borne_off) + 16)
}

/// Where the cube rests: on its owner's side, or in the middle.
pub fn cube(owner: Option<Player>) -> Spot {
    match owner {
        Some(owner) => Spot::from_edge(LEFT / 2, owner == Player::White, 26),
        None => Spot { x: LEFT / 2, y: MIDDLE },
    }
}
