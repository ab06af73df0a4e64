//! An archive's players, dice and duplicates.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::dice::{comparison, p_value, roll_chart, tests};
use super::listing::{Layout, cells, document, push_csv, push_json};
use super::table::table;
use super::text::{Palette, counted, grouped, paragraph, printable, shortened};
use bgtool::archive::{ArchiveStats, HeadToHead, MatchPlace, PlayerStats};

const CSV_COLUMNS: &str = "name,matches,matches_won,matches_lost,games,games_won,points_won,points_lost,gammons_won,gammons_lost,\
    rolls,pips,doublets,hits,dances,doubles,takes,drops,takes_won,takes_lost,takes_net_points,chi_square,p_value,\
    matches_won_percent,games_won_percent\n";
const DUPLICATES_SHOWN: usize = 10;

#[derive(Serialize, JsonSchema)]
pub struct Stats {
    /// Files that hold a record.
    pub files: usize,
    /// These are counted as far as they are verified.
    pub files_with_errors: usize,
    /// Matches left out by --since or --until for having no date.
    pub undated: usize,
    #[serde(flatten)]
    pub archive: ArchiveStats,
}

/// `top` limits the rows of each table.
pub fn render(stats: &Stats, layout: Layout, top: usize, palette: Palette) -> Vec<u8> {
    let players = stats.archive.players.iter();
    let mut output = Vec::new();
    match layout {
        Layout::Json => output = document(stats).into(),
        Layout::JsonLines => players.for_each(|player| push_json(&mut output, layout, player)),
        Layout::Csv => {
            output.extend(CSV_COLUMNS.bytes());
            push_csv(&mut output, players.map(csv_row));
        }
        Layout::Text if stats.archive.matches == 0 && stats.undated == 0 => {}
        Layout::Text => output = text(stats, top, palette).into(),
    }
    output
}

fn csv_row(player: &PlayerStats) -> Vec<Value> {
    let PlayerStats { name, results, tally, dice, .. } = player;
    cells![
        name,
        results.matches,
        results.matches_won,
        results.matches_lost,
        results.games,
        results.games_won,
        results.points_won,
        results.points_lost,
        results.gammons_won,
        results.gammons_lost,
        tally.rolls,
        tally.pips,
        tally.doublets,
        tally.hits,
        tally.dances,
        tally.doubles,
        tally.takes,
        tally.drops,
        results.takes_won,
        results.takes_lost,
        results.takes_net_points,
        dice.all.chi_square,
        dice.all.test.p_value,
        player.matches_won_percent,
        player.games_won_percent,
    ]
}

fn text(stats: &Stats, top: usize, palette: Palette) -> String {
    let archive = &stats.archive;
    let head_to_head = &archive.head_to_head;
    let copies = archive.duplicates.iter().map(|group| group.len() - 1).sum();
    let notes = [
        (copies, format!(" {} counted once.", counted(copies, "duplicate"))),
        (
            stats.files_with_errors,
            format!(" {} with errors counted as far as verified.", counted(stats.files_with_errors, "file")),
        ),
        (stats.undated, format!(" {} left out for having no date.", counted(stats.undated, "match"))),
    ];
    let notes: String = notes.into_iter().filter(|(count, _)| *count > 0).map(|(_, note)| note).collect();
    let matches = counted(archive.matches, "match");
    let files = counted(stats.files, "file");
    let players = counted(archive.players.len(), "player");
    let mut text = paragraph(&format!("{matches} of {players} in {files}.{notes}"));

    let shown = &archive.players[..archive.players.len().min(if head_to_head.is_empty() { top } else { 1 })];
    let limited = |title: &str, all: usize| {
        if all > top {
            format!("{title}: the {top} with most matches (--top shows more)")
        } else {
            title.into()
        }
    };
    let sections = [
        (
            if head_to_head.is_empty() {
                limited("Results", archive.players.len())
            } else {
                "Results".into()
            },
            results(shown),
        ),
        ("Play and cube".into(), play(shown)),
        (
            limited("Head to head", head_to_head.len()),
            opponents(&head_to_head[..head_to_head.len().min(top)]),
        ),
        ("Duplicates".into(), duplicates(&archive.duplicates)),
        ("Rolls against expectation, in standard deviations".into(), roll_chart(&archive.dice)),
        ("Tests of all the dice".into(), tests(&archive.dice)),
        match (&archive.dice_comparison, shown) {
            (Some(beside), [own, ..]) => {
                ("Dice beside the opponents'".into(), comparison(&name(&own.name), &own.dice, beside))
            }
            _ => ("Dice by player".into(), dice_by_player(shown)),
        },
    ];
    for (title, body) in sections.into_iter().filter(|(_, body)| !body.is_empty() && archive.matches > 0) {
        text += &format!("\n{}\n{body}", palette.bold(title));
    }
    text + "\n" + &paragraph(&archive.verdict.sentence)
}

fn name(name: &str) -> String {
    shortened(name, 16)
}

fn record(won: u64, lost: u64) -> String {
    format!("{won}-{lost}")
}

fn percent(part: u64, whole: u64) -> String {
    if whole == 0 { String::new() } else { format!("{:.0}%", 100.0 * part as f64 / whole as f64) }
}

/// `12-8  60%`
fn record_and_rate(won: u64, lost: u64) -> String {
    format!("{} {:>4}", record(won, lost), percent(won, won + lost))
}

fn results(players: &[PlayerStats]) -> String {
    let row = |PlayerStats { name: player, results: own, .. }: &PlayerStats| {
        let matches = record_and_rate(own.matches_won, own.matches_lost);
        let games = record_and_rate(own.games_won, own.games - own.games_won);
        let points = record(own.points_won, own.points_lost);
        let gammons = record(own.gammons_won, own.gammons_lost);
        [name(player), own.matches.to_string(), matches, games, points, gammons]
    };
    table(&["Player", ">Played", ">Matches", ">Games", ">Points", ">Gammons"], players.iter().map(row))
}

fn play(players: &[PlayerStats]) -> String {
    let row = |PlayerStats { name: player, results, tally, .. }: &PlayerStats| {
        let counts = [tally.hits, tally.dances, tally.doubles, tally.drops, tally.takes]
            .map(|count| count.to_string());
        let takes = [
            percent(results.takes_won, results.takes_won + results.takes_lost),
            format!("{:+}", results.takes_net_points),
        ];
        std::iter::once(name(player)).chain(counts).chain(takes)
    };
    table(
        &["Player", ">Hits", ">Dances", ">Doubles", ">Drops", ">Takes", ">Takes\nwon", ">Takes\nnet"],
        players.iter().map(row),
    )
}

fn opponents(records: &[HeadToHead]) -> String {
    let row = |own: &HeadToHead| {
        let matches = record_and_rate(own.matches_won, own.matches_lost);
        let games = record_and_rate(own.games_won, own.games - own.games_won);
        [
            name(&own.opponent),
            own.matches.to_string(),
            matches,
            games,
            record(own.points_won, own.points_lost),
        ]
    };
    if records.is_empty() {
        String::new()
    } else {
        table(&["Against", ">Played", ">Matches", ">Games", ">Points"], records.iter().map(row))
    }
}

fn duplicates(groups: &[Vec<MatchPlace>]) -> String {
    let place = |MatchPlace { path, number, .. }: &MatchPlace| {
        format!(
            "{}{}",
            printable(path),
            if *number > 1 { format!(", match {number}") } else { String::new() }
        )
    };
    let lines = groups
        .iter()
        .take(DUPLICATES_SHOWN)
        .map(|group| format!("  {}\n", group.iter().map(place).collect::<Vec<_>>().join("\n    = ")));
    let more = groups.len().checked_sub(DUPLICATES_SHOWN).filter(|&more| more > 0);
    lines
        .chain(more.map(|more| format!("  and {} (--json lists them all)\n", counted(more, "more group"))))
        .collect()
}

fn dice_by_player(players: &[PlayerStats]) -> String {
    let row = |PlayerStats { name: player, dice, .. }: &PlayerStats| {
        let doublets = dice.doublets.observed.map(|rate| format!("{:.1}%", 100.0 * rate)).unwrap_or_default();
        let pips = dice.mean_pips.observed.map(|mean| format!("{mean:.2}")).unwrap_or_default();
        let entered = format!("{:+.0}", dice.entering.entered as f64 - dice.entering.expected);
        [name(player), grouped(dice.all.rolls), doublets, pips, entered, p_value(dice.all.test)]
    };
    table(
        &["Player", ">Rolls", ">Doublets", ">Mean pips", ">Entries above\nexpected", ">p of the\n21 rolls"],
        players.iter().map(row),
    )
}
