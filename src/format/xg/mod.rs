//! eXtreme Gammon's `.xg` and `.xgp` files: an archive of fixed-size binary records.

mod analysis;
mod container;
mod fields;
mod header;
mod read;
mod rtf;

pub(super) use analysis::XgAnalysis;
pub(super) use read::read;

pub(super) const MAGIC: &[u8] = b"RGMH";

use crate::input::ReadError;

fn corrupt(cause: impl std::fmt::Display) -> ReadError {
    ReadError::malformed(None, format!("the XG file is corrupt or cut short: {cause}"))
}
