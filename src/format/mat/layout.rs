//! The text of cells, rows and score lines, as they are written.

use super::columns::CELL_OFFSETS;
use crate::format::words::{action_text, dice_text, one_line};
use crate::notation::xgid::write_board;
use crate::notation::{self, Spelling, snowie};
use crate::record::{Action, ActionKind, Record, Setup, Stated};
use crate::rules::{Board, Player};

/// GNU Backgammon reads on past the end of a shorter row.
const SHORTEST_ROW: usize = 17;

/// An action as a cell. Words stand one column to the right of rolls, so they start with a space.
pub fn cell(record: &Record<'_>, action: &Action, spelling: Spelling) -> String {
    let turned =
        |verb: &str, to: &Option<u32>| to.map_or(format!(" {verb}"), |to| format!(" {verb} => {to}"));
    match &action.kind {
        ActionKind::Roll { dice: Some(dice), play: Stated::Pass } => dice_text(*dice) + ": Cannot Move",
        ActionKind::Roll { dice: Some(dice), play: Stated::Stood { after: Some(after), .. } } => {
            format!("{}: Illegal play {}", dice_text(*dice), snowie_position(record, action, after))
        }
        ActionKind::Double { to } => turned("Doubles", to),
        ActionKind::Beaver { to } => turned("Beavers", to),
        ActionKind::Raccoon { to } => turned("Raccoons", to),
        ActionKind::Take => " Takes".into(),
        ActionKind::Drop => " Drops".into(),
        ActionKind::Win { points, ends_match } => {
            let points = points.map(|points| format!(" {}", notation::points(points))).unwrap_or_default();
            format!(" Wins{points}{}", if *ends_match { " and the match" } else { "" })
        }
        kind => match action_text(kind, spelling) {
            Some(text) => text.replace("resigns", " Resigns"),
            None => one_line(record.text(action.span)),
        },
    }
}

/// The position after an illegal play. Programs read only its checkers, so score, cube and dice have their defaults.
fn snowie_position(record: &Record<'_>, action: &Action, after: &Board) -> String {
    let mover = action.seat.player().unwrap_or_default();
    let [next_name, mover_name] = [mover.opponent(), mover].map(Player::colour);
    // In `after` the mover is White, and the position is seen from the opponent.
    let places = snowie::write_board(after, Player::Black);
    format!("({};0;1;0;{};{next_name};{mover_name};0;0;0;1;0;{places}0;0;)", record.length, mover.index())
}

/// A row of up to two cells.
pub fn row(label: Option<u32>, [left, right]: [Option<&str>; 2]) -> String {
    let label = label.map(|number| format!("{number:>3}) ")).unwrap_or_default();
    let mut text = format!("{label:<0$}{1}", CELL_OFFSETS[0], left.unwrap_or_default());
    if let Some(right) = right {
        // Only a wide gap sets off a cell that has no dice or keyword to start it.
        let gap = if right.starts_with(' ') || right.get(2..3) == Some(":") { " " } else { "   " };
        text = format!("{:<1$}{right}", text + gap, CELL_OFFSETS[1]);
    }
    format!("{text:<SHORTEST_ROW$}")
}

pub fn score_line(names: [&str; 2], points: [u32; 2]) -> String {
    let left = format!(" {} : {}  ", names[0], points[0]);
    format!("{left:<0$}{1} : {2}", CELL_OFFSETS[1], names[1], points[1])
}

pub fn set_position(setup: &Setup) -> Option<String> {
    let cube = setup.cube.map(|cube| match cube.owner {
        None => "/0".to_owned(),
        Some(Player::White) => format!("/-{}", cube.exponent()),
        Some(Player::Black) => format!("/{}", cube.exponent()),
    });
    Some(format!("; Set Pos={}{}", write_board(&setup.board?, Player::White), cube.unwrap_or_default()))
}
