//! The only judge: a record in, a timeline and findings out.

mod advance;
mod candidates;
mod cube;
mod explain;
mod game;
mod log;
mod recovery;
mod result;
mod roll;
mod score;
mod seat;
mod state;
mod trial;

pub use explain::{Explanation, Recovery};

use crate::findings::{Finding, Problem};
use crate::record::Record;
use crate::timeline::Timeline;

/// How much of the timeline to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Games,
    Turns,
}

#[derive(Debug)]
pub struct Replayed {
    pub timeline: Timeline,
    /// In the order of the record.
    pub findings: Vec<Finding>,
    /// For each game, how the replay got past its faults.
    pub recoveries: Vec<Recovery>,
}

impl Replayed {
    pub fn errors(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| finding.is_error())
    }
}

/// A fault in the match is an answer, not an error.
pub fn replay(record: &Record<'_>, detail: Detail) -> Replayed {
    let terms = record.terms();
    let mut scorekeeper = score::Scorekeeper::new(terms);
    let (mut games, mut recoveries) =
        (Vec::with_capacity(record.games.len()), Vec::with_capacity(record.games.len()));
    let mut findings = Vec::new();
    for (index, game) in record.games.iter().enumerate() {
        let (conditions, problem) = scorekeeper.open(game, record.games.get(index + 1));
        let allowed = |(problem, _): &(Problem, _)| game.allows(None, problem.rule().name());
        let heading = problem.filter(|problem| !allowed(problem));
        findings.extend(heading.map(|(problem, span)| Finding {
            problem,
            span,
            game: Some(index),
            action: None,
        }));
        let (timeline, recovery) =
            game::replay(&state::Context { game, conditions }, index, detail, &mut findings);
        scorekeeper.close(timeline.outcome);
        games.push(timeline);
        recoveries.push(recovery);
    }
    if !record.strays.is_empty() {
        findings.extend(record.strays.iter().map(|&span| Finding {
            problem: Problem::StrayText,
            span,
            game: None,
            action: None,
        }));
        findings.sort_by_key(|finding| finding.span.start());
    }
    Replayed { timeline: Timeline { terms, games, score: scorekeeper.score() }, findings, recoveries }
}
