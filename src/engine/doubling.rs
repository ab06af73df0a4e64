//! A cube decision: what no double, a take and a pass are worth, searched as deep as the decision is close.

use super::chances::Chances;
use super::cube::{PRESENT, TAKEN};
use super::level::Filter;
use super::search::{Search, Value};
use super::stakes::Stakes;
use crate::rules::{Board, Player};

/// One of the choices with the cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CubeAction {
    NoDouble,
    Double,
    Take,
    Pass,
    Beaver,
}

/// Equities for the player on roll, in units of the cube before the double.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CubeEquities {
    pub no_double: f32,
    pub take: f32,
    pub pass: f32,
    /// `None` where beavers are not allowed.
    pub beaver: Option<f32>,
    pub depth: u8,
    pub chances: Chances,
}

impl CubeEquities {
    /// What the best answer leaves.
    pub fn double(&self) -> f32 {
        self.take.min(self.pass).min(self.beaver.unwrap_or(f32::MAX))
    }

    /// The equity of `action` for the player who takes it. A beaver that is not allowed counts as a take.
    pub fn of(&self, action: CubeAction) -> f32 {
        match action {
            CubeAction::NoDouble => self.no_double,
            CubeAction::Double => self.double(),
            CubeAction::Take => -self.take,
            CubeAction::Pass => -self.pass,
            CubeAction::Beaver => -self.beaver.unwrap_or(self.take),
        }
    }

    /// The loss of `made`, and the gap between the best of its kind and the next best.
    fn loss_and_gap(&self, made: CubeAction) -> (f32, f32) {
        match made {
            CubeAction::NoDouble | CubeAction::Double => {
                (self.no_double.max(self.double()) - self.of(made), (self.no_double - self.double()).abs())
            }
            _ => (
                -self.double() - self.of(made),
                (self.take - self.pass).abs().min(self.beaver.map_or(f32::MAX, |_| self.take.abs())),
            ),
        }
    }
}

/// With no action `made`, the search goes to its full depth.
pub fn weigh(
    search: &mut Search<'_>,
    board: &Board,
    stakes: &Stakes,
    made: Option<CubeAction>,
    filters: &[Filter],
) -> CubeEquities {
    let mut at = |depth: u8| {
        let value = Value::steadied(depth, |depth| search.no_double(board, search.asker, depth));
        let take = value.equities[TAKEN];
        CubeEquities {
            no_double: value.equities[PRESENT],
            take,
            pass: stakes.rungs[0].wins[0][0],
            beaver: stakes.beavers.then_some(2.0 * take),
            depth,
            chances: Chances::from(value.chances).settled(board, Player::White),
        }
    };
    let mut equities = at(0);
    for (depth, filter) in (1..).zip(filters) {
        let is_settled = |(loss, gap): (f32, f32)| loss <= 0.0 && gap > filter.cube_margin;
        if made.is_some_and(|made| is_settled(equities.loss_and_gap(made))) {
            break;
        }
        equities = at(depth);
    }
    equities
}
