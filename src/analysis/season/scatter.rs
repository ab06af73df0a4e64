//! How much a player's matches differ from one another, which is the noise in a PR.

use crate::analysis::Performance;

/// Sums over the matches that have a counted decision.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Scatter {
    pub matches: usize,
    loss: f64,
    decisions: f64,
    loss_squared: f64,
    loss_by_decisions: f64,
    decisions_squared: f64,
}

impl Scatter {
    pub fn of_match(performance: Performance) -> Self {
        let loss = performance.loss;
        let decisions = performance.decisions as f64;
        Self {
            matches: usize::from(performance.decisions > 0),
            loss,
            decisions,
            loss_squared: loss * loss,
            loss_by_decisions: loss * decisions,
            decisions_squared: decisions * decisions,
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.matches += other.matches;
        self.loss += other.loss;
        self.decisions += other.decisions;
        self.loss_squared += other.loss_squared;
        self.loss_by_decisions += other.loss_by_decisions;
        self.decisions_squared += other.decisions_squared;
    }

    /// The variance of one decision's loss that would make the matches differ as they do. It takes two matches.
    pub fn variance(&self) -> Option<f64> {
        if self.matches < 2 {
            return None;
        }
        let mean = self.loss / self.decisions;
        // This is the sum, over the matches, of the squared gap between the loss and what the mean foretells.
        let gaps =
            self.loss_squared - 2.0 * mean * self.loss_by_decisions + mean * mean * self.decisions_squared;
        let matches = self.matches as f64;
        Some(gaps.max(0.0) / self.decisions * matches / (matches - 1.0))
    }
}
