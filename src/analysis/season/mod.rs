//! One player's matches summed up: whether they improve, where their equity goes, and what the dice did.
//!
//! Only sums are kept, by day and by kind, so memory does not grow with the matches.

mod breakdown;
mod results;
mod trend;

use std::collections::BTreeMap;

pub use breakdown::{Breakdown, Row, Topic};
use jiff::civil::Date;
pub use results::Results;
use schemars::JsonSchema;
use serde::Serialize;
pub use trend::{Trend, TrendPoint};

use super::{Analysis, Rating};
use crate::checked::CheckedMatch;
use crate::rules::Player;

/// A player's season.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Season {
    pub player: Rating,
    /// All of them together.
    pub opponents: Rating,
    pub results: Results,
    pub trend: Trend,
    /// By stage, kind of position, kind of cube error and score.
    pub breakdowns: Vec<Breakdown>,
}

/// The sums of a season so far.
#[derive(Default)]
pub struct Ledger {
    player: Rating,
    opponents: Rating,
    results: Results,
    days: BTreeMap<Date, trend::Sums>,
    topics: breakdown::Sums,
}

impl Ledger {
    /// Adds a match in which the season's player is `player`.
    pub fn add(&mut self, checked: &CheckedMatch, analysis: &Analysis, player: Player) {
        let [own, opposing] = [player, player.opponent()].map(|side| &analysis.players[side.index()]);
        let results = Results::of(checked, analysis, player);
        self.player.merge(own);
        self.opponents.merge(opposing);
        self.results.merge(&results);
        if let Some(date) = checked.record().date() {
            self.days.entry(date).or_default().merge(&trend::Sums::of_match(
                own.overall,
                opposing.overall,
                results,
            ));
        }
        let counted =
            analysis.decisions.iter().filter(|decision| decision.counted && decision.player == player);
        counted.for_each(|decision| self.topics.add(decision));
    }

    /// `None` if no match was added.
    pub fn finish(self) -> Option<Season> {
        (self.player.matches > 0).then(|| Season {
            trend: Trend::of(&self.days, self.player.matches),
            breakdowns: self.topics.finish(self.player.overall),
            player: self.player,
            opponents: Rating { name: "Opponents".into(), ..self.opponents },
            results: self.results,
        })
    }
}
