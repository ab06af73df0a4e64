//! Rollouts: the engine plays each choice out many times, with the same dice, and compares the results.

mod cube;
mod dice;
mod game;
mod plays;
mod schedule;
mod series;

pub use cube::CubeRollout;
#[cfg(test)]
pub use dice::DiceBox;
pub use plays::PlayRollout;
pub use schedule::Schedule;
pub use series::{Field, Mean};

use super::{CubeAction, CubeAdvice, Focus, RankedPlay, Refusal, Source};
use crate::rules::Position;

/// The best level rolls out the plays that the search puts within this of the best.
const CLOSE_PLAY: f32 = 0.05;
/// The most plays that it rolls out for being close.
const MOST_CLOSE_PLAYS: usize = 5;
/// It rolls out a cube decision that the search finds closer than this.
const CLOSE_CUBE: f32 = 0.13;

/// The `searched` plays, best first, after short rollouts of the close ones and of those that `focus` names.
pub fn settle_plays(
    position: &Position,
    searched: Vec<RankedPlay>,
    focus: Focus<'_>,
) -> Result<Vec<RankedPlay>, Refusal> {
    let now = position.now;
    let mut close = Vec::new();
    let mut rest = Vec::new();
    for (place, &ranked) in searched.iter().enumerate() {
        let is_close = place < MOST_CLOSE_PLAYS && ranked.loss <= CLOSE_PLAY;
        if is_close || focus.names(&ranked.play.made(&now.board, now.on_roll).after) {
            close.push(ranked);
        } else {
            rest.push(ranked);
        }
    }
    // In a race the search knows the plays apart better than a few games do.
    if close.len() < 2 || !now.board.has_contact() {
        return Ok(searched);
    }
    let mut rollout = PlayRollout::new(position, &close, Schedule::SHORT_PLAYS);
    while !rollout.field.is_over() {
        rollout.play_round()?;
    }

    // Each other play stays as far behind the search's best play as the search found it, so it never comes first.
    let mut plays = rollout.ranked();
    let former_best =
        plays.iter().find(|ranked| ranked.play == searched[0].play).copied().unwrap_or(plays[0]);
    for mut ranked in rest {
        ranked.evaluation.equity = former_best.evaluation.equity - ranked.loss;
        ranked.loss += former_best.loss;
        plays.push(ranked);
    }
    plays.sort_by(|a, b| a.loss.total_cmp(&b.loss));
    Ok(plays)
}

/// The `searched` advice, or that of a short rollout if the decision is close or the action `made` looks wrong.
pub fn settle_cube(
    position: &Position,
    searched: CubeAdvice,
    made: Option<CubeAction>,
) -> Result<CubeAdvice, Refusal> {
    let lead = |action: CubeAction| searched.lead_of(action);
    let is_in_doubt = match made {
        Some(made) => lead(made) < CLOSE_CUBE,
        None => lead(CubeAction::Double).abs().min(lead(CubeAction::Take).abs()) < CLOSE_CUBE,
    };
    if !is_in_doubt || searched.no_double.source == Source::Exact {
        return Ok(searched);
    }
    let mut rollout = CubeRollout::new(position, &searched, Schedule::SHORT_CUBE);
    while !rollout.field.is_over() {
        rollout.play_round()?;
    }
    Ok(rollout.advice())
}
