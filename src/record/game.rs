//! One game as written, with its comments.

use std::borrow::Cow;

use super::{Action, ActionKind, Span};
use crate::rules::{ByPlayer, Cube, Die, Score};

/// Marks a turn that a conversion made up for a shut-out player, because GNU Backgammon needs every turn.
pub const FILLER: &str = "bgtool: shut out, roll not recorded";

/// The comment on a game that ends with the match given up. No format that bgtool writes has a word for that.
pub const FORFEIT: &str = "bgtool: forfeit";

/// Marks a game whose points the players agreed on. As a comment, it survives in every format.
pub const SETTLED: &str = "bgtool: settled";

/// The score before a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StatedScore {
    pub score: Score,
    pub span: Span,
    /// The two numbers, where the text can be edited there.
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

/// The rules named by a comment such as `bgtool: allow unused-die, hit-mark`.
pub fn allowed_rules(comment: &str) -> Option<impl Iterator<Item = &str>> {
    let mut words =
        comment.split(|c: char| c.is_whitespace() || c == ',' || c == ':').filter(|word| !word.is_empty());
    ["bgtool", "allow"]
        .iter()
        .all(|wanted| words.next().is_some_and(|word| word.eq_ignore_ascii_case(wanted)))
        .then_some(words)
}

#[derive(Clone, Debug, Default)]
pub struct Game<'a> {
    /// The line or node that opens the game.
    pub span: Span,
    pub number: Option<u32>,
    pub score: Option<StatedScore>,
    /// The record says that this is the Crawford game.
    pub crawford: bool,
    /// The resignation is worded as Backgammon Galaxy words a match that is given up.
    pub is_given_up: bool,
    /// The cube at the start, after automatic doubles.
    pub cube: Option<Cube>,
    /// The opening throws, ties included.
    pub opening: Vec<ByPlayer<Die>>,
    pub actions: Vec<Action>,
    /// In the order of their actions.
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

    pub fn is_marked_as_forfeit(&self) -> bool {
        self.comments.iter().any(|comment| comment.text == FORFEIT)
    }

    pub fn is_settled(&self) -> bool {
        self.comments.iter().any(|comment| comment.text == SETTLED)
    }

    /// Takes out the turns marked as [`FILLER`], so that their dice never count.
    pub fn drop_fillers(&mut self) {
        let is_empty_roll = |index: &usize| matches!(&self.actions[*index].kind, ActionKind::Roll { play, .. } if play.moves().is_empty());
        let marked = self
            .comments
            .iter()
            .filter(|comment| comment.text == FILLER)
            .filter_map(|comment| comment.action);
        let mut fillers: Vec<usize> = marked.filter(is_empty_roll).collect();
        fillers.dedup();
        let is_kept = |index: usize| fillers.binary_search(&index).is_err();
        self.comments.retain(|comment| comment.action.is_none_or(is_kept));
        for index in self.comments.iter_mut().filter_map(|comment| comment.action.as_mut()) {
            *index -= fillers.partition_point(|filler| filler < index);
        }
        let mut indices = 0..;
        self.actions.retain(|_| indices.next().is_some_and(is_kept));
    }

    /// Whether an `allow` comment turns `rule` off for an action, or for the game's heading.
    pub fn allows(&self, action: Option<usize>, rule: &str) -> bool {
        self.comments_on(action)
            .filter_map(allowed_rules)
            .flatten()
            .any(|name| name.eq_ignore_ascii_case(rule))
    }
}
