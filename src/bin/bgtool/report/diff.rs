//! The differences between two records.

use anstyle::AnsiColor;

use super::board;
use super::text::{Palette, printable, shortened};
use bgtool::ByPlayer;
use bgtool::Difference;

pub fn text(difference: &Difference, paths: [&str; 2], palette: Palette) -> String {
    let place = [
        (difference.match_number > 1 || difference.game.is_none())
            .then(|| format!("match {}", difference.match_number)),
        difference.game.map(|game| format!("game {game}")),
        difference.move_number.map(|row| format!("move {row}")),
    ];
    let mut text = palette.bold(place.into_iter().flatten().collect::<Vec<_>>().join(", ")) + "\n";
    for ((side, path), (sign, colour)) in [&difference.a, &difference.b]
        .into_iter()
        .zip(paths)
        .zip([('-', AnsiColor::Red), ('+', AnsiColor::Green)])
    {
        let line =
            side.as_ref().and_then(|side| side.line).map(|line| format!(":{line}")).unwrap_or_default();
        let entry = format!("{sign} {path}{line}: {}", side.as_ref().map_or("(nothing)", |side| &side.text));
        text += &format!("{}\n", palette.paint(colour.on_default(), printable(&entry)));
    }
    let board = difference.position().map(|(position, names)| {
        board::compact(position, &ByPlayer::from_fn(|player| shortened(&names[player], 14)))
    });
    text.extend(board.iter().chain(&difference.xgid).map(|lines| textwrap::indent(lines, "  ") + "\n"));
    text + "\n"
}
