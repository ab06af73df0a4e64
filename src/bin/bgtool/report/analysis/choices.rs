//! The choices of a decision, and the verdict on a cube.

use anstyle::{AnsiColor, Style};

use super::words;
use crate::report::text::{Palette, paragraph};
use bgtool::{CubeAdvice, Grade, Position, RatedChoice, Source};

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
pub fn table(choices: &[RatedChoice], made: Option<usize>, palette: Palette) -> String {
    let width = name_width(choices);
    let is_rollout = choices.iter().all(|rated| matches!(rated.evaluation.source, Source::Rollout { .. }));
    let [error, source] = if is_rollout { ["     ±", "Games"] } else { ["", " Ply"] };
    let heading =
        format!("  {:width$}  Equity{error}   Loss   Win%   Gam    BG  Lose%   Gam    BG {source}", "Choice");
    let mut table = palette.dim(heading) + "\n";
    for (index, rated) in choices.iter().enumerate() {
        let loss = if index == 0 { String::new() } else { format!("{:.3}", rated.loss) };
        let [error, source] = match rated.evaluation.source {
            Source::Rollout { games, error } if is_rollout => [format!("{error:6.3}"), format!("{games:5}")],
            source => [String::new(), format!("{:>4}", words::ply(source))],
        };
        let equity = rated.evaluation.equity;
        let row = format!(
            "{:width$}  {equity:+6.3}{error} {loss:>6}  {} {source}",
            rated.choice,
            percentages(rated)
        );
        if made == Some(index) {
            table += &graded(&format!("> {row}"), rated.loss, palette);
        } else {
            table += &format!("  {row}");
        }
        table.push('\n');
    }
    table
}

/// The width of the column that names the choices.
pub fn name_width(choices: &[RatedChoice]) -> usize {
    choices.iter().map(|rated| rated.choice.to_string().len()).fold("no double".len(), usize::max)
}

/// The six columns of chances.
pub fn percentages(rated: &RatedChoice) -> String {
    let chances = rated.evaluation.chances;
    format!(
        "{:5.1} {:5.1} {:5.1}  {:5.1} {:5.1} {:5.1}",
        100.0 * chances.win,
        100.0 * chances.win_gammon,
        100.0 * chances.win_backgammon,
        100.0 * chances.flipped().win,
        100.0 * chances.lose_gammon,
        100.0 * chances.lose_backgammon,
    )
}

/// The verdict, and the outcomes for `doubler` that it rests on.
pub fn verdict(advice: &CubeAdvice, position: &Position, doubler: &str, palette: Palette) -> String {
    let mut text = format!("Verdict: {}\n", palette.bold(words::verdict(advice, position)));
    if advice.take.is_some() {
        let outcomes: Vec<String> =
            words::outcomes(advice).map(|(name, equity)| format!("{name} {equity:+.3}")).collect();
        text += &paragraph(&format!("For {doubler}: {}", outcomes.join(", ")));
    }
    text
}
