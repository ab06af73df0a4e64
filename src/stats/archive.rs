//! Totals over many matches. It keeps each player's totals and one key for each match, never the matches.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};

use schemars::JsonSchema;
use serde::Serialize;

use super::contribution::{MatchPlace, Results, Totals};
use super::fairness::Verdict;
use super::{Contribution, DiceStats, RollCounts, Tally};

#[derive(Default)]
pub struct Archive {
    players: BTreeMap<String, Totals>,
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
                names
                    .0
                    .into_iter()
                    .zip(&totals.0)
                    .for_each(|(name, totals)| self.players.entry(name).or_default().merge(totals));
            }
        }
    }

    pub fn finish(self) -> ArchiveStats {
        let mut overall = RollCounts::default();
        self.players.values().for_each(|totals| overall.merge(&totals.dice));
        let stats = |(name, totals): (String, Totals)| PlayerStats {
            name,
            results: totals.results,
            tally: totals.tally,
            dice: DiceStats::of(&totals.dice),
        };
        let mut players: Vec<PlayerStats> = self.players.into_iter().map(stats).collect();
        players.sort_by_key(|player| std::cmp::Reverse((player.results.matches, player.results.games)));
        let dice = DiceStats::of(&overall);
        let verdict = Verdict::of(&dice, players.iter().map(|player| (&*player.name, &player.dice)));
        ArchiveStats { matches: self.seen.len(), players, duplicates: self.duplicates, dice, verdict }
    }
}
