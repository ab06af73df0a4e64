//! The first screen of many rated matches: a player's season, or every player's rating.

use bgtool::Rating;
use bgtool::season::{Breakdown, BreakdownRow, Season, SeasonResults};

use super::decisions::signed;
use super::excerpts::topic_name;
use super::model::{DecisionExcerpt, Overview, PageRow, PageTable, RowLink};
use super::rated::pr;
use super::{LONGEST_TEXT, trend};
use crate::report::analysis::ratings::{PLAYER_COLUMNS, player_cells};
use crate::report::direction::{isolated, isolated_within};
use crate::report::model::analysis::Totals;
use crate::report::text::{counted, grouped};

const MOST_PLAYERS: usize = 5_000;

/// The overview must already have its worst positions, because the rows of a breakdown lead to them.
pub fn add_totals(totals: &Totals, overview: &mut Overview) {
    match &totals.season {
        Some(season) => add_season(season, overview),
        None => overview.breakdowns = vec![players(&totals.players)],
    }
}

fn add_season(season: &Season, overview: &mut Overview) {
    let Season { player, opponents, results, breakdowns, .. } = season;
    let name = isolated_within(&player.name, LONGEST_TEXT);
    overview.title = format!("{name}: {}", counted(player.matches, "match"));
    overview.figures = vec![
        [format!("PR, {}", player.overall.standard().unwrap_or("few decisions")), pr(player.overall)],
        ["Checker play".into(), pr(player.play)],
        ["Cube".into(), pr(player.cube)],
        ["Opponents' PR".into(), pr(opponents.overall)],
        ["Blunders".into(), grouped(player.blunders as u64)],
    ];
    overview.figures.extend(result_figures(results));
    overview.trend = Some(trend::chart(&season.trend));
    overview.breakdowns =
        breakdowns.iter().map(|breakdown| breakdown_table(breakdown, &overview.worst)).collect();
    // Tables of like height stand side by side.
    overview.breakdowns.sort_by_key(|table| table.rows.len());
    if !season.trend.points.is_empty() {
        overview.tables.push(trend::periods(&season.trend));
    }
}

fn result_figures(results: &SeasonResults) -> Vec<[String; 2]> {
    let mut figures = Vec::new();
    if let Some([won, even]) = results.win_rates() {
        let finished = results.won + results.lost;
        figures.push([format!("Won {} of {finished} finished", results.won), percent(won)]);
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

pub fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

/// A row leads to its worst positions, if the page holds any.
fn breakdown_table(breakdown: &Breakdown, worst: &[DecisionExcerpt]) -> PageTable {
    let greatest_share = breakdown.rows.iter().map(|row| row.share).fold(f64::EPSILON, f64::max);
    let row = |row: &BreakdownRow| {
        let topic = topic_name(row.topic);
        let is_held = worst.iter().any(|excerpt| excerpt.topics.contains(&topic));
        let [decisions, blunders] =
            [row.performance.decisions, row.blunders].map(|count| grouped(count as u64));
        PageRow {
            cells: vec![row.label.clone(), percent(row.share), pr(row.performance), decisions, blunders],
            link: if is_held { Some(RowLink::Topic(topic)) } else { None },
            faults: None,
            bar: Some((row.share / greatest_share) as f32),
        }
    };
    PageTable {
        title: format!("Equity lost, by {}", breakdown.by),
        head: ["", "Share", "PR", "Decisions", "Blunders"].map(Into::into).into(),
        word_columns: 1,
        rows: breakdown.rows.iter().map(row).collect(),
        ..PageTable::default()
    }
}

/// `players` come with the most matches first.
fn players(players: &[Rating]) -> PageTable {
    let row = |rating: &Rating| {
        let mut cells = player_cells(rating, LONGEST_TEXT);
        cells[0] = isolated(&cells[0]);
        PageRow::of(cells)
    };
    let mut note = String::from("For one player's trend and breakdowns, make the page with --player NAME.");
    if players.len() > MOST_PLAYERS {
        let all = counted(players.len(), "player");
        note += &format!(" These are the {} with the most matches, of {all}.", grouped(MOST_PLAYERS as u64));
    }
    PageTable {
        title: "Players".into(),
        head: PLAYER_COLUMNS.map(Into::into).into(),
        word_columns: 1,
        rows: players.iter().take(MOST_PLAYERS).map(row).collect(),
        note,
        is_list: true,
    }
}
