//! What each play is worth at a glance: the evaluator's own opinion, with no look ahead.

use super::{Engine, Refusal};
use crate::rules::{Board, Player, Position, Roll, fill_plays};

/// A legal play, and its equity for the player who makes it.
#[derive(Clone, Copy, Debug)]
pub struct Glance {
    /// The board that the play leaves.
    pub after: Board,
    pub equity: f32,
}

impl Engine {
    /// Every legal play of `roll`, in no order; none for a lost turn.
    ///
    /// The opponent is taken not to double next, since a double that must be passed makes all plays equal.
    pub fn glance(&self, position: &Position, roll: Roll) -> Result<Vec<Glance>, Refusal> {
        let board = &position.now.board.seen_by(position.now.on_roll);
        self.ask(position, |search| {
            let mut plays = Vec::new();
            fill_plays(board, Player::White, roll, &mut plays);
            search.judge_plays(board, search.asker, &plays, false);
            let glances = search.leaves.iter().map(|leaf| Glance {
                after: leaf.after.seen_by(position.now.on_roll),
                equity: leaf.value.equity(),
            });
            glances.collect()
        })
    }
}
