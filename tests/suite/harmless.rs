//! Ordinary commands neither lose data nor give a wrong answer in silence.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::generate::generate;
use crate::support::{bgtool, found, text};

/// A game up to a double that waits for its answer.
const SHEET: &str = "Match: 5\nWhite 31: 8/5 6/5\nBlack 62: 24/18 13/11\nWhite 64: 24/14*\nBlack 52: bar/18\n\
    White 42: 8/4 6/4\nBlack 31: 8/5 6/5\nWhite 65: 24/13\nBlack 42: 13/11 13/9\nWhite doubles\n";

fn match_of(seed: u64, white: &str, black: &str) -> String {
    generate(seed, 1).text().replace("Alice", white).replace("Bruno", black)
}

fn each_match(path: &Path, key: &str) -> Value {
    let summary = bgtool(&["summary", "--json", text(path)], "").json();
    summary["matches"].as_array().unwrap().iter().map(|each| each[key].clone()).collect()
}

#[test]
fn a_convert_that_fails_leaves_its_output_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let season = folder.path().join("season.mat");
    fs::write(&season, "the whole season").unwrap();
    let run = bgtool(&["convert", "fixtures/match.mat", "mistyped.mat", "-o", text(&season)], "");
    assert_eq!(run.status, 2);
    assert!(run.err.contains("left as it was") && !run.err.contains("written"), "{run:?}");
    assert_eq!(fs::read_to_string(season).unwrap(), "the whole season");
}

#[test]
fn convert_does_not_read_its_own_output_in_a_folder() {
    for (option, name) in [("-o", "all.sgf"), ("--split", "out"), ("--split", "")] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.mat"), generate(1, 1).text()).unwrap();
        fs::write(folder.path().join("b.mat"), generate(2, 1).text()).unwrap();
        for _ in 0..2 {
            let output = folder.path().join(name);
            assert_eq!(
                bgtool(&["convert", text(folder.path()), "--to", "sgf", option, text(&output)], "").status,
                0
            );
        }
        assert_eq!(each_match(folder.path(), "length"), json!([1, 1, 1, 1]), "{option} {name}");
    }
}

#[test]
fn split_knows_an_old_match_that_now_follows_a_new_one_of_the_same_day() {
    let folder = tempfile::tempdir().unwrap();
    let split =
        |record: String| bgtool(&["convert", "--to", "mat", "--split", text(folder.path())], record).err;
    split(generate(1, 1).text());
    let again = split(generate(2, 1).text() + &generate(1, 1).text());
    assert!(again.contains("1 match written, 1 match already in the folder"), "{again}");
}

#[test]
fn records_that_end_differently_are_no_duplicates() {
    let endings = ["", "Black drops\n", "Black takes\nBlack resigns gammon\n", "Black drops\n"];
    let run =
        bgtool(&["convert", "--unique", "--to", "plain"], endings.map(|end| [SHEET, end].concat()).concat());
    assert!(
        run.err.contains(", match 4: left out; the same games as ") && run.err.contains(", match 2\n"),
        "{run:?}"
    );
    let summary = bgtool(&["summary", "--json"], run.out).json();
    let scores: Value =
        summary["matches"].as_array().unwrap().iter().map(|each| each["score"][0].clone()).collect();
    assert_eq!(scores, json!([0, 1, 4]));
}

#[test]
fn a_second_anonymized_split_gives_no_stand_in_to_another_person() {
    let folder = tempfile::tempdir().unwrap();
    let input = folder.path().join("in.mat");
    let published = folder.path().join("published");
    let publish = |record: String| {
        fs::write(&input, record).unwrap();
        bgtool(&["convert", text(&input), "--anonymize", "--to", "mat", "--split", text(&published)], "");
    };
    publish(match_of(1, "Alice", "Bruno"));
    publish(match_of(2, "Chiara", "Bruno") + &match_of(1, "Alice", "Bruno"));
    publish(match_of(3, "Dmitri", "Elena"));
    let expected = json!([["Player1", "Player2"], ["Player3", "Player2"], ["Player4", "Player5"]]);
    assert_eq!(each_match(&published, "players"), expected);
}

#[test]
fn no_name_survives_inside_the_tag_of_a_rule() {
    for key in ["Crawford", "Jacoby", "Beaver", "CubeLimit", "PointLimit", "AutoDoubles"] {
        let record = format!("; [{key} \"On - says Rossi\"]\n{}", generate(1, 1).text());
        let written = bgtool(&["convert", "--anonymize", "--to", "mat"], record).out;
        assert!(written.contains("Player1") && !written.contains("Rossi"), "{written}");
    }
}

#[cfg(unix)]
#[test]
fn a_write_in_place_keeps_the_other_names_and_the_owner_of_a_file() {
    use std::os::unix::fs::{MetadataExt, chown};

    let folder = tempfile::tempdir().unwrap();
    let [linked, other_name, owned] = ["a.txt", "b.txt", "c.txt"].map(|name| folder.path().join(name));
    for path in [&linked, &owned] {
        fs::write(path, "white   3-1   8/5   6/5\n").unwrap();
    }
    fs::hard_link(&linked, &other_name).unwrap();
    // Only root can give a file away. For anybody else the owner is their own, and must stay so too.
    let _ = chown(&owned, Some(4242), Some(4242));
    let owner = |path: &Path| fs::metadata(path).map(|file| [file.uid(), file.gid()]).unwrap();
    let before = owner(&owned);

    bgtool(&["fmt", "--in-place", text(&linked), text(&owned)], "");
    for path in [&linked, &other_name, &owned] {
        assert_eq!(fs::read_to_string(path).unwrap(), "White 31: 8/5 6/5\n");
    }
    assert_eq!(owner(&owned), before);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

fn differences(first: &str, second: &str) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("first");
    fs::write(&path, first).unwrap();
    bgtool(&["diff", "--json", text(&path), "-"], second).json()["differences"].as_array().unwrap().clone()
}

#[test]
fn the_same_plays_in_another_variant_are_other_games() {
    let plays = "White 31: 8/5 6/5\nBlack 62: 24/18 13/11\n";
    let [only] = &differences(plays, &format!("Variant: nackgammon\n{plays}"))[..] else { panic!("not one") };
    assert_eq!([&only["a"]["text"], &only["b"]["text"]], ["backgammon", "Nackgammon"]);
}

#[test]
fn diff_pairs_matches_by_their_games() {
    let [one, two, three] = [1, 2, 3].map(|seed| generate(seed, 1).text());
    assert!(differences(&[&*one, &two, &three].concat(), &[&*three, &one, &two].concat()).is_empty());

    let cut = |record: &str| record.trim_end().rsplit_once('\n').unwrap().0.to_owned() + "\n";
    let first = [&*one, &two, &three].concat();
    let moved_and_changed = differences(&first, &[cut(&cut(&three)), cut(&cut(&one))].concat());
    let in_order = differences(&first, &[cut(&cut(&one)), two, cut(&cut(&three))].concat());
    assert_eq!(moved_and_changed.len(), in_order.len() + 1, "only the missing match is a further difference");
}

#[test]
fn an_alias_that_names_nobody_is_mentioned() {
    for command in ["stats", "summary", "positions"] {
        let run = bgtool(&[command, "fixtures/match.mat", "--alias", "Alicia=Al", "--alias", "bruno=B"], "");
        assert_eq!(run.err, "bgtool: --alias Alicia=Al: nobody is called Alicia\n");
    }
}

#[test]
fn play_after_the_result_is_one_error_where_the_board_is_unknown() {
    let record = "5 point match\nGame 1\nAlice : 0                        Bruno : 0\n  \
        1) 31: 8/5 6/5                 64: 24/18 18/14\n  2) 42: illegal 9/3             61: 13/7 8/7\n      \
        Wins 1 point\n  3) 65: 24/18 18/13              Doubles => 2\n  4)  Drops\n";
    assert_eq!(found(record), ["5 recorded-illegal-play", "7 play-after-end"]);
}

#[test]
fn moves_takes_a_double_that_waits_and_refuses_a_finished_game() {
    let plays =
        bgtool(&["moves", "--json", "XGID=-b----E-C---eE---c-e----B-:0:0:1:D:0:0:0:0:10", "31"], "").json();
    assert!(plays["plays"][0]["after"]["xgid"].as_str().unwrap().contains(":1:-1:-1:00:"));
    let run = bgtool(&["moves", "XGID=------------------------a-:0:0:-1:00:0:0:0:0:10", "31"], "");
    assert!(run.status == 2 && run.err.contains("the game is over"), "{run:?}");
}
