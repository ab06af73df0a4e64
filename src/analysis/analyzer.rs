//! The engine as a library user meets it.

use super::{Advice, Analysis, Answers, Questions, RatedChoice};
use crate::checked::CheckedMatch;
use crate::checked::Play;
use crate::engine::{CubeAdvice, Engine, Focus, Refusal, SearchLevel, check_position};
use crate::rules::{Board, Position, Roll};

/// How many plays of a single position are searched in full. The order changes with depth, so it is more than
/// the five that a decision lists.
const FULLY_SEARCHED: usize = 8;

/// The engine, for whole matches and for single positions. It is cheap to make, and threads can share it.
///
/// ```
/// use bgtool::{Analyzer, CubeAction, CubeVerdict, Position, RatedChoice, Roll, SearchLevel, Source};
///
/// let engine = Analyzer::new(SearchLevel::Quick);
/// let best = engine.best_play(&Position::start(), Roll::new(3, 1).unwrap())?;
/// assert_eq!(best.unwrap().to_string(), "8/5 6/5");
/// assert_eq!(engine.cube(&Position::start())?.verdict(), CubeVerdict::NoDouble(CubeAction::Take));
///
/// for RatedChoice { choice, evaluation, .. } in engine.rank(&Position::start())?.choices {
///     match evaluation.source {
///         Source::Rollout { games, error } => {
///             println!("{choice} {:+.3} ± {error:.3} in {games} games", evaluation.equity)
///         }
///         _ => println!("{choice} {:+.3}", evaluation.equity),
///     }
/// }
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
    pub(super) engine: Engine,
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

    /// Whether the engine has an answer for `position`. It costs no search.
    ///
    /// # Errors
    ///
    /// If the game or the match is over, a double on offer breaks the rules, or the engine is not trained for
    /// the variant.
    pub fn accepts(position: &Position) -> Result<(), Refusal> {
        check_position(position)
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

    /// The slow step of [`analyze`](Self::analyze), for a caller that stores its result. See [`Answers`].
    ///
    /// # Errors
    ///
    /// If the networks in this build are damaged.
    pub fn answer(&self, questions: &Questions) -> Result<Answers, Refusal> {
        Answers::find(&self.engine, questions)
    }

    /// The choices of whoever must act: the plays if the dice are rolled, and otherwise the cube actions.
    ///
    /// # Errors
    ///
    /// As [`accepts`](Self::accepts).
    pub fn rank(&self, position: &Position) -> Result<Advice, Refusal> {
        self.rank_with(position, &[])
    }

    /// As [`rank`](Self::rank), with each of the `named` plays searched as deep as the best.
    ///
    /// # Errors
    ///
    /// As [`accepts`](Self::accepts).
    pub fn rank_with(&self, position: &Position, named: &[Play]) -> Result<Advice, Refusal> {
        match position.now.phase.roll() {
            Some(roll) => self.rank_plays(position, roll, named),
            None => Ok(Advice::of_cube(position, self.cube(position)?, None)),
        }
    }

    /// Every legal play of `roll`, best first; none if the turn is lost.
    ///
    /// # Errors
    ///
    /// As [`accepts`](Self::accepts).
    pub fn plays(&self, position: &Position, roll: Roll) -> Result<Vec<RatedChoice>, Refusal> {
        Ok(self.rank_plays(position, roll, &[])?.choices)
    }

    /// The first of [`plays`](Self::plays), or `None` if the turn is lost.
    ///
    /// # Errors
    ///
    /// As [`accepts`](Self::accepts).
    pub fn best_play(&self, position: &Position, roll: Roll) -> Result<Option<Play>, Refusal> {
        Ok(self.plays(position, roll)?.first().and_then(|best| best.choice.play()))
    }

    /// What no double, a take and a pass are worth to the player on roll, and the verdict.
    ///
    /// # Errors
    ///
    /// As [`accepts`](Self::accepts).
    pub fn cube(&self, position: &Position) -> Result<CubeAdvice, Refusal> {
        self.engine.weigh_cube(position, None)
    }

    fn rank_plays(&self, position: &Position, roll: Roll, named: &[Play]) -> Result<Advice, Refusal> {
        check_position(position)?;
        // Dice are only rolled after a double once it has been taken.
        let position = Position { now: position.now.taken(), ..*position };
        let named: Vec<Board> = named.iter().map(|play| play.after().now.board).collect();
        let focus = Focus::Best { first: FULLY_SEARCHED, named: &named };
        Ok(Advice::of_plays(&position, &self.engine.rank_plays(&position, roll, focus)?))
    }
}
