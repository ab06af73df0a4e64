//! Counts of rolls, and each test of them against fair dice.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use statrs::distribution::{Binomial, ChiSquared, ContinuousCDF, DiscreteCDF, Normal};

use crate::engine::bear_off::PIPS_PER_ROLL;
use crate::rules::Roll;

/// Low, middle and high rolls, and doublets. A table of all 21 rolls would need far more of them.
const CLASSES: usize = 4;
/// A 95% interval reaches this many standard errors to each side.
const Z: f64 = 1.959_963_984_540_054;
/// A chi-square or normal test is trusted once every cell expects this many.
const LEAST_EXPECTED: f64 = 5.0;

fn class(roll: Roll) -> usize {
    if roll.is_doublet() { 3 } else { usize::from(roll.pips() > 6) + usize::from(roll.pips() > 8) }
}

#[derive(Clone, Debug, Default)]
pub struct RollCounts {
    rolls: [u64; 21],
    openings: [u64; 21],
    /// Counts of successive rolls in a game, by the class of the first and then of the second.
    pairs: [[u64; CLASSES]; CLASSES],
    attempts: u64,
    entered: u64,
    expected_entries: f64,
    pub(super) entry_variance: f64,
}

impl RollCounts {
    pub(super) fn add_opening(&mut self, roll: Roll) {
        self.openings[roll.index()] += u64::from(!roll.is_doublet());
    }

    pub(super) fn add(&mut self, roll: Roll, previous: Option<Roll>) {
        self.rolls[roll.index()] += 1;
        if let Some(previous) = previous {
            self.pairs[class(previous)][class(roll)] += 1;
        }
    }

    /// A roll from the bar that enters with probability `chance`. A certain outcome says nothing about the dice.
    pub(super) fn add_entry(&mut self, chance: f64, entered: bool) {
        if chance > 0.0 && chance < 1.0 {
            self.attempts += 1;
            self.entered += u64::from(entered);
            self.expected_entries += chance;
            self.entry_variance += chance * (1.0 - chance);
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        let own = self.rolls.iter_mut().chain(&mut self.openings).chain(self.pairs.as_flattened_mut());
        own.zip(other.rolls.iter().chain(&other.openings).chain(other.pairs.as_flattened()))
            .for_each(|(own, other)| *own += other);
        self.attempts += other.attempts;
        self.entered += other.entered;
        self.expected_entries += other.expected_entries;
        self.entry_variance += other.entry_variance;
    }
}

/// Every recorded roll but each game's first. A p-value is null where there is nothing to test.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct DiceStats {
    /// The 21 rolls.
    #[serde(flatten)]
    pub all: Frequencies,
    /// The share of the rolls that are doublets.
    pub doublets: DiceEstimate,
    /// The mean pips of a roll.
    pub mean_pips: DiceEstimate,
    /// The rolls from the bar.
    pub entering: Entering,
    /// Each roll beside the one before it.
    pub dependence: Dependence,
    /// Each game's first roll, which cannot be a doublet.
    pub opening: Frequencies,
}

/// How often each roll came, with Pearson's test of fit.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Frequencies {
    /// How many rolls were counted.
    pub rolls: u64,
    /// How often each roll came, by its dice with the higher first.
    pub counts: BTreeMap<String, u64>,
    /// Pearson's statistic.
    pub chi_square: Option<f64>,
    /// Whether the counts fit fair dice.
    #[serde(flatten)]
    pub test: DiceTest,
}

/// One test against fair dice.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct DiceTest {
    /// The chance that fair dice stray at least this far.
    pub p_value: Option<f64>,
    /// Whether there is enough data for the p-value to count in the verdict.
    pub reliable: bool,
}

/// A figure beside the one that fair dice give.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct DiceEstimate {
    /// The figure in these rolls.
    pub observed: Option<f64>,
    /// The figure for fair dice.
    pub expected: f64,
    /// The 95% confidence interval.
    pub interval: Option<[f64; 2]>,
    /// Whether the two agree.
    #[serde(flatten)]
    pub test: DiceTest,
}

/// Rolls from the bar that could both succeed and fail.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Entering {
    /// How many there were.
    pub attempts: u64,
    /// How many entered a checker.
    pub entered: u64,
    /// How many fair dice would enter: the sum of each position's exact odds.
    pub expected: f64,
    /// Whether the two agree.
    #[serde(flatten)]
    pub test: DiceTest,
}

/// Whether a roll's class (low, middle, high, doublet) depends on that of the roll before it.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Dependence {
    /// How many pairs of successive rolls were counted.
    pub pairs: u64,
    /// Pearson's statistic.
    pub chi_square: Option<f64>,
    /// Whether the pairs fit independent rolls.
    #[serde(flatten)]
    pub test: DiceTest,
}

impl DiceStats {
    pub(super) fn of(counts: &RollCounts) -> Self {
        let all = frequencies(&counts.rolls, Roll::all().collect());
        let deviation = counts.entered as f64 - counts.expected_entries;
        let entry_test = DiceTest {
            // Half a roll is the correction for a count being whole.
            p_value: (counts.attempts > 0)
                .then(|| two_sided((deviation.abs() - 0.5).max(0.0) / counts.entry_variance.sqrt())),
            reliable: counts.entry_variance >= 2.0 * LEAST_EXPECTED,
        };
        Self {
            doublets: doublets(&counts.rolls, &all),
            mean_pips: mean_pips(&counts.rolls, &all),
            entering: Entering {
                attempts: counts.attempts,
                entered: counts.entered,
                expected: counts.expected_entries,
                test: entry_test,
            },
            dependence: dependence(&counts.pairs),
            opening: frequencies(&counts.openings, Roll::all().filter(|roll| !roll.is_doublet()).collect()),
            all,
        }
    }

    /// Each test, with what it is a test of.
    pub fn tests(&self) -> [(&'static str, DiceTest); 6] {
        [
            ("the 21 rolls", self.all.test),
            ("doublets", self.doublets.test),
            ("mean pips", self.mean_pips.test),
            ("entering from the bar", self.entering.test),
            ("successive rolls", self.dependence.test),
            ("opening rolls", self.opening.test),
        ]
    }
}

pub(super) fn two_sided(z: f64) -> f64 {
    2.0 * Normal::standard().sf(z.abs())
}

/// Pearson's statistic over (observed, expected) cells.
fn pearson(cells: &[(u64, f64)], degrees_of_freedom: usize) -> (Option<f64>, DiceTest) {
    let least = cells.iter().map(|cell| cell.1).fold(f64::INFINITY, f64::min);
    let chi_square = (least > 0.0).then(|| {
        cells.iter().map(|&(observed, expected)| (observed as f64 - expected).powi(2) / expected).sum()
    });
    let p_value = chi_square
        .and_then(|chi_square| Some(ChiSquared::new(degrees_of_freedom as f64).ok()?.sf(chi_square)));
    (chi_square, DiceTest { p_value, reliable: least >= LEAST_EXPECTED })
}

fn frequencies(counts: &[u64; 21], possible: Vec<Roll>) -> Frequencies {
    let rolls = counts.iter().sum::<u64>();
    let ways = possible.iter().map(|roll| roll.ways()).sum::<u32>();
    let cell = |roll: &Roll| (counts[roll.index()], rolls as f64 * f64::from(roll.ways()) / f64::from(ways));
    let (chi_square, test) = pearson(&possible.iter().map(cell).collect::<Vec<_>>(), possible.len() - 1);
    Frequencies {
        rolls,
        counts: possible.iter().map(|roll| (roll.to_string(), counts[roll.index()])).collect(),
        chi_square,
        test,
    }
}

/// The exact binomial test, and Wilson's interval.
fn doublets(counts: &[u64; 21], all: &Frequencies) -> DiceEstimate {
    let doublets: u64 = Roll::all().filter(|roll| roll.is_doublet()).map(|roll| counts[roll.index()]).sum();
    let n = all.rolls as f64;
    let expected = 1.0 / 6.0;
    let observed = (all.rolls > 0).then_some(doublets as f64 / n);
    let interval = observed.map(|rate| {
        let centre = rate + Z * Z / (2.0 * n);
        let spread = Z * (rate * (1.0 - rate) / n + Z * Z / (4.0 * n * n)).sqrt();
        [centre - spread, centre + spread].map(|end| end / (1.0 + Z * Z / n))
    });
    let p_value = observed.and(Binomial::new(expected, all.rolls).ok()).map(|binomial| {
        let at_least = doublets.checked_sub(1).map_or(1.0, |fewer| binomial.sf(fewer));
        (2.0 * binomial.cdf(doublets).min(at_least)).min(1.0)
    });
    DiceEstimate { observed, expected, interval, test: DiceTest { p_value, ..all.test } }
}

/// The variance of the pips of one fair roll.
pub(super) fn pip_variance() -> f64 {
    Roll::all()
        .map(|roll| f64::from(roll.ways()) / 36.0 * (f64::from(roll.pips()) - PIPS_PER_ROLL).powi(2))
        .sum()
}

fn mean_pips(counts: &[u64; 21], all: &Frequencies) -> DiceEstimate {
    let pips: u64 = Roll::all().map(|roll| counts[roll.index()] * u64::from(roll.pips())).sum();
    let observed = (all.rolls > 0).then_some(pips as f64 / all.rolls as f64);
    let error = (pip_variance() / all.rolls as f64).sqrt();
    DiceEstimate {
        observed,
        expected: PIPS_PER_ROLL,
        interval: observed.map(|mean| [mean - Z * error, mean + Z * error]),
        test: DiceTest {
            p_value: observed.map(|mean| two_sided((mean - PIPS_PER_ROLL) / error)),
            ..all.test
        },
    }
}

fn dependence(table: &[[u64; CLASSES]; CLASSES]) -> Dependence {
    let pairs: u64 = table.as_flattened().iter().sum();
    let cell = |(row, column): (usize, usize)| {
        let margins =
            table[row].iter().sum::<u64>() as f64 * table.iter().map(|row| row[column]).sum::<u64>() as f64;
        (table[row][column], margins / pairs.max(1) as f64)
    };
    let cells: Vec<(u64, f64)> =
        (0..CLASSES).flat_map(|row| (0..CLASSES).map(move |column| (row, column))).map(cell).collect();
    let (chi_square, test) = pearson(&cells, (CLASSES - 1).pow(2));
    Dependence { pairs, chi_square, test }
}
