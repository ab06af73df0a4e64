//! The rules of backgammon: board, dice, legal plays, the cube and scoring.
//!
//! Nothing here knows about text, files or records.

mod board;
mod cube;
mod diagnose;
mod dice;
mod draft;
mod duty;
mod forbidden;
mod generate;
mod play;
mod player;
mod point;
mod position;
#[cfg(test)]
mod position_tests;
mod resolve;
mod scoring;
mod shots;
mod snapshot;
mod stage;
mod terms;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod view;
mod written;

pub use board::{Board, BoardError, BoardKey, CHECKERS};
pub use cube::Cube;
pub use diagnose::{Fault, diagnose, follows_dice, uses_whole_roll};
pub use dice::{Die, Roll};
pub use draft::{Impossible, PositionDraft};
pub use duty::can_move;
pub use forbidden::Forbidden;
pub use generate::{PlayVisitor, fill_plays, legal_plays, visit_plays};
pub use play::{LegalPlay, PackedPlay, Step, Steps};
pub use player::{ByPlayer, Player};
pub use point::{Point, PointSet};
pub use position::{Position, Win};
pub use resolve::{make, resolve, stray_mark};
pub use scoring::{Away, Level, Score};
pub use shots::shots;
pub use snapshot::{Phase, Snapshot};
pub use stage::Stage;
pub use terms::{Terms, Variant};
pub use written::{Leg, WrittenPlay};
