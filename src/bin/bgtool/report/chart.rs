//! The pip lead through a game, drawn with block characters.

use anstyle::AnsiColor;

use super::text::{Palette, WIDTH};
use bgtool::Player;
use bgtool::{Highlight, StoryPoint};

pub const LEGEND: &str = "x hit, D double, T take, P pass (drop), on the side of the player who acts.";

const LABEL_WIDTH: usize = 6;
/// Rows for the larger lead, each of two halves.
const ROWS: i32 = 3;
/// A smaller lead than this is not stretched to fill the chart.
const LEAST_SCALE: i32 = 24;

pub(super) fn letter(mark: Highlight) -> char {
    match mark {
        Highlight::Hit => 'x',
        Highlight::Take => 'T',
        Highlight::Drop => 'P',
        Highlight::Double => 'D',
    }
}

pub fn pip_lead(moments: &[StoryPoint], palette: Palette) -> String {
    let columns: Vec<&[StoryPoint]> =
        moments.chunks(moments.len().div_ceil(WIDTH - LABEL_WIDTH - 2).max(1)).collect();
    let scale = moments.iter().map(|moment| moment.white_lead.abs()).fold(LEAST_SCALE, i32::max);
    let side = |player: Player| {
        let (sign, half, colour) = if player == Player::White {
            (1, '▄', AnsiColor::Cyan)
        } else {
            (-1, '▀', AnsiColor::Yellow)
        };
        let lead = |column: &[StoryPoint]| {
            column.iter().map(|moment| moment.white_lead).max_by_key(|lead| lead.abs()).unwrap_or(0) * sign
        };
        let halves: Vec<i32> =
            columns.iter().map(|column| (lead(column).max(0) * 4 * ROWS / scale + 1) / 2).collect();
        let rows = (halves.iter().max().unwrap_or(&0) + 1) / 2;
        let most = columns.iter().map(|column| lead(column)).max().unwrap_or(0);
        let bars = (0..rows).map(|row| {
            let blocks: String = halves
                .iter()
                .map(|halves| [' ', half, '█'][(halves - 2 * row).clamp(0, 2) as usize])
                .collect();
            let label = if row == rows - 1 { format!("+{most}") } else { String::new() };
            format!("{label:>LABEL_WIDTH$} │{}", palette.paint(colour.on_default(), blocks.trim_end()))
        });
        let mark = |column: &&[StoryPoint]| {
            column
                .iter()
                .filter(|moment| moment.player == player)
                .filter_map(|moment| moment.mark)
                .max()
                .map_or(' ', letter)
        };
        let marks = columns.iter().map(mark).collect::<String>().trim_end().to_owned();
        bars.chain((!marks.is_empty()).then(|| format!("{:LABEL_WIDTH$} │{marks}", "")))
            .collect::<Vec<String>>()
    };
    let axis = format!("{:>LABEL_WIDTH$} ┼{}", 0, "─".repeat(columns.len()));
    side(Player::White)
        .into_iter()
        .rev()
        .chain([axis])
        .chain(side(Player::Black))
        .map(|line| line + "\n")
        .collect()
}
