//! A rollout that its caller can watch, and stop at any time.

use super::Advice;
use crate::Play;
use crate::engine::rollout::{CubeRollout, Field, Mean, PlayRollout, Schedule};
use crate::engine::{Engine, Focus, RankedPlay, Refusal, SearchLevel};
use crate::rules::{Board, Position, Roll};

/// Unless plays are named, those that the search puts within this of the best are rolled out.
const CLOSE: f32 = 0.06;
/// The fewest plays that are rolled out, where the roll has as many.
const FEWEST_PLAYS: usize = 2;
/// The most plays that are rolled out for being close.
const MOST_PLAYS: usize = 5;
/// The games of a lone choice, which has no order to settle.
const CUSTOMARY_GAMES: u32 = 1_296;

/// What a [`Rollout`] plays. The default plays the close choices to the end, until their order is settled.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RolloutOptions {
    /// Only these plays are rolled out, if there are any.
    pub plays: Vec<Play>,
    /// Where no `plays` are named, these are rolled out beside the close ones.
    pub also: Vec<Play>,
    /// Every choice gets exactly this many games, but at least two.
    pub trials: Option<u32>,
    /// It decides the dice. One seed gives one result, on any system and with any number of threads.
    pub seed: u64,
    /// Each game is cut short after this many rolls, and the search judges the rest.
    pub truncate: Option<u32>,
}

/// Where a [`Rollout`] stands.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RolloutReport {
    /// The choices that are rolled out, best first. Each has its games and standard error as its
    /// [`Source`](crate::Source).
    pub advice: Advice,
    /// The games of the choices that have run longest.
    pub games: u32,
    /// The chance that endless games would keep the first choice ahead of its closest rival, from 0.5 to 1.
    /// It is `None` for a lone choice. It covers the noise of the dice, and not the engine's own errors.
    pub confidence: Option<f64>,
    /// Where the question is whether to double, the same for the right answer to that double.
    pub answer_confidence: Option<f64>,
    /// Whether this is the last report.
    pub is_finished: bool,
}

/// Plays the choices of a position out many times: with the cube, at the real score, with the same dice for each
/// choice, and with the luck taken out.
///
/// It is an iterator. Each step plays 36 games of every choice that is still in the running, on the threads of the
/// current rayon pool, and reports all games so far. To stop it, stop asking.
///
/// ```
/// use bgtool::{Position, Roll, Rollout, RolloutOptions};
///
/// let position = Position::start().with_roll(Roll::new(4, 3).unwrap())?;
/// let mut options = RolloutOptions::default();
/// options.truncate = Some(2);
/// for report in Rollout::new(&position, &options)? {
///     println!("{} leads after {} games", report.advice.choices[0].choice, report.games);
///     if report.games >= 72 {
///         break;
///     }
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rollout {
    position: Position,
    /// `None` once the last report has been given.
    contest: Option<Contest>,
}

#[derive(Clone, Debug)]
enum Contest {
    Plays(PlayRollout),
    Cube(CubeRollout),
    /// The dice cannot be played, so there is nothing to roll out.
    LostTurn,
}

impl Rollout {
    /// Makes ready to roll out the plays if the dice are rolled, and otherwise the cube decision.
    ///
    /// # Errors
    ///
    /// As [`Analyzer::accepts`](super::Analyzer::accepts).
    pub fn new(position: &Position, options: &RolloutOptions) -> Result<Self, Refusal> {
        let contest = match position.now.phase.roll() {
            Some(roll) => match entrants(position, roll, options)? {
                plays if plays.is_empty() => Contest::LostTurn,
                plays => Contest::Plays(PlayRollout::new(position, &plays, options.schedule(plays.len()))),
            },
            None => {
                let searched = Engine::new(SearchLevel::Quick).weigh_cube(position, None)?;
                let choices = if searched.take.is_some() { 2 } else { 1 };
                Contest::Cube(CubeRollout::new(position, &searched, options.schedule(choices)))
            }
        };
        Ok(Self { position: *position, contest: Some(contest) })
    }
}

impl Iterator for Rollout {
    type Item = RolloutReport;

    fn next(&mut self) -> Option<RolloutReport> {
        // A round only fails with damaged networks, and `new` has refused those.
        let report = match self.contest.as_mut()? {
            Contest::Plays(rollout) => {
                rollout.play_round().ok()?;
                let advice = Advice::of_plays(&self.position, &rollout.ranked());
                RolloutReport::of(&rollout.field, advice, rollout.confidence(), None)
            }
            Contest::Cube(rollout) => {
                rollout.play_round().ok()?;
                let advice = Advice::of_cube(&self.position, rollout.advice(), None);
                let answer = rollout.answer_gap().map(Mean::confidence);
                match rollout.doubling_gap() {
                    Some(gap) => RolloutReport::of(&rollout.field, advice, Some(gap.confidence()), answer),
                    None => RolloutReport::of(&rollout.field, advice, answer, None),
                }
            }
            Contest::LostTurn => RolloutReport {
                advice: Advice::of_plays(&self.position, &[]),
                games: 0,
                confidence: None,
                answer_confidence: None,
                is_finished: true,
            },
        };
        if report.is_finished {
            self.contest = None;
        }
        Some(report)
    }
}

impl RolloutReport {
    fn of(field: &Field, advice: Advice, confidence: Option<f64>, answer_confidence: Option<f64>) -> Self {
        Self { advice, games: field.games, confidence, answer_confidence, is_finished: field.is_over() }
    }
}

impl RolloutOptions {
    fn schedule(&self, choices: usize) -> Schedule {
        let schedule = Schedule { seed: self.seed, horizon: self.truncate, ..Schedule::WHOLE };
        let games = match self.trials {
            Some(trials) => trials.max(2),
            None if choices == 1 => CUSTOMARY_GAMES,
            None => return schedule,
        };
        Schedule { least_games: games, most_games: games, ..schedule }
    }
}

/// The plays to roll out, best first by the search.
fn entrants(position: &Position, roll: Roll, options: &RolloutOptions) -> Result<Vec<RankedPlay>, Refusal> {
    let wants_close = options.plays.is_empty();
    let named = if wants_close { &options.also } else { &options.plays };
    let named: Vec<Board> = named.iter().map(|play| play.after().now.board).collect();
    let focus = Focus::Best { first: if wants_close { MOST_PLAYS } else { 0 }, named: &named };
    let searched = Engine::new(SearchLevel::Normal).rank_plays(position, roll, focus)?;
    let mut entrants = Vec::new();
    for (place, ranked) in searched.into_iter().enumerate() {
        let is_close = place < FEWEST_PLAYS || place < MOST_PLAYS && ranked.loss <= CLOSE;
        let after = ranked.play.made(&position.now.board, position.now.on_roll).after;
        if wants_close && is_close || named.contains(&after) {
            entrants.push(ranked);
        }
    }
    Ok(entrants)
}
