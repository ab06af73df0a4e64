//! The players in the order of their PR: as a table, as data, and as a page that a club can post.

use bgtool::season::{RankedPlayer, Ranking};
use serde_json::Value;

use super::ratings::pr;
use crate::report::direction::isolated_within;
use crate::report::listing::{Layout, cells, document, push_csv, push_json};
use crate::report::model::analysis::{RankingData, Totals};
use crate::report::sheet;
use crate::report::table::table;
use crate::report::text::{counted, grouped, paragraph, shortened};

const CSV_COLUMNS: &str = "rank,name,pr,pr_low,pr_high,decisions,matches,won,lost,play_pr,cube_pr\n";
const HEADINGS: [&str; 7] =
    [">Rank", "<Player", ">PR", ">95% interval", ">Decisions", ">Matches", ">Won-lost"];

pub fn render(ranking: &Ranking, totals: &Totals, layout: Layout) -> Vec<u8> {
    let mut output = Vec::new();
    match layout {
        Layout::Text => {
            let rows = ranking.players.iter().map(|player| row(player, shortened(&player.rating.name, 16)));
            output = (table(&HEADINGS, rows) + &paragraph(&note(ranking, totals))).into();
        }
        Layout::Json => {
            let Totals { level, engine, duplicates, .. } = totals;
            output =
                document(&RankingData { level: *level, engine, duplicates: *duplicates, ranking }).into();
        }
        Layout::JsonLines => ranking.players.iter().for_each(|player| push_json(&mut output, layout, player)),
        Layout::Csv => {
            output.extend(CSV_COLUMNS.as_bytes());
            push_csv(&mut output, ranking.players.iter().map(csv_row));
        }
    }
    output
}

/// It has no script and no position, so it gives nobody's mistakes away.
pub fn page(ranking: &Ranking, totals: &Totals) -> String {
    let headings = HEADINGS.map(|heading| heading[1..].to_owned());
    let rows = ranking.players.iter().map(|player| row(player, isolated_within(&player.rating.name, 200)));
    let table = sheet::table("ranking", [headings].into_iter().chain(rows));
    sheet::document(
        "Ranking",
        &format!("<h1>Ranking</h1>\n{table}{}", sheet::paragraph(&note(ranking, totals))),
    )
}

fn row(player: &RankedPlayer, name: String) -> [String; 7] {
    let RankedPlayer { rank, rating, interval, won, lost, .. } = player;
    [
        rank.to_string(),
        name,
        pr(rating.overall.pr),
        interval.map_or("-".into(), |[low, high]| format!("{low:.1} to {high:.1}")),
        grouped(rating.overall.decisions as u64),
        grouped(rating.matches as u64),
        format!("{won}-{lost}"),
    ]
}

fn csv_row(player: &RankedPlayer) -> Vec<Value> {
    let RankedPlayer { rank, rating, interval, won, lost, .. } = player;
    cells![
        rank,
        rating.name,
        rating.overall.pr,
        interval.map(|[low, _]| low),
        interval.map(|[_, high]| high),
        rating.overall.decisions,
        rating.matches,
        won,
        lost,
        rating.play.pr,
        rating.cube.pr,
    ]
}

fn note(ranking: &Ranking, totals: &Totals) -> String {
    let mut note =
        String::from("A lower PR is better. Where two intervals overlap, the order may be chance. ");
    if ranking.unranked > 0 {
        let players = counted(ranking.unranked, "player");
        note += &format!("Not ranked: {players} without {} to rate. ", counted(ranking.min_matches, "match"));
    }
    if totals.duplicates > 0 {
        note += &format!("{} counted once. ", counted(totals.duplicates, "duplicate"));
    }
    note + &totals.origin()
}
