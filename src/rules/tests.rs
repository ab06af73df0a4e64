use std::collections::BTreeSet;

use fastrand::Rng;

use super::Player::{Black, White};
use super::testing::*;
use super::*;

fn judge(board: &Board, dice: u8, pairs: &[(u8, u8)]) -> Result<LegalPlay, Fault> {
    let written = legs(pairs);
    resolve(board, White, roll(dice), &written).ok_or_else(|| diagnose(board, White, roll(dice), &written))
}

#[test]
fn opening_rolls_have_their_known_numbers_of_plays() {
    for (dice, count) in [(21, 15), (31, 16), (65, 7), (11, 42), (55, 4), (66, 11)] {
        assert_eq!(legal_plays(&start(), White, roll(dice)).len(), count, "{dice}");
    }
}

#[test]
fn both_dice_must_be_played() {
    let Err(Fault::UnusedDie { die, possible: Some(_), .. }) = judge(&start(), 61, &[(13, 7)]) else {
        panic!()
    };
    assert_eq!(die.pips(), 1);
}

#[test]
fn must_play_larger_die_when_only_one_fits() {
    let board = board(&[(12, 1), (1, 2)], &[(23, 1), (22, 2)]);
    assert!(judge(&board, 54, &[(12, 7)]).is_ok());
    assert!(matches!(judge(&board, 54, &[(12, 8)]), Err(Fault::LargerDie { .. })));
}

#[test]
fn two_checkers_block_a_point_and_a_way() {
    assert_eq!(
        judge(&start(), 52, &[(24, 19), (13, 11)]),
        Err(Fault::Blocked { point: point(19), checkers: 5 })
    );
    assert!(matches!(judge(&start(), 55, &[(24, 14), (13, 3)]), Err(Fault::NoOpenWay(_))));
    assert!(judge(&start(), 65, &[(24, 13)]).is_ok());
}

#[test]
fn the_bar_enters_first_wherever_it_is_written() {
    let board = board(&[(25, 1), (13, 2)], &[(6, 2)]);
    assert_eq!(judge(&board, 21, &[(13, 11), (13, 12)]), Err(Fault::EnterFirst));
    assert!(judge(&board, 21, &[(13, 11), (25, 24)]).is_ok());
}

#[test]
fn bearing_off_needs_every_checker_home() {
    let board = board(&[(9, 1), (4, 2)], &[(1, 1)]);
    assert_eq!(judge(&board, 41, &[(4, 0), (9, 8)]), Err(Fault::EarlyBearOff { outside: point(8) }));
    assert!(judge(&board, 43, &[(4, 0), (9, 6)]).is_ok());
}

#[test]
fn a_larger_die_takes_the_farthest_checker() {
    let board = board(&[(5, 2), (2, 2)], &[(1, 1)]);
    assert_eq!(
        judge(&board, 61, &[(2, 0), (5, 4)]),
        Err(Fault::BearOffDie { from: point(2), higher: point(5) })
    );
    assert!(judge(&board, 61, &[(5, 4), (5, 0)]).is_ok());
}

#[test]
fn a_combined_move_hits_only_when_it_must_or_says_so() {
    let one_blot = board(&[(13, 1)], &[(15, 1)]);
    assert!(judge(&one_blot, 43, &[(13, 6)]).unwrap().hits().is_empty());
    let mut marked = legs(&[(13, 6)]);
    marked.legs[0].marked = true;
    assert!(resolve(&one_blot, White, roll(43), &marked).unwrap().hits().contains(point(10)));
    assert_eq!(judge(&board(&[(13, 1)], &[(15, 1), (16, 2)]), 43, &[(13, 6)]).unwrap().hits().len(), 1);
    let two_blots = board(&[(13, 1)], &[(15, 1), (16, 1)]);
    assert_eq!(judge(&two_blots, 43, &[(13, 6)]), Err(Fault::Ambiguous([point(9), point(10)])));
}

#[test]
fn levels_follow_the_losers_checkers() {
    assert_eq!(Level::of(&board(&[], &[(6, 14)]), White), Level::Single);
    assert_eq!(Level::of(&board(&[], &[(18, 15)]), White), Level::Gammon);
    assert_eq!(Level::of(&board(&[], &[(6, 14), (19, 1)]), White), Level::Backgammon);
}

/// The positions that a roll can reach, by trying every order with no shortcut.
fn exhaustive(board: &Board, player: Player, roll: Roll) -> BTreeSet<Board> {
    let mut reached = vec![];
    for dice in roll.orders() {
        let mut boards = BTreeSet::from([*board]);
        for (used, &die) in dice.iter().enumerate() {
            let stepped = |board: Board| {
                board.origins(player, die).map(move |from| {
                    let mut next = board;
                    next.step(player, from, die);
                    next
                })
            };
            boards = boards.into_iter().flat_map(stepped).collect();
            let rank = (used, if used == 0 { die.pips() } else { 0 });
            reached.extend(boards.iter().map(|&board| (rank, board)));
        }
    }
    let best = reached.iter().map(|(rank, _)| *rank).max();
    reached.into_iter().filter(|(rank, _)| Some(*rank) == best).map(|(_, board)| board).collect()
}

#[test]
fn the_generator_agrees_with_an_exhaustive_search_and_conserves_checkers() {
    for (board, player, roll) in random_turns(1, 30) {
        let generated: Vec<Board> = legal_plays(&board, player, roll).iter().map(|play| play.after).collect();
        assert_eq!(generated, Vec::from_iter(exhaustive(&board, player, roll)), "{roll:?} on {board:?}");
        for after in generated {
            assert_eq!(
                Board::new(ByPlayer([*after.counts(White), *after.counts(Black)]), CHECKERS),
                Ok(after)
            );
        }
    }
}

#[test]
fn every_roll_of_a_late_bear_off_gives_each_position_once() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..1500 {
        let mut own = [0; 26];
        (0..rng.u8(1..=4)).for_each(|_| own[rng.usize(1..=9)] += 1);
        let mut opposing = [0; 26];
        for point in (1..=8).filter(|&point| own[point] == 0) {
            opposing[25 - point] = rng.u8(0..=3) % 3;
        }
        let board = Board::new(ByPlayer([own, opposing]), CHECKERS).unwrap();
        for roll in Roll::all() {
            let generated: Vec<Board> =
                legal_plays(&board, White, roll).iter().map(|play| play.after).collect();
            assert_eq!(generated, Vec::from_iter(exhaustive(&board, White, roll)), "{roll:?} on {board:?}");
        }
    }
}

#[test]
fn different_boards_have_different_keys() {
    let turns = random_turns(5, 30).into_iter();
    let plays = turns.flat_map(|(board, player, roll)| legal_plays(&board, player, roll));
    let boards: BTreeSet<Board> = plays.flat_map(|play| [play.after, play.after.swapped()]).collect();
    assert_eq!(boards.iter().map(|board| board.key().0).collect::<BTreeSet<_>>().len(), boards.len());
}

#[test]
fn the_judge_accepts_every_generated_play_in_any_order() {
    let mut rng = Rng::with_seed(2);
    for (board, player, roll) in random_turns(2, 20) {
        for play in legal_plays(&board, player, roll) {
            let mut written = WrittenPlay::from(&play.steps);
            rng.shuffle(&mut written.legs);
            assert_eq!(resolve(&board, player, roll, &written).map(|play| play.after), Some(play.after));
        }
    }
}

#[test]
fn the_judge_agrees_with_the_generator_on_altered_plays() {
    let mut rng = Rng::with_seed(3);
    for (board, player, roll) in random_turns(3, 60) {
        let legal = legal_plays(&board, player, roll);
        for _ in 0..10 {
            let other_roll = if rng.bool() { roll } else { random_roll(&mut rng) };
            let steps = rng.choice(legal_plays(&board, player, other_roll)).map(|play| play.steps);
            let mut written = WrittenPlay::from(&steps.unwrap_or_default());
            written.legs.iter_mut().for_each(|leg| leg.marked = false);
            written.legs.truncate(rng.usize(1..=6));
            let described = written.carried_out(&board, player).unwrap();
            let is_legal =
                legal.iter().any(|play| play.after == described) || legal.is_empty() && written.is_empty();
            match resolve(&board, player, roll, &written) {
                Some(play) if is_legal => assert_eq!(play.after, described),
                // A combined move that has to hit on its way.
                Some(play) => {
                    assert!(legal.iter().any(|legal| legal.after == play.after) && !play.hits().is_empty())
                }
                None => assert!(!is_legal, "{written:?} with {roll:?} on {board:?}"),
            }
        }
    }
}
