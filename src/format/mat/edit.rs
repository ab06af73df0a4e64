//! Edits a `.mat` so that its columns stay in place.

use super::columns::CELL_OFFSETS;
use super::layout::cell;
use super::line::{MatLine, classify, score_line};
use super::row::{GAP_IN_A_CELL, MatRow, starts_like_a_row};
use crate::format::directive::FILLER;
use crate::format::edit::{Editor, Site, TextEdit};
use crate::format::line::{row_label, unquoted};
use crate::format::reword::Style;
use crate::input::Line;
use crate::notation::Spelling;
use crate::notation::lex::{is_blank, trim_start};
use crate::record::{Action, ActionKind, Record, is_misspelt_rule, is_rule};
use crate::rules::Player;

pub struct MatEditor;

impl Editor for MatEditor {
    fn replace(&self, site: Site<'_>, kind: &ActionKind) -> Option<TextEdit> {
        let reworded = site.reworded(kind, Style::of(site.record, site.game, Spelling::NUMBERS));
        match reworded {
            Some(new) => Some(in_column(site, new)),
            None if kind.number().is_none() => Some(in_column(site, fresh(site, kind))),
            None => None,
        }
    }

    fn remove(&self, site: Site<'_>, removed: &[usize]) -> Option<TextEdit> {
        if has_fillers(site) {
            return None;
        }
        let span = site.action().span;
        let line = site.line();
        let before = &line.text[..span.start() - line.start];
        let after = line.text.get(span.end() - line.start..)?;
        if site.action().kind == ActionKind::Unreadable {
            return site.comment_out("; ");
        }
        site.remove_line(removed).or(Some(if trim_start(after).is_empty() {
            TextEdit::at(line.start + before.trim_end_matches(is_blank).len()..span.end(), "")
        } else {
            in_column(site, String::new())
        }))
    }

    fn reseat(&self, site: Site<'_>, player: Player) -> Option<TextEdit> {
        let Action { kind, span, .. } = site.action();
        let line = site.line();
        match site.on_line()[..] {
            [_] => {
                let label = label(line);
                Some(TextEdit::at(line.start + label.len()..span.start(), padding(label, player, kind)))
            }
            [left, _] if left < site.index => {
                let gap = site.game.actions[left].span.end()..span.start();
                if gap.start > gap.end {
                    return None;
                }
                Some(TextEdit::at(gap, site.text.newline().to_owned() + &padding("", player, kind)))
            }
            _ => None,
        }
    }

    fn reads(&self, _record: &Record<'_>, line: &str, _playing: bool) -> bool {
        match classify(unquoted(line)) {
            MatLine::Game(_) | MatLine::Length(_, "") | MatLine::SetPosition(Some(_)) => true,
            MatLine::Tag { key, value } => is_rule(key) && !is_misspelt_rule(key, value),
            MatLine::Other => {
                let mut cells = Vec::new();
                let row = MatRow::read(line, unquoted(line), &mut cells);
                let is_whole = |cell: &Action| !cell.kind.is_unreadable();
                matches!(cells.len(), 1..=3) && cells.iter().all(is_whole)
                    || !row.labelled && score_line(line).is_some()
            }
            _ => false,
        }
    }

    /// This works only where the missing action's cell stands empty.
    fn insert_before(&self, site: Site<'_>, player: Player, kind: &ActionKind) -> Option<TextEdit> {
        let index = if player == Player::White { site.index } else { site.index.checked_sub(1)? };
        let neighbour = Site { index, ..site };
        let lone = neighbour.action();
        let line = neighbour.line();
        let text = fresh(site, kind);
        if has_fillers(site) || neighbour.on_line().len() > 1 || lone.seat.player() != Some(player.opponent())
        {
            return None;
        }
        Some(if player == Player::White {
            let label = label(line);
            let left = padding(label, player, kind) + &text;
            let gap = padding(&(label.to_owned() + &left), Player::Black, &lone.kind);
            TextEdit::at(line.start + label.len()..lone.span.start(), left + &gap)
        } else {
            let end = lone.span.end();
            TextEdit::at(end..end, padding(&site.text.content[line.start..end], player, kind) + &text)
        })
    }
}

/// The notes that mark filled-in turns count the cells, so no cell may then be added or taken out.
fn has_fillers(site: Site<'_>) -> bool {
    let header = site.record.games.first().map_or(0, |first| first.span.start());
    site.record.source[..header].contains(FILLER)
}

/// The text of a new cell.
fn fresh(site: Site<'_>, kind: &ActionKind) -> String {
    let action = Action::new(site.action().seat, kind.clone(), site.action().span);
    let roll = Style::of(site.record, site.game, Spelling::NUMBERS).new_roll(kind);
    roll.unwrap_or_else(|| cell(site.record, &action, Spelling::NUMBERS).trim_start().into())
}

/// Takes up or gives back spaces, so that what follows on the line stays in its column.
fn in_column(site: Site<'_>, new: String) -> TextEdit {
    let span = site.action().span;
    let after = &site.text.content[span.end()..site.line().end().max(span.end())];
    let spaces = after.len() - after.trim_start_matches(' ').len();
    let is_last = trim_start(after).is_empty();
    // A cell with no dice is told from more moves of this one only by the gap before it.
    let least_gap = if is_last {
        0
    } else if starts_like_a_row(after) {
        1
    } else {
        GAP_IN_A_CELL + 1
    };
    // The next cell may have run into the old text, and its dice would run into a new last point.
    if after.starts_with(char::is_alphanumeric) {
        return TextEdit { span, new: new + &" ".repeat(least_gap) };
    }
    let old_width = site.record.text(span).chars().count();
    match new.chars().count().checked_sub(old_width) {
        Some(growth) => {
            TextEdit::at(span.start()..span.end() + growth.min(spaces.saturating_sub(least_gap)), new)
        }
        None if is_last || spaces == 0 => TextEdit { span, new },
        None => TextEdit { span, new: format!("{new:<old_width$}") },
    }
}

/// The spaces that take a line from `start` to the column of `player`.
fn padding(start: &str, player: Player, kind: &ActionKind) -> String {
    let column = CELL_OFFSETS[player.index()] + usize::from(!kind.is_roll());
    " ".repeat(column.saturating_sub(start.chars().count()).max(1))
}

/// The start of the line, up to the end of its label.
fn label(line: Line<'_>) -> &str {
    let rest = row_label(trim_start(unquoted(line.text))).map_or(unquoted(line.text), |(rest, ())| rest);
    &line.text[..line.text.len() - rest.len()]
}
