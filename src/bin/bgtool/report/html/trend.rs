//! A player's season over time: the chart of the rating, and the table of results beside luck.

use bgtool::season::{Trend, TrendPoint};
use jiff::civil::Date;

use super::model::{PageRow, PageTable, TrendChart, TrendDot};
use super::rated::pr;
use super::season::percent;
use crate::report::analysis::ratings;
use crate::report::text::{counted, grouped};

/// The most steps between the marks on the axis, and the sizes that such a step may have.
const MOST_TICKS: u32 = 6;
const TICK_STEPS: [u32; 7] = [1, 2, 5, 10, 20, 50, 200];
/// An interval is cut off at this many times its rating, so that a thin period does not flatten the rest.
const MOST_HEADROOM: f64 = 1.3;

/// The middle of the days on which a period's matches were played, as a count of days.
fn middle_day(point: &TrendPoint) -> f64 {
    let days =
        |date: &str| date.parse().map_or(0, |date: Date| date.duration_since(Date::ZERO).as_hours() / 24);
    (days(&point.since) + days(&point.until)) as f64 / 2.0
}

pub fn chart(trend: &Trend) -> TrendChart {
    let first = trend.points.first().map_or(0.0, middle_day);
    let span = trend.points.last().map_or(0.0, middle_day) - first;
    let dot = |point: &TrendPoint| {
        let pr = point.performance.pr?;
        let [low, high] = point.interval.unwrap_or([pr; 2]);
        let time = if span > 0.0 { (middle_day(point) - first) / span } else { 0.5 };
        let words = format!("{}: PR {pr:.1} in {}", point.label, counted(point.matches, "match"));
        Some(TrendDot { label: point.label.clone(), time, pr, low, high, words })
    };
    let points: Vec<TrendDot> = trend.points.iter().filter_map(dot).collect();
    let mut verdict = trend.verdict.clone();
    if trend.undated > 0 {
        verdict += &format!(" The trend leaves out {} with no date.", counted(trend.undated, "match"));
    }
    TrendChart { verdict, ticks: ticks(&points), points }
}

fn ticks(points: &[TrendDot]) -> Vec<u32> {
    let highest = points.iter().map(|point| point.high.min(MOST_HEADROOM * point.pr)).fold(1.0, f64::max);
    let [.., widest] = TICK_STEPS;
    let step = TICK_STEPS.into_iter().find(|&step| highest <= f64::from(MOST_TICKS * step)).unwrap_or(widest);
    (0..=(highest / f64::from(step)).ceil() as u32).map(|tick| tick * step).collect()
}

pub fn periods(trend: &Trend) -> PageTable {
    let row = |point: &TrendPoint| {
        let results = &point.results;
        let [won, with_even_dice] = results.win_rates().map(|rates| rates.map(percent)).unwrap_or_default();
        PageRow::of([
            point.label.clone(),
            grouped(point.matches as u64),
            pr(point.performance),
            point.interval.map(|[low, high]| format!("{low:.1} to {high:.1}")).unwrap_or_default(),
            ratings::pr(point.opponents_pr),
            format!("{}-{}", results.won, results.lost),
            won,
            with_even_dice,
        ])
    };
    let matches: usize = trend.points.iter().map(|point| point.matches).sum();
    let decided: usize = trend.points.iter().map(|point| point.results.won + point.results.lost).sum();
    let mut note = String::new();
    if decided < matches {
        note = format!(
            "The shares won are of the {} won or lost. Money play or unfinished: {}.",
            counted(decided, "match"),
            grouped((matches - decided) as u64)
        );
    }
    let head = ["Period", "Matches", "PR", "95% interval", "Opponents", "Won-lost", "Won", "With even dice"];
    PageTable {
        title: "Results beside luck".into(),
        head: head.map(Into::into).into(),
        word_columns: 1,
        rows: trend.points.iter().map(row).collect(),
        note,
        is_list: false,
    }
}
