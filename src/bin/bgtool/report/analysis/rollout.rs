//! The result of a rollout, and its figures while they settle.

use bgtool::RolloutReport;

use super::{Asked, choices};
use crate::report::model::hint::{HintData, RolloutData};
use crate::report::text::{Palette, counted, paragraph};

/// A report of rollouts says this once.
pub const LEGEND: &str = "± is the standard error, which is how far the dice may have moved an equity.";
/// An order that is at least this sure is called settled.
const SETTLED: f64 = 0.975;

pub fn data(report: &RolloutReport, seed: u64) -> HintData {
    let rollout = RolloutData {
        seed,
        finished: report.is_finished,
        confidence: report.confidence,
        answer_confidence: report.answer_confidence,
    };
    HintData { rollout: Some(rollout), ..HintData::of(&report.advice, None) }
}

pub fn text(report: &RolloutReport, asked: &Asked, palette: Palette) -> String {
    let advice = &report.advice;
    let position = &advice.position;
    if advice.choices.is_empty() {
        return asked.board(palette) + "\nNo legal play: the turn is lost.\n";
    }
    let made = asked.made.and_then(|made| advice.choices.iter().position(|it| it.choice.is_same_as(&made)));
    let mut parts = vec![asked.board(palette), choices::table(&advice.choices, made, palette)];
    if let Some(cube) = &advice.cube {
        parts.push(choices::verdict(cube, position, &asked.names[position.on_roll()], palette));
    }
    parts.push(paragraph(&certainty(report)));
    parts.join("\n")
}

/// What stands on the terminal while the games are played.
pub fn progress(report: &RolloutReport) -> String {
    let table = choices::table(&report.advice.choices, None, Palette { coloured: false });
    table + "Ctrl-C stops, and prints these figures."
}

/// How far the rollout has come, and how sure its order is.
pub fn certainty(report: &RolloutReport) -> String {
    let games = counted(report.games as usize, "game");
    let mut text = format!("{} {games}.", if report.is_finished { "Finished after" } else { "So far" });
    if let (Some(confidence), [best, second, ..]) = (report.confidence, &report.advice.choices[..]) {
        text += &format!(" That {} beats {} is {}.", best.choice, second.choice, sure(confidence));
    }
    if let Some(confidence) = report.answer_confidence {
        text += &format!(" The answer to a double is {}.", sure(confidence));
    }
    text
}

fn sure(confidence: f64) -> String {
    match confidence {
        0.999.. => "more than 99.9% sure".into(),
        SETTLED.. => format!("{:.1}% sure", 100.0 * confidence),
        _ => format!("only {:.0}% sure: too close to call", 100.0 * confidence),
    }
}
