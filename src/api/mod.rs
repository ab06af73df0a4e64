//! What the library answers about a checked match or a position, as plain data.

mod convert;
mod difference;
mod finding;
mod position;
mod reader;

pub use convert::Converted;
pub use difference::{Difference, Side};
pub(crate) use finding::first_line;
pub use finding::{Edit, Finding, Suggestion};
pub use position::{Play, PlayError};
pub use reader::{Checked, Document, Match, Reader};
