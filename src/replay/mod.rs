//! Applies the actions of a record one at a time, judges each by the rules, and writes down turns and findings.
//!
//! At a fault that leaves the board in doubt it halts. It does not know how to go on; `recovery` does.

mod action;
mod cube;
mod log;
mod points;
mod result;
mod roll;
mod score;
mod seat;
mod state;

pub use action::apply;
pub use log::{Detail, Log, Trust};
pub use roll::{illegal_play, ordinary_run, unjudged};
pub use score::Scorekeeper;
pub use state::{Applied, Cause, Context, End, Halt, Placed, State};
