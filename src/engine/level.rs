//! How deep each level searches, and which choices it finds close enough to be worth that.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::search::Width;

/// How hard the engine looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum SearchLevel {
    /// One roll ahead.
    Quick,
    /// Two rolls ahead.
    #[default]
    Normal,
    /// Three rolls ahead.
    Deep,
    /// Two rolls ahead, and then short rollouts wherever a choice is close or looks wrong.
    Best,
}

/// Which choices go on to the next depth. A choice that was made and looks wrong always does.
#[derive(Clone, Copy, Debug)]
pub struct Sieve {
    /// The most plays that go on.
    pub plays: usize,
    /// A play goes on only if it is within this of the best.
    pub play_margin: f32,
    /// A cube decision goes on if its choices are within this of each other.
    pub cube_margin: f32,
}

/// What a level does.
#[derive(Clone, Copy, Debug)]
pub struct Plan<'a> {
    /// One for depth 1, one for depth 2, and so on.
    pub sieves: &'a [Sieve],
    pub width: Width,
    /// Whether short rollouts settle what the search leaves close.
    pub rolls_out: bool,
}

impl SearchLevel {
    #[doc(hidden)]
    pub fn plan(self) -> Plan<'static> {
        const ONE: Sieve = Sieve { plays: 14, play_margin: 0.18, cube_margin: 0.35 };
        const TWO: Sieve = Sieve { plays: 4, play_margin: 0.02, cube_margin: 0.08 };
        const WIDE_TWO: Sieve = Sieve { plays: 7, play_margin: 0.05, cube_margin: 0.2 };
        const THREE: Sieve = Sieve { plays: 3, play_margin: 0.011, cube_margin: 0.045 };
        match self {
            Self::Quick => Plan { sieves: &[ONE], width: Width::FULL, rolls_out: false },
            Self::Normal => Plan { sieves: &[ONE, TWO], width: Width::NARROW, rolls_out: false },
            Self::Deep => Plan { sieves: &[ONE, WIDE_TWO, THREE], width: Width::WIDE, rolls_out: false },
            Self::Best => Plan { sieves: &[ONE, WIDE_TWO], width: Width::NARROW, rolls_out: true },
        }
    }
}
