//! What a line of plain notation says about the format, and about where a match ends.

use super::header::Header;
use super::labels::{Labels, after_number};
use super::line::{PlainLine, classify};
use crate::format::line::unquoted;
use crate::format::lookalike::has_play;
use crate::format::role::Role;
use crate::record::ActionKind;

pub fn role(line: &str) -> Role {
    match classify(&Labels::default(), line, true) {
        (PlainLine::Blank, None) => Role::Blank,
        (PlainLine::Header(Header::Name(..) | Header::Length(_)), _) => Role::Opening,
        (PlainLine::Header(Header::Tag(..) | Header::Detail(_)), _) => Role::Tag,
        (PlainLine::Game(_), _) => Role::Game,
        (PlainLine::Actions(actions), _) if actions[0].kind != ActionKind::Unreadable => Role::Play,
        (PlainLine::Prose, _) if has_play(line) => Role::Play,
        _ => Role::Remark,
    }
}

/// Whether `line`, such as `White: tkes`, goes on with a game that labels its actions in the same way just above.
pub fn continues_game(above: &str, line: &str) -> bool {
    let labels = Labels::default();
    let has_colon = |line: &str| {
        labels.colour(after_number(unquoted(line))).is_some_and(|(_, rest)| rest.starts_with(':'))
    };
    let goes_on = |kind: &ActionKind| !kind.is_closing() && *kind != ActionKind::Drop;
    let is_in_game = || match classify(&labels, above, true).0 {
        PlainLine::Actions(actions) => actions.iter().all(|action| goes_on(&action.kind)),
        _ => false,
    };
    has_colon(line) && has_colon(above) && is_in_game()
}

/// How strongly a line speaks for plain notation.
pub enum PlainSign {
    /// A header names a player in full, as `White:` does and `W:` does not.
    Names,
    /// A play has no label, so it may also be quoted in the text above a `.mat`.
    Play,
    Certain,
}

pub fn sign(line: &str) -> Option<PlainSign> {
    match classify(&Labels::default(), line, false).0 {
        PlainLine::Header(Header::Name(..)) if line.trim_start().find(':') > Some(1) => {
            Some(PlainSign::Names)
        }
        PlainLine::Header(Header::Position(_)) if !line.trim_start().starts_with(['X', 'x']) => {
            Some(PlainSign::Certain)
        }
        PlainLine::Actions(actions) if has_play(line) && actions[0].player.is_some() => {
            Some(PlainSign::Certain)
        }
        PlainLine::Actions(actions) if has_play(line) && !actions[0].kind.is_unreadable() => {
            Some(PlainSign::Play)
        }
        _ => None,
    }
}
