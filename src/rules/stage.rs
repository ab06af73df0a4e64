//! Contact, race and bear-off.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Board, Player};

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    /// Some checker has yet to pass an opposing one
    Contact,
    /// No contact, and some checker is not home
    Race,
    /// No contact, and every checker is home
    BearOff,
}

impl Stage {
    pub(crate) fn of(board: &Board) -> Self {
        if board.has_contact() {
            Self::Contact
        } else if Player::BOTH.iter().all(|&player| board.is_home(player)) {
            Self::BearOff
        } else {
            Self::Race
        }
    }

    /// In players' words.
    pub fn words(self) -> &'static str {
        match self {
            Self::Contact => "contact",
            Self::Race => "race",
            Self::BearOff => "bear-off",
        }
    }
}
