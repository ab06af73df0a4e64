//! Plain notation: one action a line, for games typed by hand.

mod header;
mod line;
mod read;
mod write;

pub(super) use header::{Header, header};
pub use line::Labels;
pub(super) use line::{Sign, role, sign};
pub(super) use read::read;
pub use write::action_line;
pub(super) use write::{header_line, write};
