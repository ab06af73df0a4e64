//! The small records in `fixtures/`, against answers computed independently of bgtool.

use serde_json::Value;

use crate::support::{bgtool, root};

fn cases() -> Vec<(String, Value)> {
    let case = |line: &str| serde_json::from_str::<Value>(line).unwrap();
    include_str!("cases.jsonl")
        .lines()
        .map(case)
        .map(|case| (format!("fixtures/{}", case["file"].as_str().unwrap()), case))
        .collect()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn is_like(finding: &Value, wanted: &Value) -> bool {
    list(&wanted["rules"]).contains(&finding["rule"])
        && (wanted["line"].is_null() || wanted["line"] == finding["line"])
}

#[test]
fn each_case_has_its_status_and_exactly_its_errors() {
    for (path, case) in cases() {
        let run = bgtool(&["check", "--json", "-"], std::fs::read(root().join(&path)).unwrap());
        let report = &run.json()["files"][0];
        assert_eq!(report["status"], case["status"], "{path}");
        assert_eq!(["valid", "invalid", "unreadable"][run.status as usize], case["status"], "{path}");
        let errors: Vec<&Value> =
            list(&report["findings"]).iter().filter(|finding| finding["severity"] == "error").collect();
        assert_eq!(errors.len(), list(&case["errors"]).len(), "{path}");
        assert!(
            errors.iter().zip(list(&case["errors"])).all(|(found, wanted)| is_like(found, wanted)),
            "{path}"
        );
        for wanted in list(&case["warnings"]) {
            assert!(list(&report["findings"]).iter().any(|found| is_like(found, wanted)), "{path}");
        }
    }
}

/// A game's digest is the start of the SHA-1 of the Position IDs before its plays, joined by spaces.
#[test]
fn each_valid_case_has_its_players_results_and_positions() {
    for (path, case) in cases().into_iter().filter(|(_, case)| case["games"].is_array()) {
        let [summary, positions] =
            ["summary", "positions"].map(|command| bgtool(&[command, "--json", &path], "").json());
        assert_eq!(summary["matches"][0]["players"], case["players"], "{path}");
        let games = list(&summary["matches"])
            .iter()
            .flat_map(|played| list(&played["games"]).iter().map(move |game| (&played["match"], game)));
        let games: Vec<_> = games.collect();
        assert_eq!(games.len(), list(&case["games"]).len(), "{path}");
        for ((number, game), wanted) in games.into_iter().zip(list(&case["games"])) {
            let is_play = |row: &&Value| {
                row["match"] == *number
                    && row["game"] == game["number"]
                    && row["play"].as_str().is_some_and(|play| !play.is_empty())
            };
            let ids: Vec<&str> = list(&positions["positions"])
                .iter()
                .filter(is_play)
                .map(|row| &row["before"]["gnubg_id"].as_str().unwrap()[..14])
                .collect();
            let mut game = game.clone();
            game["digest"] = sha1_smol::Sha1::from(ids.join(" ")).digest().to_string()[..12].into();
            wanted
                .as_object()
                .unwrap()
                .iter()
                .for_each(|(key, value)| assert_eq!(game[key], *value, "{path}: {key}"));
        }
    }
}

#[test]
fn every_rule_is_broken_by_its_own_example() {
    for rule in bgtool::Rule::ALL {
        assert!(
            bgtool(&["rules", rule.name()], "").out.contains(&format!("{}[{rule}]: ", rule.severity())),
            "{rule}"
        );
    }
}

#[test]
fn rules_can_be_denied_ignored_or_taken_strictly() {
    let status = |options: &[&str], name: &str| {
        bgtool(&[&["check", &format!("fixtures/rules/{name}")], options].concat(), "").status
    };
    assert_eq!(status(&[], "hit-mark.mat"), 0);
    assert_eq!(status(&["--strict"], "hit-mark.mat"), 1);
    assert_eq!(status(&["--deny", "hit-mark"], "hit-mark.mat"), 1);
    assert_eq!(status(&["--strict", "--ignore", "unfinished,hit-mark"], "hit-mark.mat"), 0);
    assert_eq!(status(&["--strict"], "forfeit.txt"), 0);
    assert_eq!(status(&["--ignore", "unused-die"], "unused-die.mat"), 0);
    assert_eq!(status(&["--ignore", "no-such-rule"], "unused-die.mat"), 2);
    assert_eq!(bgtool(&["check", "--quiet", "fixtures/faulty.mat"], "").out, "");
}
