//! The course of one game: the race after each action, and what stood out.

use super::tally::{hits, is_take};
use crate::rules::Player;
use crate::timeline::{Event, GameTimeline};

/// In the order in which one outweighs another where a chart has room for only one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Hit,
    Take,
    Drop,
    Double,
}

#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// Black's pips less White's.
    pub white_lead: i32,
    pub player: Player,
    pub mark: Option<Mark>,
}

/// As far as the positions are known.
pub fn story(game: &GameTimeline) -> Vec<Moment> {
    let moments = game.turns.iter().filter(|turn| turn.event != Event::Resign).filter_map(|turn| {
        let board = turn.after?.board;
        let mark = match turn.event {
            Event::Double { .. } | Event::Beaver { .. } | Event::Raccoon { .. } => Some(Mark::Double),
            Event::Drop => Some(Mark::Drop),
            _ if is_take(turn) => Some(Mark::Take),
            _ => (hits(turn) > 0).then_some(Mark::Hit),
        };
        Some(Moment {
            white_lead: board.pips(Player::Black) as i32 - board.pips(Player::White) as i32,
            player: turn.player,
            mark,
        })
    });
    moments.collect()
}
