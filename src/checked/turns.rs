//! A walk through the games and turns of a checked match.

use super::CheckedMatch;
use crate::notation::joined;
use crate::record::{ActionKind, Stated};
use crate::rules::{Cube, Leg, Player, Position, Roll, Snapshot, Win};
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

/// A comment in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameComment<'a> {
    /// The place among [`CheckedGame::turns`] of the turn that it is about, from 0. For a comment on the result, it
    /// is one past the last turn.
    pub turn: usize,
    /// What it says.
    pub text: &'a str,
}

impl<'a> CheckedGame<'a> {
    /// The match that it belongs to.
    pub fn checked(&self) -> &'a CheckedMatch {
        self.checked
    }

    /// The starting layout, with the score and the terms of this game.
    pub fn start(&self) -> Position {
        let setting = self.timeline.setting;
        Position::new_game(setting.terms, setting.score, setting.crawford_game)
    }

    /// The points that the player had when the game began.
    pub fn score(&self, player: Player) -> u32 {
        self.timeline.setting.score[player]
    }

    /// Its comments, in order.
    pub fn comments(self) -> impl Iterator<Item = GameComment<'a>> {
        self.checked.record().games[self.index].comments.iter().map(move |comment| GameComment {
            turn: comment.action.map_or(0, |action| self.turns_before(action)),
            text: &comment.text,
        })
    }

    /// How many turns come before the record's action with this index.
    pub(crate) fn turns_before(&self, action: usize) -> usize {
        self.timeline.turns.partition_point(|turn| turn.action < action)
    }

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

    /// The movements of a roll's play as canonical notation has them, legal or not. `None` unless it is a roll.
    pub fn legs(&self) -> Option<Vec<Leg>> {
        self.turn.event.play().map(|play| joined(&play.moves()).legs.to_vec())
    }

    /// The action in words that can follow the player's name: `31: 8/5 6/5`, `doubles to 2`.
    pub fn words(&self) -> String {
        let dice = self.roll().map(|roll| format!("{roll}: "));
        dice.unwrap_or_default() + &self.words_without_dice()
    }

    /// As [`words`](Self::words), without the dice.
    pub fn words_without_dice(&self) -> String {
        if self.is_readable() { self.turn.event.words_without_dice() } else { "unreadable".into() }
    }

    /// Whether it is a last roll that could have been played, but was not.
    pub fn is_unplayed(&self) -> bool {
        self.turn.event.play() == Some(&Played::Unplayed)
    }

    /// Whether the record marks its play as unknown, with `???`.
    pub fn is_marked_unknown(&self) -> bool {
        let CheckedGame { checked, index, .. } = self.game;
        let action = &checked.record().games[index].actions[self.turn.action];
        matches!(action.kind, ActionKind::Roll { play: Stated::Unknown, .. })
    }

    /// Whether all of its text could be read. Of an unreadable play, only the dice and any first moves are known.
    pub fn is_readable(&self) -> bool {
        let CheckedGame { checked, index, .. } = self.game;
        !checked.record().games[index].actions[self.turn.action].kind.is_unreadable()
    }

    /// The cube before the action. It is known even where the checkers are not.
    pub fn cube(&self) -> Cube {
        self.turn.cube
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
    pub fn before(&self) -> Option<Position> {
        self.in_match(self.turn.before)
    }

    /// The position that the action left. `None` if it is not known.
    pub fn after(&self) -> Option<Position> {
        self.in_match(self.turn.after)
    }

    fn in_match(&self, now: Option<Snapshot>) -> Option<Position> {
        now.map(|now| self.game.timeline.setting.position(now))
    }
}
