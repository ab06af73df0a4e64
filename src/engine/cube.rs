//! Janowski's model: a position's equity with the cube, from its chances without it.
//!
//! The equity mixes a dead cube with a fully live one. The live equity runs in straight lines between the points
//! at which each player could double the other out. Sixteen positions are worked out at once, one in each lane.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use super::stakes::Stakes;
use crate::rules::{Board, Player, Point};

/// The cubes that a search can meet: the present one, then own and opposing after one, two and three turns.
pub const CUBES: usize = 7;
pub const PRESENT: usize = 0;
/// The cube after the player on roll has doubled and the opponent has taken.
pub const TAKEN: usize = 2;
/// Each cube's place as the other player sees it.
pub const FLIPPED: [usize; CUBES] = [0, 2, 1, 4, 3, 6, 5];

/// A free double is made a roll late at worst. It loses something if the chance to win is within this of the point
/// at which the opponent passes. The figure is fitted to searches of openings after the Crawford game.
const SWING: f32 = 0.09;

pub type Equities<S> = [f32x16<S>; CUBES];

/// The place of the cube that the player on roll may turn, once it has been turned `turns` times.
#[inline(always)]
pub const fn own_cube(turns: usize) -> usize {
    if turns == 0 { PRESENT } else { 2 * turns - 1 }
}

/// How live the cube is, with Black to roll on `board`.
#[inline(always)]
pub fn efficiency(board: &Board) -> f32 {
    if board.has_contact() {
        0.68
    } else if board.count(Player::White, Point::OFF) >= 13 && board.pips(Player::White) <= 3 {
        // White is off with any roll, so Black has no later chance to double.
        0.0
    } else {
        (0.55 + 0.00125 * board.pips(Player::Black) as f32).clamp(0.6, 0.7)
    }
}

/// A corner of the live equity's line.
#[derive(Clone, Copy)]
struct Corner<S: Simd> {
    win: f32x16<S>,
    equity: f32x16<S>,
}

impl<S: Simd> Corner<S> {
    /// The corner at which the line from this one to `other` reaches `equity`.
    #[inline(always)]
    fn towards(self, other: Self, equity: f32) -> Self {
        let equity = f32x16::splat(self.win.simd, equity);
        let share = ((equity - self.equity) / (other.equity - self.equity).max(1e-6)).max(0.0).min(1.0);
        Self { win: self.win + share * (other.win - self.win), equity }
    }
}

/// The equity of rolling on without doubling, for each cube. `chances` are the roller's, in the order of
/// [`super::Chances`].
#[inline(always)]
pub fn no_double<S: Simd>(stakes: &Stakes, chances: &[f32x16<S>; 5], efficiency: f32x16<S>) -> Equities<S> {
    let [win, win_gammon, win_backgammon, lose_gammon, lose_backgammon] = *chances;
    let zero = f32x16::splat(win.simd, 0.0);
    let one = f32x16::splat(win.simd, 1.0);
    let per_win = one / win.max(1e-9);
    let per_loss = one / (one - win).max(1e-9);
    let shares = [
        [win_gammon * per_win, win_backgammon * per_win],
        [lose_gammon * per_loss, lose_backgammon * per_loss],
    ];

    let mut equities = [zero; CUBES];
    let mut above: Option<[Corner<S>; 4]> = None;
    for (turns, rung) in stakes.rungs[..=stakes.top].iter().enumerate().rev() {
        let lost = Corner { win: zero, equity: -mean_win(rung.wins[1], shares[1]) };
        let won = Corner { win: one, equity: mean_win(rung.wins[0], shares[0]) };
        let mut take = lost;
        let mut cash = won;
        if let Some([lost_above, take_above, cash_above, won_above]) = above {
            if rung.may_redouble[0] {
                cash = take_above.towards(won_above, rung.wins[0][0]);
            }
            if rung.may_redouble[1] {
                take = lost_above.towards(cash_above, -rung.wins[1][0]);
            }
        }
        above = Some([lost, take, cash, won]);
        let [own_is_free, opposing_is_free] = rung.doubles_freely;
        if turns == 0 {
            equities[PRESENT] = mixed([lost, take, cash, won], win, efficiency, rung.doubles_freely);
        } else if 2 * turns < CUBES {
            equities[2 * turns - 1] = mixed([lost, lost, cash, won], win, efficiency, [own_is_free, false]);
            equities[2 * turns] = mixed([lost, take, won, won], win, efficiency, [false, opposing_is_free]);
        }
    }
    equities
}

#[inline(always)]
fn mean_win<S: Simd>([single, gammon, backgammon]: [f32; 3], shares: [f32x16<S>; 2]) -> f32x16<S> {
    shares[0] * (gammon - single) + shares[1] * (backgammon - gammon) + single
}

/// The equity at this chance to `win`. `is_free` says, for each side, whether it can double at no risk.
#[inline(always)]
fn mixed<S: Simd>(
    [lost, take, cash, won]: [Corner<S>; 4],
    win: f32x16<S>,
    efficiency: f32x16<S>,
    is_free: [bool; 2],
) -> f32x16<S> {
    let mut from = take;
    let mut to = cash;
    for (is_outside, [outer_from, outer_to]) in
        [(win.simd_gt(cash.win), [cash, won]), (win.simd_lt(take.win), [lost, take])]
    {
        from = Corner {
            win: is_outside.select(outer_from.win, from.win),
            equity: is_outside.select(outer_from.equity, from.equity),
        };
        to = Corner {
            win: is_outside.select(outer_to.win, to.win),
            equity: is_outside.select(outer_to.equity, to.equity),
        };
    }
    let live = from.equity + (to.equity - from.equity) * (win - from.win) / (to.win - from.win).max(1e-6);
    let dead = lost.equity + (won.equity - lost.equity) * win;
    // A free double never waits for a good moment, so no part of that cube is dead while there is a turn to use it.
    let corners = match is_free {
        [true, _] => [take, cash, won],
        [_, true] => [lost, take, cash],
        _ => return dead + (live - dead) * efficiency,
    };
    efficiency.simd_gt(0.0).select(live - rounding(corners, win), dead)
}

/// What the swing of one roll takes off the live equity, near the middle one of three corners.
#[inline(always)]
fn rounding<S: Simd>([before, corner, after]: [Corner<S>; 3], win: f32x16<S>) -> f32x16<S> {
    let left = (corner.win - before.win).max(1e-6);
    let right = (after.win - corner.win).max(1e-6);
    let bend = (corner.equity - before.equity) / left - (after.equity - corner.equity) / right;
    let reach = left.min(right).min(SWING);
    let nearness = (reach - (win - corner.win).abs()).max(0.0);
    bend * nearness * nearness / (reach * 4.0)
}

/// The equities once the roller may double first. It is [`Stakes::allow_double`] for sixteen positions.
#[inline(always)]
pub fn with_best_action<S: Simd>(stakes: &Stakes, no_double: &Equities<S>) -> Equities<S> {
    let mut equities = *no_double;
    for turns in 0..CUBES / 2 {
        if turns < stakes.top && stakes.rungs[turns].may_redouble[0] {
            let taken = no_double[2 * turns + 2];
            let mut answered = taken.min(stakes.rungs[turns].wins[0][0]);
            if stakes.rungs[turns].may_beaver {
                answered = answered.min(taken * 2.0);
            }
            equities[own_cube(turns)] = no_double[own_cube(turns)].max(answered);
        }
    }
    equities
}
