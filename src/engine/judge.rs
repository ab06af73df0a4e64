//! The chances of a position with no search: from the rules, the bear-off table or the evaluator.

use fearless_simd::Simd;

use super::bear_off;
use super::chances::{Chances, can_lose};
use super::networks::evaluator::{Evaluator, Origin};
use super::networks::inputs::Changes;
use crate::rules::{Board, BoardKey, Level, PackedPlay, Player};

/// A small cache, so that it stays close to the processor beside the weights.
const CACHE_BITS: u32 = 13;

pub struct Judge<'a> {
    evaluator: &'a Evaluator,
    /// Each board has one place, and the newest board keeps it.
    cache: Vec<(BoardKey, Chances)>,
}

impl<'a> Judge<'a> {
    pub fn new(evaluator: &'a Evaluator) -> Self {
        Self { evaluator, cache: vec![Default::default(); 1 << CACHE_BITS] }
    }

    /// The board after White's `play`, and Black's chances there. `origin` is filled on first need, and must
    /// be shared only among plays from this `board`.
    #[inline(always)]
    pub fn after<S: Simd>(
        &mut self,
        simd: S,
        board: &Board,
        origin: &mut Option<Origin>,
        play: PackedPlay,
    ) -> (Board, Chances) {
        let (mut changes, after) = Changes::of(board, play);
        if after.has_borne_off_all(Player::White) {
            return (after, Chances::lost(Level::of(&after, Player::White)));
        }
        let key = after.key();
        let hash = (key.0[0].wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32) ^ key.0[1])
            .wrapping_mul(0xd6e8_feb8_6659_fd93);
        let entry = &mut self.cache[(hash >> (64 - CACHE_BITS)) as usize];
        if entry.0 != key {
            let mut chances = Chances::default();
            if !is_bear_off(&after)
                || can_lose(&after, Player::White)[0]
                || can_lose(&after, Player::Black)[0]
            {
                let origin = match origin {
                    Some(origin) => origin,
                    None => origin.insert(self.evaluator.origin(simd, board)),
                };
                chances = self.evaluator.outputs(simd, origin, &mut changes, &after).into();
            }
            if is_bear_off(&after) {
                chances.win = bear_off::Table::get().win_chance(&after, Player::Black) as f32;
            }
            *entry = (key, chances.settled(&after, Player::Black));
        }
        (after, entry.1)
    }
}

#[inline(always)]
pub fn is_bear_off(board: &Board) -> bool {
    board.is_home(Player::White) && board.is_home(Player::Black)
}
