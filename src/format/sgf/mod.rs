//! The Smart Game Format for backgammon, as GNU Backgammon reads and writes it.
//!
//! Three private properties carry what SGF has no place for: `TG[key=value]` for a tag, `IP[]` on a roll whose
//! illegal play stood, and `BY[program]` for the author of an analysis.

mod charset;
mod edit;
mod heading;
mod letters;
mod nodes;
mod read;
mod read_analysis;
mod scale;
mod tree;
mod write;
pub mod write_analysis;

pub(super) use charset::decode;
pub(super) use edit::SgfEditor;
pub(super) use read::read;
pub(super) use read_analysis::SgfAnalysis;
pub(super) use write::write;

use crate::record::key;

/// The tags that SGF has a property for.
const TAG_PROPERTIES: [(&str, &str); 4] =
    [("EV", key::EVENT), ("RO", key::ROUND), ("PC", key::SITE), ("AN", key::TRANSCRIBER)];
const RATING_PROPERTIES: [&str; 2] = ["WR", "BR"];
