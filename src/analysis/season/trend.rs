//! PR over time, with intervals that tell a change from noise.
//!
//! Errors come in runs within a match, so the noise is measured between matches, not between decisions.

use std::collections::BTreeMap;

use jiff::civil::Date;
use schemars::JsonSchema;
use serde::Serialize;
use statrs::distribution::{ContinuousCDF, StudentsT};

use super::Results;
use crate::analysis::rating::PR_SCALE;
use crate::analysis::{Performance, rounded};

/// The shortest period that gives no more points than this is taken.
const MOST_POINTS: usize = 20;
/// Each half of the season needs this many matches to be compared with the other.
const LEAST_IN_A_HALF: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Period {
    Day,
    Week,
    Month,
    Quarter,
    Year,
}

impl Period {
    fn label(self, date: Date) -> String {
        match self {
            Self::Day => date.to_string(),
            Self::Week => format!("{}-W{:02}", date.iso_week_date().year(), date.iso_week_date().week()),
            Self::Month => format!("{}-{:02}", date.year(), date.month()),
            Self::Quarter => format!("{}-Q{}", date.year(), (date.month() + 2) / 3),
            Self::Year => date.year().to_string(),
        }
    }
}

/// The dated matches.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Trend {
    pub period: Period,
    /// One for each period with a match, in order.
    pub points: Vec<TrendPoint>,
    /// The later half's PR less the earlier half's, so that a gain in skill is negative.
    pub change: Option<f64>,
    /// Its 95% interval.
    pub change_interval: Option<[f64; 2]>,
    /// The same in a sentence.
    pub verdict: String,
    /// Matches that count in everything but the trend.
    pub undated: usize,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct TrendPoint {
    pub label: String,
    /// The first and the last day with a match, for --since and --until.
    pub since: String,
    pub until: String,
    pub matches: usize,
    #[serde(flatten)]
    pub performance: Performance,
    /// The PR's 95% interval. It takes two matches in the season to measure one.
    pub interval: Option<[f64; 2]>,
    pub opponents_pr: Option<f64>,
    pub results: Results,
}

#[derive(Clone, Default)]
pub(super) struct Sums {
    matches: usize,
    /// Matches with a counted decision.
    rated: usize,
    own: Performance,
    opposing: Performance,
    results: Results,
    /// Over the matches: loss², loss × decisions, and decisions².
    products: [f64; 3],
}

impl Sums {
    pub fn of_match(own: Performance, opposing: Performance, results: Results) -> Self {
        let (loss, decisions) = (own.loss, own.decisions as f64);
        let products = [loss * loss, loss * decisions, decisions * decisions];
        Self { matches: 1, rated: usize::from(own.decisions > 0), own, opposing, results, products }
    }

    pub fn merge(&mut self, other: &Self) {
        self.matches += other.matches;
        self.rated += other.rated;
        self.own.merge(other.own);
        self.opposing.merge(other.opposing);
        self.results.merge(&other.results);
        self.products.iter_mut().zip(other.products).for_each(|(own, other)| *own += other);
    }

    fn total(runs: &[Run]) -> Self {
        let mut total = Self::default();
        runs.iter().for_each(|run| total.merge(&run.sums));
        total
    }

    /// The 95% margin of a PR over one decision. Over n decisions it is √n times narrower.
    fn noise(&self) -> Option<f64> {
        let (matches, [squares, mixed, counts]) = (self.rated as f64, self.products);
        let mean = self.own.pr? / PR_SCALE;
        let scatter = (squares - 2.0 * mean * mixed + mean * mean * counts).max(0.0);
        let spread = StudentsT::new(0.0, 1.0, matches - 1.0).ok()?.inverse_cdf(0.975);
        Some(spread * PR_SCALE * (scatter / self.own.decisions as f64 * matches / (matches - 1.0)).sqrt())
    }
}

/// The matches of one period.
struct Run {
    label: String,
    days: [Date; 2],
    sums: Sums,
}

fn runs(days: &BTreeMap<Date, Sums>, period: Period) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for (&day, sums) in days {
        let label = period.label(day);
        match runs.last_mut().filter(|run| run.label == label) {
            Some(run) => {
                run.days[1] = day;
                run.sums.merge(sums);
            }
            None => runs.push(Run { label, days: [day; 2], sums: sums.clone() }),
        }
    }
    runs
}

impl Trend {
    /// `matches` counts the undated ones too.
    pub(super) fn of(days: &BTreeMap<Date, Sums>, matches: usize) -> Self {
        let period = [Period::Day, Period::Week, Period::Month, Period::Quarter]
            .into_iter()
            .find(|&period| runs(days, period).len() <= MOST_POINTS)
            .unwrap_or(Period::Year);
        let runs = runs(days, period);
        let whole = Sums::total(&runs);
        let noise = whole.noise();
        let point = |Run { label, days, sums }: &Run| TrendPoint {
            label: label.clone(),
            since: days[0].to_string(),
            until: days[1].to_string(),
            matches: sums.matches,
            performance: sums.own,
            interval: sums.own.pr.zip(noise).map(|(pr, noise)| {
                let margin = noise / (sums.own.decisions as f64).sqrt();
                [(pr - margin).max(0.0), pr + margin].map(rounded)
            }),
            opponents_pr: sums.opposing.pr,
            results: sums.results,
        };
        let change = noise.and_then(|noise| Change::of(&runs, noise));
        Self {
            period,
            points: runs.iter().map(point).collect(),
            change: change.as_ref().map(|change| rounded(change.size())),
            change_interval: change
                .as_ref()
                .map(|change| [-change.margin, change.margin].map(|end| rounded(change.size() + end))),
            verdict: change
                .map_or("There are too few dated matches, or days, to show a trend.".into(), |change| {
                    change.words()
                }),
            undated: matches - whole.matches,
        }
    }
}

/// The later half of the season against the earlier.
struct Change {
    prs: [f64; 2],
    /// The first day of the later half.
    from: Date,
    margin: f64,
}

impl Change {
    fn of(runs: &[Run], noise: f64) -> Option<Self> {
        let halves = |cut: usize| [Sums::total(&runs[..cut]), Sums::total(&runs[cut..])];
        let cut = (1..runs.len())
            .max_by_key(|&cut| halves(cut).map(|half| half.own.decisions).into_iter().min())?;
        let [earlier, later] = halves(cut);
        let margin = noise * (1.0 / earlier.own.decisions as f64 + 1.0 / later.own.decisions as f64).sqrt();
        let change = Self { prs: [earlier.own.pr?, later.own.pr?], from: runs[cut].days[0], margin };
        (earlier.rated.min(later.rated) >= LEAST_IN_A_HALF).then_some(change)
    }

    fn size(&self) -> f64 {
        self.prs[1] - self.prs[0]
    }

    fn words(&self) -> String {
        let Self { prs: [earlier, later], from, margin } = *self;
        let verdict = match self.size() {
            size if size < -margin => "Improving",
            size if size > margin => "Getting worse",
            _ => "No clear change",
        };
        format!(
            "{verdict}: PR {earlier:.1} before {from} and {later:.1} since. \
             Chance alone explains a gap of up to {margin:.1}."
        )
    }
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;

    use super::*;

    /// A match of 50 decisions every `gap` days, with these ratings.
    fn trend(prs: impl IntoIterator<Item = f64>, gap: i64) -> Trend {
        let day = |pr: f64| {
            let mut own = Performance::default();
            own.add(pr / 10.0, 50);
            Sums::of_match(own, own, Results::default())
        };
        let days: BTreeMap<_, _> =
            jiff::civil::date(2024, 1, 1).series(gap.days()).zip(prs.into_iter().map(day)).collect();
        Trend::of(&days, days.len() + 1)
    }

    #[test]
    fn the_interval_of_one_match_is_students_for_the_scatter_between_matches() {
        // The standard deviation of 4, 6 and 8 is 2, and t for two degrees of freedom is 4.303.
        let trend = trend([4.0, 6.0, 8.0], 1);
        let [low, high] = trend.points[2].interval.unwrap();
        assert!(low == 0.0 && (high - (8.0 + 2.0 * 4.303)).abs() < 0.01, "{high}");
        assert_eq!((trend.period, trend.change, trend.undated), (Period::Day, None, 1));
    }

    #[test]
    fn a_real_gain_is_told_from_noise() {
        let season =
            |gain: f64| trend((0..120).map(|n| 8.0 + f64::from(n % 5) - if n < 60 { 0.0 } else { gain }), 3);
        assert_eq!(season(0.0).period, Period::Month);
        assert!(season(2.0).verdict.starts_with("Improving"));
        assert!(season(0.2).verdict.starts_with("No clear change"));
        assert!(season(-2.0).verdict.starts_with("Getting worse"));
    }
}
