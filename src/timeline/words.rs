//! Events in canonical words.

use super::{Played, TurnEvent};
use crate::notation::canonical;

impl Played {
    /// Canonical notation: empty when nothing moved, `???` when nobody knows.
    pub fn notation(&self) -> String {
        if *self == Self::Unknown { "???".into() } else { canonical(&self.moves()) }
    }
}

impl TurnEvent {
    /// What follows a player's name: `31: 8/5 6/5`, `doubles to 2`.
    pub fn words(&self) -> String {
        let dice = self.recorded_roll().map(|roll| format!("{roll}: "));
        dice.unwrap_or_default() + &self.words_without_dice()
    }

    pub fn words_without_dice(&self) -> String {
        match self {
            Self::Roll { play: Played::Unplayed, .. } => "not played".into(),
            Self::Roll { play, .. } if *play == Played::Unknown || play.moved_a_checker() => play.notation(),
            Self::Roll { .. } => "no move".into(),
            Self::Double { to } => format!("doubles to {to}"),
            Self::Take => "takes".into(),
            Self::Drop => "drops".into(),
            Self::Beaver { to } => format!("beavers to {to}"),
            Self::Raccoon { to } => format!("raccoons to {to}"),
            Self::Resign => "resigns".into(),
            Self::Setup => "position set up".into(),
        }
    }
}
