//! Reads one match of a `.mat`, line by line.

use std::borrow::Cow;

use nom::Parser;

use super::columns::is_aligned;
use super::line::{MatLine, NamedScore, classify, score_line};
use super::note::{self, PlacedComment};
use super::row::MatRow;
use super::usual;
use crate::format::builder::Builder;
use crate::format::detail::MatchDetail;
use crate::format::line::{comment, row_label, unquoted};
use crate::format::lookalike::{has_play, is_mistyped_header};
use crate::format::words::{announcement, losses, pass_word};
use crate::input::{ReadError, Text, next_line};
use crate::notation::lex::{entire, number, symbol, trim, trim_start, word};
use crate::record::{
    Action, ActionKind, EndingNote, OddityKind, Record, Seat, Span, StatedScore, is_same_name, key,
};
use crate::rules::{ByPlayer, Player};

pub fn read(text: &Text) -> Result<Record<'_>, ReadError> {
    let mut reader = MatReader::new(text);
    let mut offset = 0;
    while let Some((line, next)) = next_line(&text.content, offset) {
        reader.line(line.text);
        reader.builder.check_size(line.text)?;
        offset = match reader.builder.running_game() {
            Some((actions, last_row)) if !reader.swapped => {
                usual::rows(&text.content, next, actions, last_row)
            }
            _ => next,
        };
    }
    let mut record = reader.builder.finish();
    record.leaves_rules_open = true;
    note::apply(&reader.notes, &mut record);
    Ok(record)
}

struct MatReader<'a> {
    builder: Builder<'a>,
    /// The cells of the present row. The list is reused, so that a row allocates nothing.
    cells: Vec<Action>,
    notes: Vec<PlacedComment<'a>>,
    has_names: bool,
    /// The present game's heading is quoted mail, so that a `>` in its score line is no part of a name.
    quoted: bool,
    /// The present game has kept its columns.
    aligned: bool,
    /// The present game has the players the other way round from the first.
    swapped: bool,
}

impl<'a> MatReader<'a> {
    fn new(text: &'a Text) -> Self {
        Self {
            builder: Builder::new(text),
            cells: Vec::new(),
            notes: Vec::new(),
            has_names: false,
            quoted: false,
            aligned: false,
            swapped: false,
        }
    }

    #[inline]
    fn line(&mut self, whole: &'a str) {
        // A labelled row can be nothing else.
        if row_label(trim_start(whole)).is_ok() && self.builder.has_actions() {
            return self.row(whole);
        }
        let line = unquoted(whole);
        match classify(line) {
            MatLine::Other if self.builder.has_actions() && self.builder.is_in_game() => {
                self.row(line);
            }
            MatLine::Other => match MatchDetail::read(line) {
                Some(detail) if self.builder.record.games.is_empty() => {
                    self.builder.detail(trim(line), detail)
                }
                _ => self.score_or_row(if self.quoted { line } else { whole }, line),
            },
            MatLine::Blank => {}
            // A name may start with `#`.
            MatLine::Comment(_)
                if self.awaits_score() && trim_start(line).starts_with('#') && score_line(line).is_some() =>
            {
                self.score_or_row(line, line);
            }
            MatLine::Comment(text) => {
                if text.starts_with('[') && is_mistyped_header(text) {
                    self.builder.note(OddityKind::Header, text);
                }
                self.builder.comment(text);
            }
            MatLine::Tag { key, value } => match PlacedComment::from_tag(key, value) {
                Some(note) => self.notes.push(note),
                None => self.builder.tag(line, key, value),
            },
            MatLine::SetPosition(None) => self.builder.unreadable(trim(line)),
            MatLine::SetPosition(Some(mut setup)) => {
                if self.swapped {
                    setup.board = setup.board.map(|board| board.swapped());
                    setup.cube.iter_mut().for_each(|cube| cube.owner = cube.owner.map(Player::opponent));
                }
                self.builder.action(line, Action::setup(setup, self.builder.span(trim(line))));
            }
            MatLine::Length(..) if self.builder.has_actions() || self.builder.record.games.len() > 1 => {
                self.builder.unreadable(trim(line));
            }
            // Below the length line, `Match: 3` is a title.
            MatLine::Length(..)
                if self.builder.has_length && (word("match"), symbol(b':')).parse(line).is_ok() =>
            {
                self.builder.comment(trim(line));
            }
            MatLine::Length(length, remark) => {
                // A `Game 3` above the length line was a title.
                self.builder.record.games.pop_if(|game| game.score.is_none());
                self.builder.record.length = length;
                self.builder.has_length = true;
                self.builder.comment(comment(remark).unwrap_or(remark));
            }
            MatLine::Game(number) => {
                self.start_game(line, Some(number));
                self.quoted = line.len() < whole.len();
            }
        }
    }

    fn start_game(&mut self, line: &'a str, number: Option<u32>) {
        let span = self.builder.span(line);
        let below_heading = if number.is_some() { span.end() } else { span.start() };
        self.aligned = is_aligned(&self.builder.record.source[below_heading..]);
        self.builder.start_game(trim(line)).number = number;
        self.builder.allow_heading(line);
    }

    fn awaits_score(&self) -> bool {
        self.builder.record.games.last().is_some_and(|game| game.score.is_none() && game.actions.is_empty())
    }

    /// Takes a line where no game is under way. A score line starts a game even without its `Game` line.
    fn score_or_row(&mut self, score_text: &'a str, line: &'a str) {
        match score_line(score_text) {
            Some(sides) if self.awaits_score() => self.score(sides, line),
            Some(sides)
                if self.are_the_players(sides)
                    || self.builder.has_length && self.builder.record.games.is_empty() =>
            {
                self.start_game(line, None);
                self.score(sides, line);
            }
            _ => self.row(line),
        }
    }

    fn are_the_players(&self, sides: [NamedScore<'_>; 2]) -> bool {
        let names = sides.map(|side| side.name_and_rating().0);
        let players = &self.builder.record.players.0;
        self.has_names && players.iter().all(|player| names.iter().any(|name| is_same_name(name, player)))
    }

    fn score(&mut self, sides: [NamedScore<'a>; 2], line: &'a str) {
        let names = ByPlayer(sides.map(|side| side.name_and_rating().0));
        let record = &mut self.builder.record;
        if !self.has_names {
            self.has_names = true;
            record.players = ByPlayer(names.0.map(Into::into));
            for (key, side) in key::RATINGS.into_iter().zip(sides) {
                if let (_, Some(rating)) = side.name_and_rating()
                    && record.tag(key).is_none()
                {
                    record.add_tag(key, rating);
                }
            }
        }
        let are_players = |names: ByPlayer<&str>| {
            record.players.0.iter().zip(names.0).all(|(player, name)| is_same_name(player, name))
        };
        let is_in_order = are_players(names);
        self.swapped = !is_in_order && are_players(names.swapped());
        if !is_in_order && !self.swapped {
            self.builder.note(OddityKind::OtherPlayers, trim(line));
        }
        let sides = if self.swapped { ByPlayer(sides).swapped() } else { ByPlayer(sides) };
        let stated = StatedScore {
            score: ByPlayer(sides.0.map(|side| side.points)),
            span: self.builder.span(trim(line)),
            numbers: Some(ByPlayer(sides.0.map(|side| self.builder.span(side.digits)))),
        };
        self.builder.game(line).score = Some(stated);
        self.builder.allow_heading(line);
    }

    #[inline]
    fn row(&mut self, line: &'a str) {
        let row = MatRow::read(self.builder.record.source, line, &mut self.cells);
        if !(row.labelled && self.builder.is_in_game() || self.is_play(line, row.labelled)) {
            return self.other_text(line, row.labelled);
        }
        if self.builder.record.games.is_empty() {
            self.read_line_of_names();
            self.start_game(line, None);
        }
        self.builder.count_row(line);
        row.seat(&mut self.cells, self.aligned);
        if !self.builder.has_actions() {
            self.open_game();
        }
        if self.cells.iter().any(|cell| cell.kind.is_closing()) {
            self.close_game();
        }
        if self.swapped {
            self.cells.iter_mut().for_each(|cell| cell.seat = cell.seat.opposite());
        }
        // A comment after the left cell runs to the end of the line, and would hide a right cell.
        if self.cells.len() == 1
            && let Some((_, last_part)) = row.comment.and_then(|text| text.rsplit_once("   "))
            && (has_play(last_part) || entire(announcement, last_part).is_some())
        {
            self.builder.note(OddityKind::Play, last_part);
        }
        if !self.cells.is_empty() {
            self.builder.actions(line, &mut self.cells);
        }
        if let Some(comment) = row.comment {
            self.builder.comment(comment);
        }
    }

    /// Whether a line that is not a labelled row of a running game is play all the same.
    fn is_play(&self, line: &str, labelled: bool) -> bool {
        let readable = !self.cells.is_empty() && self.cells.iter().all(|cell| !cell.kind.is_unreadable());
        let has_dice = self.cells.first().is_some_and(|cell| cell.kind.roll().is_some());
        if self.builder.record.games.is_empty() {
            readable && has_play(line) && (labelled || self.builder.has_length)
        } else if self.builder.is_in_game() {
            readable || has_dice && has_play(line)
        } else {
            // After the result, a date, a list item or a `pass` that answers no double is not play.
            let is_pass = |cell: &Action| pass_word(self.builder.record.text(cell.span)).is_ok();
            readable
                && !self.cells.first().is_some_and(is_pass)
                && self.cells.iter().all(|cell| !cell.kind.is_roll() || cell.kind.roll().is_some())
        }
    }

    #[cold]
    fn other_text(&mut self, line: &'a str, labelled: bool) {
        match score_line(line) {
            _ if labelled && self.cells.is_empty() => {}
            Some(sides) if self.are_the_players(sides) => {
                self.start_game(line, None);
                self.score(sides, line);
            }
            _ => self.builder.prose(trim(line)),
        }
    }

    /// Jellyfish's `.gam` has no heading, only a line with a name above each column.
    fn read_line_of_names(&mut self) {
        let record = &mut self.builder.record;
        let Some(Cow::Borrowed(line)) = record.comments.last() else { return };
        let above = &record.source[..Span::of(line, record.source).start()];
        let is_bare = above
            .trim_end_matches([' ', '\t'])
            .chars()
            .next_back()
            .is_none_or(|last| !matches!(last, ';' | '#'));
        let mut names =
            line.split('\t').flat_map(|part| part.split("  ")).map(trim).filter(|name| !name.is_empty());
        if let (Some(left), Some(right), None, true) = (names.next(), names.next(), names.next(), is_bare) {
            record.players = ByPlayer([left.into(), right.into()]);
            self.has_names = true;
            record.comments.pop();
        }
    }

    /// Allows for the quirks of a game's first row.
    fn open_game(&mut self) {
        let record = &self.builder.record;
        // Snowie can copy a name and its score into a cell that should be empty.
        let is_copied_name = |cell: &Action| {
            let score = record.text(cell.span).rsplit_once(':').and_then(|(_, score)| entire(number, score));
            cell.kind == ActionKind::Unreadable && score.is_some()
        };
        self.cells.retain(|cell| !is_copied_name(cell));
        // A first row with one cell is the right player's, since the left player's would be followed by a reply.
        if let [lone @ Action { seat: Seat::Unknown, .. }] = &mut self.cells[..]
            && !lone.kind.is_closing()
        {
            lone.seat = Seat::Likely(Player::Black);
        }
    }

    /// Allows for the quirks of a row with a resignation or a result.
    fn close_game(&mut self) {
        for cell in &mut self.cells {
            if losses(self.builder.record.text(cell.span)).is_ok() {
                cell.notes.ending = Some(EndingNote::Losses);
            }
            // `Resigns` stands in the loser's column. Galaxy's `Losses` and OpenGammon's `Resigned` need not.
            if let (Some(player), ActionKind::Resign { .. }) = (cell.seat.player(), &cell.kind) {
                let text = self.builder.record.text(cell.span);
                let is_anywhere = losses(text).is_ok() || word("resigned")(text).is_ok();
                cell.seat =
                    if is_anywhere || !self.aligned { Seat::Likely(player) } else { Seat::Certain(player) };
            }
        }
        // On a shared row, the left player's `Wins` comes after the right player's drop or resignation in time.
        if let [win, Action { kind: ActionKind::Resign { .. } | ActionKind::Drop, .. }] = &self.cells[..]
            && win.kind.is_win()
        {
            self.cells.swap(0, 1);
        }
    }
}
