//! What one line of plain notation says.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::satisfy;
use nom::combinator::{opt, peek, value, verify};
use nom::sequence::{preceded, terminated};

use super::{Header, header};
use crate::format::boundary::Role;
use crate::format::mat::{line::length, row_label};
use crate::format::words::{announcement, comment, has_play, is_word_end, readable_moves, stated, unquoted};
use crate::input::lines;
use crate::notation::dice;
use crate::notation::lex::{
    NO_MATCH, Parsed, any_word, blanks, entire, number, symbol, trim, trim_start, word,
};
use crate::record::{ActionKind, Stated};
use crate::rules::{Die, Player};

pub enum Line<'a> {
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

/// The words that stand for the players in one record.
#[derive(Default)]
pub struct Labels<'a> {
    pub names: [&'a str; 2],
    /// The record uses `N` or `Nero`, so that `B` is Bianco.
    italian: bool,
}

impl Labels<'_> {
    pub fn of(text: &str) -> Self {
        let uses_nero = |line: &str| {
            any_word(&["n", "nero"])(after_number(unquoted(line)))
                .is_ok_and(|(rest, ())| rest.starts_with(':') || whole_action(trim_start(rest)).is_some())
        };
        Self { italian: lines(text).any(|line| uses_nero(line.text)), ..Self::default() }
    }

    pub fn with_names<'b>(&self, names: [&'b str; 2]) -> Labels<'b> {
        Labels { names, italian: self.italian }
    }

    pub(super) fn colour<'t>(&self, text: &'t str) -> Option<(Player, &'t str)> {
        let b = if self.italian { Player::White } else { Player::Black };
        let (rest, player) = alt((
            value(Player::White, any_word(&["white", "w", "bianco"])),
            value(Player::Black, any_word(&["black", "nero", "n"])),
            value(b, word("b")),
        ))
        .parse(text)
        .ok()?;
        Some((player, rest))
    }

    /// Each way to read a label at the start of `text`, with what follows it. The longest comes first.
    fn readings<'t>(&self, text: &'t str) -> Vec<(Player, &'t str)> {
        let named = |player: Player| {
            let name = self.names[player.index()];
            let end = text.char_indices().nth(name.chars().count()).map_or(text.len(), |(at, _)| at);
            let (start, rest) = text.split_at(end);
            let ends = is_word_end(rest) || rest.starts_with(':');
            (!name.is_empty() && ends && start.to_lowercase() == name.to_lowercase())
                .then_some((player, rest))
        };
        let mut readings: Vec<_> =
            self.colour(text).into_iter().chain(Player::BOTH.into_iter().filter_map(named)).collect();
        readings.sort_by_key(|(_, rest)| rest.len());
        readings
    }

    pub(super) fn owner<'t>(&self, text: &'t str) -> (&'t str, Option<Player>) {
        self.readings(trim_start(text)).first().map_or((text, None), |&(player, rest)| (rest, Some(player)))
    }

    /// The label in `prefix`, the part of a line before its action.
    pub fn label_in<'t>(&self, prefix: &'t str) -> Option<&'t str> {
        let start = after_number(unquoted(prefix));
        self.readings(start).first().map(|(_, rest)| &start[..start.len() - rest.len()])
    }

    /// The line and its comment. `White: takes` is an action once `playing`, and a name before.
    pub(super) fn classify<'t>(&self, line: &'t str, playing: bool) -> (Line<'t>, Option<&'t str>) {
        let line = trim(unquoted(line));
        if line.is_empty() || comment(line).is_some() {
            return (Line::Blank, comment(line));
        }
        if let Ok((rest, number)) =
            preceded(word("game"), terminated(opt(preceded(blanks, number)), opt(symbol(b':')))).parse(line)
            && let Some(comment) = line_end(rest)
        {
            return (Line::Game(number), comment);
        }
        let start = after_number(line);
        let readings = self.readings(start);
        let labelled = readings.iter().map(|&(player, rest)| (Some(player), rest));
        for (player, rest) in labelled.chain([(None, start)]) {
            let after_colon = trim_start(rest).strip_prefix(':').filter(|_| player.is_some());
            if let Some((kind, text, comment)) = whole_action(trim_start(after_colon.unwrap_or(rest)))
                && (after_colon.is_none() || playing || has_play(text))
            {
                return (Line::Action { player, kind, text }, comment);
            }
        }
        if let Some((header, comment)) = header(line, self) {
            return (Line::Header(header), comment);
        }
        if let Some(length) = entire(length, line) {
            return (Line::Header(Header::Length(length)), None);
        }
        let (player, rest) =
            readings.first().map_or((None, start), |&(player, rest)| (Some(player), trim_start(rest)));
        garbled(player, rest, start.len() < line.len())
    }
}

fn after_number(line: &str) -> &str {
    let line = trim_start(line);
    let before_label = value((), (number, symbol(b'.'), peek(satisfy(char::is_alphabetic))));
    alt((row_label, before_label)).parse(line).map_or(line, |(rest, ())| trim_start(rest))
}

/// `Some` if nothing but a comment is left.
fn line_end(rest: &str) -> Option<Option<&str>> {
    let rest = trim_start(rest);
    if rest.is_empty() { Some(None) } else { comment(rest).map(Some) }
}

fn thrown(input: &str) -> Parsed<'_, Option<[Die; 2]>> {
    let (rest, dice) = alt((dice.map(Some), value(None, tag("00")))).parse(input)?;
    match trim_start(rest).strip_prefix(':') {
        Some(rest) => Ok((rest, dice)),
        None if is_word_end(rest) => Ok((rest, dice)),
        None => Err(NO_MATCH),
    }
}

pub(super) fn whole_action(input: &str) -> Option<(ActionKind, &str, Option<&str>)> {
    let roll = (thrown, stated(usize::MAX)).map(|(dice, play)| ActionKind::Roll { dice, play });
    let moves_alone = verify(stated(usize::MAX), |play: &Stated| matches!(play, Stated::Moves(_)));
    let bare_value = (any_word(&["doubles", "double"]), blanks, number)
        .map(|(_, _, to)| ActionKind::Double { to: Some(to) });
    let (rest, kind) =
        alt((roll, moves_alone.map(|play| ActionKind::Roll { dice: None, play }), bare_value, announcement))
            .parse(input)
            .ok()?;
    Some((kind, &input[..input.len() - rest.len()], line_end(rest)?))
}

/// A line that starts like an action, by a number, a label or dice, and cannot be read to its end.
fn garbled(player: Option<Player>, rest: &str, numbered: bool) -> (Line<'_>, Option<&str>) {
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
        return (Line::Prose, None);
    };
    (Line::Action { player, kind, text: trim(text) }, comment(remark))
}

pub fn role(line: &str) -> Role {
    match Labels::default().classify(line, true) {
        (Line::Blank, None) => Role::Blank,
        (Line::Header(Header::Name(..) | Header::Length(_)), _) => Role::Opening,
        (Line::Header(Header::Tag(..)), _) => Role::Tag,
        (Line::Game(_), _) => Role::Game,
        (Line::Action { kind, .. }, _) if !kind.is_unreadable() => Role::Play,
        (Line::Prose, _) if has_play(line) => Role::Play,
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
    match Labels::default().classify(line, false).0 {
        Line::Header(Header::Name(..)) if line.trim_start().find(':') > Some(1) => Some(Sign::Names),
        Line::Header(Header::Position(_)) => Some(Sign::Certain),
        Line::Action { player: Some(_), .. } if has_play(line) => Some(Sign::Certain),
        Line::Action { kind, .. } if has_play(line) && !kind.is_unreadable() => Some(Sign::Play),
        _ => None,
    }
}
