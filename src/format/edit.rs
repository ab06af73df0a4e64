//! What a format is asked when one of its actions has to change, and what the text formats answer alike.

use std::ops::Range;

use super::reword::{Style, with_number};
use crate::input::{Line, Text};
use crate::record::{Action, ActionKind, Game, Record, Span};
use crate::rules::Player;

/// New text for a stretch of the source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextEdit {
    pub span: Span,
    pub new: String,
}

impl TextEdit {
    pub(super) fn at(range: Range<usize>, new: impl Into<String>) -> Self {
        Self { span: Span::new(range), new: new.into() }
    }
}

/// Changes one action and leaves the layout around it as it is. `None` means that the format cannot.
pub trait Editor {
    /// Writes `kind` in place of the action.
    fn replace(&self, site: Site<'_>, kind: &ActionKind) -> Option<TextEdit>;

    /// Takes the action out. `removed` lists every action that goes, so that an emptied line can go too.
    fn remove(&self, _site: Site<'_>, _removed: &[usize]) -> Option<TextEdit> {
        None
    }

    /// Gives the action to `player`.
    fn reseat(&self, _site: Site<'_>, _player: Player) -> Option<TextEdit> {
        None
    }

    /// Puts a heading above the action, so that it starts a game.
    fn start_game(&self, _site: Site<'_>) -> Option<TextEdit> {
        None
    }

    /// Whether `line` would be read in full as a line of `record`. `playing` says that play stands above it.
    fn reads(&self, _record: &Record<'_>, _line: &str, _playing: bool) -> bool {
        false
    }

    /// Adds an action of `player` before this one.
    fn insert_before(&self, _site: Site<'_>, _player: Player, _kind: &ActionKind) -> Option<TextEdit> {
        None
    }
}

/// An action in its text.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub text: &'a Text,
    pub record: &'a Record<'a>,
    pub game: &'a Game<'a>,
    pub index: usize,
}

impl<'a> Site<'a> {
    pub(super) fn action(self) -> &'a Action {
        &self.game.actions[self.index]
    }

    pub(super) fn line(self) -> Line<'a> {
        self.text.line_at(self.action().span.start())
    }

    /// The indices of the actions on this line.
    pub(super) fn on_line(self) -> Vec<usize> {
        let nearby = self.index.saturating_sub(2)..self.game.actions.len().min(self.index + 3);
        nearby.filter(|&index| Self { index, ..self }.line().start == self.line().start).collect()
    }

    /// The action's text with other dice, moves or numbers, if `kind` needs no more than that.
    pub(super) fn reworded(self, kind: &ActionKind, style: Style) -> Option<String> {
        let old = self.record.text(self.action().span);
        match (kind, &self.action().kind) {
            (ActionKind::Roll { dice, play }, ActionKind::Roll { play: stated, .. }) => {
                Some(style.roll(old, stated, (*dice)?, &play.moves()))
            }
            _ => with_number(old, kind.number()?),
        }
    }

    /// Turns unreadable text into a comment, because text is never thrown away.
    pub(super) fn comment_out(self, mark: &str) -> Option<TextEdit> {
        let start = self.action().span.start();
        if self.on_line().last() == Some(&self.index) { Some(TextEdit::at(start..start, mark)) } else { None }
    }

    /// Removes the whole line, if nothing on it stays.
    pub(super) fn remove_line(self, removed: &[usize]) -> Option<TextEdit> {
        let line = self.line();
        let rest = &self.text.content[line.end()..];
        let end = line.end() + if rest.starts_with("\r\n") { 2 } else { rest.len().min(1) };
        let is_emptied = self.on_line().iter().all(|index| removed.contains(index));
        if is_emptied && !line.text.contains([';', '#']) {
            Some(TextEdit::at(line.start..end, ""))
        } else {
            None
        }
    }
}
