//! Edits plain notation.

use super::header::Header;
use super::labels::Labels;
use super::line::{PlainLine, classify};
use crate::format::edit::{Edit, Editor, Site};
use crate::format::lookalike::has_verb;
use crate::format::reword::Style;
use crate::format::words::action_text;
use crate::notation::Spelling;
use crate::record::{ActionKind, Record, Span, is_misspelt_rule};
use crate::rules::Player;

pub struct PlainEditor;

impl Editor for PlainEditor {
    fn replace(&self, site: Site<'_>, kind: &ActionKind) -> Option<Edit> {
        let reworded = site.reworded(kind, Style::of(site.record, site.game, Spelling::WORDS));
        let new = reworded.or_else(|| fresh(site, kind))?;
        // What follows bare dice on their line would be read as their play.
        let needs_words = new.ends_with(':') && site.on_line().last() != Some(&site.index);
        Some(Edit { span: site.action().span, new: if needs_words { new + " no move" } else { new } })
    }

    fn remove(&self, site: Site<'_>, removed: &[usize]) -> Option<Edit> {
        if site.action().kind == ActionKind::Unreadable {
            return site.comment_out("# ");
        }
        let up_to_comment = || Edit::at(site.line().start..site.action().span.end(), "");
        site.remove_line(removed).or_else(|| (site.on_line().len() == 1).then(up_to_comment))
    }

    fn reseat(&self, site: Site<'_>, player: Player) -> Option<Edit> {
        let before = &site.text.content[site.line().start..site.action().span.start()];
        let label = Labels::default()
            .with_names(site.record.names().0)
            .label_in(before)
            .filter(|_| is_first(site))?;
        Some(Edit { span: Span::of(label, &site.text.content), new: player.colour().into() })
    }

    fn start_game(&self, site: Site<'_>) -> Option<Edit> {
        is_first(site)
            .then(|| Edit::at(site.line().start..site.line().start, format!("Game{}", site.text.newline())))
    }

    fn reads(&self, record: &Record<'_>, line: &str, playing: bool) -> bool {
        match classify(&Labels::default().with_names(record.names().0), line, playing).0 {
            PlainLine::Blank | PlainLine::Prose | PlainLine::Header(Header::Unreadable) => false,
            // Any words would pass as a name.
            PlainLine::Header(Header::Name(_, name)) => !playing && !has_verb(&name),
            PlainLine::Header(Header::Tag(key, value)) => !is_misspelt_rule(&key, &value),
            // A slip is far likelier in a word than in a shorthand of one letter.
            PlainLine::Actions(actions) => {
                actions.iter().all(|action| !action.kind.is_unreadable() && action.text.len() > 1)
            }
            PlainLine::Game(_) | PlainLine::Header(_) => true,
        }
    }

    fn insert_before(&self, site: Site<'_>, player: Player, kind: &ActionKind) -> Option<Edit> {
        let line = format!("{} {}{}", player.colour(), fresh(site, kind)?, site.text.newline());
        is_first(site).then(|| Edit::at(site.line().start..site.line().start, line))
    }
}

fn is_first(site: Site<'_>) -> bool {
    site.on_line().first() == Some(&site.index)
}

/// The text of a new action, without a label.
fn fresh(site: Site<'_>, kind: &ActionKind) -> Option<String> {
    Style::of(site.record, site.game, Spelling::WORDS)
        .new_roll(kind)
        .or_else(|| action_text(kind, Spelling::WORDS))
}
