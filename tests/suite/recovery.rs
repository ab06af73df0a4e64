//! One fault, one finding.

use bgtool::{Rule, Severity};
use fastrand::Rng;

use crate::support::generate::{Cell, generate};
use crate::support::plant::{Slip, plant};
use crate::support::{bgtool, findings, fixture, found};

#[test]
fn generated_matches_raise_no_alarm() {
    for seed in 0..60 {
        assert_eq!(found(generate(seed, [0, 1, 3, 7][seed as usize % 4]).text()), [""; 0], "seed {seed}");
    }
}

#[test]
fn a_slip_is_one_error_on_its_own_line() {
    let mut rng = Rng::with_seed(1);
    for (seed, slip) in (0..90).zip([Slip::Die, Slip::Point, Slip::Step].into_iter().cycle()) {
        let planted = plant(&generate(seed, 3), slip, &mut rng);
        let lines: Vec<_> = findings(&planted.text).iter().map(|finding| finding.line).collect();
        assert_eq!(lines, [Some(planted.line)], "seed {seed}");
    }
}

#[test]
fn a_legal_but_wrong_play_is_traced_back() {
    let mut rng = Rng::with_seed(2);
    let is_traced = |&seed: &u64| {
        let planted = plant(&generate(seed, 1), Slip::Late, &mut rng);
        let errors: Vec<_> = findings(&planted.text)
            .into_iter()
            .filter(|finding| finding.severity == Severity::Error)
            .collect();
        assert_eq!(errors.len(), 1, "seed {seed}");
        errors[0].suggestions.iter().take(3).any(|suggestion| suggestion.line == Some(planted.line))
    };
    assert!((0..30).filter(is_traced).count() >= 27);
}

#[test]
fn a_missing_or_repeated_turn_is_one_error() {
    for seed in 0..8 {
        let original = generate(seed, 1);
        let is_play = |cell: &(_, Cell)| matches!(&cell.1, Cell::Turn(turn) if !turn.steps.is_empty());
        let at = (6..).find(|&at| original.games[0].cells[at - 1..at + 2].iter().all(is_play)).unwrap();
        let mut missing = original.clone();
        let mut repeated = original.clone();
        missing.games[0].cells.remove(at);
        repeated.games[0].cells.insert(at, original.games[0].cells[at].clone());
        for faulty in [missing, repeated] {
            assert_eq!(
                findings(faulty.text()).iter().map(|finding| finding.rule).collect::<Vec<_>>(),
                [Rule::OutOfTurn],
                "seed {seed}"
            );
        }
    }
}

#[test]
fn columns_that_shift_after_a_missing_turn_are_one_error() {
    let mut faulty = generate(3, 1);
    let cells = &mut faulty.games[0].cells;
    cells.remove(10);
    let last = cells.len() - 1;
    cells[10..last].iter_mut().for_each(|(player, _)| *player = player.opponent());
    let errors = findings(faulty.text());
    assert_eq!(errors.len(), 1, "{errors:?}");
    assert!(errors[0].suggestions[0].message.contains("the columns have shifted"), "{errors:?}");
}

#[test]
fn a_missing_row_is_named_and_never_repaired() {
    let text = fixture("match.mat");
    for row in text.lines().skip(26).take(12) {
        let faulty = text.replace(&format!("{row}\n"), "");
        let (gaps, errors): (Vec<_>, Vec<_>) =
            findings(&faulty).into_iter().partition(|finding| finding.rule == bgtool::Rule::MissingRow);
        assert_eq!(gaps.len(), 1, "{row}");
        assert!(
            errors.len() <= 2 && errors[0].suggestions[0].message.contains("seems to be missing"),
            "{row}: {errors:?}"
        );
        assert_eq!(bgtool(&["fix", "-"], faulty).out, "", "{row}");
    }
}

#[test]
fn a_repeated_row_is_one_error_and_both_its_plays_are_listed() {
    let row = "  8) 61: 13/7 9/8                21: 7/5 6/5\n";
    let report =
        &bgtool(&["check", "--json"], fixture("match.mat").replace(row, &row.repeat(2))).json()["totals"];
    assert_eq!((&report["errors"], &report["plays"]), (&1.into(), &57.into()));
}

#[test]
fn a_game_of_nothing_but_faults_is_given_up_as_unverified() {
    let text = "White 31: 8/5 6/5\nBlack 42: 8/4 6/4\n".repeat(200);
    let report = &bgtool(&["check", "--json"], &text).json()["files"][0];
    assert!(report["findings"].as_array().unwrap().len() <= 3);
    assert!(report["unverified_plays"].as_u64().unwrap() > 380);
    let last = bgtool(&["positions", "--format", "jsonl", "--index", "400"], &text).json();
    assert!(last["validity"] == "unverified" && last["before"].is_null());
}

#[test]
fn an_allowed_play_stands_and_is_never_repaired() {
    let text = "; bgtool: allow dice-mismatch\nWhite 31: 8/4 6/5\nBlack 42: 8/4 6/4\nWhite 21: 4/2 5/4\nBlack resigns\n";
    assert_eq!(found(text), [""; 0]);
    assert_eq!(bgtool(&["fix", "-"], text).out, "");
    assert_eq!(
        bgtool(&["positions", "--format", "jsonl", "--index", "1"], text).json()["validity"],
        "illegal"
    );
}

#[test]
fn a_garbled_last_double_is_only_unreadable() {
    assert_eq!(found("White 31: 8/5 6/5\nBlack dubbles\nWhite drops\n"), ["2 syntax"]);
}

#[test]
fn a_finding_has_the_move_and_index_that_positions_gives_its_action() {
    let mut rng = Rng::with_seed(3);
    for seed in 0..30 {
        // `check` counts whole runs of plays where `positions` counts each one.
        let text = plant(&generate(seed, 3), Slip::Point, &mut rng).text;
        let [checked, listed] =
            ["check", "positions"].map(|command| bgtool(&[command, "--json"], &text).json());
        let illegal = listed["positions"].as_array().unwrap().iter().find(|row| row["validity"] == "illegal");
        for key in ["game", "move", "index", "player"] {
            assert_eq!(checked["files"][0]["findings"][0][key], illegal.unwrap()[key], "seed {seed}, {key}");
        }
    }
}
