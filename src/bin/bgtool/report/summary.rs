//! A match in tables: its games, its players' counts, and the race in each game.

use serde_json::Value;

use super::chart;
use super::listing::{Layout, cells, push_csv, push_json};
use super::model::Summarized;
use super::model::check::FileStatus;
use super::table::table;
use super::text::{Palette, paragraph, short_names, title};
use bgtool::CheckedMatch;
use bgtool::{ByPlayer, Level, Player};
use bgtool::{GameSummary, MatchSummary, Tally};

pub const CSV_COLUMNS: &str = "path,match,status,player_0,player_1,length,game,score_0,score_1,crawford,winner,points,cube,ending,level,plays,\
    rolls_0,pips_0,doublets_0,hits_0,dances_0,doubles_0,takes_0,drops_0,rolls_1,pips_1,doublets_1,hits_1,dances_1,doubles_1,takes_1,drops_1";

pub fn render(checked: &CheckedMatch, layout: Layout, palette: Palette) -> Vec<u8> {
    let status = if checked.is_valid() { FileStatus::Valid } else { FileStatus::Invalid };
    let summary = checked.summary();
    let entry = Summarized { path: checked.path(), match_number: checked.number(), status, summary };
    let mut part = Vec::new();
    match layout {
        Layout::Json | Layout::JsonLines => push_json(&mut part, layout, &entry),
        Layout::Csv => push_csv(&mut part, entry.summary.games.iter().map(|game| csv_row(&entry, game))),
        Layout::Text => part = text(checked, &entry.summary, palette).into(),
    }
    part
}

fn figures(tally: &Tally) -> [u64; 8] {
    [
        tally.rolls,
        tally.pips,
        tally.doublets,
        tally.hits,
        tally.dances,
        tally.doubles,
        tally.takes,
        tally.drops,
    ]
}

fn csv_row(
    Summarized { path, match_number, status, summary }: &Summarized<'_>,
    game: &GameSummary,
) -> Vec<Value> {
    let mut row = cells![
        path,
        match_number,
        status,
        summary.players[0],
        summary.players[1],
        summary.length,
        game.number,
        game.score_before[0],
        game.score_before[1],
        game.crawford,
        game.winner,
        game.points,
        game.cube,
        game.ending,
        game.level,
        game.plays,
    ];
    row.extend(game.counts.iter().flat_map(figures).map(Value::from));
    row
}

/// `Alice 5 - 3 Bruno, match to 5, won by Alice`
pub(super) fn headline(summary: &MatchSummary, names: &ByPlayer<String>) -> String {
    let state = match (summary.length, summary.winner) {
        (0, _) => "money play".into(),
        (length, Some(winner)) => format!("match to {length}, won by {}", names.0[winner]),
        (length, None) => format!("match to {length}, unfinished"),
    };
    format!("{} {} - {} {}, {state}", names.0[0], summary.score[0], summary.score[1], names.0[1])
}

pub(super) fn ending(game: &GameSummary) -> String {
    let level = match game.level {
        Some(Level::Gammon) => ", gammon",
        Some(Level::Backgammon) => ", backgammon",
        _ => "",
    };
    format!("{}{level}", game.ending.name())
}

/// `Game 2: Alice wins 2 (drop)`
pub(super) fn game_title(game: &GameSummary, names: &ByPlayer<String>) -> String {
    let result =
        game.winner.zip(game.points).map(|(winner, points)| format!("{} wins {points} ", names.0[winner]));
    format!("Game {}: {}({})", game.number, result.unwrap_or_default(), ending(game))
}

fn text(checked: &CheckedMatch, summary: &MatchSummary, palette: Palette) -> String {
    let names = short_names(checked, 16);
    let about = checked.occasion().map(Into::into);
    let about = paragraph(&about.chain([title(checked)]).collect::<Vec<String>>().join(" · "));
    let mut text = format!(
        "\n{}\n{}",
        palette.bold(paragraph(&headline(summary, &names)).trim_end()),
        palette.dim(about)
    );

    let game_row = |game: &GameSummary| {
        [
            game.number.to_string(),
            format!(
                "{}-{}{}",
                game.score_before[0],
                game.score_before[1],
                if game.crawford { " Crawford" } else { "" }
            ),
            game.winner.map(|winner| names.0[winner].clone()).unwrap_or_default(),
            game.points.map(|points| points.to_string()).unwrap_or_default(),
            game.cube.to_string(),
            ending(game),
            game.plays.to_string(),
        ]
    };
    text += &table(
        &[">Game", "Score", "Winner", ">Points", ">Cube", "Ending", ">Plays"],
        summary.games.iter().map(game_row),
    );
    let player_row = |player: Player| {
        let [counts @ .., takes, drops] =
            figures(&summary.counts[player.index()]).map(|figure| figure.to_string());
        std::iter::once(names[player].clone()).chain(counts).chain([format!("{takes}/{drops}")])
    };
    text += &table(
        &["Player", ">Rolls", ">Pips", ">Doublets", ">Hits", ">Dances", ">Doubles", ">Take/drop"],
        Player::BOTH.map(player_row),
    );

    text += &palette.dim(paragraph(&format!(
        "Pip lead: {} above the line, {} below. {}",
        names.0[0],
        names.0[1],
        chart::LEGEND
    )));
    for (game, replayed) in summary.games.iter().zip(checked.games()).filter(|(game, _)| game.plays > 0) {
        text += &format!("\n{}\n{}", game_title(game, &names), chart::pip_lead(&replayed.story(), palette));
    }
    text
}
