//! Plays, rolls and position IDs as text, read and written. Nothing here judges a play.

mod fibs;
mod gnubg_id;
mod id;
pub mod lex;
mod ogid;
mod pasted;
mod position;
mod read;
mod short_forms;
pub mod snowie;
#[cfg(test)]
mod tests;
mod write;
pub mod xgid;

pub use gnubg_id::{gnubg_id, position_id};
pub use id::{IdError, read_bare_id};
pub use pasted::{PastedPositions, has_id, read_id};
pub use read::{after_marks, append_moves, checker_move, dash, dice, moves, read_roll, usual_step};
pub use short_forms::NotationError;
pub use write::{Spelling, as_written, canonical, joined, points, spelled};
pub use xgid::xgid;
