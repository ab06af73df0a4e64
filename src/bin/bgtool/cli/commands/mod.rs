//! One file for each command: its arguments, and how it runs.

pub mod analyze;
pub mod check;
pub mod convert;
pub mod diff;
pub mod fix;
pub mod fmt;
pub mod hint;
pub mod moves;
pub mod open;
pub mod positions;
pub mod reference;
pub mod rollout;
pub mod rules;
pub mod show;
pub mod stats;
pub mod summary;
