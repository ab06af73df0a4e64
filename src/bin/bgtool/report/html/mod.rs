//! The web page: one file with its data, script and styles. The script only shows what is worded here.

mod collection;
mod decisions;
mod document;
mod entry;
mod excerpts;
mod findings;
pub mod grids;
pub mod live;
mod match_list;
pub mod model;
mod narrator;
mod notes;
mod positions;
mod rated;
mod replay;
mod season;
mod trend;

pub use collection::Collection;
pub use entry::PageEntry;
pub use model::StepAddress;
pub use notes::Selection;
pub use positions::of_position;

/// Names, tags and file names are shown whole up to this many columns, which only a damaged record passes.
const LONGEST_TEXT: usize = 200;
