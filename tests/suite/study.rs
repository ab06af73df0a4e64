//! A season, and the selectors that find its positions and matches.

use serde_json::{Value, json};

use crate::support::{Run, bgtool};

/// Alice's five short matches: one under another name, one in capitals, one undated, and one of them twice.
const SEASON: &str = "fixtures/season";

fn run(command: &str, options: &str) -> Run {
    let level: &[&str] = if command == "analyze" { &["--level", "quick"] } else { &[] };
    bgtool(&[&[command, SEASON], level, &options.split_whitespace().collect::<Vec<_>>()].concat(), "")
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// The file and line of each action chosen.
fn positions(options: &str) -> Vec<Value> {
    let rows = run("positions", &format!("--json {options}")).json();
    list(&rows["positions"]).iter().map(|row| json!([row["path"], row["line"]])).collect()
}

/// Each decision chosen, with its path, duplicates aside.
fn decisions(options: &str) -> Vec<(Value, Value)> {
    let report = run("analyze", &format!("--json {options}")).json();
    let matches = list(&report["matches"]).iter().filter(|each| each["duplicate"] == false);
    matches
        .flat_map(|each| list(&each["decisions"]).iter().map(|it| (each["path"].clone(), it.clone())))
        .collect()
}

#[test]
fn a_season_counts_each_match_once_and_only_dated_ones_in_the_trend() {
    let report = run("analyze", "--json --player alice --alias ali99=Alice").json();
    let season = &report["season"];
    assert_eq!([&season["player"]["matches"], &report["duplicates"], &season["trend"]["undated"]], [5, 1, 1]);
    assert_eq!([&season["results"]["won"], &season["results"]["lost"]], [3, 2]);
    assert_eq!((list(&season["trend"]["points"]).len(), &season["player"]), (4, &report["players"][0]));

    let recent = run("analyze", "--json --player Alice --since 2024-02-01");
    assert_eq!(recent.json()["season"]["player"]["matches"], 2);
    assert!(recent.err.contains("1 match left out for having no date"), "{recent:?}");
}

#[test]
fn the_flags_of_each_row_list_its_decisions() {
    let report = run("analyze", "--json --player Alice").json();
    let breakdowns = list(&report["season"]["breakdowns"]);
    assert_eq!(breakdowns.len(), 5);
    for row in breakdowns.iter().flat_map(|breakdown| list(&breakdown["rows"])) {
        let listed = decisions(&format!("--player Alice {}", row["flags"].as_str().unwrap()));
        assert_eq!(listed.iter().filter(|(_, it)| it["counted"] == true).count(), row["decisions"], "{row}");
    }
}

#[test]
fn selectors_choose_alike_in_every_command() {
    let options = "--since 2024-02-01 --player Alice --position start --dice 3-4";
    let expected =
        [json!(["fixtures/season/2024-02-09.txt", 6]), json!(["fixtures/season/2024-04-05.txt", 6])];
    assert_eq!(positions(options), expected);
    let rated: Vec<Value> = decisions(options).iter().map(|(path, it)| json!([path, it["line"]])).collect();
    assert_eq!(rated, expected);
    let shown = run("show", &format!("--json {options}")).json();
    let shown: Vec<Value> = [&shown]
        .into_iter()
        .chain(list(&shown["more"]))
        .map(|it| json!([it["source"]["path"], it["source"]["line"]]))
        .collect();
    assert_eq!(shown, expected);
}

#[test]
fn selectors_look_from_the_side_of_the_player_who_acts() {
    let lines = |options: &[&str]| {
        let rows = bgtool(&[&["positions", "--json", "fixtures/game.txt"], options].concat(), "").json();
        list(&rows["positions"]).iter().map(|row| row["line"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(lines(&["--made", "5-7,3"]), [12]);
    assert_eq!(lines(&["--opponent-made", "7"]), [9, 11, 13]);
    assert_eq!(lines(&["--away", "5-5", "--action", "drop", "--stage", "contact"]), [13]);
    assert_eq!(lines(&["--away", "money"]), [0; 0]);
    assert_eq!(positions("--stage bear-off --action roll").len(), 6);
    assert_eq!(run("positions", "--made 25").status, 2);
}

#[test]
fn a_row_says_whether_its_board_is_certain_and_how_the_game_ended() {
    let rows = bgtool(
        &["positions", "--json"],
        "White 31: 8/5 6/5\nBlack 42: 8/4\nWhite 61: 13/7 8/7\nBlack resigns\n",
    )
    .json();
    let [first, _, third, ..] = list(&rows["positions"]) else { panic!("{rows}") };
    assert_eq!([&first["certain"], &third["certain"]], [true, false]);
    assert_eq!([&first["stage"], &first["result"]], [&json!("contact"), &json!({"winner": 0, "points": 1})]);
}

#[test]
fn a_brief_summary_is_a_line_for_each_match_chosen() {
    assert_eq!(run("summary", "--brief").out.lines().count(), 6);
    assert_eq!(run("summary", "--brief --player carla --until 2024-12-31").out.lines().count(), 2);
}

#[test]
fn stats_join_every_spelling_of_a_name() {
    let report = run("stats", "--json --player alice").json();
    assert_eq!([&report["players"][0]["matches"], &report["players"][0]["matches_won_percent"]], [4.0, 50.0]);
    assert_eq!(list(&report["head_to_head"]).len(), 2);
    let rolls = |dice: &Value| dice["rolls"].as_u64().unwrap();
    assert_eq!(
        rolls(&report["players"][0]["dice"]) + rolls(&report["dice_comparison"]["opponents"]),
        rolls(&report["dice"])
    );
}

#[test]
fn a_name_that_matches_nobody_gets_the_nearest_names() {
    for command in ["stats", "summary", "positions", "show", "analyze"] {
        let run = run(command, "--player Brunno");
        assert!(run.status == 1 && run.err.contains("the nearest names are Bruno, "), "{run:?}");
    }
}

#[test]
fn a_note_with_a_position_in_it_is_no_match_of_a_season() {
    let note = "Ask about XGID=-b---BD-B---eE---c-e----B-:0:0:-1:42:0:0:0:5:10\n";
    for command in ["analyze", "stats"] {
        let level: &[&str] = if command == "analyze" { &["--level", "quick"] } else { &[] };
        let with_note = bgtool(&[&[command, SEASON, "-", "--json"], level].concat(), note);
        assert_eq!(with_note.json()["players"], run(command, "--json").json()["players"]);
    }
    assert!(bgtool(&["analyze"], note).err.contains("see `bgtool hint`"));
}

#[test]
fn a_search_lists_no_chance_to_double_that_is_too_clear_to_count() {
    let options = "--player Alice --kind cube --top 0";
    let (counted, obvious): (Vec<_>, Vec<_>) = decisions(options)
        .into_iter()
        .partition(|(_, it)| it["counted"] == true || it["made"] != "no double");
    let report = run("analyze", options).out;
    assert_eq!(report.matches(SEASON).count(), counted.len());
    assert!(report.contains(&format!("Not listed: {} obvious no doubles.", obvious.len())), "{report}");
}
