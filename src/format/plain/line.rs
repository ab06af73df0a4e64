//! What one line of plain notation says.

use nom::Parser;
use nom::combinator::opt;
use nom::sequence::{preceded, terminated};

use super::action::{line_end, thrown, whole_action};
use super::header::{Header, header};
use super::labels::{Labels, after_number};
use crate::format::mat::line::length;
use crate::format::role::Role;
use crate::format::words::{comment, has_play, readable_moves, unquoted};
use crate::notation::lex::{blanks, entire, number, symbol, trim, trim_start, word};
use crate::record::{ActionKind, Stated};
use crate::rules::Player;

pub enum PlainLine<'a> {
    Blank,
    Game(Option<u32>),
    Header(Header<'a>),
    /// `text` is the action without its number and label.
    Action {
        player: Option<Player>,
        kind: ActionKind,
        text: &'a str,
    },
    Prose,
}

/// The line and its comment. `White: takes` is an action if a game is under way (`playing`), and otherwise a name.
pub(super) fn classify<'t>(
    labels: &Labels<'_>,
    line: &'t str,
    playing: bool,
) -> (PlainLine<'t>, Option<&'t str>) {
    let line = trim(unquoted(line));
    if line.is_empty() || comment(line).is_some() {
        return (PlainLine::Blank, comment(line));
    }
    if let Ok((rest, number)) =
        preceded(word("game"), terminated(opt(preceded(blanks, number)), opt(symbol(b':')))).parse(line)
        && let Some(comment) = line_end(rest)
    {
        return (PlainLine::Game(number), comment);
    }
    let start = after_number(line);
    let readings = labels.readings(start);
    let labelled = readings.iter().map(|&(player, rest)| (Some(player), rest));
    for (player, rest) in labelled.chain([(None, start)]) {
        let after_colon = trim_start(rest).strip_prefix(':').filter(|_| player.is_some());
        if let Some((kind, text, comment)) = whole_action(trim_start(after_colon.unwrap_or(rest)))
            && (after_colon.is_none() || playing || has_play(text))
        {
            return (PlainLine::Action { player, kind, text }, comment);
        }
    }
    if let Some((header, comment)) = header(line, labels) {
        return (PlainLine::Header(header), comment);
    }
    if let Some(length) = entire(length, line) {
        return (PlainLine::Header(Header::Length(length)), None);
    }
    let (player, rest) =
        readings.first().map_or((None, start), |&(player, rest)| (Some(player), trim_start(rest)));
    garbled(player, rest, start.len() < line.len())
}

/// A line that starts like an action, by a number, a label or dice, and cannot be read to its end.
fn garbled(player: Option<Player>, rest: &str, numbered: bool) -> (PlainLine<'_>, Option<&str>) {
    let (text, remark) = rest.split_at(rest.find(['#', ';']).unwrap_or(rest.len()));
    let (after_dice, dice) = thrown(text).unwrap_or((text, None));
    let moves = readable_moves(after_dice);
    let shows_play = !moves.is_empty() || dice.is_some() && text.contains('/');
    let signs =
        [shows_play, dice.is_some(), player.is_some(), numbered].into_iter().filter(|&sign| sign).count();
    let kind = if signs >= 2 && (shows_play || dice.is_some()) {
        ActionKind::Roll { dice, play: Stated::Garbled(moves) }
    } else if player.is_some() && matches!(text.split_whitespace().count(), 1 | 2) {
        ActionKind::Unreadable
    } else {
        return (PlainLine::Prose, None);
    };
    (PlainLine::Action { player, kind, text: trim(text) }, comment(remark))
}

pub fn role(line: &str) -> Role {
    match classify(&Labels::default(), line, true) {
        (PlainLine::Blank, None) => Role::Blank,
        (PlainLine::Header(Header::Name(..) | Header::Length(_)), _) => Role::Opening,
        (PlainLine::Header(Header::Tag(..)), _) => Role::Tag,
        (PlainLine::Game(_), _) => Role::Game,
        (PlainLine::Action { kind, .. }, _) if !kind.is_unreadable() => Role::Play,
        (PlainLine::Prose, _) if has_play(line) => Role::Play,
        _ => Role::Remark,
    }
}

/// How strongly a line speaks for plain notation.
pub enum Sign {
    Names,
    Play,
    Certain,
}

pub fn sign(line: &str) -> Option<Sign> {
    match classify(&Labels::default(), line, false).0 {
        PlainLine::Header(Header::Name(..)) if line.trim_start().find(':') > Some(1) => Some(Sign::Names),
        PlainLine::Header(Header::Position(_)) => Some(Sign::Certain),
        PlainLine::Action { player: Some(_), .. } if has_play(line) => Some(Sign::Certain),
        PlainLine::Action { kind, .. } if has_play(line) && !kind.is_unreadable() => Some(Sign::Play),
        _ => None,
    }
}
