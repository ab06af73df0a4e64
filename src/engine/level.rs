//! How deep each level searches, and which choices it finds close enough to be worth that.

use schemars::JsonSchema;
use serde::Serialize;

use super::search::Width;

/// How hard the engine looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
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
}

/// What goes on to the next depth. A choice made that looks wrong always does.
#[derive(Clone, Copy, Debug)]
pub struct Filter {
    /// The `plays` closest plays, if they are within `play_margin` of the best.
    pub plays: usize,
    pub play_margin: f32,
    /// A cube decision whose choices are within this of each other.
    pub cube_margin: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Plan<'a> {
    /// For depth 1, 2 and so on.
    pub filters: &'a [Filter],
    pub width: Width,
}

impl SearchLevel {
    pub(crate) fn plan(self) -> Plan<'static> {
        const ONE: Filter = Filter { plays: 14, play_margin: 0.18, cube_margin: 0.35 };
        const TWO: Filter = Filter { plays: 4, play_margin: 0.02, cube_margin: 0.08 };
        const WIDE_TWO: Filter = Filter { plays: 7, play_margin: 0.05, cube_margin: 0.2 };
        const THREE: Filter = Filter { plays: 3, play_margin: 0.011, cube_margin: 0.045 };
        match self {
            Self::Quick => Plan { filters: &[ONE], width: Width::FULL },
            Self::Normal => Plan { filters: &[ONE, TWO], width: Width { most: 2, margin: 0.8 } },
            Self::Deep => Plan { filters: &[ONE, WIDE_TWO, THREE], width: Width { most: 3, margin: 1.2 } },
        }
    }
}
