//! The course of one game: the race after each action, and what stood out.

use super::tally::{hits, is_take};
use crate::checked::CheckedGame;
use crate::rules::Player;
use crate::timeline::{Turn, TurnEvent};

/// What stands out in an action. A later kind outweighs an earlier where a chart has room for only one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Highlight {
    /// A play that hits.
    Hit,
    /// A double is accepted.
    Take,
    /// The cube is refused.
    Drop,
    /// A double, beaver or raccoon.
    Double,
}

/// The race after one action.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct StoryPoint {
    /// Black's pips less White's.
    pub white_lead: i32,
    /// The player who acts.
    pub player: Player,
    /// What stands out in the action, if anything does.
    pub mark: Option<Highlight>,
}

impl CheckedGame<'_> {
    /// The race after each action, as far as the positions are known.
    pub fn story(&self) -> Vec<StoryPoint> {
        self.timeline.turns.iter().filter(|turn| turn.event != TurnEvent::Resign).filter_map(point).collect()
    }
}

fn point(turn: &Turn) -> Option<StoryPoint> {
    let board = turn.after?.board;
    let mark = match turn.event {
        TurnEvent::Double { .. } | TurnEvent::Beaver { .. } | TurnEvent::Raccoon { .. } => {
            Some(Highlight::Double)
        }
        TurnEvent::Drop => Some(Highlight::Drop),
        _ if is_take(turn) => Some(Highlight::Take),
        _ if hits(turn) > 0 => Some(Highlight::Hit),
        _ => None,
    };
    let white_lead = board.pips(Player::Black) as i32 - board.pips(Player::White) as i32;
    Some(StoryPoint { white_lead, player: turn.player, mark })
}
