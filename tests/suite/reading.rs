//! Ways of writing and saving a record that the fixtures do not show.

use crate::support::generate::generate;
use crate::support::{bgtool, checked, findings, fixture, found, games, root};

const HEAD: &str = "5 point match\n\n Game 1\n Alice : 0                       Bruno : 0\n";
const ROW: &str = "  1) 31: 8/5 6/5                 42: 8/4 6/4\n";
const WINS: &str = "      Wins 1 point\n";

fn collapsed(text: &str) -> String {
    text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n").collect()
}

#[test]
fn every_way_of_saving_gives_the_same_games() {
    for seed in 0..25 {
        let text = generate(seed, 5).text();
        let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        // Quoting also keeps every row from the reader's short cut, so this compares that with the full grammar.
        let variants = [
            text.lines().map(|line| format!("> > {line}\r\n")).collect::<String>().into_bytes(),
            text.replace('\n', "\r").replace(' ', "\u{a0}").to_uppercase().into(),
            text.lines().map(|line| line.trim_start().to_owned() + "\n").collect::<String>().into(),
            collapsed(&text).into(),
            wide,
        ];
        for (index, variant) in variants.iter().enumerate() {
            let problems = found(variant);
            let mut read = games(variant);
            let mut expected = games(&text);
            // Without columns, nothing may show who resigned the last game. Its last two lines say so.
            if matches!(index, 2 | 3) && matches!(&problems[..], [only] if only.ends_with("unclear-winner")) {
                read.truncate(read.len() - 2);
                expected.truncate(expected.len() - 2);
            } else {
                assert_eq!(problems, [""; 0], "{seed}, {index}");
            }
            assert_eq!(read, expected, "{seed}, {index}");
        }
    }
}

/// The SGF is the `.mat` as GNU Backgammon saves it. The XG file is built from the published layout.
#[test]
fn one_match_in_three_formats_has_the_same_games() {
    let [mat, sgf, xg] = ["mat", "sgf", "xg"].map(|extension| {
        std::fs::read(root().join("fixtures/twins/match").with_extension(extension)).unwrap()
    });
    assert_eq!([found(&mat), found(&sgf), found(&xg)], [[""; 0]; 3]);
    assert_eq!([games(sgf), games(xg)], [games(&mat), games(&mat)]);
}

#[test]
fn a_winner_that_lost_columns_hide_is_said_to_be_unclear() {
    assert_eq!(found(collapsed(&[HEAD, ROW, WINS].concat())), ["6 unclear-winner"]);
}

#[test]
fn joined_files_keep_their_own_tags_lines_and_encodings() {
    let second = [
        &b"; [Event \"Final\"]\r\n\r\n"[..],
        &HEAD.replace("Alice", "J\0rg").into_bytes(),
        b"  1) 31: 8/5\r\n",
    ]
    .concat();
    let second: Vec<u8> = second.into_iter().map(|byte| if byte == 0 { 0xf6 } else { byte }).collect();
    let joined = [[HEAD, ROW, WINS].concat().into_bytes(), second].concat();
    let matches = &bgtool(&["summary", "--json"], &joined).json()["matches"];
    assert_eq!(
        (matches[0]["tags"]["Event"].as_str(), matches[1]["tags"]["Event"].as_str()),
        (None, Some("Final"))
    );
    assert_eq!(matches[1]["players"][0], "Jörg");
    let finding = &bgtool(&["check", "--json"], &joined).json()["files"][0]["findings"][0];
    assert_eq!((&finding["match"], &finding["line"]), (&2.into(), &13.into()));
}

#[test]
fn many_matches_are_cut_alike_on_any_number_of_threads() {
    let text: String = (0..60)
        .map(|seed| generate(seed, 3).text().replace('\n', if seed % 2 == 0 { "\n" } else { "\r\n" }))
        .collect();
    let [one, four] = ["1", "4"].map(|jobs| bgtool(&["positions", "--format", "csv", "--jobs", jobs], &text));
    assert!(one.status == 0 && one.out == four.out);
    let plays: usize = (0..60).map(|seed| generate(seed, 3).plays()).sum();
    let totals = &bgtool(&["check", "--json"], &text).json()["totals"];
    assert_eq!((&totals["matches"], &totals["plays"]), (&60.into(), &plays.into()));
}

#[test]
fn text_that_looks_like_play_is_never_skipped_in_silence() {
    assert_eq!(
        found(
            [HEAD, ROW, "He thought a while.\n", "  2)  Doubles => 2                Drops\n", WINS].concat()
        ),
        ["6 syntax"]
    );
    assert_eq!(
        found([HEAD, ROW, WINS, "I liked 61: 13/7 8/7 better.\nSee you on 12/3/2024 at 19:30.\n"].concat()),
        ["7 stray-text"]
    );
    assert_eq!(found([HEAD, ROW, WINS, "  2) 61: 13/7 8/7\n"].concat()), ["7 play-after-end"]);
    assert_eq!(found([HEAD, ROW, "\x1b[1m Wins 1 point\n"].concat()), ["6 syntax", "6 unfinished"]);
}

#[test]
fn mistyped_results_and_headers_are_errors() {
    let dropped = [HEAD, ROW, "  2)  Doubles => 2                Drops\n"].concat();
    for result in ["Wins 7x points", "Wims 1 point", "Wins 99999999999 points"] {
        assert_eq!(found(format!("{dropped}      {result}\n")), ["7 syntax"], "{result}");
    }
    for header in ["Mtach: 5", "Match 5", "Whte: Al", "Match: five", "Position: XGID=junk"] {
        let text = format!("{header}\nW 31: 8/5 6/5\nB resigns\n");
        assert_eq!(found(&text), ["1 syntax"], "{header}");
    }
    assert_eq!(found("White: Alice\nAlcie 31: 8/5 6/5\nBlack 42: 8/4 6/4\nAlice resigns\n"), ["2 syntax"]);
    assert_eq!(
        found([HEAD, "  1) 31: 8/5 6/5 ; good          42: 8/4 6/4\n", WINS].concat()),
        ["5 stray-text"]
    );
    assert_eq!(found([HEAD, ROW, "  2)  Resigns\n", WINS].concat()), ["7 wrong-winner"]);
}

#[test]
fn missing_dice_are_those_that_the_steps_spell_out() {
    let text = "White 43: 13/9 24/21\nBlack 65: 24/13\nWhite 13/7 9/8\nBlack resigns\n";
    assert_eq!(findings(text)[0].message, "the play has no dice; it is legal with 61");
}

#[test]
fn a_file_cut_anywhere_in_a_game_never_passes_without_a_word() {
    let text = fixture("match.mat");
    let first_row = text.find("  1)").unwrap();
    let first_ending = text.find("Doubles").unwrap();
    (first_row..first_ending).for_each(|end| assert!(!found(&text[..end]).is_empty(), "cut at {end}"));
}

#[test]
fn the_quirks_of_transcribers_are_read() {
    assert_eq!(found([HEAD, "  1) 31: 31: 8/5 6/5             42: 8/4 6/4\n", WINS].concat()), ["5 syntax"]);
    assert_eq!(
        found([HEAD, "  1) 31: 8/5 6/5                 8/4 6/4\n", WINS].concat()),
        ["5 missing-roll"]
    );
    assert_eq!(found([HEAD, "  1) Someone Else : 0            42: 8/4 6/4\n", WINS].concat()), [""; 0]);
    assert_eq!(found([HEAD, ROW, WINS, WINS].concat()), [""; 0]);
    assert_eq!(found([HEAD, ROW, "  2) 00:                          Wins 1 point\n"].concat()), [""; 0]);
}

#[test]
fn a_result_in_the_wrong_column_is_one_error() {
    let next = " Game 2\n Alice : 0                       Bruno : 1\n";
    assert_eq!(found([HEAD, ROW, WINS, next, ROW, WINS].concat()), ["6 wrong-winner"]);
}

#[test]
fn a_game_with_the_players_the_other_way_round_follows_the_names() {
    let next = " Game 2\n Bruno : 0                       Alice : 1\n";
    assert_eq!(
        checked([HEAD, ROW, WINS, next, ROW, WINS].concat(), |checked| (
            checked.is_valid(),
            checked.summary().score
        )),
        (true, [1, 1])
    );
}

#[test]
fn automatic_doubles_are_allowed_only_where_no_tag_states_the_rules() {
    let session = [
        &HEAD.replace("5 point", "0 point"),
        ROW,
        "  2)  Doubles => 4                Drops\n      Wins 2 points\n",
    ]
    .concat();
    assert_eq!(found(&session), [""; 0]);
    assert_eq!(found(format!("; [Jacoby \"Off\"]\n{session}")), ["7 cube-value"]);
}

#[test]
fn plain_labels_may_be_names_letters_or_italian() {
    let expected = games("White 31: 8/5 6/5\nBlack 42: 8/4 6/4\nWhite resigns\n");
    for text in [
        "white: Ann Lee\nblack: Bo\nANN LEE 3-1 8-5 6-5 ; best\nBo: 42 8/4, 6/4\nAnn Lee resigns\n",
        "B 31: 8/5 6/5\nN 42: 8/4 6/4\nB resigns\n",
        "1. W 31: 8/5 6/5\n2. B 42: 8/4 6/4\n3. resigns\n",
    ] {
        assert_eq!(games(text), expected, "{text}");
    }
}

#[test]
fn a_folder_is_walked_in_order_and_foreign_text_is_skipped() {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in [
        ("b.MAT", &*fixture("match.mat")),
        ("a.txt", "Bring the clock."),
        ("c.json", "{\"a\": 1}"),
        ("d.png", ""),
    ] {
        std::fs::write(folder.path().join(name), content).unwrap();
    }
    let run = bgtool(&["check", "--json", folder.path().to_str().unwrap(), "missing.mat"], "");
    let statuses: Vec<String> = run.json()["files"]
        .as_array()
        .unwrap()
        .iter()
        .map(|file| file["status"].as_str().unwrap().into())
        .collect();
    assert_eq!(
        (run.status, statuses),
        (2, ["skipped", "valid", "skipped", "unreadable"].map(String::from).into())
    );
    assert_eq!(run.err, "bgtool: missing.mat: no such file or folder\n");
    assert_eq!(bgtool(&["check", "--strict", folder.path().to_str().unwrap()], "").status, 1);
}

#[test]
fn names_that_no_header_declares_are_given_as_the_cause() {
    let run = bgtool(&["check"], "Match: 5\nAlice 31: 8/5 6/5\nBruno 64: 24/18 13/9\nAlice resigns\n");
    assert_eq!(run.status, 2);
    assert!(
        run.err.contains("the play on line 2 follows no known label; names need `White: NAME`"),
        "{run:?}"
    );
}
