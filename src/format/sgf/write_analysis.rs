//! Writes figures as the properties in which GNU Backgammon keeps its analysis.

use super::letters::{colour, pairs_text};
use super::scale::CubefulScale;
use crate::engine::stakes::Stakes;
use crate::engine::{Chances, Evaluation, Method, Program, Source};
use crate::rules::{Player, Position, WrittenPlay};

/// This private property names the program whose analysis a match holds, unless that is GNU Backgammon.
pub(super) const AUTHOR: &str = "BY";
/// GNU Backgammon shows a rollout's cubeful figures only if its settings say that it was cubeful.
const ROLLOUT_SETTINGS: &str = "SK 0 RC 1 1 0 1 0 0 0 0 0 0 \"Mersenne Twister\" 0 \
     cube0 ver 3 0C 1 0.0 0 cheq0 ver 3 0C 1 0.0 0 cube1 ver 3 0C 1 0.0 0 cheq1 ver 3 0C 1 0.0 0";

pub(super) fn author_name(program: Program) -> Option<&'static str> {
    match program {
        Program::Bgtool => Some("bgtool"),
        Program::ExtremeGammon => Some("eXtreme Gammon"),
        Program::GnuBackgammon => None,
    }
}

pub fn author(program: Program) -> String {
    author_name(program).map(|name| format!("{AUTHOR}[{name}]")).unwrap_or_default()
}

/// `listed` has the best play first, and `made` is the place in it of the play made.
pub fn plays(position: &Position, listed: &[(WrittenPlay, Evaluation)], made: usize) -> String {
    let mut text = format!("A[{made}]");
    for (moves, evaluation) in listed {
        let Evaluation { equity, chances, source } = *evaluation;
        let figures = match searched_plies(source) {
            Some(plies) => format!("E ver 3 {} {equity:.6} {plies}C 0 1 0.0 1", chances_text(chances)),
            None => format!(
                "X ver 3 Score {equity:.6} {:.6} Trials {} {} {ROLLOUT_SETTINGS}",
                cubeless_equity(position, chances),
                source.games().unwrap_or(0),
                rolled_outputs(position, evaluation),
            ),
        };
        text += &format!("[{} {figures}]", pairs_text(position.now.on_roll, moves));
    }
    text
}

/// Both outcomes are for the player on roll.
pub fn cube(position: &Position, no_double: &Evaluation, take: &Evaluation) -> String {
    match searched_plies(no_double.source) {
        Some(plies) => {
            format!(
                "DA[E ver 3 {plies}C 1 0.0 1 {} {}]",
                outputs(position, no_double),
                outputs(position, take)
            )
        }
        None => format!(
            "DA[X ver 3 Eq Trials {} NoDouble {} DoubleTake {} {ROLLOUT_SETTINGS}]",
            no_double.source.games().unwrap_or(0),
            rolled_outputs(position, no_double),
            rolled_outputs(position, take),
        ),
    }
}

/// GNU Backgammon counts lucky rolls by their marks, which say whom the roll was good for.
pub fn luck(player: Player, luck: f64) -> String {
    let favoured = colour(if luck > 0.0 { player } else { player.opponent() });
    match luck.abs() {
        0.6.. => format!("LU[{luck:.5}]G{favoured}[2]"),
        0.3.. => format!("LU[{luck:.5}]G{favoured}[1]"),
        _ => format!("LU[{luck:.5}]"),
    }
}

/// An error is marked as doubtful, a blunder as bad, and twice a blunder as very bad. A missed double has marks of
/// its own, because it shares its node with a play.
pub fn mark(loss: f64, is_missed_double: bool) -> &'static str {
    let [doubtful, bad, very_bad] =
        if is_missed_double { ["DC[]", "BC[1]", "BC[2]"] } else { ["DO[]", "BM[1]", "BM[2]"] };
    match loss {
        0.16.. => very_bad,
        0.08.. => bad,
        0.02.. => doubtful,
        _ => "",
    }
}

/// `None` for a rollout, and for an opening book, which is made of rollouts. An exact figure has no plies, just as
/// one from GNU Backgammon's own tables.
fn searched_plies(source: Source) -> Option<u8> {
    match source {
        Source::Rollout { .. } | Source::Program { method: Method::Rollout { .. } | Method::Book, .. } => {
            None
        }
        _ => Some(source.depth().unwrap_or(0)),
    }
}

fn chances_text(chances: Chances) -> String {
    <[f32; 5]>::from(chances).map(|chance| format!("{chance:.6}")).join(" ")
}

/// The five chances, the equity without the cube, and the figure with it.
fn outputs(position: &Position, evaluation: &Evaluation) -> String {
    let cubeless = cubeless_equity(position, evaluation.chances);
    let cubeful = CubefulScale::of(position).figure(evaluation.equity);
    format!("{} {cubeless:.6} {cubeful:.8}", chances_text(evaluation.chances))
}

fn rolled_outputs(position: &Position, evaluation: &Evaluation) -> String {
    let error = CubefulScale::of(position).figure_error(evaluation.source.standard_error().unwrap_or(0.0));
    format!("Output {} StdDev 0 0 0 0 0 0 {error:.8}", outputs(position, evaluation))
}

/// What `chances` are worth to the player on roll if the cube stays as it is.
fn cubeless_equity(position: &Position, chances: Chances) -> f32 {
    let [own, opposing] = Stakes::of(position).rungs[0].wins;
    let gain = |chances: Chances, [single, gammon, backgammon]: [f32; 3]| {
        chances.win * single
            + chances.win_gammon * (gammon - single)
            + chances.win_backgammon * (backgammon - gammon)
    };
    gain(chances, own) - gain(chances.flipped(), opposing)
}
