//! A walk through the games and turns of a checked match.

use super::CheckedMatch;
use crate::rules::{Player, Roll, Situation, Snapshot, Win};
use crate::timeline::{ActionName, GameTimeline, Played, Turn, Validity};

impl CheckedMatch {
    /// The games, in order.
    pub fn games(&self) -> impl ExactSizeIterator<Item = CheckedGame<'_>> {
        let games = self.timeline().games.iter().enumerate();
        games.map(|(index, timeline)| CheckedGame { checked: self, index, timeline })
    }

    /// The turns of every game, in order.
    pub fn turns(&self) -> impl Iterator<Item = CheckedTurn<'_>> {
        self.games().flat_map(CheckedGame::turns)
    }
}

/// One game of a [`CheckedMatch`].
#[derive(Clone, Copy, Debug)]
pub struct CheckedGame<'a> {
    pub(crate) checked: &'a CheckedMatch,
    pub(crate) index: usize,
    pub(crate) timeline: &'a GameTimeline,
}

impl<'a> CheckedGame<'a> {
    /// Its place in the match, from 1.
    pub fn number(&self) -> usize {
        self.index + 1
    }

    /// The winner and the points, unless the game is unfinished.
    pub fn win(&self) -> Option<Win> {
        self.timeline.outcome.map(|outcome| Win { winner: outcome.winner, points: outcome.points })
    }

    /// How many plays moved a checker, legal or not.
    pub fn plays(&self) -> usize {
        self.timeline.plays
    }

    /// How many of those plays could not be judged, because the position was not known.
    pub fn unverified_plays(&self) -> usize {
        self.timeline.unverified_plays
    }

    /// Every roll, cube action, resignation and set-up, in order.
    pub fn turns(self) -> impl ExactSizeIterator<Item = CheckedTurn<'a>> {
        self.timeline.turns.iter().map(move |turn| CheckedTurn { game: self, turn })
    }
}

/// One action of a game, with the positions around it.
#[derive(Clone, Copy, Debug)]
pub struct CheckedTurn<'a> {
    pub(crate) game: CheckedGame<'a>,
    pub(crate) turn: &'a Turn,
}

impl<'a> CheckedTurn<'a> {
    /// The game that it belongs to.
    pub fn game(&self) -> CheckedGame<'a> {
        self.game
    }

    /// Its place in the game, from 1.
    pub fn index(&self) -> u32 {
        self.turn.place.index
    }

    /// The row that a `.mat` gives it, or would.
    pub fn move_number(&self) -> u32 {
        self.turn.place.row
    }

    /// Its line in the file, or `None` for binary input.
    pub fn line(&self) -> Option<usize> {
        let CheckedGame { checked, index, .. } = self.game;
        checked.line(checked.record().games[index].actions[self.turn.action].span)
    }

    /// The player who acts.
    pub fn player(&self) -> Player {
        self.turn.player
    }

    /// What kind of action it is.
    pub fn action(&self) -> ActionName {
        self.turn.event.name()
    }

    /// The dice, if it is a roll and they are recorded.
    pub fn roll(&self) -> Option<Roll> {
        self.turn.event.recorded_roll()
    }

    /// The play of a roll in canonical notation: empty when nothing moved, `???` when it is unknown.
    pub fn play(&self) -> Option<String> {
        self.turn.event.play().map(Played::notation)
    }

    /// Whether the action is legal, illegal or could not be judged.
    pub fn validity(&self) -> Validity {
        self.turn.validity
    }

    /// Whether the position before it is known, and rests on no guess about an earlier fault.
    pub fn is_certain(&self) -> bool {
        self.turn.is_certain
    }

    /// The position that the player faced, with the dice of a roll. `None` if it is not known.
    pub fn before(&self) -> Option<Situation> {
        self.in_match(self.turn.before)
    }

    /// The position that the action left. `None` if it is not known.
    pub fn after(&self) -> Option<Situation> {
        self.in_match(self.turn.after)
    }

    fn in_match(&self, now: Option<Snapshot>) -> Option<Situation> {
        now.map(|now| self.game.timeline.setting.situation(now))
    }
}
