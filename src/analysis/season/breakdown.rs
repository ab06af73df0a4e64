//! Where a player's equity goes.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use crate::analysis::{Away, CubeError, Decision, Performance, PositionKind, Rating, Stage, rounded};

/// A row of a breakdown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Stage(Stage),
    Position(PositionKind),
    CubeError(CubeError),
    Score(Away),
}

impl Topic {
    /// The rows that `decision` falls in, if it is counted.
    pub fn all_of(decision: &Decision) -> impl Iterator<Item = Self> + use<> {
        [Self::Stage(decision.stage), Self::Position(decision.position_kind), Self::Score(decision.away())]
            .into_iter()
            .chain(decision.cube_error.map(Self::CubeError))
    }

    /// What its breakdown sorts by.
    fn by(self) -> &'static str {
        match self {
            Self::Stage(_) => "stage",
            Self::Position(_) => "kind of position",
            Self::CubeError(_) => "cube error",
            Self::Score(_) => "score",
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Stage(stage) => stage.words().into(),
            Self::Position(kind) => kind.words().into(),
            Self::CubeError(error) => error.words().into(),
            Self::Score(away) => away.to_string(),
        }
    }

    /// The selectors that list its decisions.
    pub fn flags(self) -> String {
        match self {
            Self::Stage(stage) => format!("--stage {}", stage.words()),
            Self::Position(_) | Self::CubeError(_) => format!("--kind {}", self.label().replace(' ', "-")),
            Self::Score(Away::Money) => "--away money".into(),
            Self::Score(Away::Match(own, opposing)) => format!("--away {own}-{opposing}"),
        }
    }
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Breakdown {
    /// `stage`, `kind of position`, `cube error` or `score`.
    pub by: &'static str,
    /// The greatest loss first.
    pub rows: Vec<Row>,
}

/// The counted decisions of one kind. A kind of cube error holds only errors, so it has no PR.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Row {
    #[serde(skip)]
    pub topic: Topic,
    pub label: String,
    #[serde(flatten)]
    pub performance: Performance,
    pub errors: usize,
    pub blunders: usize,
    /// Its part of all the equity that the player lost, from 0 to 1.
    pub share: f64,
    /// The selectors that list these decisions.
    pub flags: String,
}

#[derive(Default)]
pub(super) struct Sums(BTreeMap<Topic, Rating>);

impl Sums {
    pub fn add(&mut self, decision: &Decision) {
        Topic::all_of(decision).for_each(|topic| self.0.entry(topic).or_default().add(decision));
    }

    pub fn finish(self, whole: Performance) -> Vec<Breakdown> {
        let mut breakdowns: Vec<Breakdown> = Vec::new();
        for (topic, Rating { overall, errors, blunders, .. }) in self.0 {
            let pr = overall.pr.filter(|_| !matches!(topic, Topic::CubeError(_)));
            let row = Row {
                topic,
                label: topic.label(),
                performance: Performance { pr, ..overall },
                errors,
                blunders,
                share: if whole.loss > 0.0 { rounded(overall.loss / whole.loss) } else { 0.0 },
                flags: topic.flags(),
            };
            match breakdowns.last_mut().filter(|breakdown| breakdown.by == topic.by()) {
                Some(breakdown) => breakdown.rows.push(row),
                None => breakdowns.push(Breakdown { by: topic.by(), rows: vec![row] }),
            }
        }
        for breakdown in &mut breakdowns {
            breakdown.rows.sort_by(|a, b| b.performance.loss.total_cmp(&a.performance.loss));
        }
        breakdowns
    }
}
