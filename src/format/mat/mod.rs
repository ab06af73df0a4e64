//! The two-column match text, in all its dialects.

mod columns;
mod edit;
pub(super) mod layout;
pub(super) mod line;
pub(super) mod note;
mod read;
mod role;
mod row;
mod usual;
mod write;

pub(super) use edit::MatEditor;
pub(super) use read::read;
pub(super) use role::{opens_match, role};
pub(super) use row::has_two_columns;
pub(super) use write::write;
