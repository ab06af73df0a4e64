//! The board on a terminal. Black sits at the bottom, and points are numbered for the player on roll.

use anstyle::{Ansi256Color, Style};

use super::text::Palette;
use bgtool::{ByPlayer, Player, Point, Position};

const LETTERS: ByPlayer<char> = ByPlayer(['O', 'X']);
const STACK: u8 = 5;
const FELT: Ansi256Color = Ansi256Color(22);
const FRAME: Ansi256Color = Ansi256Color(94);
const POINT_COLOURS: [Ansi256Color; 2] = [Ansi256Color(137), Ansi256Color(131)];
const CHECKER_COLOURS: ByPlayer<Ansi256Color> = ByPlayer([Ansi256Color(231), Ansi256Color(16)]);

/// The lines of a board, and the columns that each takes.
pub const LINES: usize = 15;

/// The top or bottom row of points from left to right, as the player at the bottom numbers them.
pub(super) fn row_of_points(top: bool) -> Vec<Point> {
    if top { Point::on_board().skip(12).collect() } else { Point::on_board().rev().skip(12).collect() }
}

/// Who stands on a point of `bottom`, and with how many.
pub(super) fn stack(position: &Position, bottom: Player, point: Point) -> (Player, u8) {
    match position.count(bottom, point) {
        0 => (bottom.opponent(), position.count(bottom.opponent(), point.opposite())),
        count => (bottom, count),
    }
}

/// A checker of `player`, to stand beside a name.
pub fn token(player: Player, palette: Palette) -> String {
    if palette.coloured {
        palette.paint(CHECKER_COLOURS[player].on(POINT_COLOURS[0]), " ● ")
    } else {
        LETTERS[player].into()
    }
}

pub fn draw(position: &Position, palette: Palette) -> Vec<String> {
    let wood = |text: &str| {
        if palette.coloured {
            palette.paint(Style::new().bg_color(Some(FRAME.into())), " ".repeat(text.len()))
        } else {
            text.into()
        }
    };
    let cell = |(player, count): (Player, u8), height: u8, empty: &str, ground: Ansi256Color| {
        let text = match count {
            _ if height == STACK && count > STACK => format!("{count:^3}"),
            _ if count >= height => format!(" {} ", if palette.coloured { '●' } else { LETTERS[player] }),
            _ => if palette.coloured { "   " } else { empty }.into(),
        };
        palette.paint(CHECKER_COLOURS[player].on(ground).bold(), text)
    };
    let line = |cells: Vec<String>, bar: String| {
        [wood(" |"), cells[..6].concat(), wood("|"), bar, wood("|"), cells[6..].concat(), wood("| ")].concat()
    };
    let checkers = |top: bool, height: u8| {
        let point = |point: Point| {
            cell(stack(position, Player::Black, point), height, " . ", POINT_COLOURS[point.index() % 2])
        };
        // A checker on the bar waits beside the board that it enters.
        let entering = if top { Player::Black } else { Player::White };
        line(
            row_of_points(top).into_iter().map(point).collect(),
            cell((entering, position.count(entering, Point::BAR)), height, "   ", FRAME),
        )
    };
    let numbers = |top: bool| {
        let own = |point: Point| {
            format!(
                "{:>2} ",
                if position.on_roll() == Player::Black { point } else { point.opposite() }.number()
            )
        };
        let numbers: Vec<String> = row_of_points(top).into_iter().map(own).collect();
        palette.dim(format!("  {}     {}  ", numbers[..6].concat(), numbers[6..].concat()))
    };
    let edge = wood(&format!(" +{0}+---+{0}+ ", "-".repeat(18)));
    let middle = line(vec![cell((Player::White, 0), 1, "   ", FELT); 12], wood("BAR"));
    let half = |top: bool| {
        [numbers(top), edge.clone()].into_iter().chain((1..=STACK).map(move |height| checkers(top, height)))
    };
    half(true).chain([middle]).chain(half(false).rev()).collect()
}

/// Four lines from the side of the player on roll, for a finding.
pub fn compact(position: &Position, names: &ByPlayer<String>) -> String {
    let row = |top: bool, cell: &dyn Fn(Point) -> String| {
        let cells: Vec<String> =
            row_of_points(top).into_iter().map(|point| format!("{:>3}", cell(point))).collect();
        format!("{} |{}", cells[..6].concat(), cells[6..].concat())
    };
    let checkers = |point: Point| match stack(position, position.on_roll(), point) {
        (_, 0) => ".".into(),
        (player, count) => format!("{count}{}", LETTERS[player]),
    };
    let legend = |player: Player| {
        let aside = [Point::BAR, Point::OFF].map(|place| (place, position.count(player, place)));
        let aside: String = aside
            .iter()
            .filter(|(_, count)| *count > 0)
            .map(|(place, count)| format!(", {place} {count}"))
            .collect();
        format!("   {} {}{aside}", LETTERS[player], names[player])
    };
    let number = |point: Point| point.to_string();
    [
        row(true, &number),
        row(true, &checkers) + &legend(position.on_roll().opponent()),
        row(false, &checkers) + &legend(position.on_roll()),
        row(false, &number),
    ]
    .join("\n")
}
