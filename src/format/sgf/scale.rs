//! In a match, GNU Backgammon stores some figures as chances to win it, where bgtool has normalised equities.

use crate::engine::match_chance;
use crate::rules::Position;

/// The line between an equity of the player on roll and the cubeful figure that stands for it in SGF.
#[derive(Clone, Copy)]
pub struct CubefulScale {
    /// The figure for an equity of 0.
    even: f64,
    /// What an equity of 1 adds to that.
    unit: f64,
}

impl CubefulScale {
    pub fn of(position: &Position) -> Self {
        let chance = |equity: f32| match_chance(position, position.now.on_roll, equity);
        match (chance(0.0), chance(1.0)) {
            (Some(even), Some(won)) => Self { even, unit: won - even },
            _ => Self { even: 0.0, unit: 1.0 },
        }
    }

    pub fn equity(self, figure: f32) -> f32 {
        ((f64::from(figure) - self.even) / self.unit) as f32
    }

    pub fn figure(self, equity: f32) -> f64 {
        self.even + self.unit * f64::from(equity)
    }

    pub fn equity_error(self, figure_error: f32) -> f32 {
        (f64::from(figure_error) / self.unit) as f32
    }

    pub fn figure_error(self, equity_error: f32) -> f64 {
        self.unit * f64::from(equity_error)
    }
}
