//! Questioning a verdict: any position, what if, why, and a rollout.

use serde_json::{Value, json};

use crate::support::bgtool;

const BOARD: &str = "XGID=--A--A------------------a-";
const OPENING: &str = "XGID=-b----E-C---eE---c-e----B-:0:0:1:43:0:0:0:0:10";

fn hint(args: &[&str]) -> Value {
    bgtool(&[&["hint", "--json", "--level", "quick"], args].concat(), "").json()
}

fn figure(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn the_score_the_cube_and_a_checker_can_be_changed() {
    let money = format!("{BOARD}:0:0:1:00:0:0:0:0:10");
    for (flags, changed) in [
        ("--away 2-4", format!("{BOARD}:0:0:1:00:2:0:0:4:10")),
        ("--away 3-1 --crawford", format!("{BOARD}:0:0:1:00:0:2:1:3:10")),
        ("--cube 4 --owner player", format!("{BOARD}:2:1:1:00:0:0:0:0:10")),
        ("--set 5/4 --set-opponent off/1", "XGID=--A-A-------------------b-:0:0:1:00:0:0:0:0:10".into()),
    ] {
        let args: Vec<&str> = [&*money].into_iter().chain(flags.split(' ')).collect();
        assert_eq!(hint(&args), hint(&[&changed]), "{flags}");
    }
    let impossible = bgtool(&["hint", &money, "--set", "6/5"], "");
    assert!(impossible.status == 2 && impossible.err.contains("no checker on the 6 point"), "{impossible:?}");
}

#[test]
fn a_line_of_a_record_gives_the_decision_that_analyze_names_with_the_same_loss() {
    let report = bgtool(&["analyze", "fixtures/sample.mat", "--min-loss", "0.1", "--json"], "").json();
    let blunder = &report["matches"][0]["decisions"][0];
    let answer = bgtool(&["hint", &format!("fixtures/sample.mat:{}", blunder["line"]), "--json"], "").json();
    let made =
        answer["choices"].as_array().unwrap().iter().find(|it| it["choice"] == blunder["made"]).unwrap();
    assert_eq!([&answer["xgid"], &made["loss"]], [&blunder["xgid"], &blunder["loss"]]);
}

#[test]
fn a_list_is_answered_in_its_order_and_a_finished_game_in_it_is_named() {
    let cube = format!("{BOARD}:0:0:1:00:0:0:0:0:10");
    let run = bgtool(&["hint", "--json"], format!("{OPENING}\n{}\n{cube}\n", cube.replace('a', "-")));
    let answers = run.json();
    assert_eq!([&answers["xgid"], &answers["more"][0]["xgid"]], [OPENING, &cube]);
    assert!(run.status == 2 && run.err.contains(":2"), "{run:?}");
}

#[test]
fn a_cube_has_its_take_point_its_scores_and_its_rolls() {
    let answer = hint(&[&format!("{BOARD}:0:0:1:00:3:3:0:5:10"), "--scores", "--rolls"]);
    assert!((figure(&answer["cube"]["take_point"]) - 0.3226).abs() < 0.001, "{answer}");
    assert!(
        answer["reasons"][0].as_str().unwrap().contains("32.3% at this score (25% for money)"),
        "{answer}"
    );

    let scores = answer["scores"].as_array().unwrap();
    let best_at =
        |away: [u32; 2]| &scores.iter().find(|it| it["away"] == json!(away)).unwrap()["choices"][0]["choice"];
    assert_eq!([best_at([4, 2]), best_at([2, 4])], ["no double", "double"]);

    let rolls = answer["rolls"].as_array().unwrap();
    let ways = |roll: &Value| if roll["dice"][0] == roll["dice"][1] { 1.0 } else { 2.0 };
    assert_eq!(rolls.iter().filter(|roll| figure(&roll["equity"]) > 0.0).map(ways).sum::<f64>(), 19.0);
}

#[test]
fn a_resignation_loses_what_playing_on_was_worth_and_is_no_part_of_the_pr() {
    let game =
        "Position: XGID=-D----------------------d-:1:-1:1:00:0:0:0:0:10\nBlack 21: 1/off(2)\nWhite resigns\n";
    let analysis = &bgtool(&["analyze", "--json"], game).json()["matches"][0];
    assert!((figure(&analysis["resignations"][0]["loss"]) - 1.0 / 3.0).abs() < 0.001, "{analysis}");
    assert_eq!(analysis["players"][0]["loss"], 0.0);
    assert!(bgtool(&["analyze"], game).out.contains("White resigns a single game"));
}

#[test]
fn a_rollout_depends_on_its_seed_and_not_on_the_threads() {
    let rollout = |more: &[&str]| {
        let args = [
            "rollout",
            OPENING,
            "--play",
            "13/6",
            "--play",
            "13/10 13/9",
            "--trials",
            "40",
            "--truncate",
            "2",
        ];
        bgtool(&[&args[..], &["--json"], more].concat(), "").json()
    };
    let first = rollout(&["--jobs", "1"]);
    assert_eq!(first, rollout(&["--jobs", "3"]));
    assert_ne!(first["choices"], rollout(&["--seed", "1"])["choices"]);
    let [best, other] = &first["choices"].as_array().unwrap()[..] else { panic!("{first}") };
    assert_eq!([&best["choice"], &other["trials"]], [&json!("13/10 13/9"), &json!(40)]);
    assert!(
        figure(&best["standard_error"]) > 0.0 && figure(&first["rollout"]["confidence"]) > 0.9,
        "{first}"
    );
}

#[test]
fn a_close_call_asks_for_a_rollout_or_for_a_longer_one() {
    let advice = |level: &str| bgtool(&["hint", OPENING, "--json", "--level", level], "").json();
    let last_reason = |advice: &Value| advice["reasons"].as_array().unwrap().last().unwrap().to_string();
    let searched = last_reason(&advice("normal"));
    assert!(searched.contains(&format!("A rollout settles it: bgtool rollout {OPENING}")), "{searched}");

    let rolled_out = advice("best");
    let games = rolled_out["choices"][0]["trials"].as_u64().unwrap();
    let reason = last_reason(&rolled_out);
    assert!(reason.contains(&format!("Too close for {games} games")), "{reason}");
    assert!(reason.contains(&format!("bgtool rollout {OPENING} --trials {}", 4 * games)), "{reason}");
}

#[cfg(unix)]
#[test]
fn an_interrupted_rollout_prints_what_it_has() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};

    // The first position is solved at once. Its answer shows that the second, which would take minutes, is under way.
    let args = ["rollout", "--trials", "20000", "--format", "jsonl", "--jobs", "2"];
    let mut rollout =
        crate::support::program().args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    writeln!(rollout.stdin.take().unwrap(), "{BOARD}:0:0:1:00:0:0:0:0:10\n{OPENING}").unwrap();
    let mut rows = BufReader::new(rollout.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(rows.next().unwrap().contains(BOARD));
    Command::new("sh").args(["-c", &format!("kill -INT {}", rollout.id())]).status().unwrap();
    let last: Value = serde_json::from_str(&rows.last().unwrap()).unwrap();
    assert!(last["xgid"] == OPENING && (36..20_000).contains(&last["trials"].as_u64().unwrap()), "{last}");
    assert_eq!(rollout.wait().unwrap().code(), Some(130));
}
