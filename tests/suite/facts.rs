//! The facts of a position, against values worked out by hand or known from the literature.

use serde_json::{Value, json};

use crate::support::bgtool;

fn facts(board: &str, dice: &str) -> Value {
    bgtool(&["show", "--json", &format!("{board}:0:0:1:{dice}:0:0:0:0:10")], "").json()["facts"].take()
}

#[test]
fn the_starting_position() {
    let facts = facts("-b----E-C---eE---c-e----B-", "31");
    let expected = json!({"contact": true, "home_points": [1, 1], "anchors": [[24], [24]], "legal_plays": 16, "pip_lead": [0, 0], "keith_count": null});
    expected.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(facts[key], *value, "{key}"));
}

#[test]
fn a_lone_shot_has_its_textbook_odds() {
    for (distance, shots) in [
        (1, 11),
        (2, 12),
        (3, 14),
        (4, 15),
        (5, 15),
        (6, 17),
        (7, 6),
        (8, 6),
        (9, 5),
        (11, 2),
        (12, 3),
        (13, 0),
    ] {
        let mut board = *b"--------------------A-----";
        board[20 - distance] = b'a';
        assert_eq!(facts(str::from_utf8(&board).unwrap(), "00")["shots"][0], shots, "{distance} away");
    }
}

#[test]
fn blocks_and_the_bar_take_shots_away() {
    // Eight away, with the point four away blocked: 44 and 22 no longer reach.
    assert_eq!(facts("------------a---b---A-----", "00")["shots"][0], 4);
    // Two on the bar must both enter, so only 33 goes on to the blot nine pips in.
    let facts = facts("----------------a------bbB", "00");
    assert_eq!((&facts["shots"][0], &facts["enter_chance"][1]), (&json!(1), &json!(0.888889)));
}

#[test]
fn bear_off_chances_are_exact() {
    // One checker on the 6 point is off in one roll 27 times in 36.
    let facts = facts("------A-----------------a-", "00");
    assert_eq!((&facts["mean_rolls"], &facts["win_chance"]), (&json!([1.0, 1.25]), &json!([0.25, 0.75])));
    assert_eq!(self::facts("------A-----------------a-", "21")["win_chance"], json!([1.0, 0.0]));
    // Two rolls each on the ace point: only the first player's miss and then a doublet turn it round.
    assert_eq!(self::facts("-D----------------------d-", "00")["win_chance"][1], 0.861111);
}

#[test]
fn a_race_agrees_with_gnu_backgammon() {
    let facts = facts("-CBD-CC------------bcbbca-", "00");
    assert_eq!(facts["keith_count"], json!([50, 59]));
    for (fact, player, expected) in
        [("mean_rolls", 0, 7.070), ("mean_rolls", 1, 8.101), ("win_chance", 1, 0.345)]
    {
        assert!((facts[fact][player].as_f64().unwrap() - expected).abs() < 0.0006, "{facts}");
    }
}
