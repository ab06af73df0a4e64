//! The transitions of a position, and each refusal.

use super::Player::{Black, White};
use super::testing::board;
use super::{ByPlayer, Cube, Forbidden, Level, Phase, Player, Position, Roll, Terms, Win};

fn match_to(length: u32, score: [u32; 2]) -> Position {
    Position::new_game(Terms::match_to(length), ByPlayer(score), false)
}

fn roll(first: u8, second: u8) -> Roll {
    Roll::new(first, second).unwrap()
}

/// The game under way, with `player` to roll.
fn begun(position: Position, player: Player) -> Position {
    position.open(player.opponent(), roll(2, 1)).unwrap().after_play(position.now.board)
}

#[test]
fn a_game_opens_once_and_not_with_a_doublet_or_a_double() {
    let start = Position::new(Terms::match_to(7));
    assert_eq!(start.double(), Err(Forbidden::NotOpened));
    assert_eq!(start.open(Black, roll(3, 3)), Err(Forbidden::OpeningDoublet));
    let opened = start.open(Black, roll(3, 1)).unwrap();
    assert_eq!((opened.now.on_roll, opened.now.phase), (Black, Phase::Rolled(roll(3, 1))));
    assert_eq!(opened.open(White, roll(2, 1)), Err(Forbidden::AlreadyOpened));
    assert_eq!(opened.double(), Err(Forbidden::DiceRolled));
}

#[test]
fn an_offer_must_be_answered_and_an_answer_needs_an_offer() {
    let doubled = Position::start().double().unwrap();
    assert_eq!(doubled.with_roll(roll(3, 1)), Err(Forbidden::OfferWaiting));
    assert_eq!(doubled.double(), Err(Forbidden::OfferWaiting));
    assert_eq!(doubled.raccoon(), Err(Forbidden::NothingToAnswer));
    assert_eq!(Position::start().take(), Err(Forbidden::NothingToAnswer));
    assert_eq!(Position::start().drop(), Err(Forbidden::NothingToAnswer));
}

#[test]
fn the_taker_keeps_the_cube_through_a_beaver_and_a_raccoon() {
    let beavered = Position::start().double().and_then(Position::beaver).unwrap();
    let taken = beavered.raccoon().and_then(Position::take).unwrap();
    assert_eq!(Some(taken.now.cube), Cube::new(8, Some(Black)));
    assert_eq!(taken.double(), Err(Forbidden::OpponentsCube));
    assert_eq!(beavered.drop(), Ok(Win { winner: Black, points: 2 }));
    assert_eq!(match_to(5, [0, 0]).double().unwrap().beaver(), Err(Forbidden::NoBeavers));
}

#[test]
fn neither_a_double_nor_a_beaver_passes_the_cube_limit() {
    let limited_to = |limit: u32| Position {
        terms: Terms { cube_limit: Some(limit), ..Terms::default() },
        ..Position::start()
    };
    assert_eq!(limited_to(1).double(), Err(Forbidden::CubeLimit));
    assert_eq!(limited_to(2).double().unwrap().beaver(), Err(Forbidden::CubeLimit));
}

#[test]
fn a_resignation_pays_at_the_cube_that_was_taken() {
    let doubled = Position::start().double().unwrap();
    assert_eq!(doubled.resign(Black, Level::Gammon), Ok(Win { winner: White, points: 2 }));
    assert_eq!(
        doubled.take().unwrap().resign(White, Level::Backgammon),
        Ok(Win { winner: Black, points: 6 })
    );
}

#[test]
fn a_finished_game_allows_nothing() {
    let over = Position::start().after_play(board(&[], &[(6, 15)]));
    assert_eq!(over.with_roll(roll(3, 1)), Err(Forbidden::GameOver));
    assert_eq!(over.double(), Err(Forbidden::GameOver));
    assert_eq!(over.resign(Black, Level::Single), Err(Forbidden::GameOver));
    assert_eq!(match_to(5, [5, 0]).with_roll(roll(3, 1)), Err(Forbidden::MatchOver));
}

#[test]
fn the_cube_is_out_of_play_for_one_game_at_match_point() {
    let win = |winner: Player| Win { winner, points: 1 };
    let crawford = begun(match_to(5, [3, 0]).next_game(win(White)).unwrap(), Black);
    assert_eq!(crawford.double(), Err(Forbidden::CrawfordGame));
    let after = begun(crawford.next_game(win(Black)).unwrap(), Black);
    assert!(after.may_double() && !after.is_cube_dead(Black));
    assert!(after.is_cube_dead(White));
    assert_eq!(after.next_game(win(White)), Err(Forbidden::MatchOver));
}

#[test]
fn under_the_jacoby_rule_a_gammon_needs_a_turned_cube() {
    let start = Position { terms: Terms { jacoby: Some(true), ..Terms::default() }, ..Position::start() };
    let paid = |before: Position| before.after_play(board(&[], &[(6, 15)])).win().unwrap().points;
    assert_eq!(paid(start), 1);
    assert_eq!(paid(start.double().unwrap().take().unwrap()), 4);
}
