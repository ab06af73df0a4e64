//! Repairs as a unified diff.

use anstyle::AnsiColor;
use similar::TextDiff;

use super::text::{Palette, printable, printable_lines};

pub fn unified(path: &str, old: &str, new: &str, palette: Palette) -> String {
    let path = printable(path);
    let diff =
        printable_lines(&TextDiff::from_lines(old, new).unified_diff().header(&path, &path).to_string());
    let painted = |line: &str| {
        let (text, end) = line.split_at(line.trim_end_matches(['\r', '\n']).len());
        let colour = [('-', AnsiColor::Red), ('+', AnsiColor::Green), ('@', AnsiColor::Cyan)]
            .into_iter()
            .find(|(sign, _)| text.starts_with(*sign));
        colour.map_or(text.into(), |(_, colour)| palette.paint(colour.on_default(), text)) + end
    };
    diff.split_inclusive('\n').map(painted).collect()
}
