//! The hub: a match with its turns and findings. Every route from an input to a judged match ends here.

mod fingerprint;
mod judge;
mod oddities;
mod sources;
mod turns;
mod workers;

use std::sync::Arc;

pub use judge::{Replayed, replay};
use self_cell::self_cell;
pub use sources::{Event, FileEnd, FileError, Job, Matches, Sources, open};
pub use turns::{CheckedGame, CheckedTurn};

use crate::findings::Rule;
use crate::format::{Format, Piece, lone_play};
use crate::input::{ReadError, Text};
use crate::record::{Record, Span};
use crate::replay::Detail;
use crate::rules::{Player, Roll, Situation};
use crate::timeline::Timeline;

type Records<'a> = Vec<Record<'a>>;

self_cell!(
    /// A piece together with the records that borrow its text.
    struct Parsed {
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
    parsed: Arc<Parsed>,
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
        let (mut more, mut next, mut number) = (Some(0), None, first);
        std::iter::from_fn(move || {
            let (parsed, index) = match next.take() {
                Some(next) => next,
                None => {
                    let from = more.take()?;
                    let parsed = Parsed::try_new(piece.clone(), |piece| {
                        let records;
                        (records, more) = piece.records_from(from)?;
                        Ok(records)
                    });
                    match parsed {
                        Ok(parsed) => (Arc::new(parsed), 0),
                        Err(error) => return Some(Err(error)),
                    }
                }
            };
            next = (index + 1 < parsed.borrow_dependent().len()).then(|| (Arc::clone(&parsed), index + 1));
            let ends_piece = next.is_none() && more.is_none();
            number += 1;
            Some(Ok(Self { path: path.clone(), number: number - 1, parsed, index, ends_piece }))
        })
    }

    fn record(&self) -> &Record<'_> {
        &self.parsed.borrow_dependent()[self.index]
    }

    fn actions(&self) -> usize {
        self.record().games.iter().map(|game| game.actions.len() + 1).sum()
    }

    pub fn check(self, detail: Detail) -> CheckedMatch {
        CheckedMatch { replayed: replay(self.record(), detail), source: self }
    }
}

/// A match or money session that has been read and replayed. It owns its text, so it can go to another thread.
#[derive(Debug)]
pub struct CheckedMatch {
    source: Unchecked,
    replayed: Replayed,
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
    pub(crate) fn of_play(situation: &Situation, roll: Roll, play: &str) -> Self {
        let parsed = Parsed::new(Arc::new(Piece::of_text(Format::Plain, play.into())), |piece| {
            vec![lone_play(situation, roll, piece.text().map_or("", |text| &text.content))]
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

    /// The player's name, or `White` or `Black` if the record gives none.
    pub fn name(&self, player: Player) -> &str {
        self.record().name(player)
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

    pub(crate) fn replayed(&self) -> &Replayed {
        &self.replayed
    }

    pub(crate) fn timeline(&self) -> &Timeline {
        &self.replayed.timeline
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
