//! Right records in the habits of other programs, of books and of score sheets raise no alarm.

use bgtool::{Ending, Target};

use crate::support::{bgtool, checked, found, games};

const HEAD: &str = "5 point match\n Game 1\n Alice : 0                       Bruno : 0\n";
const ROW: &str = "  1) 31: 8/5 6/5                 42: 8/4 6/4\n";
const POSITION: &str = "XGID=-b---BD-B---eE---c-e----B-:0:0:-1:42:0:0:0:5:10";

/// The score of a record that has no finding.
fn score(text: impl AsRef<[u8]>) -> [u32; 2] {
    assert_eq!(found(&text), [""; 0], "{}", String::from_utf8_lossy(text.as_ref()));
    checked(text, |checked| checked.summary().score)
}

#[test]
fn shorthand_and_italian_give_the_same_game() {
    let full = "W 62: 24/18 13/11\nB 61: 13/7* 8/7\nW 66: no move\nB 11: 6/5(2) 24/23(2)\nW doubles\nB takes\nW 54: bar/21 13/8\nB doubles\nW drops\n";
    for text in [
        "62 - 24/18 13/11!\n61: 13/7x 8/7?!\n66: fan\n11: 6/5x2 24/23 x2\nD/T\n54: b/21 13/8\nredouble\npass\n",
        "1. 62 24/18 13/11 61 13x7 8/7\n2. 66: (no-play)  11: 6/5(2) 24/23(2)\n3. double, take\n4. 54: bar/21 13/8  D/P\n",
        "Bianco 6-2: 24/18 13/11\nNero 6-1: 13/7* 8/7\nBianco 6-6: passa\nNero 1-1: 6/5(2) 24/23(2)\nBianco raddoppia\nNero accetta\nBianco 5-4: barra/21 13/8\nNero raddoppia a 4\nBianco passa\nNero vince 2 punti\n",
    ] {
        assert_eq!((score(text), games(text)), ([0, 2], games(full)), "{text}");
        assert_eq!(games(bgtool(&["fmt"], text).out), games(full), "{text}");
    }
}

#[test]
fn marks_after_a_play_are_kept_by_fmt_and_named_by_convert() {
    let text = "White 31: 8/5 6/5!?\nBlack resigns\n";
    assert_eq!(bgtool(&["fmt"], text).out, text);
    assert!(bgtool(&["convert", "-", "--to", "sgf"], text).err.contains("left out: marks"));
}

#[test]
fn the_endings_of_other_programs_are_read() {
    let pad = " ".repeat(28);
    for (rows, expected) in [
        (format!("{ROW}  2) {pad}Resigned Game\n      {pad}Wins 1 point\n"), [0, 1]),
        (format!("{ROW}  2) Resign normal               Wins 1 point\n"), [0, 1]),
        (format!("{ROW}  2) Doubles to 2                Pass\n      Wins 1 point\n"), [1, 0]),
        (format!("{ROW}  2) D/P\n      Wins 1 point\n"), [1, 0]),
        ("  1) 31:       Wins 1 point\n".into(), [1, 0]),
        ("; Set Pos=-C-----------------bb-----/0\n  1) 55: 1/0 1/0 1/0      Wins 1 point\n".into(), [1, 0]),
        ("; Set Pos=--A----------------bb-----/0\n  1) 21: 2/0 0/0\n      Wins 1 point\n".into(), [1, 0]),
    ] {
        assert_eq!(score(HEAD.to_owned() + &rows), expected, "{rows}");
    }
}

#[test]
fn a_gammon_written_in_full_under_the_jacoby_rule_counts_as_the_score_shows() {
    let game = |number: u32, score: u32| {
        format!(
            " Game {number}\n Alice : {score}                       Bruno : 0\n; Set Pos=-A------------o-----------/0\n  1) 21: 1/0\n      Wins 2 points\n"
        )
    };
    let session = format!("0 point match\n{}{}", game(1, 0), game(2, 1));
    assert_eq!(found(&session), [""; 0]);
    assert_eq!(
        found(checked(&session, |checked| checked.convert_with(Target::Plain, None, None).text)),
        [""; 0]
    );
    assert_eq!(found(session.replace("0 point match", "9 point match")), ["8 wrong-score"]);
}

#[test]
fn sgf_is_read_as_gibbon_and_the_specification_write_it() {
    let opening = ";W[31hefe];B[64aglp]";
    for (text, expected) in [
        (format!("(;GM[6]{opening};W[resign:2];B[accept])"), [0, 2]),
        (format!("(;GM[6]{opening};W[double];B[resign:1];W[reject];B[take];W[resign:1];B[accept])"), [0, 2]),
        (format!("(;GM[6]RE[W+1R]{opening};W[double])"), [1, 0]),
        (format!("(;GM[6];MI[length:5][ws:2][bs:1]{opening};W[double];B[drop])"), [3, 1]),
        ("(;GM[6]AE[a:y]AW[a][b]AB[x][w]CV[2]CO[w]PL[W];W[double];B[take];W[21azbz])".into(), [4, 0]),
    ] {
        assert_eq!(score(&text), expected, "{text}");
    }
}

#[test]
fn a_gam_has_its_names_above_the_columns() {
    let text =
        format!(" Ann Lee                         Bruno\n{ROW}  2) Doubles => 2                Drops\n");
    assert_eq!(checked(text, |checked| checked.summary().players), ["Ann Lee", "Bruno"]);
}

#[test]
fn an_unsupported_variant_is_named_once() {
    for text in
        [format!(";Game type: Backgammon +1\n{HEAD}{ROW}"), "(;GM[6]RU[Crawford:Plakoto];W[31hefe])".into()]
    {
        let run = bgtool(&["check"], text);
        assert_eq!((run.status, run.err.matches("is not supported").count()), (2, 1), "{run:?}");
    }
}

#[test]
fn pasted_positions_and_lists_of_ids_are_records() {
    let shown = |text: &str| bgtool(&["show", "--json", "-"], text).json()["position"]["xgid"].clone();
    assert_eq!(
        shown(&format!("{POSITION}\n\nX:Alice   O:Bruno\n    1. 3-ply   8/4 6/4   eq:-0.021\n")),
        POSITION
    );
    assert_eq!(
        shown(" GNU Backgammon  Position ID: 4HPwATDg8+ABKA\n                 Match ID   : URHgAEAAEAAE\n"),
        "XGID=-b----E-D---eD---c-e---AA-:1:1:1:D:2:4:0:7:10"
    );
    let list = format!("Quiz\n1) {POSITION}\n2) {}\n4HPwATDgc/ABMA\n", &POSITION[5..]);
    let report = bgtool(&["check", "--strict", "--json"], list);
    assert_eq!((report.status, &report.json()["totals"]["matches"]), (0, &3.into()));
    assert!(
        bgtool(&["check"], format!("\n{}", POSITION.replace("-b-", "-b")))
            .err
            .contains("line 2: an XGID's board has 26")
    );
    assert_eq!(found(format!("{POSITION}\n42: 8/4 6/4\nresigns\n")), [""; 0]);
}

#[test]
fn an_id_comes_back_as_it_was_given() {
    let limited = POSITION.replace(":10", ":3");
    for (given, expected) in [(&*limited, &*limited), (&format!("'{}", &POSITION[5..]), POSITION)] {
        assert_eq!(bgtool(&["show", "--json", given], "").json()["position"]["xgid"], expected);
    }
}

#[test]
fn a_settled_game_is_worth_what_was_agreed_in_every_format() {
    let text = "White 31: 8/5 6/5\nWhite wins 5\n# bgtool: settled\n";
    for target in [Target::Mat, Target::Plain, Target::Sgf, Target::Json] {
        let converted = checked(text, |checked| checked.convert_with(target, None, None).text);
        let ending = checked(&converted, |checked| checked.summary().games[0].ending);
        assert_eq!((score(converted), ending), ([5, 0], Ending::Settlement));
    }
}

#[test]
fn a_player_may_move_twice_from_a_set_up_in_which_the_opponent_is_shut_out() {
    let rows = "; Set Pos=bBCCBBBd-----------a--Abf-/0\n  1) 43: 22/19* 19/15\n  2) 22: 15/13 13/11 11/9 3/1    66:\n      Wins 1 point\n";
    assert_eq!(score(HEAD.to_owned() + rows), [1, 0]);
}

#[test]
fn a_zero_after_the_dice_is_a_failed_entry() {
    let typed = "W 62: 24/18 13/11\nB 61: 13/7* 8/7\nW 66: 0\nB doubles\nW drops\n";
    let rows = "  1) 62: 24/18 13/11             61: 13/7* 8/7\n  2) 66: 0                        Doubles => 2\n  3)  Drops\n";
    for text in [typed.to_owned(), typed.replace("66: 0", "6-6 0!"), HEAD.to_owned() + rows] {
        assert_eq!(score(&text), [0, 1]);
    }
    assert_eq!(found(typed.replace("66: 0", "54: 0")), ["3 unused-die"]);
}

#[test]
fn the_date_and_the_event_are_tags_in_both_notations() {
    let details = "Date: 9 March 2024\nevent : Club night\n";
    for game in [
        "White: Al\nWhite 31: 8/5 6/5\nBlack resigns\n".to_owned(),
        format!("{HEAD}{ROW}      Wins 1 point\n"),
    ] {
        let two = format!("{game}{details}{game}");
        let matches = &bgtool(&["summary", "--json", "--since", "2024-03-09"], &two).json()["matches"];
        assert_eq!(matches.as_array().unwrap().len(), 1, "{two}");
        assert_eq!(matches[0]["match"], 2);
        assert_eq!(matches[0]["tags"]["Event"], "Club night");
        assert!(bgtool(&["fmt"], &two).out.contains(details));
        assert_eq!(found(format!("Date: 03/04/2024\n{game}")), ["1 stray-text"]);
    }
}
