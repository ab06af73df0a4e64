//! A match that is given up is never a gammon, in any format.

use bgtool::{Ending, Level, Target};

use crate::support::checked;

/// The second game of a 5-point match, which Bruno leaves at the given score.
fn galaxy(alice: u32, points: u32) -> String {
    format!(
        "; [Site \"BackgammonGalaxy\"]\n\n5 point match\n\n Game 2\n Alice : {alice}                       Bruno : 1\n  \
         1) 31: 8/5 6/5                  Losses {points} point\n      Wins {points} point and the match\n"
    )
}

fn result(text: &str) -> (Ending, Option<Level>, Option<u32>, [u32; 2]) {
    let summary = checked(text, |checked| checked.summary());
    (summary.games[0].ending, summary.games[0].level, summary.games[0].points, summary.score)
}

#[test]
fn losses_of_more_than_a_single_game_are_a_forfeit() {
    assert_eq!(result(&galaxy(4, 1)), (Ending::Resignation, Some(Level::Single), Some(1), [5, 1]));
    for points in 2..=4 {
        assert_eq!(result(&galaxy(5 - points, points)), (Ending::Forfeit, None, Some(points), [5, 1]));
    }
}

#[test]
fn a_forfeit_ends_the_match_at_its_length() {
    let text = "Match: 7\nScore: 6-6\nWhite 31: 8/5 6/5\nBlack resigns\nWhite wins 7\n";
    assert_eq!(result(text), (Ending::Forfeit, None, Some(7), [7, 6]));
}

#[test]
fn a_forfeit_stays_one_through_every_conversion_and_fmt() {
    let original = galaxy(3, 2);
    let targets = [Target::Mat, Target::Plain, Target::Sgf, Target::Json];
    let convert =
        |text: &str, target: Target| checked(text, |checked| checked.convert_with(target, None, None).text);
    let tidied = checked(&original, |checked| checked.tidy_in(None)).unwrap();
    for text in targets.map(|target| convert(&original, target)).into_iter().chain([tidied]) {
        assert!(!text.contains("Losses"), "GNU Backgammon cannot read that word");
        for target in targets {
            assert_eq!(result(&convert(&text, target)), result(&original), "{text}");
        }
    }
}

#[test]
fn fmt_notes_a_forfeit_once_and_for_all_in_a_match_with_no_tags() {
    let tidy = |text: &str| checked(text, |checked| checked.tidy_in(None)).unwrap();
    let once = tidy(galaxy(3, 2).split_once("\n\n").unwrap().1);
    assert!(once.starts_with("; [Note 1 \"bgtool: forfeit\"]\n\n5 point match"), "{once}");
    assert_eq!(tidy(&once), once);
}

#[test]
fn fmt_keeps_a_mistyped_line_that_starts_like_a_resignation() {
    let mistyped = galaxy(4, 1).replace("  Losses 1 point", "\n Losses 1 poibart");
    assert!(checked(mistyped, |checked| checked.tidy_in(None)).unwrap().contains("Losses 1 poibart"));
}

#[test]
fn a_resigned_gammon_keeps_its_level_where_the_points_are_cut() {
    let original = "Match: 5\nScore: 4-1\nWhite 31: 8/5 6/5\nBlack resigns gammon\nWhite wins 1\n";
    let convert =
        |text: &str, target: Target| checked(text, |checked| checked.convert_with(target, None, None).text);
    for target in [Target::Mat, Target::Plain, Target::Sgf, Target::Json] {
        let once = convert(original, target);
        for text in [convert(&once, Target::Plain), once] {
            assert_eq!(result(&text), (Ending::Resignation, Some(Level::Gammon), Some(1), [5, 1]), "{text}");
        }
    }
}

#[test]
fn a_note_that_has_no_result_to_speak_of_gains_no_meaning_in_a_conversion() {
    let original = "Match: 5\nWhite 31: 8/5 6/5\nBlack resigns\n# bgtool: forfeit\n";
    let converted = checked(original, |checked| checked.convert_with(Target::Plain, None, None).text);
    assert_eq!(result(&converted), (Ending::Resignation, Some(Level::Single), Some(1), [1, 0]));
}
