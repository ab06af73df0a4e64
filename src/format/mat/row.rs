//! Cuts a row where its cells start, and says what the layout shows about whose they are.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::verify;
use nom::sequence::terminated;

use super::columns::{LAST_LEFT_COLUMN, RIGHT_HALF, column};
use crate::format::line::{comment, is_word_end, row_label, word_starts};
use crate::format::words::{announcement, double_and_answer, losses, no_moves, readable_moves, stated};
use crate::notation::lex::{NO_MATCH, Parsed, is_blank, number, symbol, trim, trim_start};
use crate::notation::{append_moves, dice, moves};
use crate::record::{Action, ActionKind, Seat, Span, Stated};
use crate::rules::{Player, WrittenPlay};

/// Moves further apart than this may belong to different cells.
pub(super) const GAP_IN_A_CELL: usize = 2;
/// GNU Backgammon leaves so many columns between a roll that was not played and the same player's `Wins`.
const GNUBG_GAP: usize = 7;

#[inline(always)]
fn roll(input: &str) -> Parsed<'_, ActionKind> {
    let (rest, dice) = dice(input)?;
    let (after_dice, ()) = symbol(b':')(rest)?;
    let mut moves = WrittenPlay::default();
    let rest = append_moves(after_dice, GAP_IN_A_CELL, &mut moves);
    let (rest, play) = match moves.is_empty() {
        false => (rest, Stated::Moves(moves)),
        true if rest.len() < after_dice.len() => (rest, Stated::Pass),
        true => no_moves(after_dice),
    };
    Ok((rest, ActionKind::Roll { dice: Some(dice), play }))
}

/// `00:` is a roll that nobody noted; any other number before a colon is a mistyped one.
fn impossible_roll(input: &str) -> Parsed<'_, ActionKind> {
    (terminated(number, symbol(b':')), stated(GAP_IN_A_CELL))
        .map(|(number, play)| ActionKind::Roll {
            dice: None,
            play: if number == 0 { play } else { Stated::Garbled(play.moves()) },
        })
        .parse(input)
}

/// A cell that shows by its first word that it is one.
fn headed_cell(input: &str) -> Parsed<'_, ActionKind> {
    alt((roll, announcement, impossible_roll)).parse(input)
}

fn moves_alone(input: &str) -> Parsed<'_, ActionKind> {
    verify(moves(GAP_IN_A_CELL), |play: &WrittenPlay| !play.is_empty())
        .map(|play| ActionKind::Roll { dice: None, play: Stated::Moves(play) })
        .parse(input)
}

pub fn starts_like_a_row(line: &str) -> bool {
    let text = trim_start(line);
    row_label(text).is_ok() || headed_cell(text).is_ok()
}

/// Whether the line is a row with two actions, or with one in the right half.
pub fn has_two_columns(line: &str) -> bool {
    let mut cells = Vec::new();
    let row = MatRow::read(line, line, &mut cells);
    let is_play =
        |cell: &Action| matches!(cell.kind, ActionKind::Roll { dice: Some(_), play: Stated::Moves(_) });
    row.labelled
        && cells.iter().any(is_play)
        && cells.iter().all(|cell| !cell.kind.is_unreadable())
        && (cells.len() == 2 || column(line, cells[0].span.start()) >= RIGHT_HALF)
}

/// What a line holds besides its cells.
pub struct MatRow<'a> {
    source: &'a str,
    line: &'a str,
    pub labelled: bool,
    pub comment: Option<&'a str>,
}

impl<'a> MatRow<'a> {
    /// Puts the cells of `line`, a slice of `source`, in `cells`. Their seats are not yet known.
    #[inline]
    pub fn read(source: &'a str, line: &'a str, cells: &mut Vec<Action>) -> Self {
        let start = trim_start(line);
        let after_label = row_label(start).ok().map(|(rest, ())| trim_start(rest));
        let mut row = Self { source, line, labelled: after_label.is_some(), comment: None };
        let mut rest = after_label.unwrap_or(start);
        cells.clear();
        while !rest.is_empty() {
            row.comment = comment(rest);
            if row.comment.is_some() {
                break;
            }
            rest = trim_start(match headed_cell(rest) {
                Ok((after, kind)) if kind.is_roll() || is_word_end(after) => {
                    cells.push(Action::new(Seat::Unknown, kind, row.span(rest, after)));
                    after
                }
                _ => row.read_headless(rest, cells),
            });
        }
        row
    }

    #[inline]
    fn span(&self, from: &str, until: &str) -> Span {
        Span::of(&from[..from.len() - until.len()], self.source)
    }

    fn column(&self, span: Span) -> usize {
        column(self.line, span.start() - Span::of(self.line, self.source).start())
    }

    #[inline]
    fn is_in_right_half(&self, span: Span) -> bool {
        // A cell just after its label is in the left half unless a tab moves it, so most need no counting.
        let before = &self.source.as_bytes()[Span::of(self.line, self.source).start()..span.start()];
        (before.len() > 6 || before.contains(&b'\t')) && self.column(span) >= RIGHT_HALF
    }

    /// Reads moves with no dice, or unreadable text, as a cell of its own or as more of the roll before it.
    #[cold]
    fn read_headless(&self, input: &'a str, cells: &mut Vec<Action>) -> &'a str {
        // Galaxy can repeat the row's label before `Losses`.
        if let Ok((rest, ())) = row_label(input)
            && losses(trim_start(rest)).is_ok()
        {
            return rest;
        }
        if let Ok((rest, pair)) = double_and_answer(input) {
            cells.extend(
                pair.map(|(text, kind)| Action::new(Seat::Unknown, kind, Span::of(text, self.source))),
            );
            return rest;
        }
        let (rest, kind) = moves_alone(input)
            .and_then(whole_words)
            .unwrap_or_else(|_| (next_cell(input), ActionKind::Unreadable));
        let span = Span::of(trim(&input[..input.len() - rest.len()]), self.source);
        let starts_right_cell = |left: &Action| {
            span.start() - left.span.end() > GAP_IN_A_CELL
                && !self.is_in_right_half(left.span)
                && self.is_in_right_half(span)
        };
        let is_own_cell = matches!(&cells[..], [left] if starts_right_cell(left));
        match cells.last_mut() {
            Some(Action { kind: ActionKind::Roll { play, .. }, span: previous, .. }) if !is_own_cell => {
                let more = readable_moves(&self.source[span.range()]);
                let all = more.legs.iter().try_fold(play.moves(), |all, &leg| all.with(leg));
                *play = match (&*play, all) {
                    (Stated::Blank | Stated::Moves(_), Some(all)) if kind.is_roll() => Stated::Moves(all),
                    _ => Stated::Garbled(all.unwrap_or(play.moves())),
                };
                *previous = Span::new(previous.start()..span.end());
            }
            Some(previous) if previous.kind == ActionKind::Unreadable && !is_own_cell => {
                previous.span = Span::new(previous.span.start()..span.end());
                let moves = readable_moves(&self.source[previous.span.range()]);
                if !moves.is_empty() {
                    previous.kind = ActionKind::Roll { dice: None, play: Stated::Garbled(moves) };
                }
            }
            _ => cells.push(Action::new(Seat::Unknown, kind, span)),
        }
        rest
    }

    /// Gives the cells their seats. Columns count only where the game has kept its alignment.
    #[inline]
    pub fn seat(&self, cells: &mut Vec<Action>, aligned: bool) {
        if (aligned || cells.len() > 2)
            && let Some(first) = cells.windows(2).position(is_repeated_dice)
        {
            merge_repeated_dice(cells, first);
        }
        match &mut cells[..] {
            [] => {}
            [lone] => lone.seat = self.lone_seat(lone, aligned),
            // `D/T` is one cell with the actions of both players.
            [double, answer]
                if answer.span.start() == double.span.end() + 1
                    && !self.source[double.span.end()..].starts_with(is_blank)
                    && double.kind.is_offer() => {}
            [left, win] if win.kind.is_win() && aligned && self.column(win.span) < RIGHT_HALF => {
                // GNU Backgammon writes the left player's `Wins` after a roll that was not played.
                let is_unplayed = matches!(left.kind, ActionKind::Roll { play: Stated::Blank, .. });
                let follows_roll = is_unplayed && win.span.start() - left.span.end() == GNUBG_GAP;
                left.seat = Seat::Certain(Player::White);
                win.seat = match left.kind {
                    _ if follows_roll => Seat::Likely(Player::White),
                    ActionKind::Roll { .. } => Seat::Unknown,
                    _ => Seat::Certain(Player::Black),
                };
            }
            [left, right] if !(aligned && self.is_in_right_half(left.span)) => {
                left.seat = Seat::Certain(Player::White);
                right.seat = Seat::Certain(Player::Black);
            }
            several => self.seat_crowded(several),
        }
    }

    fn lone_seat(&self, cell: &Action, aligned: bool) -> Seat {
        match self.column(cell.span) {
            // Galaxy puts the left player's `Losses` on the row of `Wins`, so a lone one is the right player's.
            _ if cell.kind.is_closing() && losses(&self.source[cell.span.range()]).is_ok() => {
                Seat::Likely(Player::Black)
            }
            // Column 1 tells nothing: a mail program may have wrapped a right cell to there.
            2..=LAST_LEFT_COLUMN if aligned => Seat::Likely(Player::White),
            RIGHT_HALF.. if aligned => Seat::Likely(Player::Black),
            _ => Seat::Unknown,
        }
    }

    /// Seats a row with more than two cells, or with two in its right half.
    #[cold]
    fn seat_crowded(&self, cells: &mut [Action]) {
        let in_right_half = cells.first().is_some_and(|first| self.is_in_right_half(first.span));
        let mut readable = cells.iter_mut().filter(|cell| cell.kind != ActionKind::Unreadable);
        for (player, cell) in Player::BOTH.into_iter().skip(in_right_half.into()).zip(&mut readable) {
            cell.seat = Seat::Likely(player);
        }
        if let [.., resignation, win] = cells
            && losses(&self.source[resignation.span.range()]).is_ok()
        {
            resignation.seat = Seat::Likely(Player::White);
            win.seat = Seat::Certain(Player::Black);
        }
    }
}

fn whole_words((rest, kind): (&str, ActionKind)) -> Result<(&str, ActionKind), nom::Err<()>> {
    if is_word_end(rest) { Ok((rest, kind)) } else { Err(NO_MATCH) }
}

/// Skips at least one word, up to where a cell, a move, a comment or a wide gap starts.
fn next_cell(input: &str) -> &str {
    let after_gap = |rest: &str| {
        let before = &input[..input.len() - rest.len()];
        before.len() - before.trim_end_matches(is_blank).len() > GAP_IN_A_CELL
    };
    let starts_cell = |rest: &&str| {
        comment(rest).is_some() || after_gap(rest) || headed_cell(rest).is_ok() || moves_alone(rest).is_ok()
    };
    word_starts(input).skip(1).find(starts_cell).unwrap_or(&input[input.len()..])
}

/// `41: 41: 24/23 13/9` is one mistyped cell.
fn is_repeated_dice(pair: &[Action]) -> bool {
    matches!(pair[0].kind, ActionKind::Roll { dice: Some(_), play: Stated::Blank })
        && pair[0].kind.roll() == pair[1].kind.roll()
        && pair[1].span.start() <= pair[0].span.end() + 1
}

#[cold]
fn merge_repeated_dice(cells: &mut Vec<Action>, at: usize) {
    let first = cells.remove(at);
    if let Some(Action { kind: ActionKind::Roll { play, .. }, span, .. }) = cells.get_mut(at) {
        *play = Stated::Garbled(play.moves());
        *span = Span::new(first.span.start()..span.end());
    }
}
