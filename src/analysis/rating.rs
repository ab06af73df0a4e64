//! A player's rating: over one match, or summed over many.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::{Decision, DecisionKind, Grade, rounded};
use crate::record::name_key;

/// A performance rating is the mean loss times this.
pub(super) const PR_SCALE: f64 = 500.0;

/// How well some counted decisions were made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Performance {
    /// 500 times the mean loss; lower is better. `None` without decisions.
    pub pr: Option<f64>,
    /// The sum of the losses.
    pub loss: f64,
    /// How many there are.
    pub decisions: usize,
}

impl Performance {
    pub(crate) fn add(&mut self, loss: f64, decisions: usize) {
        (self.loss, self.decisions) = (rounded(self.loss + loss), self.decisions + decisions);
        self.pr = (self.decisions > 0).then(|| rounded(PR_SCALE * self.loss / self.decisions as f64));
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.add(other.loss, other.decisions);
    }

    /// The usual name for play of this standard, from `world class` to `beginner`.
    /// `None` for fewer than twenty decisions, which say too little.
    pub fn standard(&self) -> Option<&'static str> {
        Some(match self.pr.filter(|_| self.decisions >= 20)? {
            ..5.0 => "world class",
            ..7.5 => "expert",
            ..12.5 => "advanced",
            ..17.5 => "intermediate",
            ..22.5 => "casual",
            _ => "beginner",
        })
    }
}

/// One player's counted decisions, and luck.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Rating {
    /// The player.
    pub name: String,
    /// The matches and money sessions that it covers.
    pub matches: usize,
    /// Checker play and cube together.
    #[serde(flatten)]
    pub overall: Performance,
    /// Losses of at least 0.02 that are no blunders.
    pub errors: usize,
    /// Losses of at least 0.08.
    pub blunders: usize,
    /// The sum of the luck of the player's own rolls, in equity.
    pub luck: f64,
    /// Checker play alone.
    pub play: Performance,
    /// Doubles and answers alone.
    pub cube: Performance,
}

impl Rating {
    pub(super) fn add(&mut self, decision: &Decision) {
        if decision.counted {
            self.overall.add(decision.loss, 1);
            if decision.kind == DecisionKind::Play { &mut self.play } else { &mut self.cube }
                .add(decision.loss, 1);
            self.errors += usize::from(decision.grade == Grade::Error);
            self.blunders += usize::from(decision.grade == Grade::Blunder);
        }
    }

    /// The first name is kept.
    pub(super) fn merge(&mut self, other: &Self) {
        if self.name.is_empty() {
            self.name.clone_from(&other.name);
        }
        self.matches += other.matches;
        self.overall.merge(other.overall);
        self.play.merge(other.play);
        self.cube.merge(other.cube);
        self.errors += other.errors;
        self.blunders += other.blunders;
        self.luck = rounded(self.luck + other.luck);
    }
}

/// Each player's rating over many matches.
#[derive(Default)]
pub struct Ratings(BTreeMap<String, Rating>);

impl Ratings {
    pub fn add(&mut self, rating: &Rating) {
        self.0.entry(name_key(&rating.name)).or_default().merge(rating);
    }

    /// Most matches first.
    pub fn finish(self) -> Vec<Rating> {
        let mut players: Vec<Rating> = self.0.into_values().collect();
        players.sort_by_key(|player| std::cmp::Reverse((player.matches, player.overall.decisions)));
        players
    }
}
