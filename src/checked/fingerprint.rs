//! What makes two records one match.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::CheckedMatch;
use crate::record::{key, name_key};
use crate::rules::Player;
use crate::timeline::{Event, GameTimeline, Gist, Turn};

/// Matches with fewer plays than this can be alike by chance, so their names, date and set-up count too.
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
            timeline.games.iter().for_each(|game| set_up(game).hash(&mut hasher));
        }
        hasher.finish()
    }
}

/// The position that a game is set up in, with the score and the first roll, from the side of the player on roll.
fn set_up(game: &GameTimeline) -> Option<impl Hash> {
    let now = game.turns.first().filter(|turn| turn.event == Event::Setup)?.after?;
    let (mover, score) = (now.on_roll, game.setting.score);
    let cube = (now.cube.value(), now.cube.owner.map(|owner| owner == mover));
    let roll = game.turns.iter().find_map(|turn| turn.event.recorded_roll());
    Some((now.board.seen_by(mover), cube, score[mover], score[mover.opponent()], roll))
}
