//! One match in figures.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Serialize;

use super::Tally;
use crate::checked::CheckedMatch;
use crate::rules::{Level, Player};
use crate::timeline::{Ending, GameTimeline};

/// A match or money session. Every pair is [player 0, player 1].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MatchSummary {
    /// The names, as written.
    pub players: [String; 2],
    /// 0 for money play.
    pub length: u32,
    /// After the last game.
    pub score: [u32; 2],
    /// 0 or 1, once a match is won.
    pub winner: Option<usize>,
    #[schemars(with = "std::collections::BTreeMap<String, String>")]
    pub(crate) tags: IndexMap<String, String>,
    /// The games, in order.
    pub games: Vec<GameSummary>,
    /// Over all games.
    pub counts: [Tally; 2],
}

/// One game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GameSummary {
    /// The game's place in its match, from 1.
    pub number: usize,
    /// The score that the game is played at.
    pub score_before: [u32; 2],
    /// Whether it is the Crawford game.
    pub crawford: bool,
    /// 0 or 1, unless the game is unfinished.
    pub winner: Option<usize>,
    /// As recorded, else as earned.
    pub points: Option<u32>,
    /// The cube's value at the end.
    pub cube: u32,
    /// How it ends.
    pub ending: Ending,
    /// Unknown for a forfeit or an unfinished game.
    pub level: Option<Level>,
    /// The plays that moved at least one checker, legal or not.
    pub plays: usize,
    /// What each player did.
    pub counts: [Tally; 2],
}

impl CheckedMatch {
    /// The players, the score and each game.
    pub fn summary(&self) -> MatchSummary {
        let record = self.record();
        let timeline = self.timeline();
        MatchSummary {
            players: record.players.0.each_ref().map(ToString::to_string),
            length: timeline.terms.length,
            score: timeline.score.0,
            winner: timeline.winner().map(Player::index),
            tags: record.tags.iter().map(|tag| (tag.key.to_string(), tag.value.to_string())).collect(),
            games: timeline
                .games
                .iter()
                .zip(1..)
                .map(|(game, number)| GameSummary::of(game, number))
                .collect(),
            counts: Tally::of(timeline.games.iter().flat_map(|game| &game.turns)).0,
        }
    }
}

impl MatchSummary {
    /// The record's tags, such as `Event` and `Site`, with their values.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(key, value)| (&**key, &**value))
    }
}

impl GameSummary {
    fn of(game: &GameTimeline, number: usize) -> Self {
        Self {
            number,
            score_before: game.setting.score.0,
            crawford: game.setting.crawford_game,
            winner: game.outcome.map(|outcome| outcome.winner.index()),
            points: game.outcome.map(|outcome| outcome.points),
            cube: game.final_cube.value(),
            ending: game.outcome.map_or(Ending::Unfinished, |outcome| outcome.ending),
            level: game.outcome.and_then(|outcome| outcome.level),
            plays: game.plays,
            counts: Tally::of(&game.turns).0,
        }
    }
}
