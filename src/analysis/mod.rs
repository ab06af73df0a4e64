//! Rates the decisions and rolls of a match, and sums many matches up into a season.
//!
//! A match becomes [`Questions`], the engine gives [`Answers`], and the two together are an [`Analysis`].
//! Only the middle step is slow, so it is the answers that a caller stores. Nothing here reads or prints.

mod answers;
mod assumed;
mod cube;
mod decision;
mod kinds;
mod questions;
mod rated;
mod rating;
pub mod season;

pub use answers::Answers;
pub use assumed::Assumed;
pub use cube::CubeAdvice;
pub use decision::{Choice, Decision, DecisionKind, Grade};
pub use kinds::{Away, CubeError, PositionKind, Stage};
pub use questions::Questions;
pub use rated::{Analysis, RollLuck};
pub use rating::{Performance, Rating, Ratings};

use crate::checked::CheckedMatch;
use crate::engine::{Engine, Focus, Refusal, SearchLevel};
use crate::rules::{Player, Roll, Situation as Position};

/// How many of the best plays a decision lists.
const BEST_PLAYS: usize = 5;
/// How many plays a hint searches in full. The order changes with depth, so it is a few more.
const HINTED_PLAYS: usize = 8;

/// The engine, for whole matches and for single positions. It is cheap to make, and threads can share it.
///
/// ```
/// use bgtool::{Analyzer, Position, Roll, SearchLevel};
///
/// let engine = Analyzer::new(SearchLevel::Quick);
/// let best = engine.best_play(&Position::start(), Roll::new(3, 1).unwrap())?;
/// assert_eq!(best.unwrap().to_string(), "8/5 6/5");
/// assert_eq!(engine.cube(&Position::start())?.verdict, "no double, take");
///
/// for checked in bgtool::open("fixtures/game.txt") {
///     for rating in engine.analyze(&checked?)?.players {
///         println!("{}: PR {:?}, {} blunders", rating.name, rating.overall.pr, rating.blunders);
///     }
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Analyzer {
    engine: Engine,
}

impl Analyzer {
    /// An analyzer that searches at this level.
    pub fn new(level: SearchLevel) -> Self {
        Self { engine: Engine::new(level) }
    }

    /// Names the networks and the search. At one level, analyzers of one name give the same answers.
    pub fn name() -> String {
        Engine::name()
    }

    /// Rates every decision and roll, on the threads of the current rayon pool.
    ///
    /// # Errors
    ///
    /// If the engine is not trained for the variant that is played.
    pub fn analyze(&self, checked: &CheckedMatch) -> Result<Analysis, Refusal> {
        let questions = Questions::of(checked)?;
        Ok(Analysis::new(checked, &questions, &self.answer(&questions)?))
    }

    pub(crate) fn answer(&self, questions: &Questions) -> Result<Answers, Refusal> {
        Answers::find(&self.engine, questions)
    }

    /// Every legal play of `roll`, best first; none if the turn is lost.
    ///
    /// # Errors
    ///
    /// If the game or the match is over, or the engine is not trained for the variant.
    pub fn plays(&self, position: &Position, roll: Roll) -> Result<Vec<Choice>, Refusal> {
        let ranked = self.engine.rank_plays(position, roll, Focus::Best(HINTED_PLAYS))?;
        Ok(ranked.iter().map(|play| Choice::of_play(&play.into())).collect())
    }

    /// The first of [`plays`](Self::plays), or `None` if the turn is lost.
    ///
    /// # Errors
    ///
    /// As [`plays`](Self::plays).
    pub fn best_play(&self, position: &Position, roll: Roll) -> Result<Option<crate::Play>, Refusal> {
        let ranked = self.engine.rank_plays(position, roll, Focus::Best(HINTED_PLAYS))?;
        Ok(ranked.first().map(|best| position.made(best.play)))
    }

    /// What no double, a take and a pass are worth to the player on roll, and the verdict.
    ///
    /// # Errors
    ///
    /// As [`plays`](Self::plays).
    pub fn cube(&self, position: &Position) -> Result<CubeAdvice, Refusal> {
        Ok(CubeAdvice::new(position, &(&self.engine.weigh_cube(position, None)?).into()))
    }
}

/// To five decimals, which is far finer than the engine's own error, and keeps sums exact and JSON short.
fn rounded(figure: impl Into<f64>) -> f64 {
    // Adding zero turns a negative zero into a plain one.
    (figure.into() * 1e5).round() / 1e5 + 0.0
}

fn as_index<S: serde::Serializer>(player: &Player, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u8(player.index() as u8)
}
