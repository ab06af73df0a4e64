//! A player's rating: over one match, or summed over many.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Decision, DecisionKind, Grade, rounded};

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
    /// Adds some `decisions` that lose `loss` in all.
    pub fn add(&mut self, loss: f64, decisions: usize) {
        self.loss = rounded(self.loss + loss);
        self.decisions += decisions;
        if self.decisions > 0 {
            self.pr = Some(rounded(PR_SCALE * self.loss / self.decisions as f64));
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.add(other.loss, other.decisions);
    }

    /// The usual name for play of this standard, from `world class` to `beginner`.
    /// `None` for fewer than twenty decisions, which say too little.
    pub fn standard(&self) -> Option<&'static str> {
        if self.decisions < 20 {
            return None;
        }
        Some(match self.pr? {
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
    /// How many resignations were rated. They count in none of the figures above.
    pub resignations: usize,
    /// The sum of their losses.
    pub resignation_loss: f64,
}

impl Rating {
    pub(super) fn add(&mut self, decision: &Decision) {
        if !decision.counted {
            return;
        }
        self.overall.add(decision.loss, 1);
        match decision.kind {
            DecisionKind::Play => self.play.add(decision.loss, 1),
            DecisionKind::Double | DecisionKind::Take => self.cube.add(decision.loss, 1),
        }
        self.errors += usize::from(decision.grade == Grade::Error);
        self.blunders += usize::from(decision.grade == Grade::Blunder);
    }

    pub(super) fn add_resignations(&mut self, loss: f64, count: usize) {
        self.resignations += count;
        self.resignation_loss = rounded(self.resignation_loss + loss);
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
        self.add_resignations(other.resignation_loss, other.resignations);
        self.errors += other.errors;
        self.blunders += other.blunders;
        self.luck = rounded(self.luck + other.luck);
    }
}
