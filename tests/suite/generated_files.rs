//! The man pages, completions and JSON Schemas are what the program prints. `SNAPSHOTS=overwrite` renews them.

use serde_json::Value;
use snapbox::{Data, assert_data_eq};

use crate::support::{bgtool, fixture, root};

const DOCUMENTS: [&str; 13] = [
    "check",
    "positions",
    "summary",
    "show",
    "moves",
    "fix",
    "diff",
    "stats",
    "rules",
    "record",
    "analyze",
    "ranking",
    "hint",
];

fn assert_current(path: &str, args: &[&str]) {
    assert_data_eq!(
        bgtool(args, "").out,
        Data::read_from(&root().join(path), Some(snapbox::data::DataFormat::Text)).raw()
    );
}

fn commands() -> Vec<String> {
    let help = bgtool(&["--help"], "").out;
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.starts_with("  help"));
    listed.map(|line| line.split_whitespace().next().unwrap().into()).collect()
}

#[test]
fn man_pages_are_current() {
    assert_current("man/bgtool.1", &["man"]);
    commands()
        .iter()
        .for_each(|command| assert_current(&format!("man/bgtool-{command}.1"), &["man", command]));
    assert_eq!(std::fs::read_dir(root().join("man")).unwrap().count(), commands().len() + 1);
}

#[test]
fn completions_are_current() {
    for (shell, name) in [
        ("bash", "bgtool.bash"),
        ("zsh", "_bgtool"),
        ("fish", "bgtool.fish"),
        ("powershell", "_bgtool.ps1"),
        ("elvish", "bgtool.elv"),
    ] {
        assert_current(&format!("completions/{name}"), &["completions", shell]);
    }
}

#[test]
fn every_help_has_examples() {
    commands().iter().for_each(|command| {
        assert!(bgtool(&[command, "--help"], "").out.contains("Examples:\n  bgtool "), "{command}")
    });
}

#[test]
fn schemas_are_current() {
    DOCUMENTS.iter().for_each(|name| assert_current(&format!("docs/schemas/{name}.json"), &["schema", name]));
}

#[test]
fn real_output_fits_its_schema() {
    let runs: [&[&str]; 13] = [
        &["check", "--json", "fixtures"],
        &[
            "positions",
            "--json",
            "--facts",
            "fixtures/rules/missing-play.mat",
            "fixtures/rules/bear-off-die.txt",
        ],
        &["summary", "--json", "fixtures"],
        &["show", "--json", "fixtures/game.txt"],
        &["moves", "--json", "start", "31", "8/5* 6/5"],
        &["fix", "--json", "fixtures/rules/two-findings-in-one-game.mat"],
        &["diff", "--json", "fixtures/game.txt", "fixtures/saved/two-matches.mat"],
        &["stats", "--json", "--player", "Alice", "fixtures"],
        &["rules", "--json"],
        &["convert", "--to", "json", "fixtures/dialects/snowie-illegal-play-on-the-left.mat"],
        &[
            "analyze",
            "--json",
            "--level",
            "quick",
            "--player",
            "Alice",
            "fixtures/match.mat",
            "fixtures/faulty.mat",
        ],
        &["analyze", "--json", "--level", "quick", "--ranking", "fixtures/season"],
        &["hint", "--json", "--level", "quick", "start"],
    ];
    let hand_written = ("record", serde_json::from_str(&fixture("record.json")).unwrap());
    for (name, mut document) in
        DOCUMENTS.into_iter().zip(runs.map(|args| bgtool(args, "").json())).chain([hand_written])
    {
        let validator = jsonschema::validator_for(&bgtool(&["schema", name], "").json()).unwrap();
        assert_eq!(validator.validate(&document).map_err(|error| error.to_string()), Ok(()), "{name}");
        document["schema"] = Value::Null;
        assert!(!validator.is_valid(&document), "{name}");
    }
}
