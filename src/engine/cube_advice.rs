//! The outcomes of a cube decision, and the right action of both players that follows from them.

use serde::{Deserialize, Serialize};

use super::Evaluation;
use crate::rules::Position;

/// Cube actions whose equities are closer than this are equally good.
pub const NEGLIGIBLE: f32 = 0.001;
/// Equities that are closer than this differ only by rounding.
const ROUNDING: f32 = 0.000_01;

/// One of the choices with the cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum CubeAction {
    /// To roll without doubling.
    NoDouble,
    /// To double or redouble.
    Double,
    /// To accept what is on offer.
    Take,
    /// To refuse it, and lose the game.
    Pass,
    /// To take a double and redouble at once, keeping the cube.
    Beaver,
    /// To redouble a beaver.
    Raccoon,
}

/// The outcomes of a cube decision, all for the player on roll and in units of the cube before any double.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CubeAdvice {
    /// If the cube stays where it is.
    pub no_double: Evaluation,
    /// After a double and a take, or `None` where the cube cannot be turned.
    pub take: Option<Evaluation>,
    may_beaver: bool,
}

/// The right action of both players. Each variant holds the right answer to a double.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CubeVerdict {
    /// The rules do not let the player on roll double.
    CannotDouble,
    /// The position is not good enough for a double.
    NoDouble(CubeAction),
    /// A double neither gains nor loses.
    Optional(CubeAction),
    /// A double is right.
    Double(CubeAction),
    /// Playing on for a gammon is worth more than a double.
    TooGood(CubeAction),
}

impl CubeAdvice {
    /// `take` is left out where the rules of `position` allow no double.
    pub(crate) fn new(position: &Position, no_double: Evaluation, take: Evaluation) -> Self {
        let take = if position.has_cube_access(position.now.on_roll) { Some(take) } else { None };
        Self { no_double, take, may_beaver: allows_beaver(position) }
    }

    /// After a double and a pass, or `None` where the cube cannot be turned.
    pub fn pass(&self) -> Option<Evaluation> {
        Some(self.take?.cashed())
    }

    /// After a double and a beaver, or `None` where the rules allow no beaver.
    pub fn beaver(&self) -> Option<Evaluation> {
        if self.may_beaver { Some(self.take?.at_stake(2.0)) } else { None }
    }

    /// After a double and the right answer, or `None` where the cube cannot be turned.
    pub fn double(&self) -> Option<Evaluation> {
        match self.answer()? {
            CubeAction::Pass => self.pass(),
            CubeAction::Beaver => self.beaver(),
            _ => self.take,
        }
    }

    /// The right answer to a double, or `None` where the cube cannot be turned.
    pub fn answer(&self) -> Option<CubeAction> {
        let take = self.take?.equity;
        Some(if take > 1.0 {
            CubeAction::Pass
        } else if take < 0.0 && self.may_beaver {
            CubeAction::Beaver
        } else {
            CubeAction::Take
        })
    }

    /// The right action of both players.
    pub fn verdict(&self) -> CubeVerdict {
        let (Some(answer), Some(double)) = (self.answer(), self.double()) else {
            return CubeVerdict::CannotDouble;
        };
        let gain = double.equity - self.no_double.equity;
        if gain.abs() < NEGLIGIBLE {
            CubeVerdict::Optional(answer)
        } else if gain > 0.0 {
            CubeVerdict::Double(answer)
        } else if self.no_double.equity > 1.0 {
            CubeVerdict::TooGood(answer)
        } else {
            CubeVerdict::NoDouble(answer)
        }
    }

    /// Whether a double heads the choices. Where playing on is worth just the point, the player cashes.
    pub(crate) fn prefers_double(&self) -> bool {
        let Some(double) = self.double() else { return false };
        let gain = double.equity - self.no_double.equity;
        if gain.abs() < ROUNDING { self.answer() == Some(CubeAction::Pass) } else { gain > 0.0 }
    }

    /// How much better `action` is than the best other choice of its player. It is negative for a wrong action.
    pub(crate) fn lead_of(&self, action: CubeAction) -> f32 {
        let (Some(take), Some(double)) = (self.take, self.double()) else { return f32::MAX };
        let beaver = self.beaver().map_or(f32::MAX, |beaver| beaver.equity);
        match action {
            CubeAction::NoDouble => self.no_double.equity - double.equity,
            CubeAction::Double => double.equity - self.no_double.equity,
            CubeAction::Take => beaver.min(1.0) - take.equity,
            CubeAction::Pass => take.equity - 1.0,
            CubeAction::Beaver => -take.equity,
            CubeAction::Raccoon => take.equity,
        }
    }
}

/// Whether the terms say that a double of the present cube may be beavered, and the cube's limit leaves room.
pub(super) fn allows_beaver(position: &Position) -> bool {
    let taker = position.now.on_roll.opponent();
    let beavered = position.now.cube.turned(taker).turned(taker);
    position.terms.is_money() && position.terms.beavers == Some(true) && position.terms.allows_cube(beavered)
}
