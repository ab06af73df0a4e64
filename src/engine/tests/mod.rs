//! The engine against what can be worked out by hand, against known plays, and against its own symmetries.

mod endings;
mod races;
mod rollouts;

use fearless_simd::{Level, dispatch, f32x16, prelude::*};

use super::networks::inputs::CHECKER_ROWS;
use super::networks::{Networks, Specialty, patterns};
use super::stakes::Stakes;
use super::*;
use crate::rules::Player::{Black, White};
use crate::rules::testing::{board, random_turns, roll, start};
use crate::rules::{Board, ByPlayer, Cube, Die, LegalPlay, Player, Terms, Variant, Win, legal_plays};

/// White is on roll with a centred cube.
fn money(board: Board) -> Position {
    let mut position = Position::start();
    position.now.board = board;
    position
}

fn away(board: Board, [white, black]: [u32; 2], crawford_game: bool) -> Position {
    let length = white.max(black).max(5);
    let terms = Terms { length, crawford: true, ..Terms::default() };
    Position { terms, score: ByPlayer([length - white, length - black]), crawford_game, ..money(board) }
}

/// The figures of a cube decision where the cube can be turned.
#[derive(Debug)]
struct Outcomes {
    no_double: f32,
    take: f32,
    double: f32,
    beaver: Option<f32>,
    chances: Chances,
}

fn outcomes(advice: CubeAdvice) -> Outcomes {
    Outcomes {
        no_double: advice.no_double.equity,
        take: advice.take.unwrap().equity,
        double: advice.double().unwrap().equity,
        beaver: advice.beaver().map(|beaver| beaver.equity),
        chances: advice.no_double.chances,
    }
}

fn cube(position: &Position) -> Outcomes {
    outcomes(Engine::new(SearchLevel::Normal).weigh_cube(position, None).unwrap())
}

fn best_steps(position: &Position, dice: u8) -> Vec<(u8, u8)> {
    let plays = Engine::new(SearchLevel::Quick)
        .rank_plays(position, roll(dice), Focus::Best { first: 2, named: &[] })
        .unwrap();
    plays[0]
        .play
        .made(&position.now.board, White)
        .steps
        .iter()
        .map(|step| (step.from.number(), step.to.number()))
        .collect()
}

#[track_caller]
fn assert_near(got: impl Into<f64>, wanted: f64, within: f64) {
    let got = got.into();
    assert!((got - wanted).abs() <= within, "{got} is not within {within} of {wanted}");
}

/// White's 5 and 2 are off with 19 rolls of 36, and Black is off next turn.
fn last_roll() -> Board {
    board(&[(5, 1), (2, 1)], &[(1, 1)])
}

#[test]
fn a_last_roll_is_exact_at_every_level() {
    for level in [SearchLevel::Quick, SearchLevel::Normal, SearchLevel::Deep] {
        for made in [None, Some(CubeAction::NoDouble), Some(CubeAction::Take)] {
            let equities = outcomes(Engine::new(level).weigh_cube(&money(last_roll()), made).unwrap());
            assert_near(equities.chances.win, 19.0 / 36.0, 1e-6);
            assert_near(equities.no_double, 2.0 / 36.0, 1e-5);
            assert_near(equities.take, 4.0 / 36.0, 1e-5);
        }
    }
}

#[test]
fn a_double_at_two_away_each_plays_for_the_match() {
    let position = away(last_roll(), [2, 2], false);
    let take = cube(&position).take;
    assert_near(take, 1.0 / 36.0 / 0.17736, 1e-4);
    assert_near(match_chance(&position, White, take).unwrap(), 19.0 / 36.0, 1e-5);
}

#[test]
fn two_rolls_each_is_a_pass_and_three_rolls_each_a_close_one() {
    let rolls = |checkers: u8| cube(&money(board(&[(1, checkers)], &[(1, checkers)])));
    assert_near(rolls(4).chances.win, 31.0 / 36.0, 1e-6);
    assert_near(rolls(4).take, 2.0 * 26.0 / 36.0, 1e-5);
    assert_near(rolls(6).chances.win, 0.787_809, 1e-5);
    assert!(rolls(6).take > 1.0 && rolls(8).take < 1.0 && rolls(8).take > rolls(8).no_double);
}

#[test]
fn a_last_roll_saves_the_gammon_exactly_when_it_can() {
    // The checker on the 7 point must come home with one die and leave the other a checker to bear off.
    let position = board(&[(7, 1), (6, 14)], &[(1, 1)]);
    let saving =
        |roll: &Roll| legal_plays(&position, White, *roll).iter().any(|play| play.after.counts(White)[0] > 0);
    let saved: u32 = Roll::all().filter(saving).map(Roll::ways).sum();
    let chances = cube(&money(position)).chances;
    assert_near(chances.win, 0.0, 1e-6);
    assert_near(chances.lose_gammon, 1.0 - f64::from(saved) / 36.0, 1e-6);
}

#[test]
fn the_opening_rolls_have_their_known_plays() {
    let known = [
        (31, [(8, 5), (6, 5)]),
        (61, [(13, 7), (8, 7)]),
        (42, [(8, 4), (6, 4)]),
        (53, [(8, 3), (6, 3)]),
        (65, [(24, 18), (18, 13)]),
    ];
    for (dice, steps) in known {
        assert_eq!(best_steps(&money(start()), dice), steps, "{dice}");
    }
}

#[test]
fn a_race_lead_of_a_tenth_is_a_double_and_a_take_and_of_a_fifth_a_pass() {
    let race = |extra: (u8, u8)| {
        let home = [(6, 4), (5, 3), (4, 3), (3, 1), (8, 2)];
        cube(&money(board(&[&home[..], &[(9, 2)]].concat(), &[&home[..], &[extra]].concat())))
    };
    // White has 88 pips, against 88, 98 and 106.
    let [level, ahead, far_ahead] = [9, 14, 18].map(|point| race((point, 2)));
    assert!(level.no_double > level.double, "{level:?}");
    assert!(ahead.no_double < ahead.take && ahead.take < 1.0, "{ahead:?}");
    assert!(far_ahead.take > 1.0, "{far_ahead:?}");
}

#[test]
fn a_gammonish_closeout_is_too_good_unless_the_jacoby_rule_applies() {
    let closed = [(6, 3), (5, 3), (4, 3), (3, 2), (2, 2), (1, 2)];
    let mut position = money(board(&closed, &[(25, 3), (6, 5), (5, 4), (4, 3)]));
    assert!(cube(&position).no_double > 1.3);
    position.terms.jacoby = Some(true);
    assert!(cube(&position).no_double <= 1.0);
}

#[test]
fn an_underdogs_double_is_beavered_where_beavers_are_allowed() {
    let mut position = money(board(&[(6, 2)], &[(1, 1)]));
    assert_eq!(cube(&position).beaver, None);
    position.terms.beavers = Some(true);
    assert_near(cube(&position).double, 4.0 * (4.0 - 32.0) / 36.0, 1e-4);
}

#[test]
fn after_the_crawford_game_the_trailer_doubles_at_once() {
    let equities = cube(&away(start(), [3, 1], false));
    assert!(equities.double >= equities.no_double - 1e-3 && equities.take < 1.0, "{equities:?}");
}

#[test]
fn a_free_double_that_can_wait_is_worth_the_same_at_every_level() {
    // At 5-away after the Crawford game the leader takes almost anything, so the trailer loses nothing by waiting.
    for level in [SearchLevel::Quick, SearchLevel::Normal] {
        let equities = outcomes(Engine::new(level).weigh_cube(&away(start(), [5, 1], false), None).unwrap());
        assert_near(equities.no_double, equities.double.into(), 0.005);
    }
}

#[test]
fn the_money_take_point_and_cash_point_are_janowskis() {
    let stakes = Stakes::of(&money(start()));
    let live = |win: f32| {
        dispatch!(Level::baseline(), simd => {
            let chances = [win, 0.0, 0.0, 0.0, 0.0].map(|chance| f32x16::splat(simd, chance));
            cube::no_double(&stakes, &chances, f32x16::splat(simd, 1.0)).map(|lanes| lanes[0])
        })
    };
    assert_near(live(0.8)[cube::TAKEN], 1.0, 0.002);
    assert_near(live(0.2)[cube::PRESENT], -1.0, 0.002);
    assert_near(live(0.65)[cube::PRESENT], 0.5, 0.002);
}

#[test]
fn match_equity_reads_the_crawford_game_and_the_games_after_it() {
    let after =
        |position: Position, winner: Player| match_equity::after(&position, Win { winner, points: 1 }, White);
    assert_near(after(away(start(), [2, 2], false), White), 0.67736, 1e-9);
    assert_near(after(away(start(), [3, 1], true), White), 0.48803, 1e-9);
    assert_near(after(away(start(), [3, 1], true), Black), 0.0, 0.0);
}

#[test]
fn a_match_of_any_length_has_sound_stakes() {
    for score in [[26, 25], [26, 1], [40, 3], [64, 64], [128, 1], [500, 480], [100_000, 2], [7, u32::MAX]] {
        let stakes = Stakes::of(&away(start(), score, false));
        for wins in stakes.rungs[0].wins {
            assert_near(wins[0], 1.0, 1e-4);
            assert!(wins.is_sorted() && wins[2] < 6.0, "{score:?}: {wins:?}");
        }
    }
    // A long match starts much like money play.
    assert_near(Stakes::of(&away(start(), [99, 99], false)).rungs[0].wins[0][1], 2.0, 0.02);
}

#[test]
fn the_two_seats_are_alike() {
    let engine = Engine::new(SearchLevel::Quick);
    for (board, player, roll) in random_turns(1, 2).into_iter().step_by(9) {
        let mut own = away(board, [4, 7], false);
        (own.now.on_roll, own.now.cube) = (player, Cube::new(2, Some(player)).unwrap());
        let mut other = away(board.swapped(), [7, 4], false);
        (other.now.on_roll, other.now.cube) =
            (player.opponent(), Cube::new(2, Some(player.opponent())).unwrap());
        let answers = |position: &Position| {
            let plays = engine.rank_plays(position, roll, Focus::Best { first: 3, named: &[] }).unwrap();
            (plays, engine.weigh_cube(position, None), engine.luck(position, roll, false))
        };
        assert_eq!(answers(&own), answers(&other));
    }
}

#[test]
fn every_vector_path_and_a_warm_cache_give_the_plain_answer() {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let narrower = [best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)];
    #[cfg(not(target_arch = "x86_64"))]
    let narrower: [Option<Level>; 0] = [];
    let paths = narrower.into_iter().flatten().chain([best]);
    let search = |vectors: Level| {
        let mut search = Search::new(Networks::embedded(Specialty::General).unwrap(), vectors);
        search.prepare(Stakes::of(&away(start(), [3, 5], false)), Width::FULL);
        search
    };
    let one_ply = |search: &mut Search<'_>, board: &Board| search.no_double(board, search.asker, 1);
    let mut warm: Vec<Search<'_>> = paths.map(search).collect();
    for (board, ..) in random_turns(2, 2).into_iter().step_by(3) {
        let plain = one_ply(&mut search(Level::baseline()), &board);
        for search in &mut warm {
            assert_eq!(one_ply(search, &board), plain);
        }
    }
}

#[test]
fn an_updated_first_layer_equals_one_summed_afresh() {
    let search = || Search::new(Networks::embedded(Specialty::General).unwrap(), Level::new());
    for (board, player, roll) in random_turns(3, 2).into_iter().step_by(4) {
        let board = board.seen_by(player);
        let mut plays = Vec::new();
        let mut updated = search();
        let mut afresh = search();
        crate::rules::fill_plays(&board, White, roll, &mut plays);
        updated.judge_plays(&board, updated.asker, &plays, false);
        for leaf in &updated.leaves {
            afresh.judge_plays(&leaf.after, afresh.asker, &[crate::rules::PackedPlay::NONE], false);
            assert_eq!(afresh.leaves[0].value.chances, leaf.value.chances);
        }
    }
}

/// Whether some steps of `dice` hit. Like the networks, it does not ask whether the rest can then be played.
fn can_hit(board: &Board, dice: &[Die]) -> bool {
    let Some((&die, rest)) = dice.split_first() else { return false };
    board.origins(White, die).any(|from| {
        let mut next = *board;
        next.step(White, from, die).hit || can_hit(&next, rest)
    })
}

#[test]
fn the_shots_that_the_networks_see_are_those_of_the_rules() {
    let positions = random_turns(4, 10).into_iter().map(|(board, player, _)| board.seen_by(player));
    for board in positions.filter(Board::has_contact) {
        let hits = |roll: &Roll| match roll.dice() {
            [high, low] if high == low => can_hit(&board, &[high; 4]),
            [high, low] => can_hit(&board, &[high, low]) || can_hit(&board, &[low, high]),
        };
        let shots = Roll::all().filter(hits).map(Roll::ways).sum::<u32>() as u16;
        let rows = dispatch!(Level::new(), simd => patterns::of(simd, &board, White, CHECKER_ROWS));
        assert_eq!(rows[0] - CHECKER_ROWS, shots.min(shots.div_ceil(2) + 8), "{board:?}");
    }
}

#[test]
fn the_play_made_is_searched_as_deep_as_the_best() {
    let engine = Engine::new(SearchLevel::Quick);
    for made in legal_plays(&start(), White, roll(21)) {
        let plays = engine.rank_plays(&money(start()), roll(21), Focus::Made(made.after)).unwrap();
        let own = plays.iter().find(|ranked| ranked.play.made(&start(), White) == made).unwrap();
        assert_eq!([own, &plays[0]].map(|ranked| ranked.evaluation.source), [Source::Search { depth: 1 }; 2]);
        assert_eq!((plays[0].loss, plays.len()), (0.0, 15));
        assert!(plays.is_sorted_by_key(|ranked| ranked.loss));
    }
}

#[test]
fn luck_averages_to_nothing() {
    let luck =
        |roll: Roll| Engine::new(SearchLevel::Quick).luck(&money(last_roll()), roll, false).unwrap().luck;
    assert_near(Roll::all().map(|roll| roll.ways() as f32 * luck(roll)).sum::<f32>(), 0.0, 1e-4);
    assert_near(luck(roll(66)), 34.0 / 36.0, 1e-5);
}

#[test]
fn what_the_networks_were_not_trained_for_is_refused() {
    let refusal = |position: Position| Engine::new(SearchLevel::Quick).weigh_cube(&position, None).err();
    let variant =
        |variant: Variant| Position::new_game(Terms { variant, ..Terms::default() }, ByPlayer([0; 2]), false);
    assert_eq!(refusal(variant(Variant::Hypergammon(3))), Some(Refusal::Variant("Hypergammon")));
    assert_eq!(refusal(variant(Variant::Nackgammon)), None);
    assert_eq!(refusal(money(board(&[(1, 1)], &[]))), Some(Refusal::GameOver));
    assert_eq!(refusal(away(start(), [0, 3], false)), Some(Refusal::MatchOver));
}
