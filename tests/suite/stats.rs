//! `stats` counts each match once, and only what is verified.

use std::fs;

use serde_json::{Value, json};

use crate::support::generate::{Cell, generate};
use crate::support::{bgtool, text};

fn stats(files: &[String], options: &[&str]) -> Value {
    let folder = tempfile::tempdir().unwrap();
    files
        .iter()
        .enumerate()
        .for_each(|(index, content)| fs::write(folder.path().join(format!("{index}.txt")), content).unwrap());
    bgtool(&[&["stats", "--json", text(folder.path())], options].concat(), "").json()
}

#[test]
fn dice_and_results_are_counted() {
    let matches: Vec<_> = (0..10).map(|seed| generate(seed, 3)).collect();
    let report = stats(&matches.iter().map(|generated| generated.text()).collect::<Vec<_>>(), &[]);
    let games = || matches.iter().flat_map(|generated| &generated.games);
    let sixes = games()
        .flat_map(|game| &game.cells)
        .filter(|(_, cell)| matches!(cell, Cell::Turn(turn) if turn.dice == [6, 6]));
    assert_eq!(report["dice"]["counts"]["66"], sixes.count());
    assert_eq!(report["dice"]["opening"]["rolls"], games().count());
    assert_eq!(report["players"][0]["name"], "Alice");
    assert_eq!(
        report["players"][0]["matches_won"],
        matches.iter().filter(|generated| generated.score[0] >= 3).count()
    );
}

#[test]
fn the_same_games_count_once_under_any_name_format_or_column_order() {
    let original = generate(1, 5);
    let mut swapped = generate(1, 5);
    for game in &mut swapped.games {
        game.score.reverse();
        game.cells.iter_mut().for_each(|(player, _)| *player = player.opponent());
    }
    let sgf = bgtool(&["convert", "-", "--to", "sgf"], original.text().replace("Alice", "Carla")).out;
    let report = stats(&[original.text(), swapped.text(), sgf, generate(2, 5).text()], &[]);
    assert_eq!((&report["matches"], report["duplicates"][0].as_array().unwrap().len()), (&json!(2), 3));
}

#[test]
fn forfeits_before_any_play_are_not_each_others_duplicates() {
    let forfeit = |name: &str| format!("White: {name}\nMatch: 5\nBlack resigns\nWhite wins 5\n");
    assert_eq!(stats(&[forfeit("Ann"), forfeit("Bo")], &[])["matches"], 2);
}

#[test]
fn players_are_chosen_by_name_alias_and_date() {
    let game = |names: [&str; 2], date: &str, play: &str| {
        format!(
            "White: {}\nBlack: {}\nTag: EventDate = {date}\nWhite 31: {play}\nBlack doubles\nWhite takes\nBlack resigns gammon\n",
            names[0], names[1]
        )
    };
    let files = [
        game(["Ann", "Bo"], "2024.01.05", "8/5 6/5"),
        game(["ann99", "Bo"], "2024.03.01", "24/20"),
        game(["Cy", "Bo"], "", "13/9"),
    ];
    let report = stats(&files, &["--player", "ann", "--alias", "ann99=Ann"]);
    let against = json!({"opponent": "Bo", "matches": 2, "matches_won": 0, "matches_lost": 0, "games": 2, "games_won": 2, "points_won": 8, "points_lost": 0});
    assert_eq!(report["head_to_head"], json!([against]));
    for (key, value) in [("takes", 2), ("takes_won", 2), ("takes_net_points", 8), ("gammons_won", 2)] {
        assert_eq!(report["players"][0][key], value, "{key}");
    }
    let report = stats(&files, &["--since", "2024-02-01", "--until", "2024-03-01"]);
    assert_eq!((&report["matches"], &report["undated"]), (&json!(1), &json!(1)));
}

#[test]
fn a_faulty_file_counts_as_far_as_it_is_verified() {
    let report =
        stats(&["White 31: 8/5 6/5\nBlack 42: 8/4 6/4\nWhite 61: 13/7\nBlack resigns\n".into()], &[]);
    assert_eq!((&report["files_with_errors"], &report["dice"]["rolls"]), (&json!(1), &json!(1)));
}
