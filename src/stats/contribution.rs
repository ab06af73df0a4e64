//! What one match adds to an archive's totals, as far as it is verified.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;

use super::facts::enter_chance;
use super::tally::is_take;
use super::{RollCounts, Tally};
use crate::checked::CheckedMatch;
use crate::rules::{ByPlayer, Level, Player, can_move};
use crate::timeline::{GameTimeline, TurnEvent, Validity};

/// One player's results.
#[derive(Clone, Copy, Debug, Default, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PlayerResults {
    /// The matches and money sessions played.
    pub matches: u64,
    /// The matches won.
    pub matches_won: u64,
    /// The matches lost.
    pub matches_lost: u64,
    /// The games with a verified result.
    pub games: u64,
    /// Those of them that were won.
    pub games_won: u64,
    /// The points won, cut to what the winner needed, since a forfeit may be recorded as any number.
    pub points_won: u64,
    /// The points lost, cut in the same way.
    pub points_lost: u64,
    /// The gammons and backgammons won.
    pub gammons_won: u64,
    /// The gammons and backgammons lost.
    pub gammons_lost: u64,
    /// The games won after taking a double in them.
    pub takes_won: u64,
    /// The games lost after taking a double in them.
    pub takes_lost: u64,
    /// The points gained in those games, on balance.
    pub takes_net_points: i64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct PlayerTotals {
    pub results: PlayerResults,
    pub tally: Tally,
    pub dice: RollCounts,
}

impl PlayerTotals {
    pub fn merge(&mut self, other: &Self) {
        let own = &mut self.results;
        let more = &other.results;
        own.matches += more.matches;
        own.matches_won += more.matches_won;
        own.matches_lost += more.matches_lost;
        own.games += more.games;
        own.games_won += more.games_won;
        own.points_won += more.points_won;
        own.points_lost += more.points_lost;
        own.gammons_won += more.gammons_won;
        own.gammons_lost += more.gammons_lost;
        own.takes_won += more.takes_won;
        own.takes_lost += more.takes_lost;
        own.takes_net_points += more.takes_net_points;
        self.tally += other.tally;
        self.dice.merge(&other.dice);
    }
}

/// Where a match was read.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MatchPlace {
    /// The name of its file.
    pub path: Arc<str>,
    /// Its place in the file, from 1.
    #[serde(rename = "match")]
    pub number: usize,
}

/// What one match adds to an [`Archive`](super::Archive). It is small, and can be worked out on any thread.
#[derive(Debug)]
pub struct Contribution {
    pub(super) place: MatchPlace,
    pub(super) key: u64,
    pub(super) names: ByPlayer<String>,
    pub(super) totals: ByPlayer<PlayerTotals>,
}

impl Contribution {
    /// Counts the match, for players who go by `names`.
    pub fn of(checked: &CheckedMatch, names: ByPlayer<String>) -> Self {
        let place = MatchPlace { path: checked.path().into(), number: checked.number() };
        let timeline = checked.timeline();
        let mut totals = ByPlayer::<PlayerTotals>::default();
        for player in Player::BOTH {
            let results = &mut totals[player].results;
            results.matches = 1;
            results.matches_won = u64::from(timeline.winner() == Some(player));
            results.matches_lost = u64::from(timeline.winner() == Some(player.opponent()));
        }
        for game in &timeline.games {
            let tallies = Tally::of(game.turns.iter().filter(|turn| turn.validity == Validity::Valid));
            for player in Player::BOTH {
                totals[player].tally += tallies[player];
            }
            count_dice(game, &mut totals);
            count_result(game, &mut totals);
        }
        Self { place, key: checked.fingerprint(), names, totals }
    }
}

fn count_dice(game: &GameTimeline, totals: &mut ByPlayer<PlayerTotals>) {
    let is_set_up = game.turns.first().is_some_and(|turn| turn.event == TurnEvent::Setup);
    let mut previous = None;
    for (place, turn) in game.turns.iter().filter(|turn| turn.event.play().is_some()).enumerate() {
        let dice = &mut totals[turn.player].dice;
        let roll = if turn.validity == Validity::Valid { turn.event.recorded_roll() } else { None };
        match roll.zip(turn.before) {
            Some((roll, _)) if place == 0 && !is_set_up => dice.add_opening(roll),
            Some((roll, before)) if place > 0 => {
                dice.add(roll, previous);
                if before.board.is_on_bar(turn.player) {
                    dice.add_entry(
                        enter_chance(&before.board, turn.player),
                        can_move(&before.board, turn.player, roll),
                    );
                }
            }
            _ => {}
        }
        previous = roll;
    }
}

fn count_result(game: &GameTimeline, totals: &mut ByPlayer<PlayerTotals>) {
    let Some(outcome) = game.outcome else { return };
    if game.turns.last().is_some_and(|turn| turn.validity == Validity::Unverified) {
        return;
    }
    let needed = game.setting.terms.needed(game.setting.score, outcome.winner);
    let points = u64::from(needed.map_or(outcome.points, |needed| needed.min(outcome.points)));
    let gammons = u64::from(outcome.level.is_some_and(|level| level != Level::Single));
    for player in Player::BOTH {
        let took = u64::from(game.turns.iter().any(|turn| turn.player == player && is_take(turn)));
        let results = &mut totals[player].results;
        results.games += 1;
        if player == outcome.winner {
            results.games_won += 1;
            results.points_won += points;
            results.gammons_won += gammons;
            results.takes_won += took;
            results.takes_net_points += (took * points) as i64;
        } else {
            results.points_lost += points;
            results.gammons_lost += gammons;
            results.takes_lost += took;
            results.takes_net_points -= (took * points) as i64;
        }
    }
}
