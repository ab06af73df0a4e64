//! Rollouts against exact values, against their own standard errors, and as a level.

use std::collections::HashSet;

use super::*;
use crate::engine::rollout::{CubeRollout, DiceBox, Mean, PlayRollout, Schedule};

fn roll_out_cube(position: &Position, schedule: Schedule) -> CubeAdvice {
    let searched = Engine::new(SearchLevel::Quick).weigh_cube(position, None).unwrap();
    let mut rollout = CubeRollout::new(position, &searched, schedule);
    while !rollout.field.is_over() {
        rollout.play_round().unwrap();
    }
    rollout.advice()
}

fn games(games: u32) -> Schedule {
    Schedule { least_games: games, most_games: games, ..Schedule::WHOLE }
}

#[test]
fn the_first_two_rolls_are_spread_evenly() {
    let dice = DiceBox::new(7);
    let mut counts = [[0; 21]; 21];
    for game in 0..1296 {
        let rolls: Vec<Roll> = dice.rolls(game).take(2).collect();
        counts[rolls[0].index()][rolls[1].index()] += 1;
    }
    for (first, second) in Roll::all().flat_map(|first| Roll::all().map(move |second| (first, second))) {
        assert_eq!(counts[first.index()][second.index()], first.ways() * second.ways());
    }
    let later: HashSet<Vec<Roll>> = (0..100).map(|game| dice.rolls(game).skip(2).take(8).collect()).collect();
    assert_eq!(later.len(), 100);
}

#[test]
fn a_rollout_of_a_bear_off_agrees_with_the_search_within_its_error() {
    // With 25 pips a side, every line of the search is solved after one roll each, so its value is exact.
    let board = board(&[(6, 2), (5, 1), (4, 2)], &[(6, 2), (5, 2), (3, 1)]);
    for position in [money(board), away(board, [4, 2], false), away(board, [3, 5], false)] {
        let searched = Engine::new(SearchLevel::Deep).weigh_cube(&position, None).unwrap();
        let rolled = roll_out_cube(&position, games(72));
        for (rolled, searched) in
            [(rolled.no_double, searched.no_double), (rolled.take.unwrap(), searched.take.unwrap())]
        {
            let error = f64::from(rolled.source.standard_error().unwrap());
            assert!(error < 0.015, "{rolled:?}");
            assert_near(rolled.equity, searched.equity.into(), 0.002 + 3.0 * error);
            assert_near(rolled.chances.win, searched.chances.win.into(), 0.002);
        }
    }
}

#[test]
fn seeds_scatter_as_the_standard_error_says() {
    let position = money(board(&[(13, 2), (8, 3), (6, 5), (5, 5)], &[(21, 1), (6, 6), (5, 4), (4, 4)]));
    let rolled =
        |seed: u64| roll_out_cube(&position, Schedule { seed, horizon: Some(8), ..games(12) }).no_double;
    let results: Vec<Evaluation> = (0..16).map(rolled).collect();
    let scatter = 4.0 * Mean::of(results.iter().map(|result| result.equity)).error;
    let stated = Mean::of(results.iter().map(|result| result.source.standard_error().unwrap())).value;
    assert!((0.5..1.7).contains(&(scatter / stated)), "{scatter} against {stated}");
}

#[test]
fn a_premature_double_does_not_flatter_the_play_before_it() {
    // After 13/10 8/6, Black wins 66%. One roll of search may find a double there, which loses 0.05.
    let position = money(board(
        &[(13, 2), (8, 1), (7, 2), (5, 1), (4, 1), (3, 1), (2, 2), (1, 5)],
        &[(10, 2), (9, 1), (7, 1), (4, 4), (3, 3), (2, 2), (1, 2)],
    ));
    let plays = legal_plays(&position.now.board, White, roll(32));
    let leaving = |from: usize| {
        let mut counts = *position.now.board.counts(White);
        for (from, to) in [(13, 10), (from, from - 2)] {
            counts[from] -= 1;
            counts[to] += 1;
        }
        plays.iter().map(|play| play.after).find(|after| *after.counts(White) == counts).unwrap()
    };
    let named = [leaving(8), leaving(7)];
    let focus = Focus::Best { first: 1, named: &named };
    let mut searched = Engine::new(SearchLevel::Quick).rank_plays(&position, roll(32), focus).unwrap();
    searched.retain(|ranked| named.contains(&ranked.play.made(&position.now.board, White).after));
    let mut rollout = PlayRollout::new(&position, &searched, games(144));
    while !rollout.field.is_over() {
        rollout.play_round().unwrap();
    }
    // The plays are nearly equal, and GNU Backgammon's 4 plies give -0.465 for 13/10 7/5.
    for ranked in rollout.ranked() {
        assert_near(ranked.evaluation.equity, -0.47, 0.025);
    }
}

#[test]
fn a_play_that_is_out_of_the_running_stops_early() {
    let position = money(start());
    let focus = Focus::Best { first: 1, named: &[] };
    let searched = Engine::new(SearchLevel::Quick).rank_plays(&position, roll(31), focus).unwrap();
    let schedule = Schedule { least_games: 36, horizon: Some(2), ..Schedule::WHOLE };
    // The worse play is entered first, so the order has to come from the games.
    let mut rollout = PlayRollout::new(&position, &[searched[3], searched[0]], schedule);
    rollout.play_round().unwrap();
    assert!(rollout.field.is_over() && rollout.confidence().unwrap() > 0.999);
    assert_eq!(rollout.ranked()[0].play, searched[0].play);
}

#[test]
fn the_best_level_rolls_out_an_error_and_leaves_a_clear_play_alone() {
    let sources = |made: &LegalPlay| {
        let ranked =
            Engine::new(SearchLevel::Best).rank_plays(&money(start()), roll(31), Focus::Made(made.after));
        let ranked = ranked.unwrap();
        let own = ranked.iter().find(|ranked| ranked.play.made(&start(), White) == *made).unwrap();
        assert!(ranked.is_sorted_by_key(|ranked| ranked.loss));
        [&ranked[0], own].map(|ranked| ranked.evaluation.source.games())
    };
    let plays = legal_plays(&start(), White, roll(31));
    let (point, others): (Vec<LegalPlay>, _) =
        plays.iter().partition(|play| play.after.counts(White)[5] == 2);
    assert_eq!(sources(&point[0]), [None; 2]);
    assert_eq!(sources(&others[0]), [Some(72); 2]);
}
