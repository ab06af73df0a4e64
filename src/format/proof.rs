//! Tells a record from a page of notes that quotes some plays.
//!
//! A file that the user names is read as a record on any sign of one. A text that is only found in a folder needs
//! better proof, because it would be counted in statistics and rewritten in place.

use super::line::unquoted;
use super::mat::line::{self as mat, MatLine};
use super::plain::{self, Header, Labels, PlainLine};
use crate::input::{Preview, ReadError};
use crate::notation::lex::trim_start;
use crate::record::{ActionKind, key};
use crate::rules::{Player, PointSet, Variant, WrittenPlay};

/// So many plays make a game even with no header and no ending, if they are not all opening plays.
const FEWEST_PLAYS: usize = 8;
/// The lines that a title, a greeting and a signature may take.
const LINES_AROUND: usize = 4;

/// Fails unless `start`, the first part of a text, shows that it is a record.
pub(super) fn require(start: &[u8], preview: Preview) -> Result<(), ReadError> {
    let mut proof = RecordProof::default();
    for line in start.split(|byte| matches!(byte, b'\n' | b'\r')) {
        proof.add(unquoted(&preview.of(line)));
        if proof.is_certain() {
            return Ok(());
        }
    }
    if proof.is_enough() {
        return Ok(());
    }
    Err(ReadError::NotARecord("it may be notes that quote some plays; name the file to have it read".into()))
}

/// What the lines so far have shown.
#[derive(Default)]
struct RecordProof {
    /// A `.mat` tag, or a score line below its `Game` line. Nobody writes these in notes.
    has_mat_heading: bool,
    is_after_game_line: bool,
    names: [Option<String>; 2],
    /// A header that only a record needs, such as the length or a rule.
    has_header: bool,
    has_ending: bool,
    /// A play moves a checker that would not be there at the start of a game.
    leaves_opening: bool,
    plays: usize,
    lines_of_play: usize,
    lines_of_prose: usize,
}

impl RecordProof {
    fn add(&mut self, line: &str) {
        match mat::classify(line) {
            MatLine::Blank | MatLine::Comment(_) => {}
            MatLine::Tag { .. } => self.has_mat_heading |= trim_start(line).starts_with(';'),
            MatLine::SetPosition(_) => self.has_header = true,
            MatLine::Game(_) => self.is_after_game_line = true,
            MatLine::Length(..) => self.has_header = true,
            MatLine::Other => {
                let is_after_game_line = std::mem::take(&mut self.is_after_game_line);
                self.has_mat_heading |= is_after_game_line && mat::score_line(line).is_some();
                self.add_typed(line);
            }
        }
    }

    fn add_typed(&mut self, line: &str) {
        let names = self.names.each_ref().map(|name| name.as_deref().unwrap_or_default());
        match plain::classify(&Labels::default().with_names(names), line, self.lines_of_play > 0).0 {
            PlainLine::Header(Header::Name(player, name)) => self.names[player.index()] = Some(name.into()),
            PlainLine::Header(Header::Tag(key, _)) => self.has_header |= key != key::VARIATION,
            PlainLine::Header(Header::Length(_) | Header::Score(..) | Header::CrawfordGame) => {
                self.has_header = true;
            }
            // An ID without its key is as likely to illustrate a note.
            PlainLine::Header(Header::Position(_)) => {
                self.has_header |= !trim_start(line).starts_with(['X', 'x'])
            }
            PlainLine::Actions(actions) if actions.iter().all(|action| !action.kind.is_unreadable()) => {
                self.lines_of_play += 1;
                actions.iter().for_each(|action| self.add_action(&action.kind));
            }
            PlainLine::Actions(_) | PlainLine::Prose => self.lines_of_prose += 1,
            PlainLine::Header(_) | PlainLine::Blank | PlainLine::Game(_) => {}
        }
    }

    fn add_action(&mut self, kind: &ActionKind) {
        self.has_ending =
            kind.is_closing() || *kind == ActionKind::Drop || self.has_ending && !kind.is_roll();
        if let ActionKind::Roll { play, .. } = kind {
            self.plays += 1;
            self.leaves_opening |= !could_open_a_game(&play.moves());
        }
    }

    /// Whether no later line could change the answer.
    fn is_certain(&self) -> bool {
        self.has_mat_heading || self.plays > 0 && self.names.iter().all(Option::is_some)
    }

    fn is_enough(&self) -> bool {
        let has_header = self.has_header || self.names.iter().any(Option::is_some);
        let is_whole_game = self.has_ending || self.leaves_opening && self.plays >= FEWEST_PLAYS;
        let is_mostly_play = self.lines_of_prose <= LINES_AROUND + self.lines_of_play / 2
            && self.lines_of_prose < self.lines_of_play;
        let is_forfeit = self.has_header && self.has_ending;
        is_mostly_play && (is_forfeit || self.plays > 0 && (has_header || is_whole_game))
    }
}

/// Whether each move starts where a checker stands at the start of a game, or where the same play has put one.
fn could_open_a_game(play: &WrittenPlay) -> bool {
    let start: PointSet = Variant::Backgammon.starting_board().occupied(Player::White);
    play.legs.iter().all(|leg| start.contains(leg.from) || play.landings().contains(leg.from))
}
