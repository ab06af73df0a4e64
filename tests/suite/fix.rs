//! `fix` mends what is clear, and leaves every other byte alone.

use std::fs;

use fastrand::Rng;

use crate::support::generate::generate;
use crate::support::plant::{Slip, plant};
use crate::support::{bgtool, fixture, games, text};

fn fixed(input: impl AsRef<[u8]>) -> Vec<u8> {
    bgtool(&["fix", "-", "-o", "-"], input).bytes
}

fn fixed_text(input: &str) -> String {
    String::from_utf8(fixed(input)).unwrap()
}

#[test]
fn planted_slips_are_mended_or_left_but_not_invented() {
    let mut rng = Rng::with_seed(3);
    let mut restored = 0;
    for (seed, slip) in (0..45).zip([Slip::Die, Slip::Point, Slip::Step].into_iter().cycle()) {
        let original = generate(seed, 1);
        let planted = plant(&original, slip, &mut rng);
        let result = fixed_text(&planted.text);
        if result != planted.text {
            assert_eq!(games(&result), games(original.text()), "seed {seed}");
            assert_eq!(result.lines().zip(planted.text.lines()).filter(|(new, old)| new != old).count(), 1);
            restored += 1;
        }
    }
    assert!(restored >= 36, "{restored}");
}

#[test]
fn encoding_line_ends_and_comments_stay_byte_for_byte() {
    let with = |name: &str| {
        fixture(name).replace("Alice", "山田 Zoë").replace('\n', " ; é\r\n").replace("\"] ; é", "\"]")
    };
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| encoding_rs::WINDOWS_1252.encode(&text.replace("山田", "Œ")).0.into(),
        |text| encoding_rs::SHIFT_JIS.encode(&text.replace(['é', 'ë'], "花")).0.into(),
    ];
    for encode in encodings {
        assert_eq!(fixed(encode(&with("faulty.mat"))), encode(&with("match.mat")));
    }
}

#[test]
fn each_kind_of_slip_has_its_repair() {
    let original = generate(5, 1).text();
    let row = original.lines().find(|line| line.starts_with("  6)")).unwrap();
    let left = row[5..33].trim();
    let right = &row[33..];
    let mirrored: Vec<String> =
        right[4..].split([' ', '/']).map(|point| (25 - point.parse::<u8>().unwrap()).to_string()).collect();
    let mirrored = mirrored.chunks(2).map(|step| step.join("/")).collect::<Vec<_>>().join(" ");
    for faulty_row in [
        format!("{}{mirrored}", &row[..37]),
        format!("{row} {}", right.split(' ').next_back().unwrap()),
        format!("  6) {right:<28}{left}"),
        format!("{row}\n{row}"),
        format!("{}{}", &row[..37], right),
    ] {
        assert_eq!(fixed_text(&original.replace(row, &faulty_row)), original, "{faulty_row}");
    }
}

#[test]
fn a_good_looking_play_is_not_made_up_where_many_fit() {
    for text in ["W 31: 8/5\nB resigns\n", "W 31: 8/5 6/5\nB 42: 8/4\nW 61: 13/7 8/7\nB resigns\n"] {
        assert_eq!(fixed_text(text), text);
    }
}

#[test]
fn a_repair_follows_the_dice_and_the_files_style() {
    let original = fixture("match.mat");
    assert_eq!(fixed_text(&original.replace("61: 13/7 9/8", "61: 13/7 9/7")), original);
    assert_eq!(fixed_text(&fixture("faulty.mat").replace('/', "-")), original.replace('/', "-"));
}

#[test]
fn results_and_scores_are_mended() {
    for name in ["wrong-winner.mat", "wrong-points-drop-pays-double.mat", "wrong-score.mat", "cube-value.mat"]
    {
        assert_eq!(bgtool(&["check"], fixed(fixture(&format!("rules/{name}")))).status, 0, "{name}");
    }
}

#[test]
fn a_tie_is_listed_and_left_until_someone_chooses() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    let tie = "White 31: 8/5 6/5\nBlack 62: 24/18\nWhite resigns\n";
    fs::write(&path, tie).unwrap();
    let run = bgtool(&["fix", text(&path), "--in-place"], "");
    assert!(run.status == 1 && run.out.is_empty() && run.err.contains("  2. if the play was"), "{run:?}");
    assert_eq!(fs::read_to_string(&path).unwrap(), tie);

    let run = bgtool(&["fix", text(&path), "--in-place", "--interactive"], "9\n1\n");
    assert!(run.status == 0 && run.err.contains("|BAR|"), "{run:?}");
    assert_eq!(bgtool(&["check", text(&path)], "").status, 0);
}

#[test]
fn nothing_is_written_unasked_and_no_backup_is_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("match.mat");
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(&path, fixture("faulty.mat")).unwrap();
    fs::write(folder.path().join("match.mat.bak"), "older").unwrap();
    assert_eq!((bgtool(&["fix", text(&path)], "").status, read("match.mat")), (1, fixture("faulty.mat")));
    assert_eq!(bgtool(&["fix", text(&path), "--in-place"], "").status, 0);
    assert_eq!(
        [read("match.mat"), read("match.mat.bak"), read("match.mat.bak.1")],
        [fixture("match.mat"), "older".into(), fixture("faulty.mat")]
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn sgf_is_mended_in_its_own_notation() {
    let faulty =
        bgtool(&["convert", "fixtures/rules/one-finding-mistyped-dice.mat", "--to", "sgf", "--force"], "")
            .bytes;
    assert_eq!(bgtool(&["check"], fixed(faulty)).status, 0);
}

#[test]
fn a_game_that_is_legal_in_another_variant_is_told_so_and_left_alone() {
    for (name, variant) in [("nackgammon.txt", "Nackgammon"), ("hypergammon.txt", "Hypergammon")] {
        let tagged = fixture(&format!("dialects/{name}"));
        let untagged: String =
            tagged.split_inclusive('\n').filter(|line| !line.contains("Variation")).collect();
        assert!(bgtool(&["check"], &untagged).out.contains(&format!("help: if this is {variant},")));
        assert_eq!(fixed_text(&untagged), untagged);
    }
}

#[test]
fn no_repair_leaves_its_action_with_another_error() {
    let against_the_throw = "Opening: 4-6\nBlack 23: 8/3 6/3\nWhite 32: 13/8\n";
    let two_doublets = " Game 1\n  1) 22: 8/6 8/6 6/4 6/4         22: 13/11 13/11 6/4 6/4\n";
    for text in [against_the_throw, two_doublets] {
        assert_eq!(fixed_text(text), text);
    }
}

#[test]
fn a_mistyped_or_shortened_name_is_one_error_and_is_mended() {
    let sheet = "White: Alice\nBlack: Bruno Neri\nMatch: 5\nAlice 31: 8/5 6/5\nBruno Neri 62: 24/18 13/11\nAlice 64: 24/14*\n";
    let first_name = sheet.replace("Neri 62", "62");
    assert_eq!(fixed_text(&first_name), sheet);
    let sheet = sheet.replace(" Neri", "");
    let mistyped = sheet.replace("Bruno 62", "Burno 62");
    assert_eq!(bgtool(&["check", "--json"], &mistyped).json()["totals"]["errors"], 1);
    assert_eq!(fixed_text(&mistyped), sheet);
}

#[test]
fn no_cell_is_dropped_where_notes_count_the_cells() {
    let mat = bgtool(&["convert", "fixtures/dialects/closed-board-empty-cells.mat", "--to", "mat"], "").out;
    let row = mat.lines().find(|line| line.starts_with(" 12)")).unwrap();
    let repeated = mat.replace(row, &format!("{row}\n{row}"));
    assert_eq!(fixed_text(&repeated), repeated);
}

#[test]
fn a_play_marked_as_illegal_keeps_its_column_and_its_mark() {
    let text = " Game 1\n  1) 62: 25/23 24/18             43: Illegal play 6/2 18/15\n";
    assert!(fixed_text(text).contains("43: Illegal play 6/2 18/15"));
}

#[test]
fn a_lost_turn_is_put_in_words_if_more_follows_on_its_line() {
    let text = "Position: XGID=-a-aB-CBD---dC---badb----A:0:0:1:00:0:0:0:0:10\nBlack 65: bar/19 D/T\nBlack resigns\n";
    let report = bgtool(&["check", "--json"], text).json();
    let suggestions = report["files"][0]["findings"][0]["suggestions"].as_array().unwrap();
    assert!(
        suggestions
            .iter()
            .any(|it| it["edits"][0]["new"].as_str().is_some_and(|new| new.ends_with("no move")))
    );
}

#[test]
fn an_illegible_play_is_restored_where_the_rest_of_the_game_tells_it() {
    let original = fixture("match.mat");
    assert_eq!(games(fixed_text(&original.replace("53: 13/10 13/8", "53: ???       "))), games(&original));
}

#[test]
fn slips_that_leave_little_trace_never_give_another_game() {
    let mut rng = Rng::with_seed(18);
    let kinds = [Slip::DieAndPoint, Slip::CopiedMoves, Slip::LostRow];
    for (seed, slip) in (0..30).zip(kinds.into_iter().cycle()) {
        let original = generate(seed, 1);
        let planted = plant(&original, slip, &mut rng);
        let result = fixed_text(&planted.text);
        assert!(result == planted.text || games(&result) == games(original.text()), "seed {seed}");
    }
}

#[test]
fn a_lost_first_reply_does_not_exchange_the_players() {
    for seed in 0..6 {
        let mut lossy = generate(seed, 1);
        lossy.games[0].cells.remove(1);
        assert_eq!(fixed_text(&lossy.text()), lossy.text(), "seed {seed}");
    }
}

#[test]
fn a_restored_step_keeps_its_hit_when_the_checker_goes_on() {
    let typed = "White 65: 24/13\nBlack 63: 24/15\nWhite 64: 24/14\nBlack 32: 99999 11/8\nWhite 31: bar/21\n";
    assert_eq!(fixed_text(typed), typed.replace("99999 11/8", "13/11/8"));
}

#[test]
fn a_stray_colon_goes_with_the_garbled_play_after_it() {
    let start = "White 64: 24/14\nBlack 21: 13/11*/10\n";
    for label in ["", "White: "] {
        let typed = format!("{start}{label}: 54: oops 24/20\nBlack 52: 24/22 13/8\n");
        assert_eq!(fixed_text(&typed), typed.replace(": 54: oops", "54: bar/20"));
    }
}

#[test]
fn a_repaired_cell_is_parted_from_one_that_ran_into_it() {
    let mat =
        |cells: &str| format!("1 point match\n Game 1\n Al : 0    Bo : 0\n 1) {cells}\n 2) 21: 5/4 5/3\n");
    assert_eq!(fixed_text(&mat("31: 8/5 6/bar64: 24/18 13/9")), mat("31: 8/5 6/5 64: 24/18 13/9"));
}

#[test]
fn repaired_dice_are_parted_from_the_move_number() {
    let game = |third: &str| {
        format!("1. 31: 8/5 6/5\n2. 42: 8/4 6/4\n{third}\n4. 53: 8/3 6/3\n5. 21: 13/11 24/23\n")
    };
    assert_eq!(fixed_text(&game("3.x1: 13/7 8/7")), game("3. 61: 13/7 8/7"));
}

#[test]
fn repairs_do_not_turn_every_action_into_a_header() {
    let typed = "White: Ines\nQBlack: Black:\nQBlack: Black:\n";
    let fixed = bgtool(&["fix", "-", "-o", "-"], typed);
    assert_eq!(fixed.out, typed);
}
