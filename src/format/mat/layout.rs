//! Columns: measured in what is read, and kept in what is written.

use super::line::{Line, classify};
use super::snowie;
use crate::format::words::{action_text, dice_text, one_line, unquoted};
use crate::input::lines;
use crate::notation::lex::is_blank;
use crate::notation::xgid::write_board;
use crate::notation::{self, Spelling};
use crate::record::{Action, ActionKind, Record, Setup, Stated};
use crate::rules::Player;

/// A lone cell that starts by this column is the left one.
pub const LAST_LEFT_COLUMN: usize = 12;
/// A lone cell that starts here or later is the right one.
pub const RIGHT_HALF: usize = 28;
/// The characters before the left and the right cell in what is written.
pub const CELL_OFFSETS: [usize; 2] = [5, 33];
/// GNU Backgammon reads on past the end of a shorter row.
const SHORTEST_ROW: usize = 17;
const TAB_STOP: usize = 8;

fn advance(width: usize, character: char) -> usize {
    if character == '\t' { (width / TAB_STOP + 1) * TAB_STOP } else { width + 1 }
}

/// The column on screen, from 1, of the byte at `offset`.
#[inline]
pub fn column(line: &str, offset: usize) -> usize {
    let before = &line[..offset];
    let is_plain = before.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~'));
    1 + if is_plain { offset } else { before.chars().fold(0, advance) }
}

/// Whether the game that starts `text` has kept its columns: some line is padded out to the right half.
pub(super) fn is_aligned(text: &str) -> bool {
    // Most score lines show it at once.
    let score_line = lines(text).find(|line| !line.text.is_empty()).map_or("", |line| line.text);
    if score_line.get(RIGHT_HALF - 7..RIGHT_HALF - 1) == Some("      ")
        && score_line.is_ascii()
        && score_line.ends_with(|last: char| last.is_ascii_digit())
    {
        return true;
    }
    let is_padded = |line: &str| {
        let (mut width, mut gap_start, mut blanks) = (0, 0, 0);
        line.chars().any(|character| {
            let padded =
                !is_blank(character) && blanks > 1 && width - gap_start >= 6 && width + 1 >= RIGHT_HALF;
            width = advance(width, character);
            (gap_start, blanks) = if is_blank(character) { (gap_start, blanks + 1) } else { (width, 0) };
            padded
        })
    };
    lines(text)
        .map(|line| unquoted(line.text))
        .map(|line| (line, classify(line)))
        .take_while(|(_, kind)| !matches!(kind, Line::Game(_)))
        .any(|(line, kind)| matches!(kind, Line::Other) && is_padded(line))
}

/// An action as a cell. Words stand one column to the right of rolls, so they start with a space.
pub fn cell(record: &Record<'_>, action: &Action, spelling: Spelling) -> String {
    let turned =
        |verb: &str, to: &Option<u32>| to.map_or(format!(" {verb}"), |to| format!(" {verb} => {to}"));
    match &action.kind {
        ActionKind::Roll { dice: Some(dice), play: Stated::Pass } => dice_text(*dice) + ": Cannot Move",
        ActionKind::Roll { dice: Some(dice), play: Stated::Stood { after: Some(after), .. } } => {
            format!("{}: Illegal play {}", dice_text(*dice), snowie::write(record, action, after))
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
