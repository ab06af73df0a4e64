//! Rates the decisions and rolls of a match, and sums many matches up into a season.
//!
//! A match becomes [`Questions`], the engine gives [`Answers`], and the two together are an [`Analysis`].
//! Only the middle step is slow, so it is the answers that a caller stores. The answers can also come from
//! another program's analysis in the record. Nothing here reads or prints.

mod analyzer;
mod answers;
mod assumed;
mod choice;
mod decision;
mod kinds;
mod questions;
mod rated;
mod rating;
mod reasons;
mod resignation;
mod rollout;
pub mod season;
mod selector;
mod stored;
mod themes;
mod what_if;

pub use analyzer::Analyzer;
pub use answers::Answers;
pub use assumed::Assumed;
pub use choice::{Advice, Choice, RatedChoice};
pub use decision::{Decision, DecisionKind, Grade};
pub use kinds::{CubeError, PositionKind};
pub use questions::Questions;
pub use rated::{Analysis, RollLuck};
pub use rating::{Performance, Rating};
pub use reasons::{CloseCall, CubeReasons, PlayReasons, Reasons};
pub use resignation::Resignation;
pub use rollout::{Rollout, RolloutOptions, RolloutReport};
pub use selector::{Category, DecisionSelector};
pub use themes::{PlayEffect, Theme};
pub use what_if::RollOutcome;

use crate::rules::{Away, Player, Stage};

/// To five decimals, which is far finer than the engine's own error, and keeps sums exact and JSON short.
fn rounded(figure: impl Into<f64>) -> f64 {
    // Adding zero turns a negative zero into a plain one.
    (figure.into() * 1e5).round() / 1e5 + 0.0
}

fn as_index<S: serde::Serializer>(player: &Player, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u8(player.index() as u8)
}
