//! The optional rules of money play, where a record does not state them.

use schemars::JsonSchema;
use serde::Serialize;

use crate::checked::CheckedMatch;
use crate::record::key;
use crate::rules::Terms;
use crate::timeline::{ActionName, Ending, GameTimeline};

/// The rules that a money record leaves open, as the analysis took them. `None` where nothing was assumed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Assumed {
    /// Whether gammons count only once the cube is turned.
    pub jacoby: Option<bool>,
    /// Whether a double may be beavered.
    pub beavers: Option<bool>,
}

impl Assumed {
    /// Money games are usually played with the Jacoby rule. Beavers are less usual, so the games must show one.
    pub(super) fn of(checked: &CheckedMatch) -> Self {
        let (timeline, terms) = (checked.timeline(), checked.timeline().terms);
        if !terms.is_money() {
            return Self::default();
        }
        let jacoby = match terms.jacoby {
            None => Some(!timeline.games.iter().any(pays_gammon_with_centred_cube)),
            Some(true) if checked.record().tag(key::JACOBY).is_none() => Some(true),
            Some(_) => None,
        };
        let has_beaver = || checked.turns().any(|turn| turn.action() == ActionName::Beaver);
        Self { jacoby, beavers: terms.beavers.is_none().then(has_beaver) }
    }

    pub(super) fn complete(self, terms: Terms) -> Terms {
        Terms { jacoby: self.jacoby.or(terms.jacoby), beavers: self.beavers.or(terms.beavers), ..terms }
    }

    /// Such as `the Jacoby rule and no beavers`; `None` if nothing was assumed.
    pub fn words(self) -> Option<String> {
        let jacoby = self.jacoby.map(|is_on| if is_on { "the Jacoby rule" } else { "no Jacoby rule" });
        let beavers = self.beavers.map(|is_on| if is_on { "beavers" } else { "no beavers" });
        let rules: Vec<&str> = jacoby.into_iter().chain(beavers).collect();
        (!rules.is_empty()).then(|| rules.join(" and "))
    }
}

fn pays_gammon_with_centred_cube(game: &GameTimeline) -> bool {
    game.outcome.is_some_and(|outcome| {
        outcome.cube.owner.is_none()
            && outcome.ending != Ending::Forfeit
            && outcome.points > outcome.cube.value()
    })
}
