//! Where a finding lies: in the text of its file, and among the turns of its game.

use super::{Finding, first_line};
use crate::checked::{CheckedGame, CheckedMatch};
use crate::findings::Problem;

/// The line of a finding, cut in three.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Quote<'a> {
    /// The text before the fault.
    pub before: &'a str,
    /// The faulty text.
    pub fault: &'a str,
    /// The text after the fault.
    pub after: &'a str,
    /// Whether `before` reaches back to the start of the line.
    pub starts_line: bool,
}

impl CheckedMatch {
    /// The line of one of this match's findings, or `None` for binary input. A whole file may be one line, so at
    /// most `context` bytes are given on each side of the fault, and twice that of the fault itself.
    pub fn quote(&self, finding: &Finding, context: usize) -> Option<Quote<'_>> {
        let text = self.text()?;
        let span = finding.found.span;
        text.content.get(span.range())?;

        let line_start = text.line_start(span.start());
        let start = line_start.max(text.content.floor_char_boundary(span.start().saturating_sub(context)));
        let fault = first_line(text, span);
        let fault = &fault[..fault.floor_char_boundary(context.saturating_mul(2))];
        let rest = &text.content[span.start() + fault.len()..];
        Some(Quote {
            before: text.content[start..span.start()].trim_start_matches('\u{feff}'),
            fault,
            after: rest[..rest.floor_char_boundary(context)].split(['\n', '\r']).next().unwrap_or_default(),
            starts_line: start == line_start,
        })
    }
}

impl CheckedGame<'_> {
    /// The place among [`turns`](Self::turns) of the turn that one of this game's findings is about, from 0.
    /// Text that is no turn goes with the turn after it. For the game's result, it is one past the last turn.
    pub fn turn_of(&self, finding: &Finding) -> usize {
        let found = &finding.found;
        let actions = &self.checked.record().games[self.index].actions;
        let action = match found.action {
            Some(action) => action.index,
            None if found.problem == Problem::Unfinished => actions.len(),
            // Binary input has no places in its text to compare.
            None if self.checked.text().is_none() => 0,
            None => actions.partition_point(|action| action.span.end() <= found.span.start()),
        };
        self.turns_before(action)
    }
}
