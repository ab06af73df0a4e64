//! What each way of ending a game is worth at the present cube and at higher ones, and who may turn it.
//!
//! Money play and match play differ only in these numbers, so the cube model and the search know neither.

use std::ops::Index;

use super::cube::own_cube;
use super::cube_advice::allows_beaver;
use super::match_equity;
use super::networks::inputs::GammonPrice;
use crate::rules::{Cube, Level, Player, Position, Win};

/// The cube is followed this many turns up. What lies higher moves a cash point by less than 0.001.
pub const TURNS: usize = 5;

/// The stakes at one value of the cube, as one player sees them. Each pair is that player's, then the opponent's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rung {
    /// The equity of a single game, a gammon and a backgammon, for the side that wins it.
    pub wins: [[f32; 3]; 2],
    /// Whether a side could gain by doubling, if it held the cube.
    pub may_redouble: [bool; 2],
    /// Whether such a double would risk nothing, because losing this game loses the match anyway.
    pub doubles_freely: [bool; 2],
    /// Whether a double from this value may be beavered.
    pub may_beaver: bool,
}

impl Rung {
    /// What the best answer to this player's double leaves, if a take leaves `taken`.
    pub fn answered(&self, taken: f32) -> f32 {
        let answered = taken.min(self.wins[0][0]);
        if self.may_beaver { answered.min(2.0 * taken) } else { answered }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stakes {
    /// The present cube first.
    pub rungs: [Rung; TURNS + 1],
    /// The first rung above the present one from which nobody doubles.
    pub top: usize,
}

impl Stakes {
    /// For the player on roll. Equities are in units of the present cube, and normalised in a match.
    pub fn of(position: &Position) -> Self {
        Self::later(position, position.now.cube, position.now.on_roll)
    }

    /// For `player`, once the game of `position` has come to this `cube`. Equities stay in the units of `position`.
    pub fn later(position: &Position, cube: Cube, player: Player) -> Self {
        let mut rungs = [Rung::default(); TURNS + 1];
        for (side, player) in [player, player.opponent()].into_iter().enumerate() {
            let mut holding = *position;
            holding.now.cube = cube;
            for (turns, rung) in rungs.iter_mut().enumerate() {
                let worth =
                    |level: Level| equity(position, Win { winner: player, points: holding.points(level) });
                rung.wins[side] = Level::ALL.map(worth);
                rung.may_redouble[side] =
                    turns < TURNS && holding.has_cube_access(player) && !holding.is_cube_dead(player);
                rung.doubles_freely[side] =
                    rung.may_redouble[side] && holding.is_cube_dead(player.opponent());
                rung.may_beaver = allows_beaver(&holding);
                holding.now.cube = holding.now.cube.turned(player);
            }
        }
        let top = (1..TURNS).find(|&turns| rungs[turns].may_redouble == [false; 2]).unwrap_or(TURNS);
        Self { rungs, top }
    }

    /// The same stakes as the opponent sees them.
    pub fn flipped(mut self) -> Self {
        for rung in &mut self.rungs {
            rung.wins.reverse();
            rung.may_redouble.reverse();
            rung.doubles_freely.reverse();
        }
        self
    }

    /// Raises this player's `equities` of rolling on, one for each cube, wherever a double is worth more.
    pub fn allow_double(&self, equities: &mut [f32]) {
        for (turns, rung) in self.rungs[..self.top.min(equities.len() / 2)].iter().enumerate() {
            if rung.may_redouble[0] {
                let own = own_cube(turns);
                equities[own] = equities[own].max(rung.answered(equities[2 * turns + 2]));
            }
        }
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

/// Names one player's [`Stakes`] among the [`KnownStakes`], so that what was searched can be kept by them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Viewpoint {
    own: u16,
    /// The same as `own` where both players have the same stakes, so that they share what is searched.
    opposing: u16,
}

impl Viewpoint {
    /// The opponent's viewpoint.
    pub fn other(self) -> Self {
        Self { own: self.opposing, opposing: self.own }
    }
}

/// The stakes that a search has met.
#[derive(Default)]
pub struct KnownStakes(Vec<Stakes>);

impl KnownStakes {
    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// The viewpoint of a player who has `stakes`.
    pub fn viewpoint(&mut self, stakes: Stakes) -> Viewpoint {
        Viewpoint { own: self.place(stakes), opposing: self.place(stakes.flipped()) }
    }

    fn place(&mut self, stakes: Stakes) -> u16 {
        let place = self.0.iter().position(|known| *known == stakes).unwrap_or(self.0.len());
        if place == self.0.len() {
            self.0.push(stakes);
        }
        place as u16
    }
}

impl Index<Viewpoint> for KnownStakes {
    type Output = Stakes;

    fn index(&self, view: Viewpoint) -> &Stakes {
        &self.0[usize::from(view.own)]
    }
}

/// What `win` is worth to its winner.
pub fn equity(position: &Position, win: Win) -> f32 {
    if position.terms.is_money() {
        return win.points as f32 / position.points(Level::Single).max(1) as f32;
    }
    // The trailer's chances are the small ones, so their differences keep their digits.
    let trailer = if position.score[Player::White] < position.score[Player::Black] {
        Player::White
    } else {
        Player::Black
    };
    let [lost, won] = match_equity::range(position, trailer);
    let equity = 2.0 * (match_equity::after(position, win, trailer) - lost)
        / (won - lost).max(f64::MIN_POSITIVE)
        - 1.0;
    (if win.winner == trailer { equity } else { -equity }).clamp(-1e6, 1e6) as f32
}
