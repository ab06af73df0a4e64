//! Totals over many matches. It keeps each player's totals and one key for each match, never the matches.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};

use schemars::JsonSchema;
use serde::Serialize;

use super::contribution::{MatchPlace, PlayerResults, PlayerTotals};
use super::{Contribution, DiceComparison, DiceStats, Fairness, RollCounts, Tally};
use crate::record::{is_same_name, name_key};

/// Sums up the players and the dice of many matches. A match counts once, however many files hold it.
///
/// ```
/// use bgtool::archive::{Archive, Contribution};
///
/// let mut archive = Archive::default();
/// for checked in bgtool::Sources::new(["fixtures/match.mat", "fixtures/match.mat"]) {
///     let checked = checked?;
///     let names = bgtool::MatchSelector::default().names(&checked);
///     archive.add(Contribution::of(&checked, names));
/// }
/// let stats = archive.finish(None);
/// assert_eq!((stats.matches, stats.duplicates.len()), (1, 1));
/// # Ok::<(), bgtool::FileError>(())
/// ```
#[derive(Debug, Default)]
pub struct Archive {
    /// The players, by the key of their name.
    players: BTreeMap<String, NamedTotals>,
    /// The matches, by their fingerprint.
    seen: HashMap<u64, FirstCopy>,
    duplicates: Vec<Vec<MatchPlace>>,
}

#[derive(Debug)]
struct NamedTotals {
    /// The spelling that came first.
    name: String,
    totals: PlayerTotals,
}

#[derive(Debug)]
struct FirstCopy {
    place: MatchPlace,
    /// The index of its group of duplicates, once it has been seen again.
    group: Option<usize>,
}

/// One player's figures.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PlayerStats {
    /// The name, as it was first spelt.
    pub name: String,
    /// The matches, games and points.
    #[serde(flatten)]
    pub results: PlayerResults,
    /// The rolls and cube actions.
    #[serde(flatten)]
    pub tally: Tally,
    /// The player's own dice.
    pub dice: DiceStats,
    /// The share won of the matches that were won or lost, from 0 to 100.
    pub matches_won_percent: Option<f64>,
    /// The share won of the games, from 0 to 100.
    pub games_won_percent: Option<f64>,
}

/// One player's results against one opponent.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct HeadToHead {
    /// The opponent's name.
    pub opponent: String,
    /// The matches and money sessions between the two.
    pub matches: u64,
    /// The matches that the player won.
    pub matches_won: u64,
    /// The matches that the player lost.
    pub matches_lost: u64,
    /// The games with a verified result.
    pub games: u64,
    /// The games that the player won.
    pub games_won: u64,
    /// The points that the player won.
    pub points_won: u64,
    /// The points that the player lost.
    pub points_lost: u64,
}

/// What an [`Archive`] comes to.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ArchiveStats {
    /// How many distinct matches and money sessions there are.
    pub matches: usize,
    /// The player asked about, if any, and then those with the most matches first.
    pub players: Vec<PlayerStats>,
    /// Groups of places that hold the same games. The first of each is the one counted.
    pub duplicates: Vec<Vec<MatchPlace>>,
    /// Everybody's dice together.
    pub dice: DiceStats,
    /// Whether the dice look fair.
    pub verdict: Fairness,
    /// If a player is asked about, that player's results against each opponent.
    pub head_to_head: Vec<HeadToHead>,
    /// If a player is asked about, that player's dice beside the opponents'.
    pub dice_comparison: Option<DiceComparison>,
}

impl Archive {
    /// Adds a match, or notes it as a duplicate.
    pub fn add(&mut self, Contribution { place, key, names, totals }: Contribution) {
        match self.seen.entry(key) {
            Entry::Occupied(mut seen) => {
                let first = seen.get_mut();
                let group = *first.group.get_or_insert_with(|| {
                    self.duplicates.push(vec![first.place.clone()]);
                    self.duplicates.len() - 1
                });
                self.duplicates[group].push(place);
            }
            Entry::Vacant(unseen) => {
                unseen.insert(FirstCopy { place, group: None });
                for (name, totals) in names.0.into_iter().zip(&totals.0) {
                    let player = self.players.entry(name_key(&name));
                    player
                        .or_insert(NamedTotals { name, totals: PlayerTotals::default() })
                        .totals
                        .merge(totals);
                }
            }
        }
    }

    /// The totals. To ask about one `player`, add only that player's matches.
    pub fn finish(self, player: Option<&str>) -> ArchiveStats {
        let dice_comparison = player.and_then(|player| self.compare_dice(player));
        let mut all_dice = RollCounts::default();
        for player in self.players.values() {
            all_dice.merge(&player.totals.dice);
        }
        let dice = DiceStats::of(&all_dice);

        let mut players: Vec<PlayerStats> = self.players.into_values().map(PlayerStats::of).collect();
        players.sort_by_key(|player| Reverse((player.results.matches, player.results.games)));
        let verdict = Fairness::of(&dice, players.iter().map(|player| (&*player.name, &player.dice)));
        let mut head_to_head = Vec::new();
        if let Some(player) = player {
            players.sort_by_key(|each| !is_same_name(&each.name, player));
            head_to_head = players.iter().skip(1).map(HeadToHead::against).collect();
        }
        let matches = self.seen.len();
        ArchiveStats {
            matches,
            players,
            duplicates: self.duplicates,
            dice,
            verdict,
            head_to_head,
            dice_comparison,
        }
    }

    /// `None` if `player` has no match.
    fn compare_dice(&self, player: &str) -> Option<DiceComparison> {
        let own = self.players.get(&name_key(player))?;
        let mut opposing = RollCounts::default();
        for other in self.players.values().filter(|other| other.name != own.name) {
            opposing.merge(&other.totals.dice);
        }
        Some(DiceComparison::of(&own.totals.dice, &opposing))
    }
}

impl PlayerStats {
    fn of(NamedTotals { name, totals }: NamedTotals) -> Self {
        let percent = |part: u64, whole: u64| (whole > 0).then(|| 100.0 * part as f64 / whole as f64);
        let results = totals.results;
        Self {
            name,
            results,
            tally: totals.tally,
            dice: DiceStats::of(&totals.dice),
            matches_won_percent: percent(results.matches_won, results.matches_won + results.matches_lost),
            games_won_percent: percent(results.games_won, results.games),
        }
    }
}

impl HeadToHead {
    /// All of the opponent's matches are against the one player, so what the opponent lost is what that player won.
    fn against(PlayerStats { name, results, .. }: &PlayerStats) -> Self {
        Self {
            opponent: name.clone(),
            matches: results.matches,
            matches_won: results.matches_lost,
            matches_lost: results.matches_won,
            games: results.games,
            games_won: results.games - results.games_won,
            points_won: results.points_lost,
            points_lost: results.points_won,
        }
    }
}
