//! What the library answers about a checked match or a position, as plain data.

mod difference;
mod finding;
mod layout;
mod quote;
mod reader;

pub use difference::{Difference, Side};
use finding::first_line;
pub use finding::{Edit, Finding, Suggestion};
pub use layout::record_schema;
pub use quote::Quote;
pub use reader::Reader;
