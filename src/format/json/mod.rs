//! bgtool's own JSON record.

mod file;
mod model;
mod read;
mod write;

pub use file::OpenJsonFile;
pub use model::RecordFile;
pub(super) use read::read;
pub(super) use write::write;

/// The value of `format`, by which a record is told from other JSON.
pub(super) const MARKER: &str = "bgtool-record";
const VERSION: u32 = 1;
