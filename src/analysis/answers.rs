//! What the engine says to a match's questions, in a form that can be stored.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::BEST_PLAYS;
use super::questions::{Question, Questions};
use crate::engine::{CubeEquities, Engine, Focus, RankedPlay, Refusal};
use crate::rules::{Play, Point, Step};

/// A turn's search reuses much of the one before it, so each thread gets a run of turns.
const SHORTEST_RUN: usize = 8;

/// One for each question; `None` where the engine has no number, such as after the end of the match.
#[derive(Debug, Serialize, Deserialize)]
pub struct Answers(pub(super) Vec<Option<Answer>>);

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Answer {
    pub cube: Option<CubeAnswer>,
    pub luck: Option<LuckAnswer>,
    /// `None` unless there was a choice of plays.
    pub plays: Option<PlaysAnswer>,
}

/// For the player on roll, in units of the cube before any double.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct CubeAnswer {
    pub no_double: f32,
    pub take: f32,
    pub pass: f32,
    pub beaver: Option<f32>,
    pub depth: u8,
    pub chances: [f32; 5],
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct LuckAnswer {
    pub luck: f32,
    /// Once the roll is known.
    pub equity: f32,
    pub win: f32,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct PlaysAnswer {
    /// The best few and the one made, best first.
    pub listed: Vec<PlayAnswer>,
    /// The index in `listed` of the one made.
    pub made: usize,
    /// The loss of the worst legal play.
    pub span: f32,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct PlayAnswer {
    /// From, to, and whether it hits.
    steps: Vec<(u8, u8, bool)>,
    pub equity: f32,
    pub loss: f32,
    pub depth: u8,
    pub chances: [f32; 5],
}

impl Answers {
    /// The version of this layout and of the way in which the questions are asked. Raise it with either.
    pub const VERSION: u32 = 1;

    pub(super) fn find(engine: &Engine, questions: &Questions) -> Result<Self, Refusal> {
        let answers = questions.asked.par_iter().with_min_len(SHORTEST_RUN).map(|(_, question)| {
            match Answer::find(engine, question) {
                Err(Refusal::Damaged) => Err(Refusal::Damaged),
                answer => Ok(answer.ok()),
            }
        });
        answers.collect::<Result<_, _>>().map(Self)
    }
}

impl Answer {
    fn find(engine: &Engine, question: &Question) -> Result<Self, Refusal> {
        let Question { ref position, cube, roll, is_opening, left } = *question;
        let mut answer = Self { cube: None, luck: None, plays: None };
        if cube.is_some() {
            // The engine's short cuts know the answers to a double, but not those to a beaver.
            let made = cube.filter(|_| position.now.phase.offers() < 2);
            answer.cube = Some((&engine.weigh_cube(position, made)?).into());
        }
        let Some(roll) = roll else { return Ok(answer) };
        let luck = engine.luck(position, roll, is_opening)?;
        answer.luck = Some(LuckAnswer { luck: luck.luck, equity: luck.equity, win: luck.chances.win });
        if let Some(left) = left {
            let ranked = engine.rank_plays(position, roll, Focus::Made(left))?;
            let made = ranked.iter().position(|ranked| ranked.play.after == left);
            answer.plays = made.filter(|_| ranked.len() > 1).map(|made| PlaysAnswer::new(&ranked, made));
        }
        Ok(answer)
    }
}

impl PlaysAnswer {
    fn new(ranked: &[RankedPlay], made: usize) -> Self {
        let listed = ranked.iter().enumerate().filter(|&(place, _)| place < BEST_PLAYS || place == made);
        Self {
            listed: listed.map(|(_, play)| play.into()).collect(),
            made: made.min(BEST_PLAYS),
            span: ranked.last().map_or(0.0, |worst| worst.loss),
        }
    }
}

impl PlayAnswer {
    pub fn steps(&self) -> Play {
        let step = |&(from, to, hit)| Some(Step { from: Point::new(from)?, to: Point::new(to)?, hit });
        self.steps.iter().filter_map(step).take(4).collect()
    }
}

impl From<&RankedPlay> for PlayAnswer {
    fn from(&RankedPlay { play, equity, loss, depth, chances }: &RankedPlay) -> Self {
        let steps = play.steps.iter().map(|step| (step.from.number(), step.to.number(), step.hit)).collect();
        Self { steps, equity, loss, depth, chances: chances.into() }
    }
}

impl From<&CubeEquities> for CubeAnswer {
    fn from(&CubeEquities { no_double, take, pass, beaver, depth, chances }: &CubeEquities) -> Self {
        Self { no_double, take, pass, beaver, depth, chances: chances.into() }
    }
}
