//! The choices of a decision, and the verdict on a cube.

use anstyle::{AnsiColor, Style};

use crate::report::text::{Palette, paragraph};
use crate::{Choice, CubeAdvice, Grade};

/// Colours `text` by how bad `loss` is.
pub fn graded(text: &str, loss: f64, palette: Palette) -> String {
    let style = match Grade::of(loss) {
        Grade::Ok => Style::new(),
        Grade::Error => AnsiColor::Yellow.on_default(),
        Grade::Blunder => AnsiColor::Red.on_default(),
    };
    palette.paint(style, text)
}

/// `made` is the index of the choice to mark.
pub fn table(choices: &[Choice], made: Option<usize>, palette: Palette) -> String {
    let width = choices.iter().map(|choice| choice.choice.len()).fold("no double".len(), usize::max);
    let heading = format!("  {:width$}  Equity   Loss   Win%   Gam    BG  Lose%   Gam    BG  Ply", "Choice");
    let row = |(index, Choice { choice, equity, loss, depth, chances, .. }): (usize, &Choice)| {
        let [win, gammon, backgammon, lose_gammon, lose_backgammon] = chances.map(|chance| 100.0 * chance);
        let lost = if index == 0 { String::new() } else { format!("{loss:.3}") };
        let row = format!(
            "{} {choice:width$}  {equity:+6.3} {lost:>6}  {win:5.1} {gammon:5.1} {backgammon:5.1}  \
             {:5.1} {lose_gammon:5.1} {lose_backgammon:5.1}  {depth:3}",
            if made == Some(index) { '>' } else { ' ' },
            100.0 - win,
        );
        (if made == Some(index) { graded(&row, *loss, palette) } else { row }) + "\n"
    };
    choices.iter().enumerate().map(row).fold(palette.dim(heading) + "\n", |table, row| table + &row)
}

/// The verdict, and the outcomes for `doubler` that it rests on.
pub fn verdict(advice: &CubeAdvice, doubler: &str, palette: Palette) -> String {
    let outcomes = [("take", advice.take), ("pass", advice.pass), ("beaver", advice.beaver)];
    let outcomes: String = outcomes
        .iter()
        .filter_map(|(name, equity)| Some(format!(", double/{name} {:+.3}", (*equity)?)))
        .collect();
    let mut text = format!("Verdict: {}\n", palette.bold(&advice.verdict));
    if !outcomes.is_empty() {
        text += &paragraph(&format!("For {doubler}: no double {:+.3}{outcomes}", advice.no_double));
    }
    text
}
