//! The chances of a position with no search: from the rules, the bear-off table or the evaluator.

use fearless_simd::Simd;

use super::bear_off;
use super::chances::{Chances, can_lose};
use super::networks::evaluator::{Evaluator, Pending};
use crate::rules::{Board, BoardKey, Level, PackedPlay, Player};

/// A small cache, so that it stays close to the processor beside the weights.
const CACHE_BITS: u32 = 13;

pub struct Judge<'a> {
    evaluator: &'a Evaluator,
    /// Each board has one place, and the newest board keeps it.
    cache: Vec<(BoardKey, Chances)>,
    /// The board after each play, and Black's chances there.
    pub judged: Vec<(Board, Chances)>,
    keys: Vec<BoardKey>,
    pending: Vec<Pending>,
    /// The place in `judged` of each pending board.
    missing: Vec<usize>,
}

impl<'a> Judge<'a> {
    pub fn new(evaluator: &'a Evaluator) -> Self {
        let cache = vec![Default::default(); 1 << CACHE_BITS];
        Self {
            evaluator,
            cache,
            judged: Vec::new(),
            keys: Vec::new(),
            pending: Vec::new(),
            missing: Vec::new(),
        }
    }

    /// Fills `judged` for White's `plays` on `board`.
    #[inline(always)]
    pub fn judge<S: Simd>(&mut self, simd: S, board: &Board, plays: &[PackedPlay]) {
        self.pending.clear();
        self.pending.resize(plays.len(), Pending::unmoved(board));
        self.pending.iter_mut().zip(plays).for_each(|(pending, &play)| pending.make(play));
        self.keys.clear();
        self.keys.extend(self.pending.iter().map(|pending| pending.board.key()));

        // This loop has no branch that waits for the cache, so its reads overlap.
        self.judged.clear();
        self.missing.resize(plays.len(), 0);
        let mut missed = 0;
        for (index, (pending, &key)) in self.pending.iter().zip(&self.keys).enumerate() {
            let (cached, chances) = self.cache[place(key)];
            self.judged.push((pending.board, chances));
            self.missing[missed] = index;
            missed += usize::from(cached != key);
        }

        let mut wanted = 0;
        for at in 0..missed {
            let index = self.missing[at];
            if needs_evaluator(&self.judged[index].0) {
                (self.pending[wanted], self.missing[wanted]) = (self.pending[index], index);
                wanted += 1;
            } else {
                self.keep(index, Chances::default());
            }
        }
        if wanted > 0 {
            self.evaluator.evaluate(simd, board, &mut self.pending[..wanted]);
        }
        for at in 0..wanted {
            self.keep(self.missing[at], self.pending[at].outputs.into());
        }
    }

    /// Corrects the evaluator's `chances` by what is known for sure, and stores them.
    #[inline(always)]
    fn keep(&mut self, index: usize, mut chances: Chances) {
        let (board, key) = (&self.judged[index].0, self.keys[index]);
        if board.has_borne_off_all(Player::White) {
            chances = Chances::lost(Level::of(board, Player::White));
        } else if is_bear_off(board) {
            chances.win = bear_off::Table::get().win_chance(board, Player::Black) as f32;
        }
        chances = chances.settled(board, Player::Black);
        (self.cache[place(key)], self.judged[index].1) = ((key, chances), chances);
    }
}

#[inline(always)]
fn place(BoardKey([low, high]): BoardKey) -> usize {
    let hash =
        (low.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32) ^ high).wrapping_mul(0xd6e8_feb8_6659_fd93);
    (hash >> (64 - CACHE_BITS)) as usize
}

#[inline(always)]
pub fn is_bear_off(board: &Board) -> bool {
    board.is_home(Player::White) && board.is_home(Player::Black)
}

/// False once White has won, and in a bear-off with no gammon left in it.
#[inline(always)]
pub fn needs_evaluator(board: &Board) -> bool {
    let is_in_table =
        is_bear_off(board) && !can_lose(board, Player::White)[0] && !can_lose(board, Player::Black)[0];
    !board.has_borne_off_all(Player::White) && !is_in_table
}
