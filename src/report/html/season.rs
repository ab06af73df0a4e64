//! The first screen of many rated matches: a player's season, or every player's rating.

use super::decisions::signed;
use super::model::{self, Overview, Row, Table, TrendPoint};
use super::rated::pr;
use super::worst::topic_name;
use crate::analysis::Rating;
use crate::analysis::season::{self, Breakdown, Results, Season, Trend};
use crate::report::model::analysis::Totals;
use crate::report::text::{counted, grouped, shortened};

const MOST_PLAYERS: usize = 100;

pub fn add_totals(totals: &Totals, overview: &mut Overview) {
    match &totals.season {
        Some(season) => add_season(season, overview),
        None => overview.breakdowns = vec![players(&totals.players)],
    }
    if totals.duplicates > 0 {
        let separator = if overview.subtitle.is_empty() { "" } else { " · " };
        overview.subtitle += &format!("{separator}{} left out", counted(totals.duplicates, "duplicate"));
    }
}

fn add_season(season: &Season, overview: &mut Overview) {
    let Season { player, opponents, results, trend, breakdowns } = season;
    overview.title = format!("{}: {}", shortened(&player.name, 32), counted(player.matches, "match"));
    let figures = [
        (format!("PR, {}", player.overall.standard().unwrap_or("few decisions")), pr(player.overall)),
        ("Checker play".into(), pr(player.play)),
        ("Cube".into(), pr(player.cube)),
        ("Opponents' PR".into(), pr(opponents.overall)),
        ("Blunders".into(), grouped(player.blunders as u64)),
    ];
    overview.figures = figures.into_iter().map(Into::into).chain(result_figures(results)).collect();
    overview.trend = Some(chart(trend));
    overview.breakdowns = breakdowns.iter().map(|breakdown| breakdown_table(breakdown, overview)).collect();
    // Tables of like height stand side by side.
    overview.breakdowns.sort_by_key(|table| table.rows.len());
    if !trend.points.is_empty() {
        overview.tables.insert(0, periods(trend));
    }
}

fn result_figures(results: &Results) -> Vec<[String; 2]> {
    let mut figures = Vec::new();
    if let Some([won, even]) = results.win_rates() {
        figures.push([format!("Won {} of {}", results.won, results.won + results.lost), percent(won)]);
        figures.push(["With even dice".into(), percent(even)]);
    }
    if results.money_games > 0 {
        figures.push([
            format!("Points in {}", counted(results.money_games, "money game")),
            signed(results.money_points as f64, 0),
        ]);
    }
    figures
}

fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

fn interval(point: &season::TrendPoint) -> String {
    point.interval.map(|[low, high]| format!("{low:.1} to {high:.1}")).unwrap_or_default()
}

fn chart(trend: &Trend) -> model::Trend {
    let point = |point: &season::TrendPoint| {
        let pr = point.performance.pr?;
        let [low, high] = point.interval.unwrap_or([pr; 2]);
        let words = format!("{}: PR {pr:.1} in {}", point.label, counted(point.matches, "match"));
        Some(TrendPoint { label: point.label.clone(), pr, low, high, words })
    };
    let points: Vec<TrendPoint> = trend.points.iter().filter_map(point).collect();
    // The wide interval of a thin period is cut off, so that it does not flatten the rest.
    let highest = points.iter().map(|point| point.high.min(1.3 * point.pr)).fold(1.0, f64::max);
    let step = [1, 2, 5, 10, 20, 50].into_iter().find(|&step| highest <= f64::from(6 * step)).unwrap_or(200);
    let mut verdict = trend.verdict.clone();
    if trend.undated > 0 {
        verdict += &format!(" The trend leaves out {} with no date.", counted(trend.undated, "match"));
    }
    let ticks = (0..=(highest / f64::from(step)).ceil() as u32).map(|tick| tick * step).collect();
    model::Trend { verdict, ticks, points }
}

fn periods(trend: &Trend) -> Table {
    let row = |point: &season::TrendPoint| {
        let [won, even] = point.results.win_rates().map(|rates| rates.map(percent)).unwrap_or_default();
        let opponents = point.opponents_pr.map(|pr| format!("{pr:.1}")).unwrap_or_default();
        let cells = vec![
            point.label.clone(),
            point.matches.to_string(),
            pr(point.performance),
            interval(point),
            opponents,
            won,
            even,
        ];
        Row { cells, ..Row::default() }
    };
    Table {
        title: "Results beside luck".into(),
        head: ["Period", "Matches", "PR", "95% interval", "Opponents", "Won", "With even dice"]
            .map(Into::into)
            .into(),
        words: 1,
        rows: trend.points.iter().map(row).collect(),
        note: String::new(),
    }
}

/// A row leads to its worst positions, if the page holds any.
fn breakdown_table(breakdown: &Breakdown, overview: &Overview) -> Table {
    let most = breakdown.rows.iter().map(|row| row.share).fold(f64::EPSILON, f64::max);
    let row = |row: &season::Row| {
        let topic = topic_name(row.topic);
        let is_held = overview.worst.iter().any(|excerpt| excerpt.topics.contains(&topic));
        let [decisions, blunders] =
            [row.performance.decisions, row.blunders].map(|count| grouped(count as u64));
        Row {
            cells: vec![row.label.clone(), percent(row.share), pr(row.performance), decisions, blunders],
            link: is_held.then(|| format!("#worst=1&topic={}", topic.replace(' ', "+"))),
            bar: Some((row.share / most) as f32),
        }
    };
    Table {
        title: format!("Equity lost, by {}", breakdown.by),
        head: ["", "Share", "PR", "Decisions", "Blunders"].map(Into::into).into(),
        words: 1,
        rows: breakdown.rows.iter().map(row).collect(),
        note: String::new(),
    }
}

/// `players` come with the most matches first.
fn players(players: &[Rating]) -> Table {
    let row = |rating: &Rating| {
        let [matches, errors, blunders] =
            [rating.matches, rating.errors, rating.blunders].map(|count| grouped(count as u64));
        let cells = vec![
            shortened(&rating.name, 24),
            matches,
            pr(rating.overall),
            pr(rating.play),
            pr(rating.cube),
            errors,
            blunders,
        ];
        Row { cells, ..Row::default() }
    };
    let mut note = String::from("For one player's trend and breakdowns, make the page with --player NAME.");
    if players.len() > MOST_PLAYERS {
        note += &format!(
            " These are the {MOST_PLAYERS} with the most matches, of {}.",
            counted(players.len(), "player")
        );
    }
    Table {
        title: "Players".into(),
        head: ["Player", "Matches", "PR", "Play", "Cube", "Errors", "Blunders"].map(Into::into).into(),
        words: 1,
        rows: players.iter().take(MOST_PLAYERS).map(row).collect(),
        note,
    }
}
