//! What a checked match says about itself as a whole: its players, occasion, terms and result.

use jiff::civil::Date;

use super::CheckedMatch;
use crate::record::key;
use crate::rules::{Player, Terms};

impl CheckedMatch {
    /// The player's name, or `White` or `Black` if the record gives none.
    pub fn name(&self, player: Player) -> &str {
        self.record().name(player)
    }

    /// The player's name as the record has it, which may be empty.
    pub fn written_name(&self, player: Player) -> &str {
        &self.record().players[player]
    }

    /// The day on which it was played, if the record gives one with the year first.
    pub fn date(&self) -> Option<Date> {
        self.record().date()
    }

    /// The event, the round, the site and the date as they are written, as far as the record gives them.
    pub fn occasion(&self) -> impl Iterator<Item = &str> {
        [key::EVENT, key::ROUND, key::SITE, key::DATE].into_iter().filter_map(|key| self.record().tag(key))
    }

    /// The key and the value of each tag, in order.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.record().tags.iter().map(|tag| (&*tag.key, &*tag.value))
    }

    /// The comments that belong to no game.
    pub fn comments(&self) -> impl Iterator<Item = &str> {
        self.record().comments.iter().map(|comment| &**comment)
    }

    /// The length of the match, and the optional rules.
    pub fn terms(&self) -> Terms {
        self.replayed.timeline.terms
    }

    /// The player's points after the last game.
    pub fn score(&self, player: Player) -> u32 {
        self.replayed.timeline.score[player]
    }

    /// Who has won the match. `None` in money play, and in an unfinished match.
    pub fn winner(&self) -> Option<Player> {
        self.replayed.timeline.winner()
    }

    /// How many games it has.
    pub fn game_count(&self) -> usize {
        self.replayed.timeline.games.len()
    }

    /// How many plays moved a checker, legal or not.
    pub fn plays(&self) -> usize {
        self.replayed.timeline.games.iter().map(|game| game.plays).sum()
    }

    /// How many of those plays could not be judged, because the position was not known.
    pub fn unverified_plays(&self) -> usize {
        self.replayed.timeline.games.iter().map(|game| game.unverified_plays).sum()
    }
}
