//! Rewrites a text record in canonical form, line for line, so that comments stay where they are.

use std::collections::{HashMap, HashSet};

use super::directive::{FILLER, FORFEIT};
use super::line::{comment, row_label, row_number, unquoted};
use super::mat::layout;
use super::mat::line::{self as mat_line, MatLine};
use super::words::losses;
use super::{Format, plain};
use crate::input::lines;
use crate::notation::Spelling;
use crate::notation::lex::{entire, is_blank, trim, trim_start};
use crate::record::{Action, ActionKind, EndingNote, Game, OddityKind, Record, Span, Stated, allowed_rules};
use crate::rules::Player;

/// The canonical text of `record`, which has the spans of its source, its seats made certain and its plays restated.
pub fn tidy(record: &Record<'_>, format: Format) -> String {
    let mut tidied = TidyText {
        labels: plain::Labels::of(record.source),
        record,
        format,
        games: HashMap::new(),
        cells: HashMap::new(),
        allowed_lines: HashSet::new(),
        lines: Vec::new(),
        rows: 0,
        is_swapped: false,
        has_fillers: record.source.contains(FILLER),
        has_row_gap: record.oddities.iter().any(|oddity| matches!(oddity.kind, OddityKind::RowGap { .. })),
    };
    let starts: Vec<usize> = lines(record.source).map(|line| line.start).collect();
    let line_of = |span: Span| starts.partition_point(|&start| start <= span.start()).saturating_sub(1);
    for game in &record.games {
        tidied.games.extend(
            [game.span]
                .into_iter()
                .chain(game.score.map(|score| score.span))
                .map(|span| (line_of(span), game)),
        );
        let allowances = game.comments.iter().filter(|comment| allowed_rules(&comment.text).is_some());
        let allowed = allowances.filter_map(|comment| game.actions.get(comment.action?));
        tidied.allowed_lines.extend(allowed.map(|action| line_of(action.span)));
        for (index, action) in game.actions.iter().enumerate() {
            let cells = tidied.cells.entry(line_of(action.span)).or_default();
            if format == Format::Plain || !is_redundant(record, game, index) {
                cells.push(action);
            }
        }
    }
    // Galaxy's `Losses` is not written, so a note keeps a forfeit from becoming a gammon.
    let forfeits = record
        .games
        .iter()
        .enumerate()
        .filter(|(_, game)| game.has_note(EndingNote::Losses) && !game.has_note(EndingNote::Forfeit));
    let mut notes = forfeits.map(|(index, _)| super::mat::note::line(index, None, FORFEIT));
    for (index, line) in lines(record.source).enumerate() {
        let text = unquoted(line.text).trim_end_matches(is_blank).trim_start_matches('\u{feff}');
        let is_above_tags = text.is_empty() && tidied.lines.is_empty();
        if !is_above_tags && !trim_start(text).starts_with("; [") {
            tidied.lines.extend(&mut notes);
        }
        tidied.line(index, text);
    }
    tidied.lines.pop_if(|line| line.is_empty());
    tidied.lines.into_iter().map(|line| line + "\n").collect()
}

/// Galaxy's `Losses` says no more than the `Wins` after it, and GNU Backgammon cannot read it.
fn is_redundant(record: &Record<'_>, game: &Game<'_>, index: usize) -> bool {
    entire(losses, record.text(game.actions[index].span)).is_some()
        && game.actions.get(index + 1).is_some_and(|next| next.kind.is_win())
        && !game.actions[..index].last().is_some_and(|last| last.kind.is_offer() || last.kind.is_win())
}

struct TidyText<'a> {
    labels: plain::Labels<'a>,
    record: &'a Record<'a>,
    format: Format,
    /// For the index of a line, the game that it opens or gives the score of.
    games: HashMap<usize, &'a Game<'a>>,
    /// For the index of a line, the actions on it.
    cells: HashMap<usize, Vec<&'a Action>>,
    /// The indices of the lines that an `allow` comment covers.
    allowed_lines: HashSet<usize>,
    /// The lines that have been written.
    lines: Vec<String>,
    /// The rows of the present game so far.
    rows: u32,
    /// The present game has the players in the other columns. They stay there, because some rows are kept as typed.
    is_swapped: bool,
    /// The row numbers skip somewhere. They are then kept as they are, so that the gap still shows.
    has_row_gap: bool,
    has_fillers: bool,
}

impl TidyText<'_> {
    fn line(&mut self, index: usize, text: &str) {
        match self.cells.remove(&index) {
            _ if text.is_empty() => self.blank_line(),
            // An `allow` comment covers one line, so the actions of that line stay together.
            Some(cells)
                if self.format == Format::Plain && cells.len() > 1 && self.allowed_lines.contains(&index) =>
            {
                self.continue_game(trim_start(text).into(), "");
            }
            cells if self.format == Format::Plain => self.plain_line(text, &cells.unwrap_or_default()),
            Some(cells) => self.mat_row(text, &cells),
            None => self.mat_line(text, self.games.get(&index).copied()),
        }
    }

    fn blank_line(&mut self) {
        if self.lines.last().is_some_and(|line| !line.is_empty()) {
            self.lines.push(String::new());
        }
    }

    /// Adds a line that continues a game, so that no blank line stands before it.
    fn continue_game(&mut self, line: String, remark: &str) {
        self.lines.pop_if(|line| line.is_empty());
        self.lines.push(with_remark(line, remark));
    }

    fn remark_after<'t>(&self, text: &'t str, span: Span) -> &'t str {
        let rest = text
            .get(span.end().saturating_sub(Span::of(text, self.record.source).start())..)
            .unwrap_or_default();
        rest.find([';', '#']).map_or("", |start| &rest[start..])
    }

    /// Adds the action's `!` and `?`. They cannot follow bare dice, where they would be read as the play.
    fn with_marks(&self, text: String, action: &Action) -> String {
        let marks = action.marks(self.record.source);
        let words = if text.trim_end().ends_with(':') && !marks.is_empty() { " no move" } else { "" };
        text + words + &marks
    }

    fn plain_line(&mut self, text: &str, cells: &[&Action]) {
        let line = match (cells, plain::header(trim_start(text), &self.labels)) {
            // Without the numbers, a gap in them would no longer show.
            _ if self.has_row_gap && row_number(text).is_some() => None,
            ([.., last], _) if !last.kind.is_unreadable() && !matches!(last.kind, ActionKind::Setup(_)) => {
                for &action in cells {
                    let line = self.with_marks(plain::action_line(self.record, action), action);
                    let remark =
                        if action.span == last.span { self.remark_after(text, last.span) } else { "" };
                    self.continue_game(line, remark);
                }
                return;
            }
            ([], Some((header, remark))) => plain::header_line(&header)
                .map(|line| with_remark(line, &remark.map(|text| format!("# {text}")).unwrap_or_default())),
            _ => None,
        };
        if let MatLine::Game(number) = mat_line::classify(text) {
            self.blank_line();
            return self.lines.push(with_remark(format!("Game {number}"), heading_remark(text)));
        }
        self.lines.push(line.unwrap_or_else(|| trim_start(text).into()));
    }

    fn mat_line(&mut self, text: &str, game: Option<&Game<'_>>) {
        match (mat_line::classify(text), game.and_then(|game| game.score), mat_line::score_line(text)) {
            (MatLine::Game(number), ..) => {
                self.blank_line();
                self.rows = 0;
                self.lines.push(with_remark(format!(" Game {number}"), heading_remark(text)));
            }
            (MatLine::Length(length, remark), ..)
                if length == self.record.length || text.trim_start().starts_with(char::is_numeric) =>
            {
                self.blank_line();
                self.lines.push(with_remark(format!("{length} point match"), remark));
            }
            (_, Some(stated), Some(sides)) => {
                self.rows = 0;
                self.is_swapped =
                    stated.numbers.is_some_and(|numbers| numbers.0[0].start() > numbers.0[1].start());
                // With other spaces around it, a colon in a name could be taken for the one before the score.
                if sides.iter().any(|side| side.name.contains(':')) {
                    return self.continue_game(text.into(), "");
                }
                let remark = self.remark_after(text, Span::of(sides[1].digits, self.record.source));
                let mut points = stated.score.0;
                if self.is_swapped {
                    points.reverse();
                }
                self.continue_game(layout::score_line(sides.map(|side| side.name), points), remark);
            }
            (MatLine::Other, ..) if entire(row_label, text).is_some() && !self.has_row_gap => {}
            _ => self.lines.push(if comment(trim_start(text)).is_some() { trim(text) } else { text }.into()),
        }
    }

    fn mat_row(&mut self, text: &str, cells: &[&Action]) {
        // The record lacks the filler cells, and the notes above the match count them.
        if self.has_fillers {
            return self.continue_game(text.into(), "");
        }
        let labelled = row_label(trim_start(text)).is_ok();
        let remark = self.remark_after(
            text,
            cells.iter().map(|cell| cell.span).max_by_key(|span| span.end()).unwrap_or_default(),
        );
        if let [Action { kind: ActionKind::Setup(setup), .. }] = cells {
            let line = if self.is_swapped { Some(text.into()) } else { layout::set_position(setup) };
            return self.continue_game(line.unwrap_or_default(), "");
        }
        let seat = |cell: &&Action| if self.is_swapped { cell.seat.opposite() } else { cell.seat };
        let seats: Vec<Option<Player>> = cells.iter().map(|cell| seat(cell).player()).collect();
        let cell_text = |cell: &&Action| match cell.kind {
            ActionKind::Roll { play: Stated::Stood { .. }, .. } => self.record.text(cell.span).into(),
            _ => self.with_marks(layout::cell(self.record, cell, Spelling::NUMBERS), cell),
        };
        let texts: Vec<String> = cells.iter().map(cell_text).collect();
        let is_result = cells.iter().all(|cell| cell.kind.is_win());
        let kept_number = row_number(text).filter(|_| self.has_row_gap);
        if let ([], Some(number)) = (cells, kept_number) {
            return self.continue_game(format!("{number:>3})"), remark);
        }
        let columns = match (&seats[..], &texts[..]) {
            ([], _) if remark.is_empty() => return,
            ([], _) => return self.lines.push(remark.into()),
            ([Some(Player::White)], [left]) => Some([Some(&**left), None]),
            ([Some(Player::Black)], [right]) => Some([None, Some(&**right)]),
            ([Some(Player::White), Some(Player::Black)], [left, right]) => {
                Some([Some(&**left), Some(&**right)])
            }
            _ => None,
        };
        self.rows += u32::from(!is_result && (labelled || columns.is_some()));
        self.rows = kept_number.unwrap_or(self.rows);
        let is_readable = cells.iter().all(|cell| !cell.kind.is_unreadable());
        match columns {
            Some(columns) if labelled || is_readable => {
                let label = if is_result { kept_number } else { Some(self.rows) };
                self.continue_game(layout::row(label, columns), remark)
            }
            _ => self.continue_game(text.into(), ""),
        }
    }
}

fn heading_remark(text: &str) -> &str {
    text.find([';', '#']).map_or("", |start| &text[start..])
}

fn with_remark(line: String, remark: &str) -> String {
    if remark.is_empty() { line } else { format!("{}  {}", line.trim_end(), remark.trim_end()) }
}
