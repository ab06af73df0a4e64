//! The Smart Game Format for backgammon, as GNU Backgammon reads and writes it.
//!
//! Two private properties carry what SGF has no place for: `TG[key=value]` for a tag, and `IP[]` on a roll
//! whose illegal play stood.

mod edit;
mod letters;
mod nodes;
mod read;
mod tree;
mod write;

pub(super) use edit::SgfEditor;
pub(super) use read::{charset, read};
pub(super) use write::write;

use crate::record::key;

/// The tags that SGF has a property for.
const TAG_PROPERTIES: [(&str, &str); 4] =
    [("EV", key::EVENT), ("RO", key::ROUND), ("PC", key::SITE), ("AN", key::TRANSCRIBER)];
const RATING_PROPERTIES: [&str; 2] = ["WR", "BR"];
