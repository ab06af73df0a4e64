//! What a file says about a match, with the place where it says it. Nothing here is judged.

mod action;
mod date;
mod game;
mod name;
mod notes;
mod oddity;
mod tags;

use std::borrow::Cow;
use std::ops::Range;

pub use action::{Action, ActionKind, Seat, Setup, Stated};
pub use date::read_date;
pub use game::{Comment, Game, StatedScore, allowed_rules};
pub use name::{composed, is_same_name, name_key};
pub use notes::{EndingNote, Notes, StoredAnalysis};
pub use oddity::{Oddity, OddityKind};
pub use tags::{Tag, is_misspelt_rule, is_rule, key, rule_tags};

use crate::rules::{ByPlayer, Player};

/// A stretch of [`Record::source`], in bytes. It is empty for binary input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub const NONE: Self = Self { start: 0, end: 0 };

    /// The limit on the size of a match keeps offsets within 32 bits.
    pub fn new(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }

    /// The place of `part`, which is a slice of `source`.
    pub fn of(part: &str, source: &str) -> Self {
        let start = part.as_ptr().addr() - source.as_ptr().addr();
        Self::new(start..start + part.len())
    }

    pub fn start(self) -> usize {
        self.start as usize
    }

    pub fn end(self) -> usize {
        self.end as usize
    }

    pub fn range(self) -> Range<usize> {
        self.start()..self.end()
    }
}

/// One match or money session.
#[derive(Clone, Debug)]
pub struct Record<'a> {
    /// The text that the spans point into.
    pub source: &'a str,
    pub players: ByPlayer<Cow<'a, str>>,
    /// The length of the match, or 0 for money play.
    pub length: u32,
    /// The optional rules are tags too; see [`Record::terms`].
    pub tags: Vec<Tag<'a>>,
    /// The format leaves it open which optional rules of money play were used.
    pub leaves_rules_open: bool,
    /// The comments on the match as a whole.
    pub comments: Vec<Cow<'a, str>>,
    pub games: Vec<Game<'a>>,
    pub oddities: Vec<Oddity>,
    /// Sentences on how the record differs from its file, such as variations left out.
    pub departures: Vec<&'static str>,
}

impl<'a> Record<'a> {
    pub fn new(source: &'a str) -> Self {
        Self {
            source,
            players: ByPlayer::from_fn(|player| player.colour().into()),
            length: 0,
            tags: Vec::new(),
            leaves_rules_open: false,
            comments: Vec::new(),
            games: Vec::new(),
            oddities: Vec::new(),
            departures: Vec::new(),
        }
    }

    pub fn text(&self, span: Span) -> &'a str {
        self.source.get(span.range()).unwrap_or_default()
    }

    /// The player's name, or the colour if the name is empty.
    pub fn name(&self, player: Player) -> &str {
        if self.players[player].is_empty() { player.colour() } else { &self.players[player] }
    }

    pub fn names(&self) -> ByPlayer<&str> {
        ByPlayer::from_fn(|player| self.name(player))
    }

    pub fn note_oddity(&mut self, kind: OddityKind, span: Span) {
        self.oddities.push(Oddity { kind, span });
    }

    pub fn note_departure(&mut self, sentence: &'static str) {
        if !self.departures.contains(&sentence) {
            self.departures.push(sentence);
        }
    }
}
