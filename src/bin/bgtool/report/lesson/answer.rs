//! The answer to an exercise, which a card and a handout show alike.

use bgtool::RatedChoice;

use super::Exercise;
use crate::report::analysis::reasons::Why;
use crate::report::analysis::words;
use crate::report::sheet;
use crate::report::svg::escaped;
use crate::report::text::colours;

/// An answer ranks this many choices, and the one made.
const MOST_CHOICES: usize = 5;

/// The best play, or the verdict on the cube.
pub fn in_short(exercise: &Exercise) -> String {
    let advice = &exercise.advice;
    match (&advice.cube, advice.choices.first()) {
        (Some(cube), _) if advice.position.to_answer().is_none() => words::verdict(cube, &advice.position),
        (_, Some(best)) => best.choice.to_string(),
        (_, None) => "no legal play".into(),
    }
}

/// The ranked choices, the reasons and the XGID, as markup.
pub fn in_full(exercise: &Exercise) -> String {
    let mut markup = choices(exercise);
    let why = Why::of(&exercise.advice.reasons(exercise.made), &colours());
    if !why.table.is_empty() {
        markup += &sheet::table("why", why.table);
    }
    markup.extend(why.sentences.iter().chain(&why.command).map(|sentence| sheet::paragraph(sentence)));
    let origin: Vec<String> = exercise.source.iter().cloned().chain([exercise.position().xgid()]).collect();
    markup + &format!("<p class=\"source\">{}</p>\n", escaped(&origin.join(" · ")))
}

fn choices(exercise: &Exercise) -> String {
    let is_made = |rated: &RatedChoice| exercise.made.is_some_and(|made| made.is_same_as(&rated.choice));
    let mut rows =
        vec![["Choice", "Equity", "Loss", "Wins", "Gammons won", "Gammons lost", ""].map(String::from)];
    for (place, rated) in exercise.advice.choices.iter().enumerate() {
        if place >= MOST_CHOICES && !is_made(rated) {
            continue;
        }
        let chances = rated.evaluation.chances;
        let [wins, won, lost] = [chances.win, chances.win_gammon, chances.lose_gammon]
            .map(|chance| format!("{:.1}%", 100.0 * chance));
        let name = format!("{}{}", rated.choice, if is_made(rated) { " (played)" } else { "" });
        let equity = format!("{:+.3}", rated.evaluation.equity);
        let loss = if place == 0 { String::new() } else { format!("{:.3}", rated.loss) };
        rows.push([name, equity, loss, wins, won, lost, words::source(rated.evaluation.source)]);
    }
    if rows.len() == 1 { String::new() } else { sheet::table("choices", rows) }
}
