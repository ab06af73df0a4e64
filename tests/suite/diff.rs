//! `diff` compares games, not text.

use serde_json::{Value, json};

use crate::support::generate::{Generated, generate};
use crate::support::{bgtool, fixture, text};

fn differences(a: &str, b: &str) -> Vec<Value> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(file.path(), a).unwrap();
    let run = bgtool(&["diff", "--json", text(file.path()), "-"], b);
    let differences = run.json()["differences"].as_array().unwrap().clone();
    assert_eq!(run.status, i32::from(!differences.is_empty()));
    differences
}

fn changed(change: impl FnOnce(&mut Generated)) -> Vec<Value> {
    let mut copy = generate(7, 7);
    change(&mut copy);
    differences(&generate(7, 7).text(), &copy.text())
}

#[test]
fn swapped_columns_and_notation_do_not_count() {
    let swap = |generated: &mut Generated| {
        for game in &mut generated.games {
            game.score.reverse();
            game.cells.iter_mut().for_each(|(player, _)| *player = player.opponent());
        }
    };
    assert_eq!(changed(swap), [Value::Null; 0]);
    assert_eq!(differences("White 65: 24/13\n", "White 5-6: 18/13 24/18\n"), [Value::Null; 0]);
}

#[test]
fn a_missing_turn_or_game_is_one_difference() {
    let [turn] = &changed(|generated| drop(generated.games[1].cells.remove(4)))[..] else { panic!() };
    assert!(turn["game"] == 2 && turn["a"]["line"].is_u64() && turn["b"].is_null());
    let [game] = &changed(|generated| drop(generated.games.remove(1)))[..] else { panic!() };
    assert!(game["game"] == 2 && game["move"].is_null() && game["b"].is_null());
}

#[test]
fn a_changed_play_is_one_difference_whatever_follows() {
    let game =
        |first: &str| format!("White 31: {first}\nBlack 42: 8/4 6/4\nWhite 21: 5/3 5/4\nBlack resigns\n");
    let [difference] = &differences(&game("8/5 6/5"), &game("24/20"))[..] else { panic!() };
    assert_eq!(difference["b"], json!({"line": 1, "text": "White 31: 24/20", "source": "31: 24/20"}));
}

#[test]
fn wrong_points_cube_values_and_unreadable_text_count() {
    let original = fixture("match.mat");
    for (old, new) in [("Wins 2", "Wins 4"), ("Doubles => 2", "Doubles => 4"), ("13/7 9/8", "13/7 9/8 4/x")] {
        assert_eq!(differences(&original, &original.replacen(old, new, 1)).len(), 1, "{new}");
    }
}

#[test]
fn the_same_move_by_another_way_is_a_difference_if_it_hits() {
    let game = |play: &str| {
        format!("Position: XGID=----B-E-Daa-eB---c-cb---B-:0:0:1:00:0:0:0:0:10\nBlack 43: {play}\n")
    };
    assert_eq!(differences(&game("13/10*/6"), &game("13/9*/6")).len(), 1);
}

#[test]
fn a_missing_game_is_found_among_hundreds_that_all_differ() {
    let games = (0..200).flat_map(|seed| generate(seed, 0).games).collect();
    let session = Generated { games, ..generate(0, 0) };
    let mut other = session.clone();
    other.games.remove(0);
    assert_eq!(differences(&session.text(), &other.text()).len(), 1);
    other.games.iter_mut().for_each(|game| drop(game.cells.pop()));
    let lone = differences(&session.text(), &other.text()).into_iter().filter(|each| each["move"].is_null());
    assert_eq!(lone.map(|each| each["game"].clone()).collect::<Vec<_>>(), [1]);
}
