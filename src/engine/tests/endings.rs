//! The solved endings and the counted gammon races, against the textbooks and against trying every play.

use std::collections::HashMap;

use super::*;
use crate::rules::Point;

/// White's equities for money when rolling without a double: with the cube centred, owned, and the opponent's.
/// It tries every play, and follows the cube without limit.
fn by_every_play(board: &Board, known: &mut HashMap<Board, [f64; 3]>) -> [f64; 3] {
    if let Some(&equities) = known.get(board) {
        return equities;
    }
    let mut equities = [0.0; 3];
    for roll in Roll::all() {
        let mut best = [f64::MIN; 3];
        for play in legal_plays(board, White, roll) {
            let mut after = [1.0; 3];
            if !play.after.has_borne_off_all(White) {
                let [centred, owned, unavailable] = by_every_play(&play.after.swapped(), known);
                let double = (2.0 * unavailable).min(1.0);
                after = [-centred.max(double), -unavailable, -owned.max(double)];
            }
            best = std::array::from_fn(|cube| best[cube].max(after[cube]));
        }
        equities = std::array::from_fn(|cube| equities[cube] + f64::from(roll.ways()) / 36.0 * best[cube]);
    }
    known.insert(*board, equities);
    equities
}

fn random_home(random: &mut fastrand::Rng, pips: u8) -> Vec<(u8, u8)> {
    let mut counts = [0; 7];
    let mut left = pips;
    while left > 0 {
        let highest = random.u8(1..=6).min(left);
        let point = random.u8(1..=highest);
        counts[usize::from(point)] += 1;
        left -= point;
    }
    (0..).zip(counts).skip(1).collect()
}

#[test]
fn eight_checkers_on_each_ace_point_are_the_textbooks_take_at_every_level() {
    for level in [SearchLevel::Quick, SearchLevel::Normal, SearchLevel::Deep, SearchLevel::Best] {
        let advice = Engine::new(level).weigh_cube(&money(board(&[(1, 8)], &[(1, 8)])), None).unwrap();
        assert_eq!(advice.no_double.source, Source::Exact);
        assert_near(advice.no_double.equity, 0.7608, 1e-4);
        assert_near(advice.take.unwrap().equity, 0.9168, 1e-4);
    }
}

#[test]
fn leaving_out_the_unsound_plays_changes_an_ending_by_less_than_two_thousandths() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut known = HashMap::new();
    for _ in 0..40 {
        let board = board(&random_home(&mut random, 13), &random_home(&mut random, 12));
        let [centred, _, unavailable] = by_every_play(&board, &mut known);
        let found = cube(&money(board));
        assert_near(found.no_double, centred, 2e-4);
        // A slower play can be worth a little to the owner of the cube, who learns sooner how the race stands.
        assert_near(found.take, 2.0 * unavailable, 2e-3);
    }
}

#[test]
fn a_longer_ending_reaches_the_exact_values_at_its_leaves() {
    // White's 25 pips are too many to solve, but every roll leaves few enough.
    let board = board(&[(6, 3), (5, 1), (2, 1)], &[(1, 5)]);
    let advice = Engine::new(SearchLevel::Quick).weigh_cube(&money(board), None).unwrap();
    assert_eq!(advice.no_double.source, Source::Search { depth: 1 });
    assert_near(advice.no_double.equity, by_every_play(&board, &mut HashMap::new())[0], 2e-4);
}

#[test]
fn the_plays_of_a_short_ending_are_exact() {
    let board = board(&[(6, 1), (4, 1), (2, 2)], &[(3, 2), (1, 2)]);
    let focus = Focus::Best { first: 1, named: &[] };
    let mut known = HashMap::new();
    for ranked in Engine::new(SearchLevel::Quick).rank_plays(&money(board), roll(21), focus).unwrap() {
        let [centred, _, unavailable] =
            by_every_play(&ranked.play.made(&board, White).after.swapped(), &mut known);
        assert_eq!(ranked.evaluation.source, Source::Exact);
        assert_near(ranked.evaluation.equity, -centred.max((2.0 * unavailable).min(1.0)), 2e-4);
    }
}

#[test]
fn at_two_away_each_an_ending_after_a_take_is_played_for_the_match() {
    let found = cube(&away(board(&[(1, 6)], &[(1, 6)]), [2, 2], false));
    assert_near(found.take, (0.787_809 - 0.5) / 0.17736, 1e-4);
}

/// White's chance to bear a checker off within `rolls`, trying every play.
fn off_within(board: &Board, rolls: u32, known: &mut HashMap<(Board, u32), f64>) -> f64 {
    if board.count(White, Point::OFF) > 0 || rolls == 0 {
        return f64::from(board.count(White, Point::OFF) > 0);
    }
    if let Some(&chance) = known.get(&(*board, rolls)) {
        return chance;
    }
    let mut chance = 0.0;
    for roll in Roll::all() {
        let plays = legal_plays(board, White, roll);
        let best = plays.iter().map(|play| off_within(&play.after, rolls - 1, known)).fold(0.0, f64::max);
        chance += f64::from(roll.ways()) / 36.0 * best;
    }
    known.insert((*board, rolls), chance);
    chance
}

#[test]
fn a_race_to_save_the_gammon_is_counted() {
    let runners: [&[(u8, u8)]; 5] = [
        &[(13, 1), (9, 1), (6, 7), (5, 4), (1, 2)],
        &[(11, 1), (8, 2), (6, 4), (4, 4), (2, 4)],
        &[(16, 1), (3, 4), (2, 5), (1, 5)],
        &[(6, 1), (2, 7), (1, 7)],
        &[(6, 9), (5, 6)],
    ];
    for runner in runners {
        // Black needs two rolls, or one if it is a doublet.
        let board = board(runner, &[(1, 4)]);
        let mut known = HashMap::new();
        let saved = off_within(&board, 1, &mut known) / 6.0 + off_within(&board, 2, &mut known) * 5.0 / 6.0;
        let counted = gammon_race::GammonRaces::default().gammon_chance(&board, White, White).unwrap();
        assert_near(counted, 1.0 - saved, 0.002);
        // A clear take is not searched at all, so this is the figure that the leaves of a search get.
        let advice = Engine::new(SearchLevel::Quick).weigh_cube(&money(board), Some(CubeAction::NoDouble));
        assert_near(advice.unwrap().no_double.chances.lose_gammon, 1.0 - saved, 0.002);
    }
}
