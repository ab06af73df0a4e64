//! One player's dice beside those of all the opponents.

use schemars::JsonSchema;
use serde::Serialize;

use super::dice::{pip_variance, two_sided};
use super::{DiceStats, RollCounts, Test};

/// Each test asks whether the gap between the two sides is more than fair dice would leave.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct DiceComparison {
    /// All of them together.
    pub opponents: DiceStats,
    pub doublets: Test,
    pub mean_pips: Test,
    pub entering: Test,
}

impl DiceComparison {
    pub(super) fn of(own: &RollCounts, opposing: &RollCounts) -> Self {
        let sides = [own, opposing].map(|counts| (DiceStats::of(counts), counts));
        // Each side gives a mean, that mean's variance under fair dice, and its own test.
        let gap = |side: fn(&DiceStats, &RollCounts) -> (Option<f64>, f64, Test)| {
            let [a, b] = sides.each_ref().map(|(dice, counts)| side(dice, counts));
            let p_value =
                a.0.zip(b.0).map(|(own, opposing)| two_sided((own - opposing) / (a.1 + b.1).sqrt()));
            Test { p_value, reliable: a.2.reliable && b.2.reliable }
        };
        Self {
            doublets: gap(|dice, _| {
                (dice.doublets.observed, 5.0 / 36.0 / dice.all.rolls as f64, dice.doublets.test)
            }),
            mean_pips: gap(|dice, _| {
                (dice.mean_pips.observed, pip_variance() / dice.all.rolls as f64, dice.mean_pips.test)
            }),
            entering: gap(|DiceStats { entering, .. }, counts| {
                let attempts = entering.attempts as f64;
                let excess =
                    (entering.attempts > 0).then(|| (entering.entered as f64 - entering.expected) / attempts);
                (excess, counts.entry_variance / (attempts * attempts), entering.test)
            }),
            opponents: sides[1].0.clone(),
        }
    }
}
