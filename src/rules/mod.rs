//! The rules of backgammon: board, dice, legal plays, the cube and scoring.
//!
//! Nothing here knows about text, files or records.

mod board;
mod cube;
mod diagnose;
mod dice;
mod duty;
mod generate;
mod judge;
mod play;
mod player;
mod point;
mod scoring;
mod situation;
mod terms;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod written;

pub use board::{Board, BoardError, BoardKey, CHECKERS};
pub use cube::Cube;
pub use diagnose::{Fault, diagnose, follows_dice, uses_whole_roll};
pub use dice::{Die, Roll};
pub use duty::can_move;
pub use generate::{PlayVisitor, fill_plays, legal_plays, visit_plays};
pub use judge::{make, resolve, stray_mark};
pub use play::{LegalPlay, PackedPlay, Play, Step};
pub use player::{ByPlayer, Player};
pub use point::{Point, PointSet};
pub use scoring::{Level, Score};
pub use situation::{Phase, Situation, Snapshot, Win};
pub use terms::{Terms, Variant};
pub use written::{Leg, WrittenPlay};
