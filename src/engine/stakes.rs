//! What each way of ending a game is worth at the present cube and at higher ones, and who may turn it.
//!
//! Money play and match play differ only in these numbers, so the cube model and the search know neither.

use super::match_equity;
use super::networks::inputs::GammonPrice;
use crate::rules::{Level, Player, Situation, Win};

/// The cube is followed this many turns up. What lies higher moves a cash point by less than 0.001.
pub const TURNS: usize = 5;

/// The stakes at one value of the cube, as one player sees them. Each pair is that player's, then the opponent's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rung {
    /// The equity of a single game, a gammon and a backgammon, for the side that wins it.
    pub wins: [[f32; 3]; 2],
    /// Whether a side could gain by doubling, if it held the cube.
    pub may_redouble: [bool; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stakes {
    /// The present cube first.
    pub rungs: [Rung; TURNS + 1],
    /// The first rung above the present one from which nobody doubles.
    pub top: usize,
    pub beavers: bool,
}

impl Stakes {
    /// For the player on roll. Equities are in units of the present cube, and normalised in a match.
    pub fn of(situation: &Situation) -> Self {
        let sides = [situation.now.on_roll, situation.now.on_roll.opponent()];
        let mut rungs = [Rung::default(); TURNS + 1];
        for (side, player) in sides.into_iter().enumerate() {
            let mut holding = *situation;
            for (turns, rung) in rungs.iter_mut().enumerate() {
                let worth =
                    |level: Level| equity(situation, Win { winner: player, points: holding.points(level) });
                rung.wins[side] = Level::ALL.map(worth);
                rung.may_redouble[side] =
                    turns < TURNS && holding.has_cube_access(player) && !holding.is_cube_dead(player);
                holding.now.cube = holding.now.cube.turned(player);
            }
        }
        let top = (1..TURNS).find(|&turns| rungs[turns].may_redouble == [false; 2]).unwrap_or(TURNS);
        let beavers = situation.terms.is_money() && situation.terms.beavers == Some(true);
        Self { rungs, top, beavers }
    }

    /// The same stakes as the opponent sees them.
    pub fn flipped(mut self) -> Self {
        for rung in &mut self.rungs {
            rung.wins.reverse();
            rung.may_redouble.reverse();
        }
        self
    }

    /// Where the cube may yet be turned, a price lies between the present cube's and the next one's.
    pub fn gammon_prices(&self) -> [GammonPrice; 2] {
        let rungs = &self.rungs[..if self.rungs[0].may_redouble == [false; 2] { 1 } else { 2 }];
        [0, 1].map(|side| {
            let price =
                |Rung { wins, .. }: &Rung| (wins[side][1] - wins[side][0]) / (wins[0][0] + wins[1][0]);
            GammonPrice::nearest(rungs.iter().map(price).sum::<f32>() / rungs.len() as f32)
        })
    }
}

/// What `win` is worth to its winner.
fn equity(situation: &Situation, win: Win) -> f32 {
    if situation.terms.is_money() {
        return win.points as f32 / situation.points(Level::Single).max(1) as f32;
    }
    // The trailer's chances are the small ones, so their differences keep their digits.
    let trailer = if situation.score[Player::White] < situation.score[Player::Black] {
        Player::White
    } else {
        Player::Black
    };
    let [lost, won] = match_equity::range(situation, trailer);
    let equity = 2.0 * (match_equity::after(situation, win, trailer) - lost)
        / (won - lost).max(f64::MIN_POSITIVE)
        - 1.0;
    (if win.winner == trailer { equity } else { -equity }).clamp(-1e6, 1e6) as f32
}
