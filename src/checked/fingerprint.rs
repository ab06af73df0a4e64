//! What makes two records one match.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::CheckedMatch;
use crate::record::{key, name_key};
use crate::rules::Player;
use crate::timeline::{GameTimeline, Gist, Turn, TurnEvent};

/// Matches with fewer plays than this can be alike by chance, so their names and date count too.
const TELLING_PLAYS: usize = 8;

impl CheckedMatch {
    /// The same for the same games with the same results, whatever the names, the format or the order of the
    /// columns. It holds for one run only, so it must not be stored.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.fingerprint_of_games().hash(&mut hasher);
        if !self.is_told_by_its_games() {
            let mut names = Player::BOTH.map(|player| name_key(self.name(player)));
            names.sort();
            names.hash(&mut hasher);
            self.record().tag(key::DATE).hash(&mut hasher);
        }
        hasher.finish()
    }

    /// Whether it is so long that no other match has the same games by chance.
    pub(crate) fn is_told_by_its_games(&self) -> bool {
        self.plays() >= TELLING_PLAYS
    }

    /// The player who first moves a checker or doubles. That is the same person whichever column they are in.
    pub(crate) fn first_mover(&self) -> Player {
        let mut turns = self.timeline().games.iter().flat_map(|game| &game.turns);
        let first = turns.clone().find(|turn| is_in_every_format(turn)).or_else(|| turns.next());
        first.map(|turn| turn.player).unwrap_or_default()
    }

    /// As [`Self::fingerprint`], but never with the names or the date.
    pub(crate) fn fingerprint_of_games(&self) -> u64 {
        let timeline = self.timeline();
        let first_mover = self.first_mover();
        let mut hasher = DefaultHasher::new();
        timeline.terms.variant.hash(&mut hasher);
        for (number, game) in timeline.games.iter().enumerate() {
            for turn in game.turns.iter().filter(|turn| is_in_every_format(turn)) {
                (number, turn.player == first_mover, Gist::from(&turn.event)).hash(&mut hasher);
            }
            if let Some(outcome) = game.outcome {
                // Formats differ in whether they cut the points to what the winner needed.
                let needed = timeline.terms.needed(game.setting.score, outcome.winner);
                let points = needed.map_or(outcome.points, |needed| needed.min(outcome.points));
                (number, outcome.recorded_winner == first_mover, points).hash(&mut hasher);
            }
        }
        if !self.is_told_by_its_games() {
            timeline.terms.length.hash(&mut hasher);
            for game in &timeline.games {
                set_up(game).hash(&mut hasher);
            }
        }
        hasher.finish()
    }
}

/// Formats differ in whether they keep lost turns, unplayed rolls, resignations and the take of a beaver.
fn is_in_every_format(turn: &Turn) -> bool {
    match &turn.event {
        TurnEvent::Roll { play, .. } => play.moved_a_checker(),
        TurnEvent::Double { .. } => true,
        _ => false,
    }
}

/// The position that a game is set up in, with the score and the first roll, from the side of the player on roll.
fn set_up(game: &GameTimeline) -> Option<impl Hash> {
    let now = game.turns.first().filter(|turn| turn.event == TurnEvent::Setup)?.after?;
    let mover = now.on_roll;
    let score = game.setting.score;
    let owns_cube = now.cube.owner.map(|owner| owner == mover);
    let roll = game.turns.iter().find_map(|turn| turn.event.recorded_roll());
    Some((now.board.seen_by(mover), now.cube.value(), owns_cube, score[mover], score[mover.opponent()], roll))
}
