//! Reads the games of GNU Backgammon's text export.

use super::line::{GameHeading, result};
use crate::format::detail::MatchDetail;
use crate::format::joined;
use crate::format::words::{readable_moves, stated};
use crate::input::{ReadError, Text, lines};
use crate::notation::lex::{entire, trim};
use crate::notation::{dice, read_bare_id};
use crate::record::{
    Action, ActionKind, Game, OddityKind, Record, Seat, Setup, Span, Stated, StatedScore, key,
};
use crate::rules::{Board, Die, Player, Position, Terms, Variant};

const NO_HEADING: &str = "this text export of GNU Backgammon is not in English, or lacks its first line, \
    `The score (after …`; export the match as SGF or .mat";
const OTHER_VARIANTS: [Variant; 4] =
    [Variant::Nackgammon, Variant::Hypergammon(3), Variant::Hypergammon(2), Variant::Hypergammon(1)];

pub fn read(text: &Text) -> Result<Vec<Record<'_>>, ReadError> {
    let mut records: Vec<Record<'_>> = Vec::new();
    let mut reader = ExportReader::default();
    for line in lines(&text.content).map(|line| trim(line.text)) {
        let span = Span::of(line, &text.content);
        let fail = |cause: String| ReadError::malformed(text.line_number(span.start()), cause);
        if let Some(heading) = GameHeading::read(line) {
            let game = Game {
                span,
                number: Some(heading.number),
                score: Some(StatedScore::at(heading.score, span)),
                crawford: heading.is_crawford_game,
                ..Game::default()
            };
            joined::add_game(&mut records, text, heading.names, heading.length, game)?;
            reader = ExportReader { names: heading.names, ..ExportReader::default() };
        } else if let Some(record) = records.last_mut() {
            reader.line(record, line).map_err(fail)?;
        } else if line.starts_with("* ") {
            return Err(fail(NO_HEADING.into()));
        }
    }
    records.iter_mut().for_each(joined::note_missing_crawford_rule);
    Ok(records)
}

/// What the lines of the present game have said so far.
#[derive(Default)]
struct ExportReader<'a> {
    names: [&'a str; 2],
    /// The line of the last board's heading, until the board's action has been read.
    move_heading: Option<&'a str>,
    position_id: &'a str,
    /// The position of the last board.
    shown: Option<Position>,
    /// The checkers as the actions so far have left them, if that is known.
    expected: Option<Board>,
    is_in_annotation: bool,
}

impl<'a> ExportReader<'a> {
    /// The error is the cause for which the file cannot be read.
    fn line(&mut self, record: &mut Record<'a>, line: &'a str) -> Result<(), String> {
        let span = Span::of(line, record.source);
        let labelled = |label: &str| Some(trim(line.strip_prefix(label)?.split_once(':')?.1));
        if let Some(id) = labelled("Match ID") {
            let id = format!("{}:{id}", self.position_id);
            self.show_board(record, read_bare_id(&id).map_err(|error| error.to_string())?, span);
            return Ok(());
        }
        if self.shown.is_none() && record.games.len() == 1 {
            self.match_information(record, line);
        }
        if line.starts_with("Cubeful equities") || line.contains("Eq.: ") || line.contains("MWC: ") {
            record.note_departure("left out: the stored analysis");
        }
        if line.starts_with("The score (") {
            record.note_oddity(OddityKind::Header, span);
        }
        let source = record.source;
        let Some(game) = record.games.last_mut() else { return Ok(()) };
        if line.starts_with("Move number ") {
            self.is_in_annotation = false;
            // The board above has lost the line with its action.
            if let Some(heading) = self.move_heading.replace(line) {
                game.actions.push(Action::new(
                    Seat::Unknown,
                    ActionKind::Unreadable,
                    Span::of(heading, source),
                ));
                self.expected = None;
            }
        } else if let Some(id) = labelled("GNU Backgammon") {
            self.position_id = id;
        } else if let Some((name, points)) = result(line)
            && let Some(winner) = self.winner(name)
        {
            self.add_result(game, winner, points, span);
        } else if self.is_in_annotation || line == "Annotation:" {
            if self.is_in_annotation && !line.is_empty() {
                game.add_trailing_comment(line);
            }
            self.is_in_annotation = !line.is_empty();
        } else if let Some(text) = line.strip_prefix("* ") {
            // In the list of plays that follows the action, a `*` and several spaces mark the one that was made.
            if self.move_heading.is_some() || !text.starts_with(' ') && self.has_name(text) {
                let action = self.action(game, text, source);
                game.actions.push(action);
            }
        }
        Ok(())
    }

    fn match_information(&self, record: &mut Record<'a>, line: &'a str) {
        if let Some(detail) = MatchDetail::read(line) {
            record.set_tag(detail.key, detail.value);
        } else if let Some(annotator) = line.strip_prefix("Annotator: ") {
            record.set_tag(key::TRANSCRIBER, annotator);
        } else if let Some(comment) = line.strip_prefix("Comments: ") {
            record.comments.push(comment.into());
        } else if let Some((name, rating)) = line.split_once("'s rating: ")
            && let Some(index) = self.names.iter().position(|&known| known == name)
        {
            record.set_tag(key::RATINGS[index], rating);
        }
    }

    /// The export has no line for a variant or a set-up. Only the boards show them.
    fn show_board(&mut self, record: &mut Record<'a>, position: Position, span: Span) {
        let now = position.now;
        let is_first = self.shown.replace(position).is_none();
        if is_first && record.games.len() == 1 {
            let starts_so = |variant: &Variant| has_same_points(&variant.starting_board(), &now.board);
            let variant = OTHER_VARIANTS.into_iter().find(starts_so).unwrap_or_default();
            record.set_rules(&Terms { variant, ..position.terms });
        }
        if is_first {
            self.expected = Some(record.variant().unwrap_or_default().starting_board());
        }
        let Some(game) = record.games.last_mut() else { return };
        let is_no_opening = is_first && (now.cube.owner.is_some() || now.phase.roll().is_none());
        if is_no_opening || self.expected.is_some_and(|expected| !has_same_points(&expected, &now.board)) {
            let setup = Setup { board: Some(now.board), cube: Some(now.cube), on_roll: Some(now.on_roll) };
            game.actions.push(Action::setup(setup, span));
        } else if is_first && now.cube.value() > 1 {
            game.cube = Some(now.cube);
        }
        self.expected = Some(now.board);
    }

    fn has_name(&self, text: &str) -> bool {
        self.names.iter().any(|name| text.starts_with(name))
    }

    /// `text` is a name and what that player does.
    fn action(&mut self, game: &Game<'_>, text: &'a str, source: &str) -> Action {
        let dice =
            self.move_heading.take().and_then(|heading| entire(dice, heading.rsplit_once(" to play ")?.1));
        let last = game.actions.last();
        // The name alone would not do, since both players may have the same.
        let due = match last {
            Some(offer) if offer.kind.is_offer() => offer.seat.opposite().player(),
            _ => self.shown.map(|position| position.now.on_roll),
        };
        let due = due.unwrap_or_default();
        for player in [due, due.opponent()] {
            let answered = last.filter(|last| last.seat.player() != Some(player)).map(|last| &last.kind);
            if let Some(words) = text.strip_prefix(self.names[player.index()]).map(trim)
                && let Some(kind) = action_kind(words, dice, answered)
            {
                if let ActionKind::Roll { play, .. } = &kind {
                    self.expected = match play {
                        Stated::Garbled(_) => None,
                        _ => self.expected.and_then(|board| play.moves().carried_out(&board, player)),
                    };
                }
                return Action::by(player, kind, Span::of(words, source));
            }
        }
        self.expected = None;
        Action::new(Seat::Unknown, ActionKind::Unreadable, Span::of(text, source))
    }

    /// The seat of the player with this name. It is unknown if both have it.
    fn winner(&self, name: &str) -> Option<Seat> {
        match self.names.map(|known| known == name) {
            [true, true] => Some(Seat::Unknown),
            [true, false] => Some(Seat::Certain(Player::White)),
            [false, true] => Some(Seat::Certain(Player::Black)),
            [false, false] => None,
        }
    }

    fn add_result(&mut self, game: &mut Game<'_>, winner: Seat, points: u32, span: Span) {
        self.is_in_annotation = false;
        // A resignation has no line of its own, even where it answers a double.
        if game.actions.last().is_some_and(|last| last.kind.is_offer()) {
            game.actions.push(Action::new(winner.opposite(), ActionKind::Resign { level: None }, span));
        }
        // Under the Jacoby rule an undoubled gammon is written in full, although it scores a single game.
        let is_borne_off = |board: Board| Player::BOTH.iter().any(|&player| board.has_borne_off_all(player));
        let is_undoubled_jacoby =
            |shown: Position| shown.terms.jacoby == Some(true) && shown.now.cube.owner.is_none();
        let is_overstated =
            self.expected.is_some_and(is_borne_off) && self.shown.is_some_and(is_undoubled_jacoby);
        let points = if is_overstated { None } else { Some(points) };
        game.actions.push(Action::new(winner, ActionKind::Win { points, ends_match: false }, span));
    }
}

fn action_kind(words: &str, dice: Option<[Die; 2]>, answered: Option<&ActionKind>) -> Option<ActionKind> {
    Some(match words {
        "doubles" | "redoubles" | "beavers" | "raccoons" => ActionKind::offer_after(answered),
        "accepts" => ActionKind::Take,
        "rejects" => ActionKind::Drop,
        "cannot move" => ActionKind::Roll { dice, play: Stated::Pass },
        _ => {
            let moves = words.strip_prefix("moves")?;
            let play =
                entire(stated(usize::MAX), moves).unwrap_or_else(|| Stated::Garbled(readable_moves(moves)));
            ActionKind::Roll { dice, play }
        }
    })
}

/// Compares all but the checkers that are off, of which an ID counts too many in Hypergammon.
fn has_same_points(first: &Board, second: &Board) -> bool {
    Player::BOTH.iter().all(|&player| first.counts(player)[1..] == second.counts(player)[1..])
}
