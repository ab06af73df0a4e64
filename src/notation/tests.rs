use fastrand::Rng;

use super::*;
use crate::rules::testing::random_turns;
use crate::rules::{ByPlayer, Cube, Player, Situation, WrittenPlay, legal_plays, resolve};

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
        let mut situation = Situation::start().with_roll(roll);
        (situation.now.board, situation.now.on_roll) = (board, player);
        situation.now.cube = Cube::from_exponent(rng.u32(0..8), rng.choice(Player::BOTH)).unwrap();
        (situation.terms.length, situation.score) =
            (rng.u32(9..26), ByPlayer([rng.u32(0..9), rng.u32(0..9)]));
        for id in [xgid(&situation), gnubg_id(&situation)] {
            let again = read_id(&id).unwrap();
            assert_eq!(
                (again.now, again.score, again.terms.length),
                (situation.now, situation.score, situation.terms.length)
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
