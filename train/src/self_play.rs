//! Games that the evaluator plays against itself, varied enough to meet whatever people play.

use fastrand::Rng;
use fearless_simd::{Level, Simd, dispatch};

use crate::engine::judge::{Judge, needs_evaluator};
use crate::rules::{Board, ByPlayer, CHECKERS, Die, PackedPlay, Player, Roll, Variant, fill_plays};

/// A play, and what the evaluator thinks of it.
#[derive(Clone, Copy)]
pub struct Judged {
    pub play: PackedPlay,
    pub after: Board,
    pub equity: f32,
}

/// White's turn. The board is turned round after each play.
pub struct Turn {
    pub board: Board,
    /// White's gammon price and Black's: 0.5 in money play.
    pub prices: [f32; 2],
    /// Best first. A lost turn has one empty play.
    pub plays: Vec<Judged>,
}

pub struct SelfPlay {
    turn: Turn,
    /// About how much equity the players of this game will throw away on a play.
    sloppiness: f32,
    turns_left: u32,
    packed: Vec<PackedPlay>,
    rng: Rng,
}

impl SelfPlay {
    pub fn new(rng: Rng) -> Self {
        let turn = Turn { board: Board::default(), prices: [0.5; 2], plays: Vec::new() };
        Self { turn, sloppiness: 0.0, turns_left: 0, packed: Vec::new(), rng }
    }

    pub fn next_turn(&mut self, judge: &mut Judge<'_>) -> &Turn {
        match self.play_on() {
            Some(board) => {
                (self.turn.board, self.turns_left) = (board, self.turns_left - 1);
                self.turn.prices.reverse();
            }
            None => self.start_game(),
        }
        let roll = Roll::of([(); 2].map(|()| Die::ALL[self.rng.usize(..6)]));
        fill_plays(&self.turn.board, Player::White, roll, &mut self.packed);
        if self.packed.is_empty() {
            self.packed.push(PackedPlay::NONE);
        }
        dispatch!(Level::new(), simd => rank(simd, judge, &self.packed, &mut self.turn));
        &self.turn
    }

    /// The board for the next turn, unless the game is over or the bear-off table takes over.
    fn play_on(&mut self) -> Option<Board> {
        let allowed = -self.sloppiness * (1.0 - self.rng.f32()).ln();
        let best = self.turn.plays.first()?.equity;
        let close = self.turn.plays.partition_point(|play| best - play.equity <= allowed);
        let after = self.turn.plays[self.rng.usize(..close.max(1))].after;
        (self.turns_left > 0 && needs_evaluator(&after)).then(|| after.swapped())
    }

    fn start_game(&mut self) {
        let rng = &mut self.rng;
        self.turn.board = match rng.u32(..100) {
            0..70 => Variant::Backgammon.starting_board(),
            70..80 => Variant::Nackgammon.starting_board(),
            80..94 => std::iter::repeat_with(|| back_game(rng)).flatten().next().unwrap_or_default(),
            _ => std::iter::repeat_with(|| scattered(rng)).flatten().next().unwrap_or_default(),
        };
        self.turn.prices =
            if rng.u32(..10) < 4 { [0.5; 2] } else { [(); 2].map(|()| rng.u8(0..=4) as f32 / 4.0) };
        self.sloppiness = [0.0, 0.01, 0.02, 0.04, 0.1][rng.usize(..5)];
        self.turns_left = 300;
    }
}

#[inline(always)]
fn rank<S: Simd>(simd: S, judge: &mut Judge<'_>, plays: &[PackedPlay], turn: &mut Turn) {
    judge.judge(simd, &turn.board, plays);
    turn.plays.clear();
    for (&play, &(after, chances)) in plays.iter().zip(&judge.judged) {
        let chances = chances.flipped();
        let gammons = turn.prices[0] * (chances.win_gammon + chances.win_backgammon)
            - turn.prices[1] * (chances.lose_gammon + chances.lose_backgammon);
        turn.plays.push(Judged { play, after, equity: 2.0 * (chances.win + gammons) - 1.0 });
    }
    turn.plays.sort_unstable_by(|a, b| b.equity.total_cmp(&a.equity));
}

/// The starting position with some of one player's checkers, and perhaps the other's, sent back.
fn back_game(rng: &mut Rng) -> Option<Board> {
    let mut counts = [*Variant::Backgammon.starting_board().counts(Player::White); 2];
    for (side, sent) in counts.iter_mut().zip([rng.u8(1..=6), rng.u8(0..=2)]) {
        for _ in 0..sent {
            let from = [6, 8, 13][rng.usize(..3)];
            side[from] = side[from].checked_sub(1)?;
            side[rng.usize(20..=25)] += 1;
        }
    }
    rng.shuffle(&mut counts);
    Board::new(ByPlayer(counts), CHECKERS).ok()
}

/// Checkers dropped anywhere, in small stacks, as in a set-up position.
fn scattered(rng: &mut Rng) -> Option<Board> {
    let mut counts = [[0; 26]; 2];
    for side in 0..2 {
        let (mut left, farthest) =
            (if rng.u8(..4) == 0 { rng.u8(1..=CHECKERS) } else { CHECKERS }, rng.usize(6..=25));
        for _ in 0..100 {
            let (point, count) =
                (rng.usize(1..=if left > 4 { farthest } else { 25 }), rng.u8(1..=3).min(left));
            if counts[1 - side][25 - point] == 0 {
                counts[side][point] += count;
                left -= count;
            }
        }
    }
    Board::new(ByPlayer(counts), CHECKERS)
        .ok()
        .filter(|board| !board.has_borne_off_all(Player::Black) && needs_evaluator(board))
}
