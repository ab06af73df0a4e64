//! Plain notation: one action a line, for games typed by hand.

mod action;
mod edit;
mod header;
mod labels;
mod line;
mod read;
mod role;
mod write;

pub(super) use edit::PlainEditor;
pub(super) use header::{Header, header};
pub(super) use labels::Labels;
pub(super) use line::{PlainLine, classify};
pub(super) use read::read;
pub(super) use role::{PlainSign, continues_game, role, sign};
pub(super) use write::{action_line, header_line, write};
