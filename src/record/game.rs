//! One game as written, with its comments.

use std::borrow::Cow;

use super::{Action, EndingNote, Span};
use crate::rules::{ByPlayer, Cube, Die, Level, Score};

/// The score before a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StatedScore {
    pub score: Score,
    pub span: Span,
    /// The places of the two numbers, if the format lets them be edited.
    pub numbers: Option<ByPlayer<Span>>,
}

impl StatedScore {
    pub fn at(score: Score, span: Span) -> Self {
        Self { score, span, numbers: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment<'a> {
    /// The index of the action it is about, or `None` for the game as a whole.
    pub action: Option<usize>,
    pub text: Cow<'a, str>,
}

/// The rules named by a comment such as `bgtool: allow unused-die, hit-mark`, or `None` for any other comment.
pub fn allowed_rules(comment: &str) -> Option<impl Iterator<Item = &str>> {
    let mut words =
        comment.split(|c: char| c.is_whitespace() || c == ',' || c == ':').filter(|word| !word.is_empty());
    for wanted in ["bgtool", "allow"] {
        if !words.next()?.eq_ignore_ascii_case(wanted) {
            return None;
        }
    }
    Some(words)
}

#[derive(Clone, Debug, Default)]
pub struct Game<'a> {
    /// The line or node that opens the game.
    pub span: Span,
    pub number: Option<u32>,
    pub score: Option<StatedScore>,
    /// The record says that this is the Crawford game.
    pub crawford: bool,
    /// The cube at the start, after automatic doubles.
    pub cube: Option<Cube>,
    /// The opening throws, ties included.
    pub opening: Vec<ByPlayer<Die>>,
    pub actions: Vec<Action>,
    /// The comments, in the order of their actions.
    pub comments: Vec<Comment<'a>>,
}

impl<'a> Game<'a> {
    pub fn at(span: Span) -> Self {
        // Room for a typical game saves growing the list five times.
        Self { span, actions: Vec::with_capacity(80), ..Self::default() }
    }

    pub fn add_comment(&mut self, action: Option<usize>, text: impl Into<Cow<'a, str>>) {
        let place = self.comments.partition_point(|comment| comment.action <= action);
        self.comments.insert(place, Comment { action, text: text.into() });
    }

    /// Attaches a comment to the last action so far.
    pub fn add_trailing_comment(&mut self, text: impl Into<Cow<'a, str>>) {
        self.add_comment(self.actions.len().checked_sub(1), text);
    }

    pub fn comments_on(&self, action: Option<usize>) -> impl Iterator<Item = &str> {
        let first = self.comments.partition_point(|comment| comment.action < action);
        self.comments[first..]
            .iter()
            .take_while(move |comment| comment.action == action)
            .map(|comment| &*comment.text)
    }

    /// The notes on how the game ended, from its resignation and its result.
    fn ending_notes(&self) -> impl Iterator<Item = EndingNote> {
        self.actions.iter().rev().filter_map(|action| action.notes.ending)
    }

    pub fn has_note(&self, wanted: EndingNote) -> bool {
        self.ending_notes().any(|note| note == wanted)
    }

    /// The level that a note says was resigned.
    pub fn resigned_level(&self) -> Option<Level> {
        self.ending_notes().find_map(|note| match note {
            EndingNote::Resigned(level) => Some(level),
            _ => None,
        })
    }

    /// The action that records who won.
    pub fn result_mut(&mut self) -> Option<&mut Action> {
        self.actions.iter_mut().find(|action| action.kind.is_win())
    }

    /// Takes out the turns that are noted as fillers, with their comments, so that their dice never count.
    pub fn drop_fillers(&mut self) {
        let fillers: Vec<usize> =
            (0..self.actions.len()).filter(|&index| self.actions[index].notes.is_filler).collect();
        self.comments
            .retain(|comment| comment.action.is_none_or(|index| fillers.binary_search(&index).is_err()));
        for index in self.comments.iter_mut().filter_map(|comment| comment.action.as_mut()) {
            *index -= fillers.partition_point(|filler| filler < index);
        }
        self.actions.retain(|action| !action.notes.is_filler);
    }

    /// Whether an `allow` comment turns `rule` off for an action, or for the game's heading.
    pub fn allows(&self, action: Option<usize>, rule: &str) -> bool {
        self.comments_on(action)
            .filter_map(allowed_rules)
            .flatten()
            .any(|name| name.eq_ignore_ascii_case(rule))
    }
}
