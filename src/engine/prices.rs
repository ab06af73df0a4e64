//! What the score makes of a take and of a gammon. No search goes into these figures.

use super::stakes::{Rung, Stakes};
use super::{Chances, CubeAdvice};
use crate::rules::{ByPlayer, Position};

/// The chance to win the game that a take needs, if the cube were never turned again. Chances run from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TakePoint {
    /// If no game ended in a gammon. It depends only on the score and the cube, and is 0.25 in money play.
    pub gammonless: f32,
    /// With the gammons and backgammons that each side wins from this position.
    pub with_gammons: f32,
    /// Each player's [gammon value](Position::gammon_values) once the double is taken.
    pub gammon_values: ByPlayer<f32>,
}

impl CubeAdvice {
    /// The take point in `position`, which must be the one that was weighed. `None` where the cube cannot be turned.
    pub fn take_point(&self, position: &Position) -> Option<TakePoint> {
        let chances = self.take?.chances;
        let [present, doubled, ..] = Stakes::of(position).rungs;
        let gammonless = (doubled.wins[0][0] - present.wins[0][0]) / swing(&doubled);
        let gammons =
            beyond_single(doubled.wins[0], chances) - beyond_single(doubled.wins[1], chances.flipped());
        Some(TakePoint {
            gammonless,
            with_gammons: gammonless + gammons / swing(&doubled),
            gammon_values: gammon_values(position, &doubled),
        })
    }
}

impl Position {
    /// What each player gains at the present cube by winning a gammon and not a single game, as a share of what they
    /// gain by winning a single game and not losing one. In money play it is 0.5, or 0 under the Jacoby rule.
    pub fn gammon_values(&self) -> ByPlayer<f32> {
        gammon_values(self, &Stakes::of(self).rungs[0])
    }
}

fn gammon_values(position: &Position, rung: &Rung) -> ByPlayer<f32> {
    let [own, opposing] = rung.wins.map(|[single, gammon, _]| (gammon - single) / swing(rung));
    ByPlayer::seen_by(position.now.on_roll, own, opposing)
}

/// The equity between losing and winning a single game.
fn swing(rung: &Rung) -> f32 {
    (rung.wins[0][0] + rung.wins[1][0]).max(f32::MIN_POSITIVE)
}

/// What a player with these `chances` expects from gammons and backgammons, beyond single games.
fn beyond_single([single, gammon, backgammon]: [f32; 3], chances: Chances) -> f32 {
    chances.win_gammon * (gammon - single) + chances.win_backgammon * (backgammon - gammon)
}
