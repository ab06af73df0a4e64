//! What one player did in some turns.

use std::ops::AddAssign;

use schemars::JsonSchema;
use serde::Serialize;

use crate::rules::{ByPlayer, Phase, Point};
use crate::timeline::{Played, Turn, TurnEvent};

/// Counts of one player's rolls and cube actions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Tally {
    /// Recorded rolls.
    pub rolls: u64,
    /// Pips rolled, played or not.
    pub pips: u64,
    /// Rolls with both dice alike.
    pub doublets: u64,
    /// Opposing checkers sent to the bar.
    pub hits: u64,
    /// Rolls that failed to enter from the bar.
    pub dances: u64,
    /// Doubles and redoubles offered.
    pub doubles: u64,
    /// Doubles taken, beavers included.
    pub takes: u64,
    /// Doubles dropped.
    pub drops: u64,
}

impl Tally {
    pub(crate) fn of<'a>(turns: impl IntoIterator<Item = &'a Turn>) -> ByPlayer<Self> {
        let mut tallies = ByPlayer::<Self>::default();
        for turn in turns {
            tallies[turn.player].count(turn);
        }
        tallies
    }

    fn count(&mut self, turn: &Turn) {
        if let Some(roll) = turn.event.recorded_roll() {
            self.rolls += 1;
            self.pips += u64::from(roll.pips());
            self.doublets += u64::from(roll.is_doublet());
        }
        let was_on_bar = turn.before.is_some_and(|before| before.board.count(turn.player, Point::BAR) > 0);
        self.hits += hits(turn) as u64;
        self.dances += u64::from(
            was_on_bar && matches!(turn.event.play(), Some(Played::Legal(steps)) if steps.is_empty()),
        );
        self.doubles += u64::from(matches!(turn.event, TurnEvent::Double { .. }));
        self.takes += u64::from(is_take(turn));
        self.drops += u64::from(turn.event == TurnEvent::Drop);
    }
}

pub(super) fn hits(turn: &Turn) -> usize {
    turn.event.play().map_or(0, |play| play.moves().legs.iter().filter(|leg| leg.marked).count())
}

/// The answer that accepts a double. What follows a beaver is part of the same exchange.
pub(super) fn is_take(turn: &Turn) -> bool {
    matches!(turn.event, TurnEvent::Take | TurnEvent::Beaver { .. })
        && turn.before.is_none_or(|before| before.phase == Phase::Doubled)
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.rolls += other.rolls;
        self.pips += other.pips;
        self.doublets += other.doublets;
        self.hits += other.hits;
        self.dances += other.dances;
        self.doubles += other.doubles;
        self.takes += other.takes;
        self.drops += other.drops;
    }
}
