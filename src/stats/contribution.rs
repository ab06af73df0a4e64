//! What one match adds to an archive's totals, as far as it is verified.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;

use super::facts::enter_chance;
use super::tally::is_take;
use super::{RollCounts, Tally};
use crate::checked::CheckedMatch;
use crate::rules::{ByPlayer, Level, Player, can_move};
use crate::timeline::{Event, GameTimeline, Validity};

/// One player's results.
#[derive(Clone, Copy, Debug, Default, Serialize, JsonSchema)]
pub struct Results {
    /// Money sessions included.
    pub matches: u64,
    pub matches_won: u64,
    pub matches_lost: u64,
    /// Those with a verified result.
    pub games: u64,
    pub games_won: u64,
    /// Cut to what the winner needed, since a forfeit may be recorded as any number.
    pub points_won: u64,
    pub points_lost: u64,
    /// Backgammons included.
    pub gammons_won: u64,
    pub gammons_lost: u64,
    /// Games won and lost after taking a double in them, and the points gained on balance.
    pub takes_won: u64,
    pub takes_lost: u64,
    pub takes_net_points: i64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Totals {
    pub results: Results,
    pub tally: Tally,
    pub dice: RollCounts,
}

impl Totals {
    pub fn merge(&mut self, other: &Self) {
        let (own, more) = (&mut self.results, &other.results);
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
pub struct MatchPlace {
    pub path: Arc<str>,
    #[serde(rename = "match")]
    pub number: usize,
}

/// What one match adds to the totals.
pub struct Contribution {
    pub(super) place: MatchPlace,
    pub(super) key: u64,
    pub(super) names: ByPlayer<String>,
    pub(super) totals: ByPlayer<Totals>,
}

impl Contribution {
    pub fn of(checked: &CheckedMatch, names: ByPlayer<String>) -> Self {
        let place = MatchPlace { path: checked.path().into(), number: checked.number() };
        let timeline = checked.timeline();
        let mut totals = ByPlayer::<Totals>::default();
        for player in Player::BOTH {
            let results = &mut totals[player].results;
            results.matches = 1;
            results.matches_won = u64::from(timeline.winner() == Some(player));
            results.matches_lost = u64::from(timeline.winner() == Some(player.opponent()));
        }
        for game in &timeline.games {
            let tallies = Tally::of(game.turns.iter().filter(|turn| turn.validity == Validity::Valid));
            Player::BOTH.into_iter().for_each(|player| totals[player].tally += tallies[player]);
            count_dice(game, &mut totals);
            count_result(game, &mut totals);
        }
        Self { place, key: checked.fingerprint(), names, totals }
    }
}

fn count_dice(game: &GameTimeline, totals: &mut ByPlayer<Totals>) {
    let is_set_up = game.turns.first().is_some_and(|turn| turn.event == Event::Setup);
    let mut previous = None;
    for (place, turn) in game.turns.iter().filter(|turn| turn.event.play().is_some()).enumerate() {
        let (dice, roll) = (
            &mut totals[turn.player].dice,
            turn.event.recorded_roll().filter(|_| turn.validity == Validity::Valid),
        );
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

fn count_result(game: &GameTimeline, totals: &mut ByPlayer<Totals>) {
    let is_verified = game.turns.last().is_none_or(|turn| turn.validity != Validity::Unverified);
    let Some(outcome) = game.outcome.filter(|_| is_verified) else { return };
    let points = game
        .setting
        .terms
        .needed(game.setting.score, outcome.winner)
        .map_or(outcome.points, |needed| needed.min(outcome.points));
    let gammons = u64::from(outcome.level.is_some_and(|level| level != Level::Single));
    for player in Player::BOTH {
        let took = u64::from(game.turns.iter().any(|turn| turn.player == player && is_take(turn)));
        let (results, points) = (&mut totals[player].results, u64::from(points));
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
