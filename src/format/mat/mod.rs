//! The two-column match text, in all its dialects.

pub mod layout;
pub(super) mod line;
mod note;
mod read;
mod row;
pub(super) mod snowie;
mod usual;
mod write;

pub(super) use line::{opens_match, role};
pub(super) use read::read;
pub(super) use row::has_two_columns;
pub use row::{row_label, row_number};
pub(super) use write::write;
