//! Wins and losses, beside what the dice had to do with them.

use schemars::JsonSchema;
use serde::Serialize;

use crate::analysis::{Analysis, rounded};
use crate::checked::CheckedMatch;
use crate::rules::Player;

/// One player's results. Luck is on balance: the player's own, less the opponents'.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, JsonSchema)]
pub struct Results {
    pub won: usize,
    pub lost: usize,
    /// The wins that the dice gave or took, in the matches that were won or lost.
    pub luck: f64,
    pub money_games: usize,
    /// The points gained in those.
    pub money_points: i64,
    /// The points that the dice gave or took in those.
    pub money_luck: f64,
}

impl Results {
    pub(super) fn of(checked: &CheckedMatch, analysis: &Analysis, player: Player) -> Self {
        let (timeline, luck) = (checked.timeline(), analysis.net_luck(player));
        match timeline.winner() {
            Some(winner) => Self {
                won: usize::from(winner == player),
                lost: usize::from(winner != player),
                luck,
                ..Self::default()
            },
            None if timeline.terms.is_money() => {
                let wins = || checked.games().filter_map(|game| game.win());
                let points =
                    wins().map(|win| i64::from(win.points) * if win.winner == player { 1 } else { -1 });
                Self {
                    money_games: wins().count(),
                    money_points: points.sum(),
                    money_luck: luck,
                    ..Self::default()
                }
            }
            None => Self::default(),
        }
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
        let (won, played) = (self.won as f64, (self.won + self.lost) as f64);
        (played > 0.0).then(|| [won / played, ((won - self.luck) / played).clamp(0.0, 1.0)])
    }
}
