//! Exercises as a page to print, with the answers on sheets of their own.

use rayon::prelude::*;

use super::{Exercise, answer};
use crate::report::sheet::{self, paragraph};
use crate::report::svg::{self, escaped};

pub fn handout(exercises: &[Exercise]) -> String {
    let questions: String = exercises.iter().enumerate().map(question).collect();
    let answers: String = exercises.par_iter().enumerate().map(answer).collect();
    let body = format!(
        "<svg class=\"definitions\" aria-hidden=\"true\">{}</svg>\n\
         <div class=\"questions\">\n{questions}</div>\n\
         <div class=\"answers\">\n<h1>Answers</h1>\n{answers}</div>\n",
        svg::surface::definitions()
    );
    sheet::document("Backgammon positions", &body)
}

fn question((place, exercise): (usize, &Exercise)) -> String {
    format!(
        "<section>\n<h2>{}. {}</h2>\n{}\n<p class=\"source\">{}</p>\n{}</section>\n",
        place + 1,
        escaped(&exercise.question()),
        svg::diagram(exercise.position()),
        escaped(&exercise.setting()),
        exercise.caption.as_deref().map(paragraph).unwrap_or_default(),
    )
}

fn answer((place, exercise): (usize, &Exercise)) -> String {
    let dice = exercise.position().roll().map(|roll| format!("{roll}: ")).unwrap_or_default();
    let heading = format!("{}. {dice}{}", place + 1, answer::in_short(exercise));
    format!("<section>\n<h2>{heading}</h2>\n{}</section>\n", answer::in_full(exercise))
}
