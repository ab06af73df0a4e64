//! `analyze` and `hint`. Exact figures come from last rolls, so that they hold whatever the networks say.

use serde_json::{Value, json};

use crate::support::{bgtool, fixture, text};

/// Black is off with 19 rolls of 36, and loses otherwise.
const LAST_ROLL: &str = "XGID=--A--A------------------a-:0:0:1:00:0:0:0:0:10";

fn analyze(record: &str, options: &[&str]) -> Value {
    bgtool(&[&["analyze", "--level", "quick", "--no-cache", "--json"], options].concat(), record).json()
}

fn last_roll(header: &str, actions: &str) -> Value {
    analyze(&format!("{header}\nPosition: {LAST_ROLL}\n{actions}\n"), &[])["matches"][0].take()
}

#[track_caller]
fn assert_near(value: &Value, expected: f64) {
    assert!(
        (value.as_f64().unwrap() - expected).abs() < 2e-4 * expected.abs().max(1.0),
        "{value}, not {expected}"
    );
}

fn each(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|element| element[key].clone()).collect()
}

#[test]
fn a_missed_double_is_an_error_and_a_forced_play_is_no_decision() {
    let rated = last_roll("", "Black 65: 5/off 2/off");
    assert_eq!(each(&rated["decisions"], "cube_error"), json!(["missed-double"]));
    let decision = &rated["decisions"][0];
    let black = &rated["players"][1];
    assert_eq!(
        [&decision["grade"], &decision["best"], &decision["cube"]["verdict"]],
        ["error", "double", "double, take"]
    );
    assert_near(&decision["loss"], 2.0 / 36.0);
    assert_near(&black["cube"]["pr"], 500.0 * 2.0 / 36.0);
    assert_near(&black["luck"], 1.0 - 2.0 / 36.0);
    assert_eq!(
        [&black["play"]["pr"], &rated["players"][0]["pr"], &decision["match_loss"]],
        [&Value::Null; 3]
    );
}

#[test]
fn a_wrong_pass_is_a_blunder_seen_from_the_side_of_the_taker() {
    let rated = last_roll("", "Black doubles\nWhite drops");
    assert_eq!(each(&rated["decisions"], "cube_error"), json!([null, "wrong-pass"]));
    assert_near(&rated["decisions"][1]["loss"], 1.0 - 4.0 / 36.0);
    assert_near(&rated["decisions"][1]["choices"][0]["chances"][0], 17.0 / 36.0);
    assert_eq!(each(&rated["players"], "blunders"), json!([1, 0]));
}

#[test]
fn a_beaver_in_the_record_shows_that_beavers_are_allowed() {
    let rated = last_roll("", "Black doubles\nWhite beavers\nBlack takes\nBlack 65: 5/off 2/off");
    assert_eq!(rated["assumed"]["beavers"], true);
    assert_eq!(each(&rated["decisions"], "made"), json!(["double", "beaver", "take"]));
    assert_eq!(each(&rated["decisions"], "counted"), json!([true, true, false]));
    assert_eq!(rated["decisions"][1]["cube_error"], "wrong-beaver");
    assert_near(&rated["decisions"][1]["loss"], 4.0 / 36.0);
    assert_near(&rated["decisions"][2]["choices"][0]["equity"], 8.0 / 36.0);
    assert_near(&rated["decisions"][2]["choices"][1]["equity"], -2.0);
}

#[test]
fn in_a_match_a_loss_is_also_given_in_winning_chances() {
    let record = format!(
        "Match: 5\nPosition: {}\nBlack 65: 5/off 2/off\n",
        LAST_ROLL.replace(":0:0:0:0:10", ":3:3:0:5:10")
    );
    // With a double Black wins the match 19 times in 36. Without, the winner leads in the Crawford game, at 67.736%.
    assert_near(
        &analyze(&record, &[])["matches"][0]["decisions"][0]["match_loss"],
        (1.0 - 2.0 * 0.17736) / 36.0,
    );
}

#[test]
fn the_opening_roll_and_a_dead_cube_are_no_chance_to_double() {
    let kinds = |header: &str| {
        each(
            &analyze(&format!("{header}White 31: 8/5 6/5\nBlack 42: 8/4 6/4\n"), &[])["matches"][0]["decisions"],
            "kind",
        )
    };
    assert_eq!(kinds("Match: 5\n"), json!(["play", "double", "play"]));
    assert_eq!(kinds("Match: 1\n"), json!(["play", "play"]));
}

#[test]
fn an_illegal_play_and_what_rests_on_it_are_unrated() {
    let record = "White 31: 8/5 6/5\nBlack 42: 8/4\nWhite 61: 13/7 8/7\nGame 2\nWhite 53: 8/3 6/3\n";
    let run = bgtool(&["analyze", "--level", "quick", "--no-cache", "--json"], record);
    let rated = &run.json()["matches"][0];
    assert_eq!((run.status, &rated["unrated"]), (1, &json!(2)));
    assert_eq!(each(&rated["decisions"], "game"), json!([1, 2]));
}

#[test]
fn a_silent_money_record_has_the_jacoby_rule_unless_it_pays_a_gammon() {
    let session = |points: u32| {
        format!(
            "0 point match\n\n Game 1\n Alice : 0                       Bruno : 0\n  1) 31: 8/5 6/5\n      Wins {points} points\n"
        )
    };
    let rules = |record: &str| {
        let assumed = analyze(record, &[])["matches"][0]["assumed"].take();
        json!([assumed["jacoby"], assumed["beavers"]])
    };
    assert_eq!(rules(&session(1)), json!([true, false]));
    assert_eq!(analyze(&session(2), &[])["matches"][0]["assumed"]["jacoby"], false);
    let stated = format!("; [Jacoby \"Off\"]\n; [Beaver \"On\"]\n{}", session(1));
    assert_eq!(rules(&stated), json!([null, null]));
    assert!(bgtool(&["analyze", "--level", "quick"], session(1)).out.contains("Assumed: the Jacoby rule"));
}

#[test]
fn a_lone_game_at_match_point_is_the_crawford_game_unless_it_has_a_double() {
    let game = |more: &str| {
        format!("Match: 7\nScore: 3-6\nWhite 31: 8/5 6/5\nBlack 62: 24/18 13/11\n{more}White 61: 13/7* 8/7\n")
    };
    let alone = analyze(&game(""), &[])["matches"][0].take();
    assert_eq!(alone["assumed"]["crawford_game"], 1);
    assert_eq!(each(&alone["decisions"], "kind"), json!(["play", "play", "play"]));
    assert!(bgtool(&["analyze", "--level", "quick"], game("")).out.contains("Crawford game. Assumed"));

    let doubled = analyze(&game("White doubles\nBlack takes\n"), &[])["matches"][0].take();
    assert_eq!(doubled["assumed"]["crawford_game"], Value::Null);
    assert_eq!(doubled["players"][0]["cube"]["decisions"], 1);
}

#[test]
fn the_report_says_that_a_lone_galaxy_game_to_four_is_rated_as_a_match() {
    let game = |length: u32| format!("Match: {length}\nTag: Site = BackgammonGalaxy\nWhite 31: 8/5 6/5\n");
    assert_eq!(analyze(&game(4), &[])["matches"][0]["assumed"]["match_play"], true);
    assert_eq!(analyze(&game(5), &[])["matches"][0]["assumed"]["match_play"], false);
    assert!(bgtool(&["analyze", "--level", "quick"], game(4)).out.contains("Galaxy"));
}

#[test]
fn a_take_is_not_blamed_for_a_beaver_that_the_cube_limit_forbids() {
    let loss = |limit: u32| {
        let record =
            format!("Beavers: on\nTag: CubeLimit = {limit}\nWhite 31: 8/5 6/5\nBlack doubles\nWhite takes\n");
        analyze(&record, &[])["matches"][0]["players"][0]["cube"]["loss"].as_f64().unwrap()
    };
    assert_eq!(loss(2), 0.0);
    assert!(loss(4) > 0.08);
}

#[test]
fn the_luck_of_an_opening_roll_is_its_equity_at_an_even_score() {
    let luck = |turn: &str| {
        analyze(&format!("Jacoby: off\nWhite {turn}\n"), &[])["matches"][0]["rolls"][0]["luck"]
            .as_f64()
            .unwrap()
    };
    assert!((luck("31: 8/5 6/5") - 0.22).abs() < 0.03);
    assert!(luck("41: 24/23 13/9").abs() < 0.03);
}

#[test]
fn a_double_that_is_made_counts_and_so_does_an_even_take() {
    // Black is off with 27 rolls of 36, so the take and the pass are equal.
    let even = "Jacoby: off\nPosition: XGID=------A-----------------a-:0:0:1:00:0:0:0:0:10\nBlack doubles\nWhite takes\n";
    assert_eq!(each(&analyze(even, &[])["matches"][0]["decisions"], "counted"), json!([true, true]));
    let sure = "Position: XGID=-A----------------------a-:0:0:1:00:0:0:0:0:10\nBlack doubles\nWhite drops\n";
    assert_eq!(each(&analyze(sure, &[])["matches"][0]["decisions"], "counted"), json!([true, true]));
}

#[test]
fn hint_refuses_a_finished_game_and_a_double_that_the_rules_forbid() {
    let refused = [
        ("XGID=------------------------a-:0:0:-1:00:0:0:0:0:10", "the game is over"),
        ("XGID=--A--A------------------a-:0:0:1:D:1:4:1:5:10", "Crawford game"),
        ("XGID=--A--A------------------a-:1:-1:1:D:0:0:0:0:10", "owns the cube"),
        ("XGID=--A--A------------------a-:1:1:1:D:0:0:0:0:1", "limit of the cube"),
        ("XGID=--A--A------------------a-:0:0:1:B:0:0:0:5:10", "beavers are not allowed"),
    ];
    for (id, reason) in refused {
        for run in [bgtool(&["hint", id], ""), bgtool(&["hint", id, "31"], "")] {
            assert!(run.status == 2 && run.out.is_empty() && run.err.contains(reason), "{run:?}");
        }
    }
}

#[test]
fn hypergammon_is_refused_and_the_next_file_is_rated() {
    let run = bgtool(
        &["analyze", "--level", "quick", "--json", "-", "fixtures/game.txt"],
        "Variant: hypergammon\nWhite 65: 24/13\n",
    );
    assert!(run.status == 2 && run.err.contains("not for Hypergammon"), "{run:?}");
    assert_eq!(each(&run.json()["matches"], "path"), json!(["fixtures/game.txt"]));
}

#[test]
fn ratings_add_up_whatever_the_threads_and_the_selectors() {
    let record = fixture("match.mat");
    let all = analyze(&record, &["--jobs", "1"])["matches"][0].take();
    let blunders =
        analyze(&record, &["--jobs", "3", "--min-loss", "0.08", "--kind", "play"])["matches"][0].take();
    let decisions = || all["decisions"].as_array().unwrap().iter();
    let expected: Value =
        decisions().filter(|it| it["grade"] == "blunder" && it["kind"] == "play").cloned().collect();
    assert_ne!(expected, json!([]));
    assert_eq!(
        (&blunders["decisions"], &blunders["players"], &blunders["rolls"]),
        (&expected, &all["players"], &all["rolls"])
    );
    for player in 0..2 {
        let counted = decisions().filter(|it| it["player"] == player && it["counted"] == true);
        let losses: Vec<f64> = counted.map(|it| it["loss"].as_f64().unwrap()).collect();
        assert_near(&all["players"][player]["pr"], 500.0 * losses.iter().sum::<f64>() / losses.len() as f64);
    }
    assert!(decisions().all(|it| each(&it["choices"], "choice").as_array().unwrap().contains(&it["made"])));
}

#[test]
fn hint_gives_the_verdict_in_words() {
    let verdict =
        |id: &str| bgtool(&["hint", "--level", "quick", "--json", id], "").json()["cube"]["verdict"].take();
    assert_eq!(verdict(LAST_ROLL), "double, take");
    assert_eq!(verdict("-A----------------------a-:1:1:1:00:0:0:0:0:10"), "optional redouble, pass");
    assert_eq!(verdict("-D----------------------d-:1:1:1:00:0:0:0:0:10"), "redouble, pass");
    assert_eq!(verdict("-A----------o-------------:0:0:1:00:0:0:0:0:10"), "too good, pass");
    assert_eq!(verdict("-A----------o-------------:0:0:1:00:0:0:1:0:10"), "optional double, pass");
    assert_eq!(verdict("------B-----------------a-:0:0:1:00:0:0:2:0:10"), "no double, beaver");
    assert_eq!(
        verdict("--A--A------------------a-:0:0:1:00:1:4:1:5:10"),
        "no double: the cube cannot be turned"
    );
}

#[test]
fn hint_lists_every_play_and_none_for_a_lost_turn() {
    let choices = |id: &str, roll: &str| {
        bgtool(&["hint", "--level", "quick", "--json", id, roll], "").json()["choices"].take()
    };
    let plays = each(&choices("start", "61"), "choice");
    assert_eq!((&plays[0], plays.as_array().unwrap().len()), (&json!("13/7 8/7"), 10));
    assert_eq!(choices("-b----E-C---eE---c-e----AA:0:0:1:00:0:0:0:0:10", "66"), json!([]));
}

#[test]
fn a_name_stays_text_in_every_report() {
    let folder = tempfile::tempdir().unwrap();
    for (file, play) in [("a.txt", "31: 24/20"), ("b.txt", "42: 13/7")] {
        let record = format!("White: =Al\x1b[2Jice\nWhite {play}\nBlack doubles\nWhite drops\n");
        std::fs::write(folder.path().join(file), record).unwrap();
    }
    let options: [&[&str]; 4] =
        [&[], &["--player", "=al\x1b[2jice"], &["--kind", "cube"], &["--format", "csv"]];
    for options in options {
        let out = bgtool(&[&["analyze", "--level", "quick", text(folder.path())], options].concat(), "").out;
        assert!(out.contains("[2Jice") && !out.contains('\x1b') && !out.contains(",=Al"), "{out}");
    }
}

#[test]
fn hint_shortens_its_table_but_not_its_json() {
    let plays = bgtool(&["hint", "start", "11", "--level", "quick", "--json"], "").json()["choices"]
        .as_array()
        .unwrap()
        .len();
    let table = bgtool(&["hint", "start", "11", "--level", "quick", "--top", "3"], "").out;
    assert_eq!(plays, 42);
    assert!(table.contains("And 39 other choices"), "{table}");
    assert!(bgtool(&["hint", "match.mat"], "").err.contains("neither a file nor a usable ID"));
}
