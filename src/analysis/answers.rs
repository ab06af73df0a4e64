//! What the engine says to a match's questions, in a form that can be stored.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::questions::{Question, Questions};
use crate::engine::{CubeAdvice, Engine, Evaluation, Focus, Luck, RankedPlay, Refusal};
use crate::rules::Phase;

/// How many of the best plays a decision lists.
pub(super) const BEST_PLAYS: usize = 5;
/// Plays that are all within this of each other are no decision.
const LEAST_SPAN: f32 = 0.0001;
/// A turn's search reuses much of the one before it, so each thread gets a run of turns.
const SHORTEST_RUN: usize = 8;

/// The engine's answers to the [`Questions`] of a match. They are the only slow part of an analysis, and serde
/// can store them.
///
/// Stored answers fit only the same questions, [level](crate::SearchLevel) and [engine](crate::Analyzer::name),
/// so a store should go by a hash of those three.
///
/// ```
/// use bgtool::{Analysis, Analyzer, Answers, Questions, SearchLevel};
///
/// let engine = Analyzer::new(SearchLevel::Quick);
/// let checked = bgtool::open("fixtures/game.txt").next().unwrap()?;
/// let questions = Questions::of(&checked)?;
/// let stored = serde_json::to_string(&engine.answer(&questions)?)?;
///
/// let answers: Answers = serde_json::from_str(&stored)?;
/// assert_eq!(Analysis::new(&checked, &questions, &answers), engine.analyze(&checked)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answers {
    /// One for each action. It is `None` where the engine has no number, such as after the end of the match.
    pub(super) actions: Vec<Option<Answer>>,
    /// What playing on was worth, for each resignation.
    pub(super) resignations: Vec<Option<Evaluation>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Answer {
    pub cube: Option<CubeAdvice>,
    pub luck: Option<Luck>,
    /// `None` unless there was a choice of plays.
    pub plays: Option<Shortlist>,
}

/// The plays of a roll that a decision lists.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Shortlist {
    /// The best few and the one made, best first.
    pub listed: Vec<RankedPlay>,
    /// The index in `listed` of the one made.
    pub made: usize,
    /// Whether the plays differ enough for the choice to count in a rating.
    pub is_counted: bool,
}

impl Answers {
    pub(super) fn find(engine: &Engine, questions: &Questions) -> Result<Self, Refusal> {
        let answers = questions.asked.par_iter().with_min_len(SHORTEST_RUN).map(|(_, question)| {
            match Answer::find(engine, question) {
                Err(Refusal::Damaged) => Err(Refusal::Damaged),
                answer => Ok(answer.ok()),
            }
        });
        let resignations = questions.resignations.iter().map(|given_up| given_up.playing_on(engine).ok());
        Ok(Self { actions: answers.collect::<Result<_, _>>()?, resignations: resignations.collect() })
    }
}

impl Answer {
    fn find(engine: &Engine, question: &Question) -> Result<Self, Refusal> {
        let position = &question.position;
        let mut answer = Self::default();
        if question.cube.is_some() {
            // The engine can stop early for the answer to a double, but not for the answer to a beaver.
            let is_raised = matches!(position.now.phase, Phase::Beavered | Phase::Raccooned);
            let made = if is_raised { None } else { question.cube };
            answer.cube = Some(engine.weigh_cube(position, made)?);
        }
        let Some(roll) = question.roll else { return Ok(answer) };
        answer.luck = Some(engine.luck(position, roll, question.is_opening)?);
        if let Some(left) = question.left {
            let ranked = engine.rank_plays(position, roll, Focus::Made(left))?;
            let is_made = |ranked: &RankedPlay| {
                ranked.play.made(&position.now.board, position.now.on_roll).after == left
            };
            if ranked.len() > 1 {
                answer.plays = ranked.iter().position(is_made).map(|made| Shortlist::new(&ranked, made));
            }
        }
        Ok(answer)
    }
}

impl Shortlist {
    /// `ranked` are all the plays, best first, and `made` is the index of the one made.
    pub(super) fn new(ranked: &[RankedPlay], made: usize) -> Self {
        Self::of_most(ranked, made, BEST_PLAYS)
    }

    /// As [`new`](Self::new), listing the first `most` plays and the one made.
    pub(super) fn of_most(ranked: &[RankedPlay], made: usize, most: usize) -> Self {
        let listed = ranked.iter().enumerate().filter(|&(place, _)| place < most || place == made);
        Self {
            listed: listed.map(|(_, play)| *play).collect(),
            made: made.min(most),
            is_counted: ranked.iter().any(|play| play.loss >= LEAST_SPAN),
        }
    }
}
