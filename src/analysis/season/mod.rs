//! Many matches summed up: how the players rank, and for one of them whether they improve, where their equity goes,
//! and what the dice did.
//!
//! Only sums are kept, by player, by day and by kind, so a match adds no more to the memory than its fingerprint.

mod breakdown;
mod ranking;
mod results;
mod scatter;
mod trend;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

pub use breakdown::{Breakdown, BreakdownRow, Topic};
use jiff::civil::Date;
pub use ranking::{RankedPlayer, Ranking};
pub use results::SeasonResults;
use schemars::JsonSchema;
use serde::Serialize;
pub use trend::{Period, Trend, TrendPoint};

use self::breakdown::TopicSums;
use self::ranking::PlayerSums;
use self::trend::PeriodSums;
use super::{Analysis, Rating};
use crate::checked::CheckedMatch;
use crate::record::name_key;
use crate::rules::Player;

/// A player's season.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Season {
    /// The player's rating.
    pub player: Rating,
    /// The rating of all the opponents together.
    pub opponents: Rating,
    /// The wins and losses, beside the luck.
    pub results: SeasonResults,
    /// The PR over time.
    pub trend: Trend,
    /// The losses by stage, kind of position, kind of cube error and score.
    pub breakdowns: Vec<Breakdown>,
}

/// What a [`Ledger`] comes to.
#[derive(Debug)]
#[non_exhaustive]
pub struct Standings {
    /// Every player's rating, with the most matches first.
    pub players: Vec<Rating>,
    /// The season of the player who was followed, if one was.
    pub season: Option<Season>,
    /// How many matches were left out, because the same games had been added before.
    pub duplicates: usize,
    sums: Vec<PlayerSums>,
}

impl Standings {
    /// The players with at least `min_matches`, in the order of their PR.
    pub fn ranking(&self, min_matches: usize) -> Ranking {
        Ranking::of(&self.sums, min_matches)
    }
}

/// Sums up analyzed matches. A match counts once, however often it is added.
///
/// ```
/// use bgtool::season::Ledger;
/// use bgtool::{Analyzer, MatchSelector, SearchLevel};
///
/// let engine = Analyzer::new(SearchLevel::Quick);
/// let mut selector = MatchSelector::default();
/// selector.player = Some("Alice".into());
///
/// let mut ledger = Ledger::default();
/// for checked in bgtool::Sources::new(["fixtures/game.txt", "fixtures/game.txt"]) {
///     let checked = checked?;
///     ledger.add(&checked, &engine.analyze(&checked)?, selector.side(&checked));
/// }
/// let standings = ledger.finish();
/// assert_eq!(standings.duplicates, 1);
/// assert_eq!(standings.ranking(1).players.len(), 2);
/// assert_eq!(standings.season.unwrap().player.matches, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Ledger {
    fingerprints: HashSet<u64>,
    duplicates: usize,
    /// The key is the same for every spelling of a name.
    players: BTreeMap<String, PlayerSums>,
    followed: SeasonSums,
}

impl Ledger {
    /// Adds a match, in which `followed` is the side of the player whose season is wanted.
    /// Returns false if the match is a duplicate, and so is left out.
    pub fn add(&mut self, checked: &CheckedMatch, analysis: &Analysis, followed: Option<Player>) -> bool {
        if !self.fingerprints.insert(checked.fingerprint()) {
            self.duplicates += 1;
            return false;
        }
        for player in Player::BOTH {
            let rating = &analysis.players[player.index()];
            let own =
                analysis.decisions.iter().filter(|decision| decision.counted && decision.player == player);
            let results = SeasonResults::of(checked, analysis, player);
            let sums = self.players.entry(name_key(&rating.name)).or_default();
            sums.add(rating, &results, own.map(|decision| decision.loss));
        }
        if let Some(player) = followed {
            self.followed.add(checked, analysis, player);
        }
        true
    }

    /// The totals of all that was added.
    pub fn finish(self) -> Standings {
        let sums: Vec<PlayerSums> = self.players.into_values().collect();
        let mut players: Vec<Rating> = sums.iter().map(|sums| sums.rating.clone()).collect();
        players.sort_by_key(|player| Reverse((player.matches, player.overall.decisions)));
        Standings { players, season: self.followed.finish(), duplicates: self.duplicates, sums }
    }
}

/// One player's season so far.
#[derive(Default)]
struct SeasonSums {
    player: Rating,
    opponents: Rating,
    results: SeasonResults,
    days: BTreeMap<Date, PeriodSums>,
    topics: TopicSums,
}

impl SeasonSums {
    fn add(&mut self, checked: &CheckedMatch, analysis: &Analysis, player: Player) {
        let own = &analysis.players[player.index()];
        let opposing = &analysis.players[player.opponent().index()];
        let results = SeasonResults::of(checked, analysis, player);
        self.player.merge(own);
        self.opponents.merge(opposing);
        self.results.merge(&results);
        if let Some(date) = checked.date() {
            let sums = PeriodSums::of_match(own.overall, opposing.overall, results);
            self.days.entry(date).or_default().merge(&sums);
        }
        for decision in &analysis.decisions {
            if decision.counted && decision.player == player {
                self.topics.add(decision);
            }
        }
    }

    /// `None` if no match was added.
    fn finish(self) -> Option<Season> {
        if self.player.matches == 0 {
            return None;
        }
        Some(Season {
            trend: Trend::of(&self.days, self.player.matches),
            breakdowns: self.topics.finish(self.player.overall),
            player: self.player,
            opponents: Rating { name: "Opponents".into(), ..self.opponents },
            results: self.results,
        })
    }
}
