//! What one line of plain notation says.

use nom::Parser;
use nom::combinator::{consumed, opt};
use nom::sequence::{preceded, terminated};

use super::action::{action, line_end, thrown};
use super::header::{Header, header};
use super::labels::{Labels, after_number};
use crate::format::length::length_line;
use crate::format::line::{comment, unquoted};
use crate::format::lookalike::{has_play, starts_with_dice};
use crate::format::words::{double_and_answer, readable_moves};
use crate::notation::lex::{any_word, blanks, entire, number, symbol, trim, trim_start, word};
use crate::notation::read_bare_id;
use crate::record::{ActionKind, Stated};
use crate::rules::Player;

/// A row of a score sheet holds two plays, or a double, its answer and a play.
const MOST_ON_A_LINE: usize = 4;

pub enum PlainLine<'a> {
    Blank,
    Game(Option<u32>),
    Header(Header<'a>),
    Actions(Vec<Labelled<'a>>),
    Prose,
}

/// An action on a line. `text` is without the line's number and the label.
pub struct Labelled<'a> {
    pub player: Option<Player>,
    pub kind: ActionKind,
    pub text: &'a str,
}

/// The line and its comment. `White: takes` is an action if a game is under way (`playing`), and otherwise a name.
pub fn classify<'t>(labels: &Labels<'_>, line: &'t str, playing: bool) -> (PlainLine<'t>, Option<&'t str>) {
    let line = trim(unquoted(line));
    if line.is_empty() || comment(line).is_some() {
        return (PlainLine::Blank, comment(line));
    }
    let numbered = terminated(opt(preceded(blanks, number)), opt(symbol(b':')));
    if let Ok((rest, number)) = preceded(any_word(&["game", "gioco"]), numbered).parse(line)
        && let Some(comment) = line_end(rest)
    {
        return (PlainLine::Game(number), comment);
    }
    // After play, `Partita 2` is the second game. Above it, it may be the length.
    if playing && let Some(number) = entire(preceded((word("partita"), blanks), number), line) {
        return (PlainLine::Game(Some(number)), None);
    }
    let start = after_number(line);
    let mut found = Vec::new();
    if let Some(comment) = actions(labels, start, playing, &mut found) {
        return (PlainLine::Actions(found), comment);
    }
    if let Some((header, comment)) = header(line, labels) {
        return (PlainLine::Header(header), comment);
    }
    if let Some((length, remark)) = length_line(line) {
        return (
            PlainLine::Header(Header::Length(length)),
            comment(remark).or(Some(remark).filter(|text| !text.is_empty())),
        );
    }
    if word("xgid")(line).is_ok() {
        let (id, remark) = line.split_at(line.find(['#', ';']).unwrap_or(line.len()));
        return (
            PlainLine::Header(read_bare_id(id).map_or(Header::Unreadable, Header::Position)),
            comment(remark),
        );
    }
    let (player, rest) =
        labels.readings(start).first().map_or((None, start), |&(player, rest)| (Some(player), rest));
    let after_colon = player.and_then(|_| trim_start(rest).strip_prefix(':'));
    garbled(player, trim_start(after_colon.unwrap_or(rest)), start.len() < line.len())
}

/// Adds the actions from `input` to the end of the line to `found`, and returns the comment after them, if any.
/// It returns `None` if the text cannot be read to its end.
fn actions<'t>(
    labels: &Labels<'_>,
    input: &'t str,
    playing: bool,
    found: &mut Vec<Labelled<'t>>,
) -> Option<Option<&'t str>> {
    let before = found.len();
    if before >= MOST_ON_A_LINE {
        return None;
    }
    let labelled = labels.readings(input).into_iter().map(|(player, rest)| (Some(player), rest));
    labelled.chain([(None, input)]).find_map(|(player, rest)| {
        found.truncate(before);
        let after_colon = if player.is_some() { trim_start(rest).strip_prefix(':') } else { None };
        let rest = next_actions(player, trim_start(after_colon.unwrap_or(rest)), found)?;
        let first = &found[before];
        let may_be_header = after_colon.is_some() && before == 0;
        if may_be_header && if playing { may_be_name(first) } else { !has_play(first.text) } {
            return None;
        }
        if before > 0 && player.is_none() && !is_clearly_next(&found[before - 1], first) {
            return None;
        }
        // A letter that stands for a cube action must end its line, or any initial would be one.
        let is_lone_letter = first.text.len() == 1 && found.len() == before + 1;
        match line_end(rest) {
            None if !is_lone_letter => {
                actions(labels, trim_start(trim_start(rest).trim_start_matches([',', '|'])), true, found)
            }
            end => end,
        }
    })
}

/// Adds one action, or a double together with its answer, and returns the text after it.
fn next_actions<'t>(
    player: Option<Player>,
    input: &'t str,
    found: &mut Vec<Labelled<'t>>,
) -> Option<&'t str> {
    if let Ok((rest, pair)) = double_and_answer(input) {
        for ((text, kind), player) in pair.into_iter().zip([player, player.map(Player::opponent)]) {
            found.push(Labelled { player, kind, text });
        }
        return Some(rest);
    }
    let (rest, (text, kind)) = consumed(action).parse(input).ok()?;
    found.push(Labelled { player, kind, text });
    Some(rest)
}

/// `Fan` and `Vince` are words for actions, but after `White:` they are more likely names.
fn may_be_name(action: &Labelled<'_>) -> bool {
    action.text.len() == 1
        || ["fan", "dance", "vince"].iter().any(|name| action.text.eq_ignore_ascii_case(name))
}

/// In `31: 8/5 65` the `65` is a move without its slash, so a second roll needs a colon or a gap before it.
fn is_clearly_next(previous: &Labelled<'_>, next: &Labelled<'_>) -> bool {
    let gap = next.text.as_ptr().addr() - previous.text.as_ptr().addr() - previous.text.len();
    match &next.kind {
        ActionKind::Roll { dice: None, .. } => false,
        // The same dice just after bare dice are one roll that is typed twice.
        _ if gap < 2 && matches!(previous.kind, ActionKind::Roll { play: Stated::Blank, .. }) => {
            previous.kind.roll() != next.kind.roll() && next.text.contains(':')
        }
        ActionKind::Roll { .. } => {
            let is_alike = !previous.text.contains(':') && next.text.contains('/');
            next.text.contains(':') || gap > 1 || is_alike || !previous.kind.is_roll()
        }
        _ => gap > 0 && (next.text.len() > 1 || gap > 1 || !previous.kind.is_roll() || next.kind.is_offer()),
    }
}

/// A line that starts like an action, by a number, a label or dice, and cannot be read to its end.
fn garbled(player: Option<Player>, rest: &str, numbered: bool) -> (PlainLine<'_>, Option<&str>) {
    let (whole, remark) = rest.split_at(rest.find(['#', ';']).unwrap_or(rest.len()));
    // A stray colon stays in the action's text, so that a repair replaces it too.
    let text = trim_start(whole.trim_start_matches(':'));
    let (after_dice, dice) = thrown(text).unwrap_or((text, None));
    let moves = readable_moves(after_dice);
    let shows_play = !moves.is_empty() || dice.is_some() && text.contains('/');
    let signs =
        [shows_play, dice.is_some(), player.is_some(), numbered].into_iter().filter(|&sign| sign).count();
    let kind = if signs >= 2 && (shows_play || dice.is_some()) {
        ActionKind::Roll { dice, play: Stated::Garbled(moves) }
    } else if player.is_some() && (starts_with_dice(text) || matches!(text.split_whitespace().count(), 1 | 2))
    {
        ActionKind::Unreadable
    } else {
        return (PlainLine::Prose, None);
    };
    (PlainLine::Actions(vec![Labelled { player, kind, text: trim(whole) }]), comment(remark))
}
