//! The library's face: a few handles that hide how records and positions are held.

mod position;
mod records;

pub use position::{Play, PlayError};
pub use records::{Checked, Converted, Document, Match, Reader};
