use fastrand::Rng;

use super::*;
use crate::rules::testing::random_turns;
use crate::rules::{ByPlayer, Cube, Player, Position, WrittenPlay, legal_plays, resolve};

fn read_moves(text: &str) -> Option<crate::rules::WrittenPlay> {
    lex::entire(moves(usize::MAX), lex::trim_start(text))
}

#[test]
fn plays_are_written_in_canonical_form() {
    for (written, expected) in [
        ("13/7 25/22* 13/7", "bar/22* 13/7(2)"),
        ("20/15 24/20*", "24/20*/15"),
        ("24-18, 18-13", "24/13"),
        ("6/5 8/5*", "8/5* 6/5"),
        ("11/8* 11/8 8/5(2)", "11/8*/5(2)"),
        ("Bar/22*13/9", "bar/22* 13/9"),
        ("6/4(2)* 6/0", "6/4*(2) 6/off"),
        ("barra/20 3/fuori", "bar/20 3/off"),
    ] {
        assert_eq!(canonical(&read_moves(written).unwrap()), expected);
    }
}

#[test]
fn impossible_numbers_are_not_moves() {
    for text in ["26/20", "8/5(0)", "8/5(99999999999)", "8/5(11)", "8/", "8", "999999999999/5"] {
        assert_eq!(read_moves(text), None, "{text}");
    }
}

#[test]
fn canonical_notation_reads_back_as_the_same_position() {
    for (board, player, roll) in random_turns(4, 20) {
        for play in legal_plays(&board, player, roll) {
            let text = canonical(&WrittenPlay::from(&play.steps));
            let again = resolve(&board, player, roll, &read_moves(&text).unwrap());
            assert_eq!(again.map(|play| play.after), Some(play.after), "{text}");
        }
    }
}

#[test]
fn the_two_kinds_of_id_agree() {
    for (xg, gnu) in [
        ("XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10", "4HPwATDgc/ABMA:cIkFAAAAAAAE"),
        ("XGID=-b----E-D---eD---c-e---AA-:1:1:1:D:2:4:0:7:10", "4HPwATDg8+ABKA:URHgAEAAEAAE"),
        ("XGID=-b----E-D---eD---c-e---AA-:0:0:-1:00:6:3:1:7:10", "4PPgASjgc/ABMA:sAHgADAAMAAE"),
        ("XGID=aBBB-BC-----------bbbcbb-A:2:-1:-1:66:3:1:1:0:10", "2+wAAMh22wAABA:AgEbABAAGAAA"),
        ("XGID=-b----E-C---eE---c-e----B-:0:0:1:B:0:0:0:0:10", "4HPwATDgc/ABMA:QRkAAAAAAAAE"),
    ] {
        assert_eq!(gnubg_id(&read_id(xg).unwrap()), gnu);
        assert_eq!(xgid(&read_id(gnu).unwrap()), xg);
    }
}

#[test]
fn ids_round_trip() {
    let mut rng = Rng::with_seed(5);
    for (board, player, roll) in random_turns(5, 20) {
        let mut position = Position::start().with_roll(roll).unwrap();
        position.now.board = board;
        position.now.on_roll = player;
        position.now.cube = Cube::from_exponent(rng.u32(0..8), rng.choice(Player::BOTH)).unwrap();
        position.terms.length = rng.u32(9..26);
        position.score = ByPlayer([rng.u32(0..9), rng.u32(0..9)]);
        for id in [xgid(&position), gnubg_id(&position)] {
            let again = read_id(&id).unwrap();
            assert_eq!(
                (again.now, again.score, again.terms.length),
                (position.now, position.score, position.terms.length)
            );
        }
    }
}

#[test]
fn an_impossible_id_is_refused_with_the_reason() {
    let reason = |id: &str| read_id(id).unwrap_err().to_string();
    assert!(reason("-b----F-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10").contains("Black has 16 checkers"));
    assert!(reason("AQAAAAAAAgAAAA").contains("both colours"));
    assert!(reason("XGID=-b----E-C").contains("10 fields"));
    assert!(reason("4HPwATDgc/A!").contains("14 Base64 characters"));
}

/// White leads 4-2 in a match to 7 and owns the cube. Black has rolled 52.
const ROLLED: &str = "XGID=-b----E-D---eD---c-e---AA-:1:-1:1:52:2:4:0:7:10";

fn as_xgid(id: &str) -> String {
    xgid(&read_id(id).unwrap_or_else(|error| panic!("{id}: {error}")))
}

#[test]
fn every_kind_of_id_gives_the_same_position() {
    for id in [
        "OGID=11ccccchhhjjjjj:666668888ddddno:W1N:25:W:R:4:2:7:3",
        "jjjjjhhhccccc11:666668888ddddno:W1N:52:W::4:2:7",
        "board:You:Ann:7:2:4:0:-2:0:0:0:0:5:0:4:0:0:0:-5:4:0:0:0:-3:0:-5:0:0:0:1:1:0:1:5:2:6:6:2:0:1:0:1:-1:0:25:0:0:0:0:2:0:0:0",
        "board:You:Ann:7:2:4:0:-1:-1:0:0:0:5:0:3:0:0:0:-4:5:0:0:0:-4:0:-5:0:0:0:0:2:0:-1:5:2:0:0:2:0:1:0:-1:1:25:0:0:0:0:0:2:0:0:0",
        "7;0;0;0;1;Bo Li;Ann;0;2;4;2;-1;0;-2;0;0;0;0;5;0;4;0;0;0;-5;4;0;0;0;-3;0;-5;0;0;0;1;1;0;5;2;",
    ] {
        assert_eq!(as_xgid(id), ROLLED, "{id}");
        assert_eq!(as_xgid(&format!("What now? {id} (Thanks.)")), ROLLED, "{id}");
    }
}

#[test]
fn an_ogid_names_the_player_who_acted_last() {
    let board = "XGID=aB---------------------a-A";
    for (ogid, fields) in [
        ("0n:11p:N0N", "0:0:-1:00:0:0:0:0:10"),
        ("0n:11p:B1O::B:D:0:1:5", "1:1:1:D:1:0:0:5:10"),
        ("0n:11p:D0N:13:W:R:4:1:5C:9", "0:0:1:31:1:4:1:5:10"),
    ] {
        assert_eq!(as_xgid(ogid), format!("{board}:{fields}"));
    }
}

#[test]
fn a_fibs_line_shows_a_double_and_the_crawford_game() {
    let places = "0:-2:0:0:0:0:5:0:3:0:0:0:-5:5:0:0:0:-3:0:-5:0:0:0:0:2:0";
    let line = |score: &str, turn: &str, crawford_is_over: u8| {
        let id = format!("board:You:Ann:{score}:{places}:{turn}:1:-1:0:25:0:0:0:0:0:0:{crawford_is_over}:0");
        as_xgid(&id).split_once(':').unwrap().1.to_owned()
    };
    assert_eq!(line("9999:1:0", "-1:0:0:0:0:1:1:1:1", 0), "0:0:-1:D:1:0:0:0:10");
    assert_eq!(line("5:4:1", "-1:0:0:3:1:1:1:1:0", 0), "0:0:-1:31:4:1:1:5:10");
    assert_eq!(line("5:4:1", "-1:0:0:3:1:1:1:1:0", 1), "0:0:-1:31:4:1:0:5:10");
}

#[test]
fn an_id_is_read_with_the_labels_around_it() {
    let fields = &ROLLED["XGID=".len()..];
    for text in [
        "Position ID: 4HPwATDg8+ABKA Match ID: QYnqAEAAEAAE".to_owned(),
        "| Position Id: 4HPwATDg8+ABKA Match Id: QYnqAEAAEAAE | |".into(),
        "position id:4HPwATDg8+ABKA, match id:QYnqAEAAEAAE".into(),
        " GNU Backgammon  Position ID: 4HPwATDg8+ABKA\r\n   Match ID   : QYnqAEAAEAAE\r\n".into(),
        "MatchID=QYnqAEAAEAAE&PositionID=4HPwATDg8+ABKA".into(),
        "GNUBGID: 4HPwATDg8+ABKA:QYnqAEAAEAAE".into(),
        "GNUbg ID:4HPwATDg8+ABKA:QYnqAEAAEAAE".into(),
        format!("XGID: {fields}"),
        format!("xgid = {fields}"),
        format!("**{ROLLED}**."),
        format!("[code]{ROLLED}[/code]"),
        format!("Position ID: 4HPwATDg8+ABKA\n{ROLLED}"),
    ] {
        assert_eq!(as_xgid(&text), ROLLED, "{text}");
    }
}

#[test]
fn a_faulty_id_is_refused_as_the_kind_that_it_is() {
    for (text, reason) in [
        ("OGID=11cc:66:N0N:77", "\"77\" cannot be an OGID's dice"),
        ("board:You:Ann:7:2:4", "53 fields, not 6"),
        ("7;0;0;0;1;Bo;Ann;0;2;4;2;-1;0;", "40 fields, not 13"),
        ("Position ID: 4HPwATDg8+ABKA Match ID: QYnqAEAAEAA", "is no GNU Backgammon Match ID"),
        ("see 4HPwATDg8+ABKA:QYnqAEAAEAAE and 4HPwATDgc/ABMA:cIkFAAAAAAAE", "holds 2 positions"),
        ("what would you play here", "a position is an XGID"),
    ] {
        let error = read_id(text).unwrap_err().to_string();
        assert!(error.contains(reason), "{text}: {error}");
    }
}

#[test]
fn a_last_field_of_zero_states_no_cube_limit() {
    let limit = |field: &str| read_id(&ROLLED.replace(":10", field)).unwrap().terms.cube_limit;
    assert_eq!([limit(":0"), limit(""), limit(":3")], [None, None, Some(8)]);
}

#[test]
fn an_xgid_with_the_highest_score_reads_back() {
    let id = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:4294967295:0:0:0:10";
    assert_eq!(xgid(&super::xgid::read(id).unwrap()), id);
}
