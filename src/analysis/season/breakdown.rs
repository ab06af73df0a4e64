//! Where a player's equity goes.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use crate::analysis::{Away, CubeError, Decision, Performance, PositionKind, Rating, Stage, Theme, rounded};

/// What the decisions in one row of a breakdown have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Topic {
    /// The stage of the game.
    Stage(Stage),
    /// The kind of position.
    Position(PositionKind),
    /// The way in which a play differs from the best. A play can have several themes.
    Theme(Theme),
    /// The way in which the cube was mishandled.
    CubeError(CubeError),
    /// The score.
    Score(Away),
}

impl Topic {
    /// The rows that `decision` falls in, if it is counted.
    pub fn all_of(decision: &Decision) -> impl Iterator<Item = Self> + use<> {
        [Self::Stage(decision.stage), Self::Position(decision.position_kind), Self::Score(decision.away())]
            .into_iter()
            .chain(decision.themes().into_iter().map(Self::Theme))
            .chain(decision.cube_error.map(Self::CubeError))
    }

    /// The name of the breakdown that has it as a row.
    fn by(self) -> &'static str {
        match self {
            Self::Stage(_) => "stage",
            Self::Position(_) => "kind of position",
            Self::Theme(_) => "theme",
            Self::CubeError(_) => "cube error",
            Self::Score(_) => "score",
        }
    }

    /// In players' words.
    pub fn label(self) -> String {
        match self {
            Self::Stage(stage) => stage.words().into(),
            Self::Position(kind) => kind.words().into(),
            Self::Theme(theme) => theme.words().into(),
            Self::CubeError(error) => error.words().into(),
            Self::Score(away) => away.to_string(),
        }
    }

    /// The selectors that list its decisions.
    pub fn flags(self) -> String {
        match self {
            Self::Stage(stage) => format!("--stage {}", stage.words()),
            Self::Position(_) | Self::Theme(_) | Self::CubeError(_) => {
                format!("--kind {}", self.label().replace(' ', "-"))
            }
            Self::Score(Away::Money) => "--away money".into(),
            Self::Score(Away::Match(own, opposing)) => format!("--away {own}-{opposing}"),
        }
    }
}

/// A player's losses, sorted in one way.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Breakdown {
    /// What it sorts by: `stage`, `kind of position`, `theme`, `cube error` or `score`.
    pub by: &'static str,
    /// The rows, with the greatest loss first.
    pub rows: Vec<BreakdownRow>,
}

/// The counted decisions of one kind. A theme or a kind of cube error holds only errors, so it has no PR.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct BreakdownRow {
    /// What its decisions have in common.
    #[serde(skip)]
    pub topic: Topic,
    /// The same in words.
    pub label: String,
    /// How well they were made.
    #[serde(flatten)]
    pub performance: Performance,
    /// How many are errors.
    pub errors: usize,
    /// How many are blunders.
    pub blunders: usize,
    /// Its part of all the equity that the player lost, from 0 to 1.
    pub share: f64,
    /// The selectors that list these decisions.
    pub flags: String,
}

#[derive(Debug, Default)]
pub(super) struct TopicSums(BTreeMap<Topic, Rating>);

impl TopicSums {
    pub fn add(&mut self, decision: &Decision) {
        Topic::all_of(decision).for_each(|topic| self.0.entry(topic).or_default().add(decision));
    }

    pub fn finish(self, whole: Performance) -> Vec<Breakdown> {
        let mut breakdowns: Vec<Breakdown> = Vec::new();
        for (topic, Rating { overall, errors, blunders, .. }) in self.0 {
            let pr = if matches!(topic, Topic::Theme(_) | Topic::CubeError(_)) { None } else { overall.pr };
            let row = BreakdownRow {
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
