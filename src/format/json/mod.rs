//! bgtool's own JSON record.

mod model;
mod read;
mod write;

pub use model::RecordFile;
pub(super) use read::read;
pub(super) use write::{FRAME, write};

/// The value of `format`, by which a record is told from other JSON.
pub(super) const MARKER: &str = "bgtool-record";
const VERSION: u32 = 1;
