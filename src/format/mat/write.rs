//! Writes a `.mat` that GNU Backgammon imports to the same positions.

use super::layout::{cell, row, score_line, set_position};
use super::line::{MatLine, classify};
use super::note;
use crate::format::Losses;
use crate::format::directive;
use crate::format::words::{dice_text, one_line};
use crate::notation::Spelling;
use crate::notation::lex::is_blank;
use crate::record::{Action, ActionKind, Game, Record, Stated, key};
use crate::rules::{Cube, Player};

/// GNU Backgammon's lines end at 1,024 bytes, and a character takes up to four.
const WIDEST_COMMENT: usize = 240;

pub fn write(record: &Record<'_>, losses: &mut Losses) -> String {
    let names = Player::BOTH.map(|player| name(record, player));
    let mut head = tags(record);
    head.extend(
        record.comments.iter().flat_map(|text| comment_lines(text)).map(|line| remark(&line, losses)),
    );
    let mut body = vec![format!("{} point match", record.length)];
    for (place, game) in record.games.iter().enumerate() {
        name_losses(record, place, game, losses);
        body.extend([String::new(), format!(" Game {}", game.number.unwrap_or(place as u32 + 1))]);
        body.push(score_line([&names[0], &names[1]], game.score.unwrap_or_default().score.0));
        let mut sheet = MatRows {
            record,
            place,
            lines: &mut body,
            notes: &mut head,
            open: [None, None],
            rows: 0,
            cells: 0,
        };
        sheet.write(game, losses);
    }
    if !head.is_empty() {
        head.push(String::new());
    }
    head.into_iter().chain(body).map(|line| line + "\n").collect()
}

/// The name as it can be written. GNU Backgammon aborts on a colon in a name, and on an empty name.
fn name(record: &Record<'_>, player: Player) -> String {
    let name = one_line(&record.name(player).replace([':', ';'], " "));
    // A comma before a number would be read as the start of a rating.
    let name = if name.ends_with(|last: char| last.is_ascii_digit()) { name.replace(',', " ") } else { name };
    if name.is_empty() { player.colour().into() } else { name }
}

/// A space in place of a stray byte could turn a tag that had no effect into a rule of the match.
fn mark_stray_bytes(text: &str) -> String {
    text.replace(|character: char| character.is_control() && !is_blank(character), "\u{fffd}")
}

fn tags(record: &Record<'_>) -> Vec<String> {
    let mut lines = Vec::new();
    for tag in &record.tags {
        let key = one_line(&mark_stray_bytes(&tag.key)).replace('"', "'");
        let value = mark_stray_bytes(&tag.value).replace(char::is_control, " ");
        lines.push(format!("; [{key} \"{value}\"]"));
    }
    if record.length == 0 && record.games.iter().any(|game| game.cube.is_some()) {
        lines.push(format!("; [{} \"On\"]", key::AUTOMATIC_DOUBLES));
    }
    lines
}

fn comment_lines(text: &str) -> impl Iterator<Item = String> {
    text.lines().flat_map(|line| textwrap::wrap(line, WIDEST_COMMENT)).map(|line| one_line(&line))
}

/// A comment above the games. One that would be read as a tag or a set-up is put in quotation marks.
fn remark(text: &str, losses: &mut Losses) -> String {
    let line = format!("; {text}");
    if matches!(classify(&line), MatLine::Comment(_)) {
        return line;
    }
    losses.insert("changed: a comment that looks like a tag or a set-up is put in quotation marks".into());
    format!("; \"{text}\"")
}

fn name_losses(record: &Record<'_>, place: usize, game: &Game<'_>, losses: &mut Losses) {
    if !game.opening.is_empty() {
        losses.insert("left out: the opening throws".into());
    }
    if game.crawford && place == 0 {
        losses.insert("left out: that the first game is the Crawford game".into());
    }
    if game.cube.is_some_and(|cube| record.length > 0 || cube.owner.is_some()) {
        losses.insert("left out: the cube at the start of a game".into());
    }
}

/// A `.mat` shows a resignation by `Wins` alone, except after a double, which would then have no answer.
fn is_shown_by_result(game: &Game<'_>, index: usize) -> bool {
    let before = game.actions[..index].last();
    let after = game.actions.get(index + 1);
    matches!(game.actions[index].kind, ActionKind::Resign { .. })
        && after.is_some_and(|next| next.kind.is_win())
        && !before.is_some_and(|last| matches!(last.kind, ActionKind::Double { .. }))
}

/// The rows of one game, as they fill up.
struct MatRows<'a> {
    record: &'a Record<'a>,
    place: usize,
    lines: &'a mut Vec<String>,
    notes: &'a mut Vec<String>,
    /// The cells of the row that is being filled.
    open: [Option<String>; 2],
    rows: u32,
    cells: usize,
}

impl MatRows<'_> {
    fn write(&mut self, game: &Game<'_>, losses: &mut Losses) {
        self.note(None, directive::comments_on(game, None));
        for (index, action) in game.actions.iter().enumerate() {
            let player = action.seat.player().unwrap_or_default();
            self.note(Some(self.cells), directive::comments_on(game, Some(index)));
            if !is_shown_by_result(game, index) {
                self.action(action, player, losses);
            }
        }
        self.end_row();
    }

    fn action(&mut self, action: &Action, player: Player, losses: &mut Losses) {
        let text = cell(self.record, action, Spelling::NUMBERS);
        match &action.kind {
            ActionKind::Win { .. }
                if player == Player::White || self.open[0].is_none() || self.open[1].is_some() =>
            {
                self.end_row();
                self.lines.push(row(None, Player::BOTH.map(|column| (column == player).then_some(&*text))));
                self.cells += 1;
            }
            ActionKind::Setup(setup) => {
                let is_centred_above_one = |cube: Cube| cube.owner.is_none() && cube.value() > 1;
                if setup.board.is_none() || setup.cube.is_some_and(is_centred_above_one) {
                    losses.insert("left out: the cube of a set-up position".into());
                }
                self.end_row();
                self.cells += usize::from(setup.board.is_some());
                self.lines.extend(set_position(setup));
            }
            ActionKind::Roll { dice: Some(dice), play: Stated::Pass } => {
                self.put(player, dice_text(*dice) + ":")
            }
            // GNU Backgammon would make a forced play that is left blank.
            ActionKind::Roll { dice: Some(dice), play: Stated::Blank } => {
                self.put(player, dice_text(*dice) + ": ???")
            }
            _ => self.put(player, text),
        }
    }

    fn note<'t>(&mut self, cell: Option<usize>, comments: impl Iterator<Item = &'t str>) {
        self.notes.extend(comments.flat_map(comment_lines).map(|line| note::line(self.place, cell, &line)));
    }

    fn put(&mut self, player: Player, text: String) {
        if self.open[player.index()..].iter().any(Option::is_some) {
            self.end_row();
        }
        self.open[player.index()] = Some(text);
        self.cells += 1;
    }

    fn end_row(&mut self) {
        let cells = std::mem::take(&mut self.open);
        if cells.iter().any(Option::is_some) {
            self.rows += 1;
            self.lines.push(row(Some(self.rows), cells.each_ref().map(Option::as_deref)));
        }
    }
}
