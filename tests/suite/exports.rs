//! The records that other programs and servers export are read as the games that they are.

use bgtool::{Ending, Format, Player};

use crate::support::{bgtool, checked, fixture, found, games};

const CLEAN: [&str; 0] = [];

/// One move of GNU Backgammon's text export, without the drawing of its board.
fn exported_move(heading: &str, id: &str, action: &str) -> String {
    let (checkers, game) = id.split_once(':').unwrap();
    format!(
        "Move number {heading}\n\n GNU Backgammon  Position ID: {checkers}\n    Match ID   : {game}\n\n* {action}\n\n"
    )
}

fn exported_opening() -> String {
    "The score (after 0 games) is: Ann, Jr. 0, Bo 0 (match to 5 points)\n\nMatch Information:\nEvent: Final\n\n"
        .to_owned()
        + &exported_move("1:  Ann, Jr. to play 31", "4HPwATDgc/ABMA:MIClAAAAAAAE", "Ann, Jr. moves 8/5 6/5")
}

#[test]
fn the_text_export_of_gnu_backgammon_has_the_games_that_it_was_made_from() {
    let export = fixture("exports/gnubg-raccoon.txt");
    assert_eq!(checked(&export, |checked| checked.format()), Format::Gnubg);
    assert_eq!(found(&export), CLEAN);
    assert_eq!(games(export.replace('\n', "\r\n")), games(fixture("dialects/money-session-raccoon.mat")));
}

#[test]
fn a_text_export_keeps_its_names_its_event_and_its_annotations() {
    let text = exported_opening() + "Annotation:\n* Bo said so\n\nAnn, Jr. wins 2 points\n";
    let plain = bgtool(&["convert", "--to", "plain"], text).out;
    let expected = "White: Ann, Jr.\nBlack: Bo\nMatch: 5\nTag: Event = Final\n\nGame 1\nWhite 31: 8/5 6/5\n\
        # * Bo said so\nBlack resigns gammon\nWhite wins 2\n";
    assert_eq!(plain, expected);
}

#[test]
fn the_words_on_the_crawford_rule_may_follow_the_brackets() {
    for words in [", Crawford game", ", post-Crawford play"] {
        let text =
            exported_opening().replacen("5 points)", &format!("5 points){words}"), 1) + "Bo wins 1 point\n";
        assert!(text.contains(words));
        assert_eq!(checked(&text, |checked| (checked.terms().length, checked.plays())), (5, 1));
    }
}

#[test]
fn a_board_that_the_moves_do_not_lead_to_is_a_set_up() {
    let edited = exported_move("2:  Bo to play 42", "4HPwATDgc/ABMA:cAmqAAAAAAAE", "Bo moves 8/4 6/4");
    let lines = games(exported_opening() + &edited);
    assert_eq!(lines[2], "Position: XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:5:10");
    assert_eq!(lines[3], "Black 42: 8/4 6/4");
}

#[test]
fn a_slip_in_a_text_export_is_reported_on_its_line() {
    let reply = |action: &str| {
        let reply = exported_move("2:  Bo to play 42", "sGfwATDgc/ABMA:cAmqAAAAAAAE", action);
        found(exported_opening() + &reply + "Bo wins 1 point\n")
    };
    assert_eq!(reply("Bo moves 8/4 6/4"), CLEAN);
    assert_eq!(reply("Bo moves 8/4"), ["18 unused-die"]);
    assert_eq!(reply("Bo mvoes 8/4 6/4"), ["18 syntax"]);
}

#[test]
fn a_single_exported_position_stays_a_position() {
    assert_eq!(checked(exported_opening(), |checked| checked.format()), Format::Ids);
    assert_eq!(
        bgtool(&["check", "--json"], exported_opening().repeat(2)).json()["files"][0]["format"],
        "ids"
    );
}

#[test]
fn a_text_export_in_another_language_is_refused_by_name() {
    let german =
        fixture("exports/gnubg-raccoon.txt").replace("The score", "Der Stand").replace("Move number", "Zug");
    let run = bgtool(&["check"], german);
    assert!(
        run.status == 2 && run.err.contains("text export of GNU Backgammon is not in English"),
        "{run:?}"
    );
}

#[test]
fn a_replay_of_bgammon_org_is_read_in_each_players_own_numbering() {
    let replay = fixture("exports/bgammon.match");
    let typed = "Match: 3\nWhite 62: 24/18 13/11\nBlack 61: 13/7* 8/7\nWhite 66: no move\nBlack 21: 6/4 6/5\n\
        White 54: bar/21 13/8\nBlack doubles\nWhite drops\n\
        Game\nBlack 21: 24/23 13/11\nWhite 55: 8/3(2) 6/1*(2)\nBlack 43: bar/21 13/10\nWhite doubles\nBlack takes\n\
        White 31: 13/9\nBlack resigns\nGame\nWhite 31: 8/5 6/5\nBlack resigns\n";
    assert_eq!(found(&replay), CLEAN);
    assert_eq!(games(&replay), games(typed));
    let summary = &bgtool(&["summary", "--json"], replay.repeat(2)).json()["matches"][1];
    assert_eq!(summary["players"], serde_json::json!(["Ines", "Tobias"]));
    assert_eq!(summary["tags"]["EventDate"], "2024.03.09");
}

#[test]
fn another_game_of_bgammon_org_is_refused_by_name() {
    let run = bgtool(&["check"], "i 1710000000 Ines Tobias 1 0 0 0 0 2\n1 r 6-3-1 off/6 off/3 off/1\n");
    assert!(run.status == 2 && run.err.contains("\"Tabula\" is not supported"), "{run:?}");
}

fn play_strategy(result: &str, set_up: &str, moves: &str) -> String {
    format!(
        "(;FF[4]\nGM[6]\nRE[{result}]\nCV[1]\nCO[n]\nMI[length:1][game:1][ws:0][bs:0]\nSU[{set_up}]\n\n{moves})"
    )
}

#[test]
fn the_sgf_of_play_strategy_raises_no_alarm() {
    for (text, winner) in [
        (play_strategy("0-1", "Standard", ";W[]\n;B[61lrqr]\n;W[42hdfd]\n;B[]"), Player::Black),
        (play_strategy("1-0", "Nackgammon", ";W[21wuwv]\n;B[43aebe]"), Player::White),
        (play_strategy("1-0", "Hyper", ";W[21vtwv]"), Player::White),
    ] {
        assert_eq!(found(&text), CLEAN, "{text}");
        let game = checked(&text, |checked| checked.summary().games.remove(0));
        assert_eq!((game.winner, game.ending), (Some(winner.index()), Ending::Resignation), "{text}");
    }
    assert_eq!(found(play_strategy("1-0", "Standard", ";W[31hefe]\n;B[]\n;W[42hdfd]")), ["10 syntax"]);
}

#[test]
fn a_position_of_any_program_is_a_record() {
    for text in [
        "| Position Id: 4HPwATDg8+ABKA Match Id: QYnqAEAAEAAE | |",
        "OGID=11ccccchhhjjjjj:666668888ddddno:W1N:25:W:R:4:2:7:3",
        "> board:You:Ann:7:2:4:0:-2:0:0:0:0:5:0:4:0:0:0:-5:4:0:0:0:-3:0:-5:0:0:0:1:1:0:1:5:2:0:0:2:0:1:0:1:-1:0:25:0:0:0:0:2:0:0:0",
        "7;0;0;0;1;Bo Li;Ann;0;2;4;2;-1;0;-2;0;0;0;0;5;0;4;0;0;0;-5;4;0;0;0;-3;0;-5;0;0;0;1;1;0;5;2;",
    ] {
        let shown = bgtool(&["show", "--json", "-"], format!("What now?\n{text}\n")).json();
        assert_eq!(
            shown["position"]["xgid"], "XGID=-b----E-D---eD---c-e---AA-:1:-1:1:52:2:4:0:7:10",
            "{text}"
        );
    }
}
