//! Tables, JSON, snippets and drawings. They show what was decided elsewhere, and decide nothing.

pub mod analysis;
pub mod board;
pub mod brief;
mod chart;
pub mod check;
mod dice;
pub mod diff;
mod facts;
pub mod html;
pub mod listing;
pub mod model;
pub mod moves;
pub mod patch;
pub mod positions;
pub mod rules;
pub mod schema;
pub mod show;
pub mod snippet;
pub mod stats;
pub mod summary;
pub mod svg;
mod table;
pub mod text;
