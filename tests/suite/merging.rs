//! `convert` keeps an archive in order.

use std::fs;

use serde_json::{Value, json};

use crate::support::generate::generate;
use crate::support::{bgtool, fixture, games, text};

/// Three matches in two files, and a copy of the first in another format.
fn archive() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let second = generate(2, 3).text().replace("Alice", "Zoë/..").replace("2024.03.19", "2023.12.01");
    let third = generate(3, 3).text().replace("Bruno", "Chiara").replace("; [EventDate \"2024.03.19\"]", "");
    fs::write(folder.path().join("a.mat"), generate(1, 3).text()).unwrap();
    fs::write(folder.path().join("b.mat"), second + &third).unwrap();
    fs::write(folder.path().join("c.sgf"), bgtool(&["convert", "--to", "sgf"], generate(1, 3).text()).out)
        .unwrap();
    folder
}

fn players(folder: &tempfile::TempDir, options: &[&str]) -> Value {
    let merged = bgtool(&[&["convert", text(folder.path())], options].concat(), "").out;
    let summary = bgtool(&["summary", "--json"], merged).json();
    summary["matches"].as_array().unwrap().iter().map(|each| each["players"].clone()).collect()
}

#[test]
fn merged_matches_keep_their_order_and_a_duplicate_is_dropped() {
    for target in ["mat", "plain", "sgf", "json"] {
        let expected = json!([["Alice", "Bruno"], ["Zoë/..", "Bruno"], ["Alice", "Chiara"]]);
        assert_eq!(players(&archive(), &["--to", target, "--unique"]), expected);
    }
}

#[test]
fn a_match_that_starts_in_the_middle_stays_apart_from_the_one_before() {
    let both = "Match: 5\nWhite 31: 8/5 6/5\nBlack resigns\nMatch: 5\nGame 4\nScore: 2-2\nWhite 42: 8/4 6/4\nBlack resigns\n";
    for target in ["mat", "plain", "sgf", "json"] {
        let written = bgtool(&["convert", "--to", target], both).out;
        assert_eq!(bgtool(&["check", "--json"], written).json()["totals"]["matches"], 2, "{target}");
    }
}

#[test]
fn matches_are_chosen_by_player_date_and_number() {
    let folder = archive();
    let chosen = |options: &[&str]| players(&folder, &[&["--to", "mat", "--unique"], options].concat());
    assert_eq!(chosen(&["--player", "chiara"]), json!([["Alice", "Chiara"]]));
    assert_eq!(chosen(&["--match", "2"]), json!([["Alice", "Chiara"]]));
    assert_eq!(chosen(&["--since", "2024-01-01"]), json!([["Alice", "Bruno"]]));
    assert_eq!(chosen(&["--until", "2023-12-01"]), json!([["Zoë/..", "Bruno"]]));
    let nobody = bgtool(&["convert", text(folder.path()), "--to", "mat", "--player", "Dmitri"], "");
    assert_eq!((nobody.status, &*nobody.out), (1, ""));
}

#[test]
fn split_files_sort_by_date_and_a_second_run_adds_none() {
    let folder = archive();
    let split = tempfile::tempdir().unwrap();
    fs::write(split.path().join("2024-03-19_Alice_Bruno.mat"), "mine").unwrap();
    for done in ["3 matches written", "0 matches written, 3 matches already in the folder left out"] {
        let run = bgtool(
            &["convert", text(folder.path()), "--unique", "--to", "mat", "--split", text(split.path())],
            "",
        );
        assert_eq!(run.status, 0);
        assert!(run.err.ends_with(&format!("a.mat\nbgtool: {done}, 1 duplicate left out\n")), "{run:?}");
        let mut names: Vec<_> =
            fs::read_dir(split.path()).unwrap().map(|file| file.unwrap().file_name()).collect();
        names.sort();
        assert_eq!(
            names,
            [
                "2023-12-01_Zoe_Bruno.mat",
                "2024-03-19_Alice_Bruno.mat",
                "2024-03-19_Alice_Bruno_002.mat",
                "undated_Alice_Chiara.mat"
            ]
        );
    }
    assert_eq!(fs::read_to_string(split.path().join("2024-03-19_Alice_Bruno.mat")).unwrap(), "mine");
}

#[test]
fn a_player_has_one_pseudonym_in_every_match() {
    let expected = json!([["Player1", "Player2"], ["Player3", "Player2"], ["Player1", "Player4"]]);
    assert_eq!(players(&archive(), &["--to", "mat", "--unique", "--anonymize"]), expected);
}

#[test]
fn anonymizing_keeps_the_rules_and_no_other_words() {
    let record = "White: Alice\nBlack: Bruno\nJacoby: on\nTag: Event = Alice's party\n# Alice's notes\nGame 1\n\
        ; bgtool: allow unused-die, as Alice asked\nAlice 31: 8/5 # Alice is tired\nBruno 42: 8/4 6/4\nAlice 21: Alice\nAlice resigns\n";
    for target in ["mat", "plain", "sgf", "json"] {
        let written = bgtool(&["convert", "--anonymize", "--force", "--to", target], record).out;
        assert!(
            !written.contains("Alice") && written.contains("allow unused-die") && written.contains("Jacoby"),
            "{written}"
        );
    }
    let money = fixture("dialects/galaxy-money-game-as-16-point-match.txt");
    assert_eq!(games(bgtool(&["convert", "--anonymize", "--to", "mat"], &money).out), games(&money));
}

#[test]
fn positions_are_duplicates_only_with_the_same_checkers_cube_dice_and_score() {
    let ids = [
        "-b----E-C---eE---c-e----B-:0:0:1:42:0:0:0:5:10",
        "-b---BD-B---eE---c-e----B-:0:0:1:42:0:0:0:5:10",
        "-b---BD-B---eE---c-e----B-:1:1:1:42:0:0:0:5:10",
        "-b---BD-B---eE---c-e----B-:0:0:1:43:0:0:0:5:10",
        "-b---BD-B---eE---c-e----B-:0:0:1:42:1:0:0:5:10",
        "-b---BD-B---eE---c-e----B-:0:0:1:42:0:0:0:5:10",
    ];
    let run =
        bgtool(&["convert", "--unique", "--to", "plain"], ids.map(|id| format!("XGID={id}\n")).concat());
    assert!(run.err.contains("5 matches written, 1 duplicate left out"), "{run:?}");
}
