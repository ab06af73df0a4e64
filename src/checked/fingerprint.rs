//! What makes two records one match.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::CheckedMatch;
use crate::record::{key, name_key};
use crate::rules::Player;
use crate::timeline::{Event, Gist, Turn};

/// Matches with fewer plays than this can be alike by chance, so their names and date count too.
const TELLING_PLAYS: usize = 8;

impl CheckedMatch {
    /// The same for the same games, whatever the names, the format or the order of the columns.
    /// It holds for one run only, so it must not be stored.
    pub fn fingerprint(&self) -> u64 {
        // Formats differ in whether they keep lost turns, unplayed rolls and resignations.
        let is_telling = |turn: &&Turn| {
            turn.event
                .play()
                .map_or(matches!(turn.event, Event::Double { .. }), |play| play.moved_a_checker())
        };
        let (timeline, mut hasher, mut first_mover) = (self.timeline(), DefaultHasher::new(), None);
        for (number, game) in timeline.games.iter().enumerate() {
            for turn in game.turns.iter().filter(is_telling) {
                (number, turn.player == *first_mover.get_or_insert(turn.player), Gist::from(&turn.event))
                    .hash(&mut hasher);
            }
        }
        if timeline.games.iter().map(|game| game.plays).sum::<usize>() < TELLING_PLAYS {
            let mut names = Player::BOTH.map(|player| name_key(self.name(player)));
            names.sort();
            (names, self.record().tag(key::DATE), timeline.terms.length).hash(&mut hasher);
        }
        hasher.finish()
    }
}
