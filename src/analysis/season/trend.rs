//! PR over time, with intervals that tell a change from noise.
//!
//! Errors come in runs within a match, so the noise is measured between matches, not between decisions.

use std::collections::BTreeMap;

use jiff::civil::Date;
use schemars::JsonSchema;
use serde::Serialize;
use statrs::distribution::{ContinuousCDF, StudentsT};

use super::SeasonResults;
use super::scatter::Scatter;
use crate::analysis::rating::PR_SCALE;
use crate::analysis::{Performance, rounded};

/// A trend takes the shortest period that gives it no more points than this.
const MOST_POINTS: usize = 20;
/// Each half of the season needs this many matches to be compared with the other.
const LEAST_IN_A_HALF: usize = 2;

/// The stretch of time that each point of a trend covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Period {
    /// A day.
    Day,
    /// An ISO week, from Monday.
    Week,
    /// A month.
    Month,
    /// A quarter of a year.
    Quarter,
    /// A year.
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

/// A player's PR over time, from the dated matches.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Trend {
    /// What each point covers.
    pub period: Period,
    /// One for each period with a match, in order.
    pub points: Vec<TrendPoint>,
    /// The later half's PR less the earlier half's, so that a gain in skill is negative.
    pub change: Option<f64>,
    /// Its 95% interval.
    pub change_interval: Option<[f64; 2]>,
    /// What the change means, in a sentence.
    pub verdict: String,
    /// Matches that count in everything but the trend.
    pub undated: usize,
}

/// The matches of one period.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TrendPoint {
    /// The period, such as `2024-03`.
    pub label: String,
    /// The first day with a match, for --since.
    pub since: String,
    /// The last day with a match, for --until.
    pub until: String,
    /// How many there are.
    pub matches: usize,
    /// How well the player did in them.
    #[serde(flatten)]
    pub performance: Performance,
    /// The PR's 95% interval. It takes two matches in the season to measure one.
    pub interval: Option<[f64; 2]>,
    /// The PR of all the opponents together.
    pub opponents_pr: Option<f64>,
    /// The wins and losses.
    pub results: SeasonResults,
}

/// The sums over some matches.
#[derive(Clone, Debug, Default)]
pub(super) struct PeriodSums {
    matches: usize,
    own: Performance,
    opposing: Performance,
    results: SeasonResults,
    scatter: Scatter,
}

impl PeriodSums {
    pub fn of_match(own: Performance, opposing: Performance, results: SeasonResults) -> Self {
        Self { matches: 1, own, opposing, results, scatter: Scatter::of_match(own) }
    }

    pub fn merge(&mut self, other: &Self) {
        self.matches += other.matches;
        self.own.merge(other.own);
        self.opposing.merge(other.opposing);
        self.results.merge(&other.results);
        self.scatter.merge(&other.scatter);
    }

    fn total(periods: &[PeriodOfPlay]) -> Self {
        let mut total = Self::default();
        for period in periods {
            total.merge(&period.sums);
        }
        total
    }

    /// The 95% margin of a PR over one decision. Over n decisions it is √n times narrower.
    fn noise(&self) -> Option<f64> {
        let deviation = self.scatter.variance()?.sqrt();
        let students = StudentsT::new(0.0, 1.0, self.scatter.matches as f64 - 1.0).ok()?;
        Some(students.inverse_cdf(0.975) * PR_SCALE * deviation)
    }
}

/// The matches of one period.
struct PeriodOfPlay {
    label: String,
    first_day: Date,
    last_day: Date,
    sums: PeriodSums,
}

impl PeriodOfPlay {
    /// The periods that have a match, in order.
    fn all(days: &BTreeMap<Date, PeriodSums>, period: Period) -> Vec<Self> {
        let mut periods: Vec<Self> = Vec::new();
        for (&day, sums) in days {
            let label = period.label(day);
            match periods.last_mut() {
                Some(last) if last.label == label => {
                    last.last_day = day;
                    last.sums.merge(sums);
                }
                _ => periods.push(Self { label, first_day: day, last_day: day, sums: sums.clone() }),
            }
        }
        periods
    }

    /// `noise` is that of the whole season.
    fn point(&self, noise: Option<f64>) -> TrendPoint {
        let sums = &self.sums;
        let interval = sums.own.pr.zip(noise).map(|(pr, noise)| {
            let margin = noise / (sums.own.decisions as f64).sqrt();
            [(pr - margin).max(0.0), pr + margin].map(rounded)
        });
        TrendPoint {
            label: self.label.clone(),
            since: self.first_day.to_string(),
            until: self.last_day.to_string(),
            matches: sums.matches,
            performance: sums.own,
            interval,
            opponents_pr: sums.opposing.pr,
            results: sums.results,
        }
    }
}

impl Trend {
    /// `matches` counts the undated ones too.
    pub(super) fn of(days: &BTreeMap<Date, PeriodSums>, matches: usize) -> Self {
        let period = [Period::Day, Period::Week, Period::Month, Period::Quarter]
            .into_iter()
            .find(|&period| PeriodOfPlay::all(days, period).len() <= MOST_POINTS)
            .unwrap_or(Period::Year);
        let periods = PeriodOfPlay::all(days, period);
        let whole = PeriodSums::total(&periods);
        let noise = whole.noise();
        let mut trend = Self {
            period,
            points: periods.iter().map(|period| period.point(noise)).collect(),
            change: None,
            change_interval: None,
            verdict: "There are too few dated matches, or days, to show a trend.".into(),
            undated: matches - whole.matches,
        };
        if let Some(halves) = noise.and_then(|noise| Halves::of(&periods, noise)) {
            let change = halves.change();
            trend.change = Some(rounded(change));
            trend.change_interval = Some([change - halves.margin, change + halves.margin].map(rounded));
            trend.verdict = halves.words();
        }
        trend
    }
}

/// The later half of the season against the earlier.
struct Halves {
    earlier_pr: f64,
    later_pr: f64,
    /// The first day of the later half.
    from: Date,
    /// The 95% margin of the difference between the two.
    margin: f64,
}

impl Halves {
    /// The season is cut between the two periods that share its decisions most evenly.
    fn of(periods: &[PeriodOfPlay], noise: f64) -> Option<Self> {
        let halves = |cut: usize| [PeriodSums::total(&periods[..cut]), PeriodSums::total(&periods[cut..])];
        let smaller_half = |&cut: &usize| halves(cut).map(|half| half.own.decisions).into_iter().min();
        let cut = (1..periods.len()).max_by_key(smaller_half)?;
        let [earlier, later] = halves(cut);
        if earlier.scatter.matches.min(later.scatter.matches) < LEAST_IN_A_HALF {
            return None;
        }
        Some(Self {
            earlier_pr: earlier.own.pr?,
            later_pr: later.own.pr?,
            from: periods[cut].first_day,
            margin: noise * (1.0 / earlier.own.decisions as f64 + 1.0 / later.own.decisions as f64).sqrt(),
        })
    }

    fn change(&self) -> f64 {
        self.later_pr - self.earlier_pr
    }

    fn words(&self) -> String {
        let Self { earlier_pr, later_pr, from, margin } = *self;
        let verdict = match self.change() {
            change if change < -margin => "Improving",
            change if change > margin => "Getting worse",
            _ => "No clear change",
        };
        format!(
            "{verdict}: PR {earlier_pr:.1} before {from} and {later_pr:.1} since. \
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
            PeriodSums::of_match(own, own, SeasonResults::default())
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
