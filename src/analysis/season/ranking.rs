//! Every player in the order of their PR.

use schemars::JsonSchema;
use serde::Serialize;

use super::SeasonResults;
use super::scatter::Scatter;
use crate::analysis::rating::PR_SCALE;
use crate::analysis::{Rating, rounded};

/// A 95% interval reaches this many standard errors to each side.
const REACH: f64 = 1.96;

/// The players who have played enough, with the best PR first.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Ranking {
    /// The matches that it takes to be ranked.
    pub min_matches: usize,
    /// How many players have fewer matches than that, or no counted decision.
    pub unranked: usize,
    /// Of two players with the same PR, the one with more decisions comes first.
    pub players: Vec<RankedPlayer>,
}

/// One row of a [`Ranking`].
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RankedPlayer {
    /// The place, from 1. Players with the same PR share one.
    pub rank: usize,
    /// The player's rating over all matches.
    #[serde(flatten)]
    pub rating: Rating,
    /// The PR's 95% interval. It is `None` for a player who has lost nothing.
    pub interval: Option<[f64; 2]>,
    /// The matches won. A money session or an unfinished match is neither won nor lost.
    pub won: usize,
    /// The matches lost.
    pub lost: usize,
}

/// One player's matches so far.
#[derive(Clone, Debug, Default)]
pub(super) struct PlayerSums {
    pub rating: Rating,
    results: SeasonResults,
    scatter: Scatter,
    /// The sum of the squared losses of the counted decisions.
    squared_losses: f64,
}

impl PlayerSums {
    /// Adds a match, whose counted decisions have these `losses`.
    pub fn add(&mut self, rating: &Rating, results: &SeasonResults, losses: impl Iterator<Item = f64>) {
        self.rating.merge(rating);
        self.results.merge(results);
        self.scatter.merge(&Scatter::of_match(rating.overall));
        self.squared_losses += losses.map(|loss| loss * loss).sum::<f64>();
    }

    /// A few matches can agree by chance, and single decisions miss that errors come in runs. So the noise is
    /// measured in both ways, and the greater counts. A PR comes mostly from rare blunders, so it is more often far
    /// too low than far too high, and the interval is even only in its logarithm.
    fn interval(&self) -> Option<[f64; 2]> {
        let overall = self.rating.overall;
        if overall.loss <= 0.0 {
            return None;
        }
        let decisions = overall.decisions as f64;
        let mean = overall.loss / decisions;
        // The mean is not subtracted from the squares, so that a single decision does not seem free of noise.
        let variance = (self.squared_losses / decisions).max(self.scatter.variance().unwrap_or(0.0));
        let factor = (REACH * (variance / decisions).sqrt() / mean).exp();
        Some([PR_SCALE * mean / factor, PR_SCALE * mean * factor].map(rounded))
    }
}

impl Ranking {
    pub(super) fn of(all: &[PlayerSums], min_matches: usize) -> Self {
        let is_ranked =
            |sums: &&PlayerSums| sums.rating.matches >= min_matches && sums.rating.overall.pr.is_some();
        let mut ranked: Vec<&PlayerSums> = all.iter().filter(is_ranked).collect();
        ranked.sort_by(|a, b| {
            let [a, b] = [a, b].map(|sums| sums.rating.overall);
            a.pr.unwrap_or(0.0).total_cmp(&b.pr.unwrap_or(0.0)).then(b.decisions.cmp(&a.decisions))
        });
        let mut players: Vec<RankedPlayer> = Vec::new();
        for sums in ranked {
            let rank = match players.last() {
                Some(above) if above.rating.overall.pr == sums.rating.overall.pr => above.rank,
                _ => players.len() + 1,
            };
            players.push(RankedPlayer {
                rank,
                rating: sums.rating.clone(),
                interval: sums.interval(),
                won: sums.results.won,
                lost: sums.results.lost,
            });
        }
        Self { min_matches, unranked: all.len() - players.len(), players }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn player(name: &str, matches: impl IntoIterator<Item = Vec<f64>>) -> PlayerSums {
        let mut sums = PlayerSums::default();
        for losses in matches {
            let mut rating = Rating { name: name.into(), matches: 1, ..Rating::default() };
            rating.overall.add(losses.iter().sum(), losses.len());
            sums.add(&rating, &SeasonResults::default(), losses.into_iter());
        }
        sums
    }

    #[test]
    fn equal_ratings_share_a_place_and_too_few_matches_get_none() {
        let all = [
            player("Weak", [vec![0.1], vec![0.3]]),
            player("Brief", [vec![0.01], vec![0.01]]),
            player("Busy", [vec![0.02, 0.0], vec![0.01]]),
            player("Guest", [vec![0.0]]),
            player("Idle", [vec![], vec![]]),
        ];
        let ranking = Ranking::of(&all, 2);
        let places: Vec<(usize, &str)> =
            ranking.players.iter().map(|row| (row.rank, &*row.rating.name)).collect();
        assert_eq!(places, [(1, "Busy"), (1, "Brief"), (3, "Weak")]);
        assert_eq!(ranking.unranked, 2);
    }

    #[test]
    fn the_interval_holds_the_true_rating_about_nineteen_times_in_twenty() {
        // One decision in five is an error, of 0.06 on average, which is a PR of 6. The player's form varies by a
        // quarter from match to match.
        let mut random = fastrand::Rng::with_seed(1);
        let mut one_match = || -> Vec<f64> {
            let errors = 0.15 + 0.1 * random.f64();
            (0..100)
                .map(|_| if random.f64() < errors { -0.06 * (1.0 - random.f64()).ln() } else { 0.0 })
                .collect()
        };
        for matches in [1, 3, 10] {
            let intervals = (0..500).filter_map(|_| player("", (0..matches).map(|_| one_match())).interval());
            let held = intervals.filter(|&[low, high]| (low..=high).contains(&6.0)).count();
            assert!((450..=495).contains(&held), "{held} of 500 in {matches} matches");
        }
    }
}
