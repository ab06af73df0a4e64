//! How good a play or a cube action is: networks, exact endings, match equity, a cube model, a search and rollouts.
//!
//! It imports only `rules`. Equities are cubeful, in units of the cube, and normalised in a match.

pub mod bear_off;
mod candidates;
pub mod chances;
mod cube;
mod cube_advice;
mod doubling;
mod endings;
pub mod estimate;
mod evaluation;
mod gammon_race;
mod glance;
mod kazaross_xg2;
mod lend;
mod level;
mod match_equity;
pub mod networks;
mod next_rolls;
mod plays;
mod prices;
mod refusal;
pub mod rollout;
pub mod search;
pub mod stakes;
#[cfg(test)]
mod tests;
mod value;

pub use chances::Chances;
pub use cube_advice::{CubeAction, CubeAdvice, CubeVerdict, NEGLIGIBLE};
pub use evaluation::{Evaluation, Method, Program, Source};
use level::Plan;
pub use level::SearchLevel;
pub use match_equity::match_chance;
pub use next_rolls::{MarketLoser, SearchedRoll};
pub use plays::{Focus, RankedPlay};
pub use prices::TakePoint;
pub use refusal::{Refusal, check_position, check_variant};
use search::{Search, Width};
use serde::{Deserialize, Serialize};

use crate::rules::{Position, Roll};

/// A roll against the others that could have come.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Luck {
    /// The best play's equity with this roll, less the mean of that over all rolls.
    pub luck: f32,
    /// The best play's equity with this roll, at depth 0.
    pub equity: f32,
    /// Its chance to win the game.
    pub win: f32,
}

/// Answers for the player on roll, whatever the phase of the turn. Jacoby and beavers apply only where the
/// terms say that they do. It can be shared among threads: each keeps its own caches.
#[derive(Clone, Copy, Debug)]
pub struct Engine {
    plan: Plan<'static>,
}

impl Engine {
    pub fn new(level: SearchLevel) -> Self {
        Self { plan: level.plan() }
    }

    /// Names the networks and the search, by a checksum that `build.rs` takes of their files.
    /// Two engines of one name give the same answers.
    pub fn name() -> String {
        concat!("bgtool-", env!("CARGO_PKG_VERSION"), "-", env!("ENGINE_CHECKSUM")).into()
    }

    /// Every legal play of `roll`, best first; none for a lost turn.
    pub fn rank_plays(
        &self,
        position: &Position,
        roll: Roll,
        focus: Focus<'_>,
    ) -> Result<Vec<RankedPlay>, Refusal> {
        let searched =
            self.ask(position, |search| plays::rank(search, position, roll, focus, self.plan.sieves))?;
        if self.plan.rolls_out { rollout::settle_plays(position, searched, focus) } else { Ok(searched) }
    }

    /// The search stops early if the action `made` is clearly right.
    pub fn weigh_cube(&self, position: &Position, made: Option<CubeAction>) -> Result<CubeAdvice, Refusal> {
        let searched =
            self.ask(position, |search| doubling::weigh(search, position, made, self.plan.sieves))?;
        if self.plan.rolls_out { rollout::settle_cube(position, searched, made) } else { Ok(searched) }
    }

    /// An opening throw cannot be a doublet, and it also decides who starts.
    pub fn luck(&self, position: &Position, roll: Roll, is_opening: bool) -> Result<Luck, Refusal> {
        let board = position.now.board.seen_by(position.now.on_roll);
        self.ask(position, |search| {
            let own = search.best_plays(&board, search.asker, Width::FULL);
            let mean = if is_opening {
                let opposing = search.best_plays(&board.swapped(), search.asker.other(), Width::FULL);
                let gap =
                    |roll: Roll| own[roll.index()].value.equity() - opposing[roll.index()].value.equity();
                Roll::all().filter(|roll| !roll.is_doublet()).map(gap).sum::<f32>() / 30.0
            } else {
                let share = |roll: Roll| roll.ways() as f32 * own[roll.index()].value.equity();
                Roll::all().map(share).sum::<f32>() / 36.0
            };
            let thrown = own[roll.index()].value;
            Luck { luck: thrown.equity() - mean, equity: thrown.equity(), win: thrown.chances.win }
        })
    }

    /// Gives `question` a search that is ready for the player on roll in `position`.
    fn ask<T>(&self, position: &Position, question: impl FnOnce(&mut Search<'_>) -> T) -> Result<T, Refusal> {
        check_position(position)?;
        lend::search(position, self.plan.width, question)
    }
}
