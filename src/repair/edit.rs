//! Turns changes to actions into edits of the text, which leave the layout around them as it is.

use super::Subject;
use super::reword::{Style, with_number};
use crate::format::mat::layout::{CELL_OFFSETS, cell};
use crate::format::words::{action_text, unquoted};
use crate::format::{Format, mat, plain, sgf};
use crate::input::{Line, Text};
use crate::notation::Spelling;
use crate::notation::lex::{is_blank, trim_start};
use crate::record::{Action, ActionKind, Game, Span};
use crate::rules::Player;
use crate::slips::{Amendment, Change};

/// New text for a stretch of the source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub new: String,
}

/// The edits that make all of `amendments`, or none if one of them cannot be made.
pub fn edits(subject: &Subject<'_>, game: usize, amendments: &[Amendment]) -> Vec<Edit> {
    let Some(text) = subject.text.filter(|_| subject.format != Format::Json) else { return Vec::new() };
    let game = &subject.record.games[game];
    let style = Style::of(
        subject.record,
        game,
        if subject.format == Format::Mat { Spelling::NUMBERS } else { Spelling::WORDS },
    );
    let editor = Editor { subject, text, game, style, amendments };
    let mut edits: Vec<Edit> =
        amendments.iter().map(|amendment| editor.edit(amendment)).collect::<Option<_>>().unwrap_or_default();
    edits.dedup();
    edits
}

struct Editor<'a> {
    subject: &'a Subject<'a>,
    text: &'a Text,
    game: &'a Game<'a>,
    style: Style,
    amendments: &'a [Amendment],
}

fn edit(range: std::ops::Range<usize>, new: impl Into<String>) -> Edit {
    Edit { span: Span::new(range), new: new.into() }
}

impl Editor<'_> {
    fn edit(&self, Amendment { action: index, change }: &Amendment) -> Option<Edit> {
        let action = self.game.actions.get(*index)?;
        match (change, self.subject.format) {
            (Change::Replace(kind), Format::Mat) => {
                Some(self.in_column(action.span, self.reworded(action, kind)?))
            }
            (Change::Replace(kind), _) => Some(Edit { span: action.span, new: self.reworded(action, kind)? }),
            (_, Format::Sgf) | (Change::SwapSides | Change::Stand, _) => None,
            (Change::Remove, _) => self.remove(*index),
            (Change::Reseat(player), Format::Plain) => self.relabel(action, *player),
            (Change::Reseat(player), _) => self.move_cell(*index, *player),
            (Change::InsertBefore(player, kind), _) => {
                self.insert(*index, &Action::by(*player, kind.clone(), action.span))
            }
        }
    }

    fn line(&self, action: &Action) -> Line<'_> {
        self.text.line_at(action.span.start())
    }

    /// The indices of the actions on the same line as the one at `index`.
    fn on_line(&self, index: usize) -> Vec<usize> {
        let start = self.line(&self.game.actions[index]).start;
        let nearby = index.saturating_sub(2)..self.game.actions.len().min(index + 3);
        nearby.filter(|&other| self.line(&self.game.actions[other]).start == start).collect()
    }

    fn reworded(&self, action: &Action, kind: &ActionKind) -> Option<String> {
        let old = self.subject.record.text(action.span);
        match (kind, &action.kind) {
            (ActionKind::Roll { dice, play }, _) if self.subject.format == Format::Sgf => {
                Some(sgf::move_property(action.seat.player()?, (*dice)?, &play.moves()))
            }
            (ActionKind::Roll { dice, play }, ActionKind::Roll { play: stated, .. }) => {
                Some(self.style.roll(old, stated, (*dice)?, &play.moves()))
            }
            (
                ActionKind::Win { points: Some(number), .. }
                | ActionKind::Double { to: Some(number) }
                | ActionKind::Beaver { to: Some(number) },
                _,
            ) => with_number(old, *number),
            _ if self.subject.format == Format::Sgf => None,
            _ => Some(self.fresh(&Action { kind: kind.clone(), ..*action }).trim_start().into()),
        }
    }

    /// A new action's text, without a label.
    fn fresh(&self, action: &Action) -> String {
        match &action.kind {
            ActionKind::Roll { dice: Some(dice), play } => self.style.fresh(*dice, &play.moves()),
            kind if self.subject.format == Format::Plain => {
                action_text(kind, Spelling::WORDS).unwrap_or_default()
            }
            _ => cell(self.subject.record, action, Spelling::NUMBERS),
        }
    }

    /// Takes up or gives back spaces, so that what follows on the line stays in its column.
    fn in_column(&self, span: Span, new: String) -> Edit {
        let line = self.text.line_at(span.start());
        let after = &self.text.content[span.end()..line.end().max(span.end())];
        let (spaces, is_last) =
            (after.len() - after.trim_start_matches(' ').len(), trim_start(after).is_empty());
        let old_width = self.subject.record.text(span).chars().count();
        match new.chars().count().checked_sub(old_width) {
            Some(growth) => {
                edit(span.start()..span.end() + growth.min(spaces.saturating_sub((!is_last).into())), new)
            }
            None if is_last || spaces == 0 => Edit { span, new },
            None => Edit { span, new: format!("{new:<old_width$}") },
        }
    }

    fn remove(&self, index: usize) -> Option<Edit> {
        let (action, on_line) = (&self.game.actions[index], self.on_line(index));
        let line = self.line(action);
        let (before, after) = (
            &line.text[..action.span.start() - line.start],
            line.text.get(action.span.end() - line.start..)?,
        );
        let is_removed =
            |other: &usize| self.amendments.contains(&Amendment { action: *other, change: Change::Remove });
        if action.kind == ActionKind::Unreadable {
            // Text is never thrown away: it becomes a comment.
            let mark = if self.subject.format == Format::Plain { "# " } else { "; " };
            (on_line.last() == Some(&index)).then(|| edit(action.span.start()..action.span.start(), mark))
        } else if on_line.iter().all(is_removed) && !line.text.contains([';', '#']) {
            let rest = &self.text.content[line.end()..];
            Some(edit(
                line.start..line.end() + if rest.starts_with("\r\n") { 2 } else { rest.len().min(1) },
                "",
            ))
        } else if self.subject.format == Format::Plain {
            Some(edit(line.start..action.span.end(), ""))
        } else if trim_start(after).is_empty() {
            Some(edit(line.start + before.trim_end_matches(is_blank).len()..action.span.end(), ""))
        } else {
            Some(self.in_column(action.span, String::new()))
        }
    }

    fn relabel(&self, action: &Action, player: Player) -> Option<Edit> {
        let (labels, names) =
            (plain::Labels::default(), self.subject.record.players.0.each_ref().map(|name| &**name));
        let label = labels
            .with_names(names)
            .label_in(&self.text.content[self.line(action).start..action.span.start()])?;
        Some(Edit { span: Span::of(label, &self.text.content), new: player.colour().into() })
    }

    /// The spaces that take a line from `width` characters to the column of `player`.
    fn padding(width: usize, player: Player, action: &Action) -> String {
        let column = CELL_OFFSETS[player.index()] + usize::from(!action.kind.is_roll());
        " ".repeat(column.saturating_sub(width).max(1))
    }

    /// The start of the line, up to the end of its label.
    fn label<'t>(line: &Line<'t>) -> &'t str {
        let start = trim_start(unquoted(line.text));
        let rest = mat::row_label(start).map_or(unquoted(line.text), |(rest, ())| rest);
        &line.text[..line.text.len() - rest.len()]
    }

    fn move_cell(&self, index: usize, player: Player) -> Option<Edit> {
        let action = &self.game.actions[index];
        let (line, start) = (self.line(action), action.span.start());
        match self.on_line(index)[..] {
            [_] => {
                let label = Self::label(&line);
                Some(edit(
                    line.start + label.len()..start,
                    Self::padding(label.chars().count(), player, action),
                ))
            }
            [left, _] if left < index => {
                let end = self.game.actions[left].span.end();
                (end <= start).then(|| {
                    edit(end..start, format!("{}{}", self.text.newline(), Self::padding(0, player, action)))
                })
            }
            _ => None,
        }
    }

    /// In a `.mat`, only where the missing action's cell stands empty.
    fn insert(&self, index: usize, missing: &Action) -> Option<Edit> {
        let (player, next) = (missing.seat.player()?, &self.game.actions[index]);
        let (line, text) = (self.line(next), self.fresh(missing));
        if self.subject.format == Format::Plain {
            return Some(edit(
                line.start..line.start,
                format!("{} {text}{}", player.colour(), self.text.newline()),
            ));
        }
        let text = text.trim_start();
        let neighbour = if player == Player::White { index } else { index.checked_sub(1)? };
        let (lone, line) = (&self.game.actions[neighbour], self.line(&self.game.actions[neighbour]));
        if self.on_line(neighbour).len() > 1 || lone.seat.player() != Some(player.opponent()) {
            return None;
        }
        Some(if player == Player::White {
            let label = Self::label(&line);
            let left = Self::padding(label.chars().count(), player, missing) + text;
            let gap = Self::padding(label.chars().count() + left.len(), Player::Black, lone);
            edit(line.start + label.len()..lone.span.start(), left + &gap)
        } else {
            let width = self.text.content[line.start..lone.span.end()].chars().count();
            edit(lone.span.end()..lone.span.end(), Self::padding(width, player, missing) + text)
        })
    }
}
