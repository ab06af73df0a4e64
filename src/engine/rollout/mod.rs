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

use super::networks::Specialty;
use super::{CubeAction, CubeAdvice, Focus, RankedPlay, Refusal, Source};
use crate::rules::Position;

/// What the best level rolls out, and how.
struct Reach {
    /// The plays that the search puts within this of the best are close.
    close_play: f32,
    most_close_plays: usize,
    /// A cube decision is in doubt if the search finds it closer than this.
    close_cube: f32,
    plays: Schedule,
    cube: Schedule,
}

impl Reach {
    const GENERAL: Self = Self {
        close_play: 0.05,
        most_close_plays: 5,
        close_cube: 0.13,
        plays: Schedule::SHORT_PLAYS,
        cube: Schedule::SHORT_CUBE,
    };

    /// In a back game the search errs by more, and a plan takes longer to pay.
    const BACK_GAMES: Self = Self {
        close_play: 0.08,
        most_close_plays: 7,
        close_cube: 0.2,
        plays: Schedule { horizon: Some(12), ..Schedule::SHORT_PLAYS },
        cube: Schedule { horizon: Some(18), ..Schedule::SHORT_CUBE },
    };

    fn of(position: &Position) -> Self {
        match Specialty::of(&position.now.board) {
            Specialty::General => Self::GENERAL,
            Specialty::BackGames => Self::BACK_GAMES,
        }
    }
}

/// The `searched` plays, best first, after short rollouts of the close ones and of those that `focus` names.
pub fn settle_plays(
    position: &Position,
    searched: Vec<RankedPlay>,
    focus: Focus<'_>,
) -> Result<Vec<RankedPlay>, Refusal> {
    let now = position.now;
    let reach = Reach::of(position);
    let mut close = Vec::new();
    let mut rest = Vec::new();
    for (place, &ranked) in searched.iter().enumerate() {
        let is_close = place < reach.most_close_plays && ranked.loss <= reach.close_play;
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
    let mut rollout = PlayRollout::new(position, &close, reach.plays);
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
    let reach = Reach::of(position);
    let lead = |action: CubeAction| searched.lead_of(action);
    let is_in_doubt = match made {
        Some(made) => lead(made) < reach.close_cube,
        None => lead(CubeAction::Double).abs().min(lead(CubeAction::Take).abs()) < reach.close_cube,
    };
    if !is_in_doubt || searched.no_double.source == Source::Exact {
        return Ok(searched);
    }
    let mut rollout = CubeRollout::new(position, &searched, reach.cube);
    while !rollout.field.is_over() {
        rollout.play_round()?;
    }
    Ok(rollout.advice())
}
