//! A line that may be play, a header or a second record is read or gets a finding. It never passes as a comment.

use bgtool::Rule;

use crate::support::{bgtool, checked, findings, fixture, found, games};

const GAME: &str = " Game 1\n Alice : 0                       Bruno : 0\n  1) 31: 8/5 6/5                 64: 24/18 13/9\n  2)  Doubles => 2                Drops\n      Wins 1 point\n";
const TYPED: &str = "White 31: 8/5 6/5\nBlack 64: 24/18 13/9\nWhite doubles\nBlack drops\n";
const CLEAN: [&str; 0] = [];

fn mat() -> String {
    format!("5 point match\n\n{GAME}")
}

fn second_game() -> String {
    GAME.replace("Game 1", "Game 2").replace("Alice : 0", "Alice : 1")
}

#[test]
fn every_usual_length_line_is_read_in_both_notations() {
    for line in [
        "7 pt match",
        "7pt. Match",
        "7-point match (final)",
        "7 point match - Alice v Bruno",
        "7-pointer",
        "Match length: 7",
        "Length: 7 points",
        "Match: 7",
        "Match to 7",
        "Match 7 points",
        "First to 7",
        "Partita: 7",
        "Partita a 7 punti",
    ] {
        for text in [GAME, TYPED].map(|game| format!("{line}\n{game}")) {
            assert_eq!(
                (found(&text), checked(&text, |checked| checked.summary().length)),
                (Vec::new(), 7),
                "{text}"
            );
        }
    }
}

#[test]
fn what_may_be_the_length_line_is_reported_unless_there_is_another() {
    for line in [
        "7 point matc",
        "7 pont match",
        "Seven point match",
        "Final, 7 points",
        "Matchlänge: 7",
        "| 7 point match |",
        "[Length \"7\"]",
    ] {
        for game in [GAME, TYPED] {
            assert_eq!(found(format!("{line}\n{game}")), ["1 stray-text"], "{line}");
        }
    }
    assert_eq!(found(format!("Final, 7 points\n{}", mat())), CLEAN);
    assert_eq!(found(format!("Round: 3\nClub match, 12/3/2024\n{GAME}")), CLEAN);
    assert_eq!(checked(mat().replace("\n\n", "\nMatch: 3\n"), |checked| checked.summary().length), 5);
}

#[test]
fn a_rule_that_is_set_in_vain_is_reported() {
    for line in [
        "; [Crawford \"Of\"]",
        "; [Crawfrd \"Off\"]",
        "; [Crawford Off]",
        "; [CubeLimit \"x\"]",
        "Crawford: off",
    ] {
        assert_eq!(found(format!("{line}\n{}", mat())), ["1 stray-text"], "{line}");
    }
    assert_eq!(found(format!("Scoe: 1-0\nJacoby on\n{TYPED}")), ["1 syntax", "2 syntax"]);
}

#[test]
fn a_first_or_last_line_that_may_be_play_is_reported() {
    let rest = "Bo 64: 24/18 13/9\nAl resigns\n";
    for line in ["Al 31P", "Al: 31 8/5 6/t", "White: 31P", "Al doubels", "Al opens with 31", "71: 8/5 6/5"] {
        assert_eq!(found(format!("White: Al\nBlack: Bo\n{line}\n{rest}"))[0], "3 syntax", "{line}");
    }
    assert_eq!(found(format!("4HPwATDg8+ABKA:URHgAEAAEAAE\n{TYPED}")), ["1 stray-text"]);
    assert_eq!(found(format!("White v Black, round 12\n{TYPED}")), CLEAN);
    assert_eq!(found(format!("71: 8/5 6/5\n{TYPED}")), ["1 stray-text"]);
    assert_eq!(found("31: 8/5 6/5\n64: 24/14\ngives up\n"), ["2 unfinished", "3 stray-text"]);
    assert_eq!(found(format!("{TYPED}Well played!\n")), CLEAN);
}

#[test]
fn a_garbled_action_after_a_label_and_a_colon_starts_no_match() {
    for action in ["65 24/l3", "tkes"] {
        let text = format!(
            "White: 31 8/5 6/5\nBlack: 42 8/4 6/4\nWhite: {action}\nBlack: 31 8/5 6/5\nWhite: resigns\n"
        );
        assert_eq!(found(text), ["3 syntax"], "{action}");
    }
    let two = format!("{TYPED}White: Vince\nBlack: Fan\n{TYPED}");
    assert_eq!(
        bgtool(&["summary", "--json"], two).json()["matches"][1]["players"],
        serde_json::json!(["Vince", "Fan"])
    );
}

#[test]
fn a_match_ends_at_the_same_line_whether_its_only_play_is_garbled_or_not() {
    for play in ["8/2 6/4", "8/2 66/4"] {
        let text = format!("Match: 7\nWhite 62: {play}\nMatch: 3\nBlack 54: 13/8 24/20\n");
        let lengths: Vec<u32> = bgtool::Reader::new("typed", text.as_bytes())
            .unwrap()
            .map(|read| read.unwrap().terms().length)
            .collect();
        assert_eq!(lengths, [7, 3], "{play}");
    }
}

#[test]
fn impossible_points_are_an_error_even_where_the_winner_is_unclear() {
    assert_eq!(found("White 31: 8/5 6/5\nwins 7\n"), ["2 wrong-points"]);
    assert_eq!(found("White 31: 8/5 6/5\nwins 1\n"), ["2 unclear-winner"]);
}

#[test]
fn points_that_are_cut_to_the_match_show_the_winner() {
    let first_game = "Match: 5\nWhite 31: 8/5 6/5\nWhite resigns\nBlack wins 2\nGame 2\n";
    let text = format!("{first_game}White 65: 24/13\nBlack doubles\nWhite takes\nBlack 21: 13/10\nwins 3\n");
    assert_eq!(found(&text), [""; 0]);
    assert_eq!(bgtool(&["summary", "--json"], text).json()["matches"][0]["winner"], 1);
}

#[test]
fn a_second_record_in_another_format_is_reported() {
    let sgf = "(;FF[4]GM[6]RE[W+1R]\n;W[31hefe])\n";
    assert_eq!(found(mat() + sgf), ["8 stray-text"]);
    assert_eq!(found(format!("{TYPED}{{\"schema\": 1}}\n")), ["5 stray-text"]);
    assert_eq!(found(format!("{sgf}{}", mat())), ["7 stray-text"]);
    assert_eq!(found(format!("{sgf}(;FF[4];W[31hefe])")), ["3 stray-text"]);
    let broken_off = GAME.split("  2)").next().unwrap();
    assert_eq!(found(format!("5 point match\n{broken_off}{GAME}")), ["4 unfinished", "5 missing-game"]);
}

#[test]
fn other_players_in_a_later_game_are_reported() {
    assert_eq!(found(mat() + &second_game().replace("Bruno", "Cleo")), ["9 other-players"]);
    let accented = mat().replace("Bruno", "Ren\u{e9}e") + &second_game().replace("Bruno", "RENE\u{301}E");
    assert_eq!(found(accented), CLEAN);
}

#[test]
fn fmt_keeps_a_gap_that_only_the_row_of_the_result_shows() {
    let rows = "1 point match\n\n Game 1\n Al : 0                         Bo : 0\n  1) 31: 8/5 6/5                 64: 24/18 13/9\n";
    for end in ["  4)  Wins 1 point\n", "  4)\n      Wins 1 point\n"] {
        let tidy = bgtool(&["fmt"], format!("{rows}{end}")).out;
        assert_eq!(found(&tidy), ["6 missing-row"], "{tidy}");
        assert_eq!(bgtool(&["fmt"], &tidy).out, tidy);
    }
}

#[test]
fn row_numbers_that_skip_are_reported_and_kept_by_fmt() {
    let rows = "  2) 42: 8/4 6/4                 31: 9/6 6/5\n  3)  Doubles";
    let long = mat().replace("  2)  Doubles", rows);
    assert_eq!(found(long.replace("  2)", "  *)")), CLEAN);
    let gap = long.replace("  2)", "  7)").replace("  3)", "  8)");
    assert_eq!(findings(&gap)[0].message, "row 7 follows row 1");
    assert_eq!(found(bgtool(&["fmt"], &gap).out), ["6 missing-row"]);
    assert_eq!(found(gap.replace("  7)", "; bgtool: allow missing-row\n  7)")), CLEAN);
    assert_eq!(found("1. 31: 8/5 6/5\n3. 64: 24/14\n4. resigns\n"), ["2 missing-row"]);
}

#[test]
fn an_allow_comment_must_name_a_rule() {
    let with = |rules: &str| TYPED.replace("Black 64", &format!("# bgtool: allow {rules}\nBlack 64"));
    assert!(findings(with("unused-dice"))[0].message.ends_with("unused-die is one"));
    for rules in ["", "hit-mark, larger-dye"] {
        assert_eq!(found(with(rules)), ["2 unknown-rule"], "{rules}");
    }
    assert_eq!(found(with("hit-mark as on the video")), CLEAN);
}

#[test]
fn and_the_match_must_be_true() {
    let text = mat().replace("1 point\n", "1 point and the match\n");
    assert_eq!(findings(&text)[0].message, "the match is to 5, and is not over at 1-0");
    assert_eq!(
        found(text.replace("Alice : 0", "Alice : 4").replace("Doubles => 2                Drops", "")),
        CLEAN
    );
    assert_eq!(found(text.replace("5 point match", "")), ["7 match-not-over"]);
}

#[test]
fn fix_mends_a_mistyped_word_and_nothing_that_follows_from_it() {
    let typed = format!("White: Giulia\nMatch: 5\n{TYPED}Game 2\nScore: 1-0\n{TYPED}")
        .replace("White 31", "Giulia 31");
    let mat = mat() + &second_game();
    for (text, right, wrong) in [
        (&mat, "Doubles", "Doubels"),
        (&mat, "Drops", "rops"),
        (&mat, "8/5", "85"),
        (&mat, "Wins", "Wiins"),
        (&mat, "point match", "point matc"),
        (&typed, "Game 2", "Gme 2"),
        (&typed, "Match:", "Mtach:"),
        (&typed, "Giulia 31", "Guilia 31"),
        (&typed, "drops", "drips"),
    ] {
        let run = bgtool(&["fix", "-", "-o", "-"], text.replacen(right, wrong, 1));
        assert_eq!((run.status, &run.out), (0, text), "{wrong}");
    }
}

#[test]
fn a_repair_keeps_its_distance_from_a_play_with_no_dice() {
    let rows = "  2) 33: 13/10 13/10 13/10        24/18 18/16\n  3) 22: 10/8 10/8 10/8 10/8     21: 13/11 11/10\n  4)  Doubles";
    let fixed = bgtool(&["fix", "-", "-o", "-"], mat().replace("  2)  Doubles", rows)).out;
    assert!(fixed.contains("33: 13/10 13/10 13/10 13/10   24/18 18/16\n"), "{fixed}");
    assert_eq!(found(fixed), ["6 missing-roll"]);
}

#[test]
fn a_name_that_starts_like_a_play_is_written_in_quotes() {
    let plain = bgtool(&["convert", "-", "--to", "plain"], mat().replace("Bruno", "24/20 Raccoons")).out;
    assert!(plain.contains("Black: \"24/20 Raccoons\"\n"), "{plain}");
    assert_eq!(found(plain), CLEAN);
}

#[test]
fn a_name_that_reads_like_a_length_starts_no_match() {
    for name in ["7 pointer", "length 5", "First to 3"] {
        let text = (mat() + &second_game()).replace("Alice", name);
        let summary = checked(&text, |checked| checked.summary());
        assert_eq!((summary.length, summary.games.len()), (5, 2), "{name}");
        assert_eq!(found(&text), CLEAN, "{name}");
    }
}

#[test]
fn the_word_pass_below_a_result_is_no_turn() {
    let text = mat() + "pass\n";
    assert_eq!(found(&text), CLEAN);
    assert!(bgtool(&["fmt"], &text).out.ends_with("Wins 1 point\npass\n"));
}

#[test]
fn fmt_keeps_the_actions_under_an_allow_comment_together() {
    let text = "White 31: 8/5 6/5\n; bgtool: allow dice-mismatch\nBlack D/T 52: 24/18 13/11\nWhite resigns\n";
    assert_eq!(found(text), CLEAN);
    assert_eq!(bgtool(&["fmt"], text).out, text);
}

#[test]
fn fmt_keeps_the_mark_of_a_lost_turn_readable() {
    let plain = "White 31: 8/5 24/23\nBlack 41: 24/20* 24/23\nWhite 66: - !\n";
    let mat = "0 point match\n Game 1\n Al : 0  Bo : 0\n  1) 31: 8/5 24/23  41: 24/20* 24/23\n  2) 66: - !\n";
    for text in [plain, mat] {
        let tidy = bgtool(&["fmt"], text).out;
        assert!(tidy.contains("66: no move!\n"), "{tidy}");
        assert_eq!(
            findings(&tidy).iter().map(|finding| finding.rule).collect::<Vec<_>>(),
            [Rule::Unfinished]
        );
    }
}

#[test]
fn a_marked_crawford_game_is_one_even_after_missing_games() {
    let text = |score: &str| format!("Match: 5\n{TYPED}Game 6\n{score}Crawford: game\n{TYPED}");
    assert_eq!(found(text("")), ["6 missing-game", "10 crawford-double"]);
    let resigned = text("Score: 4-2\n").replace("doubles\nBlack drops", "resigns");
    let plain = bgtool(&["convert", "-", "--to", "plain"], resigned).out;
    assert!(plain.contains("Game 6\nScore: 4-2\nCrawford: game\n"), "{plain}");
}

#[test]
fn fix_makes_up_no_game() {
    for text in [
        "White 31: 8/5 6/5\nBlack 64: 24/14\nBlack surrenders\n",
        "31: 8/5 6/5\nverdoppelt\nnimmt\n64: 24/14\n",
        "31: 8/5 6/5\n64: 24/14\ndoubles\ndrops\n42: 8/4 6/4\n53: 8/3 6/3\n",
    ] {
        assert_eq!(bgtool(&["fix", "-", "-o", "-"], text).out, text);
    }
    let set_off = bgtool(&["fix", "-", "-o", "-"], format!("{TYPED}\n{TYPED}")).out;
    assert_eq!(set_off, format!("{TYPED}\nGame\n{TYPED}"));
}

#[test]
fn fix_renumbers_a_player_who_is_counted_from_the_other_side() {
    let fixed = bgtool(
        &["fix", "-", "-o", "-"],
        "W 31: 8/5 6/5\nB 64: 1/7 12/16\nW 42: 8/4 6/4\nB 53: 17/22 19/22\n",
    );
    assert_eq!(games(fixed.out), games("W 31: 8/5 6/5\nB 64: 24/18 13/9\nW 42: 8/4 6/4\nB 53: 8/3 6/3\n"));
}

#[test]
fn text_above_a_json_record_is_named_as_the_cause() {
    let run = bgtool(&["check"], "// Round 1\n".to_owned() + &fixture("record.json"));
    assert!(run.err.contains("a JSON record, but has other text above it"), "{run:?}");
}

#[test]
fn after_a_beaver_or_a_raccoon_it_is_the_doubler_who_rolls() {
    for raccoon in ["", "Black raccoons\n"] {
        let start = format!("Beaver: on\nWhite 31: 8/5 6/5\nBlack doubles\nWhite beavers\n{raccoon}");
        let errors = |roll: &str| checked(format!("{start}{roll}42: 8/4 6/4\n"), |checked| checked.errors());
        assert_eq!([errors("Black "), errors(""), errors("White ")], [0, 0, 1]);
    }
}

#[test]
fn a_result_with_a_long_remark_after_it_is_not_taken_for_a_comment() {
    let remark = "Wins 5 points and the match, and well played by both of them";
    let text = crate::support::fixture("match.mat").replace("Wins 2 points and the match", remark);
    assert_eq!(checked(text, |checked| checked.errors()), 1);
}

#[test]
fn a_first_play_in_words_is_neither_a_header_nor_a_comment() {
    let rest = "Bo 64: 24/18 13/9\nBo doubles\n";
    for line in [
        "Al 3 and 1: from 8 to 5, from 6 to 5",
        "Al: three-one, making the five point",
        "Al rolls a 3 and a 1: eight to five and six to five",
        "Al tira 3 e 1: dall'8 al 5, dal 6 al 5",
        "Al: 8 to 5, 6 to 5",
        "White: 3 and 1, from 8 to 5, from 6 to 5",
        "First play: 3 and 1, from 8 to 5, from 6 to 5",
    ] {
        assert_eq!(found(format!("White: Al\nBlack: Bo\n{line}\n{rest}"))[0], "3 syntax", "{line}");
    }
    assert_eq!(found(format!("White: 3 and 1, from 8 to 5\nBlack: Bo\n{}", &TYPED[18..]))[0], "1 syntax");
    assert_eq!(found(format!("White: Al\nAl: first time at the club, table 4 of 6\n{TYPED}")), CLEAN);
}

#[test]
fn notes_in_a_folder_are_no_record() {
    let openings = "21: 13/11 6/5\n31: 8/5 6/5\n41: 24/23 13/9\n51: 24/23 13/8\n61: 13/7 8/7\n32: 24/21 13/11\n\
        42: 8/4 6/4\n52: 24/22 13/8\n62: 24/18 13/11\n";
    let unlabelled =
        "31: 8/5 6/5\n64: 24/14\n42: 8/4 6/4\n21: 14/11\n53: 8/3 6/3\n41: 11/6\n65: 24/13\n65: 24/13\n";
    for (text, status) in [
        ("My opening notes\n\n31: 8/5 6/5\n42: 8/4 6/4\n\n> Always make the point\n", "skipped"),
        ("Replies\n1) 31: 8/5 6/5     42: 8/4 6/4\n", "skipped"),
        ("White 31: 8/5 6/5\nBlack 42: 8/4 6/4\nWhite 53: 8/3 6/3\n", "skipped"),
        ("7 point match\nPlay safe when ahead.\nAt the start:\n31: 8/5 6/5\n", "skipped"),
        (openings, "skipped"),
        (unlabelled, "valid"),
        (TYPED, "valid"),
        ("White: Al\nBlack: Bo\nAl 31: 8/5 6/5\n", "valid"),
        (GAME, "valid"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.txt");
        std::fs::write(&path, text).unwrap();
        let folder = folder.path().to_str().unwrap();
        assert_eq!(bgtool(&["check", "--json", folder], "").json()["files"][0]["status"], status, "{text}");
        if status == "skipped" {
            bgtool(&["fmt", "--in-place", folder], "");
            assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
        }
    }
}

#[test]
fn missing_games_do_not_hide_that_the_match_is_over() {
    let games =
        |length: u32| found(format!("Match: {length}\nGame 1\n{TYPED}Game 3\n{TYPED}Game 4\n{TYPED}"));
    assert_eq!(games(1), ["5 dead-cube", "7 match-over"]);
    assert_eq!(games(2), ["7 missing-game", "12 match-over"]);
}

#[test]
fn an_opening_throw_before_a_set_up_for_the_other_player_is_no_turn() {
    let sgf = "(;FF[4]GM[6]PW[Al]PB[Bo]RE[W+1];PL[B]DI[65];PL[W]AE[a:y]AW[a]AB[x];W[21az])";
    assert_eq!(found(sgf), CLEAN);
}

#[test]
fn a_turn_that_nobody_noted_is_still_one_in_sgf() {
    for turn in ["00:", "00: ???"] {
        let typed = format!("White 31: 8/5 6/5\nBlack {turn}\nWhite 42: 8/4 6/4\n");
        let sgf = bgtool(&["convert", "--to", "sgf"], typed).out;
        assert_eq!(found(&sgf), ["3 missing-play", "4 unfinished"], "{sgf}");
    }
}

#[test]
fn an_illegal_play_without_dice_survives_conversion() {
    for target in ["plain", "mat"] {
        let converted =
            bgtool(&["convert", "--to", target], "White 31: 8/5 6/5\nBlack 00: illegal 13/8 13/7\n").out;
        assert!(
            findings(&converted).iter().any(|finding| finding.rule == Rule::RecordedIllegalPlay),
            "{converted}"
        );
    }
}

#[test]
fn a_gap_between_games_survives_a_game_number_that_is_used_twice() {
    let third = GAME.replace("Game 1", "Game 3").replace("Bruno : 0", "Bruno : 2");
    let text = format!("7 point match\n  1) 62: 24/18 18/16             63: 24/18 18/15\n{GAME}{third}");
    let sgf = bgtool(&["convert", "--to", "sgf"], text).out;
    assert_eq!(found(&sgf), ["3 unfinished", "9 missing-game"], "{sgf}");
}

#[test]
fn a_play_whose_dice_cannot_be_worked_out_keeps_its_moves_in_sgf() {
    for (rule, play) in [("dice-mismatch", "24/13 24/18 13/11"), ("unused-die", "no move")] {
        let typed = format!("White 31: 8/5 6/5\n; bgtool: allow {rule}\nBlack {play}\nWhite 21: 13/10\n");
        let sgf = bgtool(&["convert", "--to", "sgf"], typed).out;
        assert_eq!(bgtool(&["check"], &sgf).status, 0, "{sgf}");
        assert!(bgtool(&["convert", "--to", "plain"], &sgf).out.contains(play), "{sgf}");
    }
}

#[test]
fn the_first_point_of_a_garbled_play_is_not_taken_for_its_dice() {
    for target in ["sgf", "json"] {
        let converted =
            bgtool(&["convert", "--force", "--to", target], "White 31: 8/5 6/5\nBlack 24/18 13/1q\n").out;
        assert!(converted.contains("24/18 13/1q"), "{converted}");
    }
}

#[test]
fn a_tag_with_a_stray_byte_does_not_become_a_rule_in_a_mat() {
    let mat =
        "; [Variation\u{6}\"NackGammon\"]\n 1 point match\n Game 1\n Al : 0    Bo : 0\n  1) 31: 8/5 6/5\n";
    let converted = bgtool(&["convert", "--to", "mat"], mat).out;
    assert_eq!(bgtool(&["positions"], &converted).out, bgtool(&["positions"], mat).out, "{converted}");
}

#[test]
fn a_game_that_is_missing_after_game_0_is_still_missed_in_sgf() {
    let game = |number: u32, score: u32| {
        format!(
            " Game {number}\n Al : {score}          Bo : 0\n  1) 31: 8/5 6/5           Doubles => 2\n  2)  Drops\n"
        )
    };
    let mat = format!(" 0 point match\n{}{}", game(0, 0), game(2, 3));
    let sgf = bgtool(&["convert", "--force", "--to", "sgf"], mat).out;
    assert!(sgf.contains("[game:0]") && sgf.contains("[game:2]"), "{sgf}");
}

#[test]
fn an_illegible_play_does_not_hide_the_unanswered_double_before_it() {
    let typed = "White 31: 8/5 6/5\nBlack doubles\nBlack 42: ???\nWhite 21: 13/10\n";
    assert_eq!(found(typed)[..2], ["2 cube-sequence", "3 missing-play"]);
}

#[test]
fn fmt_leaves_each_player_their_plays_in_a_game_with_the_columns_exchanged() {
    let mat = "5 point match\n\n Game 1\n Al : 0                          Bo : 0\n\
        \x20 1) 31: 8/5 6/5                  Doubles => 2\n  2)  Drops                       Wins 1 point\n\n\
        \x20Game 2\n Bo : 1                          Al : 0\n\
        \x20 1) 53: 8/3 6/3                 42: 8/4 6/4\n  2)  Doubles => 2                Drops\n      Wins 1 point\n";
    assert_eq!(found(mat), CLEAN);
    assert_eq!(bgtool(&["fmt"], mat).out, mat);
}
