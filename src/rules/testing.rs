//! Short ways for tests to state boards, rolls and plays.

use fastrand::Rng;

use super::*;

/// Each side as (point, checkers) in its own numbering.
pub fn board(white: &[(u8, u8)], black: &[(u8, u8)]) -> Board {
    let counts = [white, black].map(|layout| {
        let mut counts = [0; 26];
        layout.iter().for_each(|&(point, count)| counts[usize::from(point)] = count);
        counts
    });
    Board::new(ByPlayer(counts), CHECKERS).unwrap()
}

pub fn start() -> Board {
    Variant::Backgammon.starting_board()
}

pub fn roll(digits: u8) -> Roll {
    Roll::new(digits / 10, digits % 10).unwrap()
}

pub fn point(number: u8) -> Point {
    Point::new(number).unwrap()
}

pub fn legs(pairs: &[(u8, u8)]) -> WrittenPlay {
    WrittenPlay { legs: pairs.iter().map(|&(from, to)| Leg::new(point(from), point(to))).collect() }
}

pub fn random_roll(rng: &mut Rng) -> Roll {
    Roll::new(rng.u8(1..=6), rng.u8(1..=6)).unwrap()
}

/// Every turn of some games played at random.
pub fn random_turns(seed: u64, games: usize) -> Vec<(Board, Player, Roll)> {
    let mut rng = Rng::with_seed(seed);
    let mut turns = Vec::new();
    for _ in 0..games {
        let mut board = start();
        let mut player = Player::White;
        while !board.has_borne_off_all(player.opponent()) {
            let roll = random_roll(&mut rng);
            turns.push((board, player, roll));
            board = rng.choice(legal_plays(&board, player, roll)).map_or(board, |play| play.after);
            player = player.opponent();
        }
    }
    turns
}
