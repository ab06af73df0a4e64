//! A season for a terminal: the trend as a chart, results beside luck, and where the equity goes.

use super::ratings::pr;
use crate::report::table::table;
use crate::report::text::{Palette, counted, grouped, paragraph};
use bgtool::season::{Breakdown, BreakdownRow, Season, SeasonResults, Trend, TrendPoint};

/// Columns in the chart, from its lowest PR to its highest.
const CHART_WIDTH: usize = 50;
/// The most rows of a breakdown. Only the scores can be more.
const ROWS_SHOWN: usize = 8;

pub fn render(season: &Season, palette: Palette) -> String {
    let section = |title: &str, body: String| format!("\n{}\n{body}", palette.bold(title));
    let mut text =
        section("PR over time (lower is better), with 95% intervals", trend(&season.trend, palette));
    text += &section("Results beside luck", results(season));
    for breakdown in &season.breakdowns {
        text += &section(&format!("Where the equity goes, by {}", breakdown.by), rows(breakdown));
    }
    text + &paragraph(
        "To list a row's positions, add its flags to this command, and --min-loss 0.08 for the blunders alone.",
    )
}

fn trend(trend: &Trend, palette: Palette) -> String {
    let mut sentence = trend.verdict.clone();
    if trend.undated > 0 {
        sentence += &format!(" The trend leaves out {} with no date.", counted(trend.undated, "match"));
    }
    chart(&trend.points, palette) + &paragraph(&sentence)
}

/// The scale fits the ratings themselves, so that one wide interval does not squeeze the rest.
fn chart(points: &[TrendPoint], palette: Palette) -> String {
    let prs = || points.iter().filter_map(|point| point.performance.pr);
    let (Some(least), Some(most)) = (prs().reduce(f64::min), prs().reduce(f64::max)) else {
        return String::new();
    };
    let margins = points.iter().filter_map(|point| Some(point.interval?[1] - point.performance.pr?));
    let margin = 2.0 * margins.reduce(f64::min).unwrap_or(0.0);
    let low = (least - margin).max(0.0).floor();
    let tick = ((most + margin - low) / 5.0).ceil().max(1.0);
    let column = |pr: f64| ((pr - low) / (5.0 * tick) * CHART_WIDTH as f64).round();
    let row = |point: &TrendPoint| {
        let plot = point.performance.pr.map(|pr| {
            let [first, last] = point.interval.unwrap_or([pr; 2]).map(column);
            let mark = |place: usize| match place as f64 {
                place if place == column(pr) => '●',
                place if place == first => '├',
                place if place == last => '┤',
                place if first < place && place < last => '─',
                _ => ' ',
            };
            (0..=CHART_WIDTH).map(mark).collect::<String>()
        });
        let matches = grouped(point.matches as u64);
        let plot = plot.unwrap_or_default();
        format!("{:10} {matches:>7} {:>5}   {}", point.label, pr(point.performance.pr), plot)
            .trim_end()
            .to_owned()
            + "\n"
    };
    let axis: String =
        (0..=5).map(|step| format!("{:<1$}", low + f64::from(step) * tick, CHART_WIDTH / 5)).collect();
    let heading = palette.dim(format!("{:10} Matches    PR   {}", "", axis.trim_end()));
    points.iter().map(row).fold(heading + "\n", |chart, row| chart + &row)
}

fn results(Season { player, opponents, results, trend, .. }: &Season) -> String {
    let row = |label: &str, results: &SeasonResults, prs: [Option<f64>; 2]| {
        let [won, if_even] = results.win_rates()?.map(|rate| format!("{:.0}%", 100.0 * rate));
        let record = format!("{}-{}", results.won, results.lost);
        Some([label.into(), record, won, format!("{:+.1}", results.luck), if_even, pr(prs[0]), pr(prs[1])])
    };
    let periods = if trend.points.len() > 1 { &trend.points[..] } else { &[] };
    let rows: Vec<[String; 7]> = periods
        .iter()
        .filter_map(|point| row(&point.label, &point.results, [point.performance.pr, point.opponents_pr]))
        .chain(row("All", results, [player.overall.pr, opponents.overall.pr]))
        .collect();
    let mut text = String::new();
    if !rows.is_empty() {
        text += &table(
            &["<", ">Won-lost", ">Won", ">Luck,\nin wins", ">Won with\neven dice", ">PR", ">Opponents'\nPR"],
            rows,
        );
    }
    if results.money_games > 0 {
        let SeasonResults { money_games, money_points, money_luck, .. } = *results;
        text += &paragraph(&format!(
            "Money play: {money_points:+} points in {}, of which the dice account for {money_luck:+.1}.",
            counted(money_games, "game")
        ));
    }
    if text.is_empty() { "No match is finished.\n".into() } else { text }
}

fn rows(Breakdown { rows, .. }: &Breakdown) -> String {
    let has_pr = rows.iter().any(|row| row.performance.pr.is_some());
    let row = |BreakdownRow { label, performance, share, flags, .. }: &BreakdownRow| {
        let figure = if has_pr { pr(performance.pr) } else { format!("{:.2}", performance.loss) };
        [
            label.clone(),
            grouped(performance.decisions as u64),
            figure,
            format!("{:.0}%", 100.0 * share),
            flags.clone(),
        ]
    };
    let [count, figure] = if has_pr { [">Decisions", ">PR"] } else { [">Times", ">Loss"] };
    let more = rows.len().checked_sub(ROWS_SHOWN).filter(|&more| more > 0);
    table(&["<", count, figure, ">Share", "<List them with"], rows.iter().take(ROWS_SHOWN).map(row))
        + &more
            .map(|more| format!("And {}; --json lists them all.\n", counted(more, "smaller row")))
            .unwrap_or_default()
}
