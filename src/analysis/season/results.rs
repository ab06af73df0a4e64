//! Wins and losses, beside what the dice had to do with them.

use schemars::JsonSchema;
use serde::Serialize;

use crate::analysis::{Analysis, rounded};
use crate::checked::CheckedMatch;
use crate::rules::Player;

/// One player's results. Luck is on balance: the player's own, less the opponents'.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SeasonResults {
    /// The matches won.
    pub won: usize,
    /// The matches lost.
    pub lost: usize,
    /// The wins that the dice gave or took, in the matches that were won or lost.
    pub luck: f64,
    /// The money games that were finished.
    pub money_games: usize,
    /// The points gained in those.
    pub money_points: i64,
    /// The points that the dice gave or took in those.
    pub money_luck: f64,
}

impl SeasonResults {
    pub(super) fn of(checked: &CheckedMatch, analysis: &Analysis, player: Player) -> Self {
        let luck = analysis.net_luck(player);
        if let Some(winner) = checked.winner() {
            let won = usize::from(winner == player);
            return Self { won, lost: 1 - won, luck, ..Self::default() };
        }
        let mut results = Self::default();
        if checked.terms().is_money() {
            results.money_luck = luck;
            for win in checked.games().filter_map(|game| game.win()) {
                let points = i64::from(win.points);
                results.money_games += 1;
                results.money_points += if win.winner == player { points } else { -points };
            }
        }
        results
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.won += other.won;
        self.lost += other.lost;
        self.luck = rounded(self.luck + other.luck);
        self.money_games += other.money_games;
        self.money_points += other.money_points;
        self.money_luck = rounded(self.money_luck + other.money_luck);
    }

    /// The share of the matches that were won, and that would have been with even dice. `None` without matches.
    pub fn win_rates(&self) -> Option<[f64; 2]> {
        if self.won + self.lost == 0 {
            return None;
        }
        let won = self.won as f64;
        let played = won + self.lost as f64;
        Some([won / played, ((won - self.luck) / played).clamp(0.0, 1.0)])
    }
}
