//! One player's dice beside those of all the opponents.

use schemars::JsonSchema;
use serde::Serialize;

use super::dice::{pip_variance, two_sided};
use super::{DiceStats, DiceTest, RollCounts};

/// One player's dice beside the opponents'. Each test asks whether the gap is more than fair dice would leave.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct DiceComparison {
    /// The dice of all the opponents together.
    pub opponents: DiceStats,
    /// The gap in the share of doublets.
    pub doublets: DiceTest,
    /// The gap in mean pips.
    pub mean_pips: DiceTest,
    /// The gap in entering from the bar.
    pub entering: DiceTest,
}

/// One side's mean of some figure.
struct SampleMean {
    /// `None` without a roll to take it from.
    mean: Option<f64>,
    /// The variance of the mean under fair dice.
    variance: f64,
    is_reliable: bool,
}

impl DiceComparison {
    pub(super) fn of(own_counts: &RollCounts, opposing_counts: &RollCounts) -> Self {
        let own = DiceStats::of(own_counts);
        let opponents = DiceStats::of(opposing_counts);
        Self {
            doublets: gap(doublets(&own), doublets(&opponents)),
            mean_pips: gap(pips(&own), pips(&opponents)),
            entering: gap(excess_entries(&own, own_counts), excess_entries(&opponents, opposing_counts)),
            opponents,
        }
    }
}

fn gap(own: SampleMean, opposing: SampleMean) -> DiceTest {
    let error = (own.variance + opposing.variance).sqrt();
    let p_value = own.mean.zip(opposing.mean).map(|(own, opposing)| two_sided((own - opposing) / error));
    DiceTest { p_value, reliable: own.is_reliable && opposing.is_reliable }
}

fn doublets(dice: &DiceStats) -> SampleMean {
    let variance = 5.0 / 36.0 / dice.all.rolls as f64;
    SampleMean { mean: dice.doublets.observed, variance, is_reliable: dice.doublets.test.reliable }
}

fn pips(dice: &DiceStats) -> SampleMean {
    let variance = pip_variance() / dice.all.rolls as f64;
    SampleMean { mean: dice.mean_pips.observed, variance, is_reliable: dice.mean_pips.test.reliable }
}

/// The entries above those expected, for each attempt.
fn excess_entries(dice: &DiceStats, counts: &RollCounts) -> SampleMean {
    let entering = &dice.entering;
    let attempts = entering.attempts as f64;
    let excess = entering.entered as f64 - entering.expected;
    SampleMean {
        mean: if entering.attempts > 0 { Some(excess / attempts) } else { None },
        variance: counts.entry_variance / (attempts * attempts),
        is_reliable: entering.test.reliable,
    }
}
