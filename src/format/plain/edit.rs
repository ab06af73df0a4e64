//! Edits plain notation.

use super::header::Header;
use super::labels::Labels;
use super::line::{PlainLine, classify};
use crate::format::edit::{Editor, Site, TextEdit};
use crate::format::lookalike::has_verb;
use crate::format::reword::Style;
use crate::format::words::action_text;
use crate::notation::Spelling;
use crate::record::{ActionKind, Record, Span, is_misspelt_rule};
use crate::rules::Player;

pub struct PlainEditor;

impl Editor for PlainEditor {
    fn replace(&self, site: Site<'_>, kind: &ActionKind) -> Option<TextEdit> {
        let reworded = site.reworded(kind, Style::of(site.record, site.game, Spelling::WORDS));
        let mut new = reworded.or_else(|| fresh(site, kind))?;
        let span = site.action().span;
        // What follows bare dice on their line would be read as their play.
        if new.ends_with(':') && site.on_line().last() != Some(&site.index) {
            new.push_str(" no move");
        }
        // Dice that take the place of other text would run into a move number or a label that touches it.
        let touches = site.text.content[..span.start()].ends_with(|last: char| !last.is_whitespace());
        if touches && !site.record.text(span).starts_with(|first: char| first.is_ascii_digit()) {
            new.insert(0, ' ');
        }
        Some(TextEdit { span, new })
    }

    fn remove(&self, site: Site<'_>, removed: &[usize]) -> Option<TextEdit> {
        if site.action().kind == ActionKind::Unreadable {
            return site.comment_out("# ");
        }
        match site.remove_line(removed) {
            // The line has a comment, which stays.
            None if site.on_line().len() == 1 => {
                Some(TextEdit::at(site.line().start..site.action().span.end(), ""))
            }
            edit => edit,
        }
    }

    fn reseat(&self, site: Site<'_>, player: Player) -> Option<TextEdit> {
        let before = &site.text.content[site.line().start..site.action().span.start()];
        if !is_first(site) {
            return None;
        }
        let label = Labels::default().with_names(site.record.names().0).label_in(before)?;
        Some(TextEdit { span: Span::of(label, &site.text.content), new: player.colour().into() })
    }

    fn start_game(&self, site: Site<'_>) -> Option<TextEdit> {
        insert_line_above(site, "Game")
    }

    fn reads(&self, record: &Record<'_>, line: &str, playing: bool) -> bool {
        match classify(&Labels::default().with_names(record.names().0), line, playing).0 {
            PlainLine::Blank | PlainLine::Prose | PlainLine::Header(Header::Unreadable) => false,
            // Any words would pass as a name, so one counts only above the play, and without a verb.
            PlainLine::Header(Header::Name(_, name)) => !playing && !has_verb(&name),
            PlainLine::Header(Header::Tag(key, value)) => !is_misspelt_rule(&key, &value),
            // A slip is far likelier in a word than in a shorthand of one letter.
            PlainLine::Actions(actions) => {
                actions.iter().all(|action| !action.kind.is_unreadable() && action.text.len() > 1)
            }
            PlainLine::Game(_) | PlainLine::Header(_) => true,
        }
    }

    fn insert_before(&self, site: Site<'_>, player: Player, kind: &ActionKind) -> Option<TextEdit> {
        insert_line_above(site, &format!("{} {}", player.colour(), fresh(site, kind)?))
    }
}

/// Whether the action starts its line.
fn is_first(site: Site<'_>) -> bool {
    site.on_line().first() == Some(&site.index)
}

fn insert_line_above(site: Site<'_>, line: &str) -> Option<TextEdit> {
    if !is_first(site) {
        return None;
    }
    let start = site.line().start;
    Some(TextEdit::at(start..start, [line, site.text.newline()].concat()))
}

/// The text of a new action, without a label.
fn fresh(site: Site<'_>, kind: &ActionKind) -> Option<String> {
    Style::of(site.record, site.game, Spelling::WORDS)
        .new_roll(kind)
        .or_else(|| action_text(kind, Spelling::WORDS))
}
