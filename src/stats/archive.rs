//! Totals over many matches. It keeps each player's totals and one key for each match, never the matches.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};

use schemars::JsonSchema;
use serde::Serialize;

use super::contribution::{MatchPlace, Results, Totals};
use super::fairness::Verdict;
use super::{Contribution, DiceComparison, DiceStats, RollCounts, Tally};
use crate::record::name_key;

#[derive(Default)]
pub struct Archive {
    /// By the key of each name, with the spelling that came first.
    players: BTreeMap<String, (String, Totals)>,
    /// Each match's first place, and the index of its group once it has been seen again.
    seen: HashMap<u64, (MatchPlace, Option<usize>)>,
    duplicates: Vec<Vec<MatchPlace>>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PlayerStats {
    pub name: String,
    #[serde(flatten)]
    pub results: Results,
    #[serde(flatten)]
    pub tally: Tally,
    pub dice: DiceStats,
    /// Of the matches that were won or lost, from 0 to 100.
    pub matches_won_percent: Option<f64>,
    pub games_won_percent: Option<f64>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ArchiveStats {
    /// Distinct matches and money sessions.
    pub matches: usize,
    /// Most matches first.
    pub players: Vec<PlayerStats>,
    /// Groups of places that hold the same games. The first of each is the one counted.
    pub duplicates: Vec<Vec<MatchPlace>>,
    pub dice: DiceStats,
    pub verdict: Verdict,
}

pub fn percent(part: u64, whole: u64) -> Option<f64> {
    (whole > 0).then(|| 100.0 * part as f64 / whole as f64)
}

impl Archive {
    pub fn add(&mut self, Contribution { place, key, names, totals }: Contribution) {
        match self.seen.entry(key) {
            Entry::Occupied(mut seen) => {
                let (first, group) = seen.get_mut();
                let group = *group.get_or_insert_with(|| {
                    self.duplicates.push(vec![first.clone()]);
                    self.duplicates.len() - 1
                });
                self.duplicates[group].push(place);
            }
            Entry::Vacant(unseen) => {
                unseen.insert((place, None));
                for (name, totals) in names.0.into_iter().zip(&totals.0) {
                    self.players
                        .entry(name_key(&name))
                        .or_insert_with(|| (name, Totals::default()))
                        .1
                        .merge(totals);
                }
            }
        }
    }

    /// `None` if `player` has no match.
    pub fn compare_dice(&self, player: &str) -> Option<DiceComparison> {
        let (player, mut others) = (name_key(player), RollCounts::default());
        self.players
            .iter()
            .filter(|(key, _)| **key != player)
            .for_each(|(_, (_, totals))| others.merge(&totals.dice));
        Some(DiceComparison::of(&self.players.get(&player)?.1.dice, &others))
    }

    pub fn finish(self) -> ArchiveStats {
        let mut overall = RollCounts::default();
        self.players.values().for_each(|(_, totals)| overall.merge(&totals.dice));
        let stats = |(name, totals): (String, Totals)| PlayerStats {
            name,
            matches_won_percent: percent(
                totals.results.matches_won,
                totals.results.matches_won + totals.results.matches_lost,
            ),
            games_won_percent: percent(totals.results.games_won, totals.results.games),
            results: totals.results,
            tally: totals.tally,
            dice: DiceStats::of(&totals.dice),
        };
        let mut players: Vec<PlayerStats> = self.players.into_values().map(stats).collect();
        players.sort_by_key(|player| std::cmp::Reverse((player.results.matches, player.results.games)));
        let dice = DiceStats::of(&overall);
        let verdict = Verdict::of(&dice, players.iter().map(|player| (&*player.name, &player.dice)));
        ArchiveStats { matches: self.seen.len(), players, duplicates: self.duplicates, dice, verdict }
    }
}
