//! The chances of a position with no search: from the rules, the bear-off table, a counted race or the evaluator.

use std::ops::Range;

use fearless_simd::Simd;

use super::bear_off::HomeBoard;
use super::chances::{Chances, can_lose};
use super::gammon_race::GammonRaces;
use super::networks::evaluator::{Evaluator, Pending};
use crate::rules::{Board, BoardKey, Level, PackedPlay, Player};

/// A small cache, so that it stays close to the processor beside the weights.
const CACHE_BITS: u32 = 13;

/// A race to save the gammon is only counted if the evaluator leaves the gammon in some doubt.
const OPEN_GAMMON: Range<f32> = 0.001..0.999;

pub struct Estimator<'a> {
    evaluator: &'a Evaluator,
    /// Without it, the evaluator judges a race to save the gammon.
    gammon_races: Option<GammonRaces>,
    /// Each board has one place, and the newest board keeps it.
    cache: Vec<(BoardKey, Chances)>,
    /// The board after each play, and Black's chances there.
    pub estimated: Vec<(Board, Chances)>,
    keys: Vec<BoardKey>,
    pending: Vec<Pending>,
    /// The place in `estimated` of each pending board.
    missing: Vec<usize>,
}

impl<'a> Estimator<'a> {
    pub fn new(evaluator: &'a Evaluator) -> Self {
        let cache = vec![Default::default(); 1 << CACHE_BITS];
        Self {
            evaluator,
            gammon_races: Some(GammonRaces::default()),
            cache,
            estimated: Vec::new(),
            keys: Vec::new(),
            pending: Vec::new(),
            missing: Vec::new(),
        }
    }

    /// Counting a race to save the gammon costs as much as playing it out many times, so rollouts and training
    /// do without.
    pub fn without_counting(evaluator: &'a Evaluator) -> Self {
        Self { gammon_races: None, ..Self::new(evaluator) }
    }

    /// Fills `estimated` for White's `plays` on `board`.
    #[inline(always)]
    pub fn estimate<S: Simd>(&mut self, simd: S, board: &Board, plays: &[PackedPlay]) {
        self.pending.clear();
        self.pending.resize(plays.len(), Pending::unmoved(board));
        self.pending.iter_mut().zip(plays).for_each(|(pending, &play)| pending.make(play));
        self.keys.clear();
        self.keys.extend(self.pending.iter().map(|pending| pending.board.key()));

        // This loop has no branch that waits for the cache, so its reads overlap.
        self.estimated.clear();
        self.missing.resize(plays.len(), 0);
        let mut missed = 0;
        for (index, (pending, &key)) in self.pending.iter().zip(&self.keys).enumerate() {
            let (cached, chances) = self.cache[place(key)];
            self.estimated.push((pending.board, chances));
            self.missing[missed] = index;
            missed += usize::from(cached != key);
        }

        let mut wanted = 0;
        for at in 0..missed {
            let index = self.missing[at];
            if needs_evaluator(&self.estimated[index].0) {
                self.pending[wanted] = self.pending[index];
                self.missing[wanted] = index;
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
        let board = &self.estimated[index].0;
        if board.has_borne_off_all(Player::White) {
            chances = Chances::lost(Level::of(board, Player::White));
        } else if !board.has_contact() {
            count_race(board, &mut chances, self.gammon_races.as_mut());
        }
        chances = chances.settled(board, Player::Black);
        let key = self.keys[index];
        self.cache[place(key)] = (key, chances);
        self.estimated[index].1 = chances;
    }
}

/// Replaces those of Black's `chances` that can be counted on a `board` with no contact.
fn count_race(board: &Board, chances: &mut Chances, gammon_races: Option<&mut GammonRaces>) {
    if is_bear_off(board) {
        let [white, black] = Player::BOTH.map(|player| HomeBoard::of(board, player));
        chances.win = black.win_chance(white) as f32;
    }
    let Some(gammon_races) = gammon_races else { return };
    for (loser, gammon) in
        [(Player::White, &mut chances.win_gammon), (Player::Black, &mut chances.lose_gammon)]
    {
        if OPEN_GAMMON.contains(gammon) && can_lose(board, loser)[0] && board.is_home(loser.opponent()) {
            *gammon = gammon_races.gammon_chance(board, loser, Player::Black).unwrap_or(*gammon);
        }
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

/// Whether this is a bear-off with no gammon left in it.
#[inline(always)]
pub fn is_plain_bear_off(board: &Board) -> bool {
    is_bear_off(board) && !can_lose(board, Player::White)[0] && !can_lose(board, Player::Black)[0]
}

/// False once White has won, and in a plain bear-off.
#[inline(always)]
pub fn needs_evaluator(board: &Board) -> bool {
    !board.has_borne_off_all(Player::White) && !is_plain_bear_off(board)
}
