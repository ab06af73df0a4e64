//! Opens up the first step of the search, to show what each of the 21 rolls is worth and which lose the market.

use super::cube::{PRESENT, TAKEN};
use super::search::{Leaf, Search, Value, Width};
use super::{Engine, Refusal};
use crate::rules::{Board, Player, Position, Roll};

/// One roll of the player on roll, as the search plays it.
#[derive(Clone, Copy, Debug)]
pub struct SearchedRoll {
    pub roll: Roll,
    /// The board that its play leaves.
    pub after: Board,
    /// For the player on roll, in units of the present cube.
    pub equity: f32,
}

/// A roll after which the opponent may have to pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MarketLoser {
    /// The doubler's roll.
    pub roll: Roll,
    /// After how many of the opponent's 36 replies a double would be a pass. It is 36 if the roll ends the game.
    pub replies: u32,
}

impl MarketLoser {
    /// How many of the 1,296 ways to throw a roll and its reply this stands for.
    pub fn sequences(&self) -> u32 {
        self.roll.ways() * self.replies
    }
}

impl Engine {
    /// The 21 rolls, whose mean is the equity of no double or, if a double is on offer, that of the take.
    pub fn next_rolls(&self, position: &Position) -> Result<Vec<SearchedRoll>, Refusal> {
        let mover = position.now.on_roll;
        let cube = if position.to_answer().is_some() { TAKEN } else { PRESENT };
        let depth = self.plan.sieves.len() as u8;
        self.ask(position, |search| {
            let leaves = search.best_plays(&position.now.board.seen_by(mover), search.asker, Width::FULL);
            let searched = |(roll, leaf): (Roll, Leaf)| {
                let at_depth = |depth: u8| search.after_play(&leaf, search.asker, depth.saturating_sub(1));
                let equity = Value::steadied(depth, at_depth).equities[cube];
                SearchedRoll { roll, after: leaf.after.seen_by(mover), equity }
            };
            Roll::all().zip(leaves).map(searched).collect()
        })
    }

    /// The rolls that lose the market after some reply, the surest first.
    pub fn market_losers(&self, position: &Position) -> Result<Vec<MarketLoser>, Refusal> {
        let board = position.now.board.seen_by(position.now.on_roll);
        self.ask(position, |search| {
            let leaves = search.best_plays(&board, search.asker, Width::FULL);
            let mut losers: Vec<MarketLoser> = Roll::all()
                .zip(leaves)
                .map(|(roll, leaf)| MarketLoser { roll, replies: passes(search, &leaf, self.plan.width) })
                .filter(|loser| loser.replies > 0)
                .collect();
            losers.sort_by_key(|loser| std::cmp::Reverse((loser.replies, loser.roll)));
            losers
        })
    }
}

/// After how many of Black's 36 replies to White's `play` Black would have to pass a double.
fn passes(search: &mut Search<'_>, play: &Leaf, width: Width) -> u32 {
    if play.after.has_borne_off_all(Player::White) {
        return 36;
    }
    let replies = search.best_plays(&play.after.swapped(), search.asker.other(), width);
    Roll::all()
        .zip(replies)
        .filter(|(_, reply)| reply.value.flipped().equities[TAKEN] > 1.0)
        .map(|(roll, _)| roll.ways())
        .sum()
}
