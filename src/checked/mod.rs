//! The hub: a match with its turns and findings. Every route from an input to a judged match ends here.

mod fingerprint;
mod heading;
mod lone_position;
mod oddities;
mod partial_play;
mod play;
mod replayed;
mod selectors;
mod sources;
mod turns;
mod workers;

use std::sync::{Arc, OnceLock};

pub use partial_play::PartialPlay;
pub use play::{Play, PlayError};
pub use replayed::{Replayed, replay};
pub use selectors::{Alias, LeftOut, MatchSelector, TurnSelector};
use self_cell::self_cell;
pub use sources::{Event, FileEnd, FileError, Job, Matches, Sources, open};
pub use turns::{CheckedGame, CheckedTurn, GameComment};

use crate::findings::Rule;
use crate::format::{Format, Piece, lone_play};
use crate::input::{ReadError, Text};
use crate::record::{Record, Span};
use crate::replay::Detail;
use crate::rules::{Position, Roll};
use crate::timeline::Timeline;

type Records<'a> = Vec<Record<'a>>;

self_cell!(
    /// A piece together with the records that borrow its text.
    struct ParsedPiece {
        owner: Arc<Piece>,
        #[covariant]
        dependent: Records,
    }
    impl {Debug}
);

/// A match that has been read, but not yet judged.
#[derive(Clone, Debug)]
pub struct Unchecked {
    path: Arc<str>,
    number: usize,
    parsed: Arc<ParsedPiece>,
    index: usize,
    ends_piece: bool,
}

impl Unchecked {
    /// The matches of `piece`. The first of them is match `first` of its file. An error is the last item.
    pub fn all_in(
        piece: Arc<Piece>,
        path: Arc<str>,
        first: usize,
    ) -> impl Iterator<Item = Result<Self, ReadError>> {
        // A long piece is parsed in parts, each of which holds at least one match.
        let mut unparsed_from = Some(0);
        let mut rest_of_part: Option<(Arc<ParsedPiece>, usize)> = None;
        let mut numbers = first..;
        std::iter::from_fn(move || {
            let (parsed, index) = match rest_of_part.take() {
                Some(rest) => rest,
                None => {
                    let from = unparsed_from.take()?;
                    let parsed = ParsedPiece::try_new(piece.clone(), |piece| {
                        let (records, rest) = piece.records_from(from)?;
                        unparsed_from = rest;
                        Ok(records)
                    });
                    match parsed {
                        Ok(parsed) => (Arc::new(parsed), 0),
                        Err(error) => return Some(Err(error)),
                    }
                }
            };
            if index + 1 < parsed.borrow_dependent().len() {
                rest_of_part = Some((Arc::clone(&parsed), index + 1));
            }
            let ends_piece = rest_of_part.is_none() && unparsed_from.is_none();
            Some(Ok(Self { path: path.clone(), number: numbers.next()?, parsed, index, ends_piece }))
        })
    }

    fn record(&self) -> &Record<'_> {
        &self.parsed.borrow_dependent()[self.index]
    }

    fn actions(&self) -> usize {
        self.record().games.iter().map(|game| game.actions.len() + 1).sum()
    }

    pub fn check(self, detail: Detail) -> CheckedMatch {
        CheckedMatch {
            replayed: replay(self.record(), detail),
            detail,
            with_turns: OnceLock::new(),
            source: self,
        }
    }
}

/// A match or money session that has been read and replayed. It owns its text, so it can go to another thread.
#[derive(Debug)]
pub struct CheckedMatch {
    source: Unchecked,
    replayed: Replayed,
    detail: Detail,
    /// If `replayed` has kept no turns, this is filled when they are first needed.
    with_turns: OnceLock<Timeline>,
}

impl CheckedMatch {
    /// The matches in text that comes from no file.
    pub(crate) fn all_in_text(
        name: &str,
        format: Format,
        text: String,
        detail: Detail,
    ) -> impl Iterator<Item = Result<Self, ReadError>> {
        let matches = Unchecked::all_in(Piece::of_text(format, text).into(), name.into(), 1);
        matches.map(move |unchecked| Ok(unchecked?.check(detail)))
    }

    /// One play as a match of its own, so that it is judged exactly as a play in a record is.
    pub(crate) fn of_play(position: &Position, roll: Roll, play: &str) -> Self {
        let parsed = ParsedPiece::new(Arc::new(Piece::of_text(Format::Plain, play.into())), |piece| {
            vec![lone_play(position, roll, piece.text().map_or("", |text| &text.content))]
        });
        let source =
            Unchecked { path: "PLAY".into(), number: 1, parsed: parsed.into(), index: 0, ends_piece: true };
        let mut checked = source.check(Detail::Turns);
        checked.replayed.findings.retain(|finding| finding.action.is_some());
        checked.replayed.findings.iter_mut().for_each(|finding| finding.game = None);
        checked
    }

    /// The name of its file. An archive counts as a folder.
    pub fn path(&self) -> &str {
        &self.source.path
    }

    /// Its place in the file, from 1.
    pub fn number(&self) -> usize {
        self.source.number
    }

    /// The format that it was read from.
    pub fn format(&self) -> Format {
        self.piece().format()
    }

    /// The rule of each finding, in the order of the record.
    pub fn broken_rules(&self) -> impl Iterator<Item = Rule> {
        self.replayed.findings.iter().map(|finding| finding.rule())
    }

    /// How many of the findings are errors.
    pub fn errors(&self) -> usize {
        self.replayed.errors().count()
    }

    /// Whether the match has no errors. It may have warnings.
    pub fn is_valid(&self) -> bool {
        self.errors() == 0
    }

    pub(crate) fn record(&self) -> &Record<'_> {
        self.source.record()
    }

    /// The match without its replay, which takes far less memory.
    pub(crate) fn into_unchecked(self) -> Unchecked {
        self.source
    }

    pub(crate) fn replayed(&self) -> &Replayed {
        &self.replayed
    }

    /// The timeline with its turns. Whatever needs none reads that of [`Self::replayed`], which is never slow.
    pub(crate) fn timeline(&self) -> &Timeline {
        match self.detail {
            Detail::Turns => &self.replayed.timeline,
            Detail::Games => self.with_turns.get_or_init(|| replay(self.record(), Detail::Turns).timeline),
        }
    }

    pub(crate) fn piece(&self) -> &Arc<Piece> {
        self.source.parsed.borrow_owner()
    }

    /// Whether no later match shares its text, so that a [`Patch`](crate::Patch) for that text is complete.
    pub fn ends_text(&self) -> bool {
        self.source.ends_piece
    }

    /// `None` for binary input.
    pub(crate) fn text(&self) -> Option<&Text> {
        self.piece().text()
    }

    /// `None` for binary input.
    pub(crate) fn line(&self, span: Span) -> Option<usize> {
        self.text().map(|text| text.line_number(span.start()))
    }
}
