//! What a released version wrote still opens, with the same meaning.

use std::fmt::Write;

use serde_json::Value;

use crate::support::{bgtool, fixture};

/// The list holds a digest of the actions and results that the release itself reports for each file.
#[test]
fn files_written_by_376542e_hold_the_same_matches() {
    let list = fixture("released/376542e.sha1");
    assert_eq!(list.lines().count(), 49);
    for (digest, file) in list.lines().map(|line| line.split_once("  ").unwrap()) {
        let path = format!("fixtures/released/376542e/{file}");
        let mut meaning = String::new();
        let mut add = |command: &str, list: &str, pointers: &[&str]| {
            for item in bgtool(&[command, "--json", &path], "").json()[list].as_array().unwrap() {
                for pointer in pointers {
                    writeln!(meaning, "{}", item.pointer(pointer).unwrap_or(&Value::Null)).unwrap();
                }
            }
        };
        add(
            "positions",
            "positions",
            &["/player", "/action", "/dice", "/play", "/validity", "/after/gnubg_id"],
        );
        add("summary", "matches", &["/status", "/players", "/length", "/score", "/tags"]);
        assert_eq!(sha1_smol::Sha1::from(meaning).digest().to_string(), digest, "{file}");
    }
}
