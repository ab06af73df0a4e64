//! Gathers any number of matches for one page, in bounded memory and within a bounded size.

use std::collections::BTreeMap;
use std::io;

use jiff::civil::Date;

use super::document::{document, packed_match};
use super::model::{Match, Overview, Row, Table};
use super::replay;
use crate::report::text::{counted, grouped, short_names};
use crate::rules::Player;
use crate::{CheckedMatch, CheckedTurn};

/// The room in a page for matches that can be replayed. The rest of a page takes under 2 MB.
const ROOM: usize = 7_000_000;
/// About what one action takes of it.
const BYTES_PER_TURN: usize = 200;
const MOST_LISTED: usize = 5_000;

/// Undated matches count as the oldest, and within a day the later in the input is the newer.
type Age = (Option<Date>, usize);

/// A match, and how the page opens it.
pub struct Entry {
    checked: CheckedMatch,
    opening: Opening,
}

/// Where a match opens, and who sits at the bottom.
pub struct Opening {
    address: Option<String>,
    pub bottom: Player,
}

impl Default for Opening {
    fn default() -> Self {
        Self { address: None, bottom: Player::Black }
    }
}

impl Opening {
    /// On the first of the turns chosen, if there is one. Where all are one player's, that player sits at the bottom.
    pub fn on(chosen: &[CheckedTurn<'_>]) -> Option<Self> {
        let first = chosen.first()?;
        let is_one_player = chosen.iter().all(|turn| turn.player() == first.player());
        Some(Self {
            address: Some(format!("game={}&action={}", first.game().number(), first.index())),
            bottom: if is_one_player { first.player() } else { Player::Black },
        })
    }
}

impl Entry {
    pub fn new(checked: CheckedMatch, opening: Opening) -> Self {
        Self { checked, opening }
    }

    fn likely_size(&self) -> usize {
        (10 + self.checked.turns().count()) * BYTES_PER_TURN
    }

    fn page(&self, id: usize) -> Match {
        let mut page = replay::of_match(&self.checked, id, self.opening.bottom);
        replay::add_facts(&self.checked, &mut page);
        Match { start: self.opening.address.clone(), ..page }
    }

    fn cells(&self, date: Option<Date>) -> Vec<String> {
        let (timeline, bottom) = (self.checked.timeline(), self.opening.bottom);
        let (names, top) = (short_names(self.checked.record(), 24), bottom.opponent());
        vec![
            format!("{} v {}", names[bottom], names[top]),
            date.map(|date| date.to_string()).unwrap_or_default(),
            if timeline.terms.is_money() { "money".into() } else { timeline.terms.length.to_string() },
            format!("{}-{}", timeline.score[bottom], timeline.score[top]),
        ]
    }
}

/// The newest matches are kept whole, and more of them as a row of a list.
#[derive(Default)]
pub struct Collection {
    count: usize,
    listed: BTreeMap<Age, Vec<String>>,
    whole: BTreeMap<Age, Entry>,
    likely_size: usize,
    /// The newest of those that found no room. An older one is not kept in its place.
    dropped: Option<Age>,
}

impl Collection {
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn add(&mut self, entry: Entry) {
        self.count += 1;
        let age = (entry.checked.record().date(), self.count);
        self.listed.insert(age, entry.cells(age.0));
        if self.listed.len() > MOST_LISTED {
            self.listed.pop_first();
        }
        if Some(age) > self.dropped {
            self.likely_size += entry.likely_size();
            self.whole.insert(age, entry);
        }
        while self.likely_size > ROOM
            && self.whole.len() > 1
            && let Some((age, oldest)) = self.whole.pop_first()
        {
            self.likely_size -= oldest.likely_size();
            self.dropped = Some(age);
        }
    }

    /// The page opens on the match if there is only one, and else on the list.
    pub fn into_page(self) -> io::Result<String> {
        if let (1, Some(only)) = (self.count, self.whole.values().next()) {
            return super::single(&only.page(1));
        }
        let (mut packed, mut replayable) = (String::new(), 0);
        for ((_, id), entry) in self.whole.iter().rev() {
            let more = packed_match(&entry.page(*id))?;
            if packed.len() + more.len() > ROOM {
                break;
            }
            packed += &more;
            replayable += 1;
        }
        let overview = Overview {
            title: counted(self.count, "match"),
            subtitle: self.period(),
            tables: vec![self.list(replayable)],
            ..Overview::default()
        };
        document(&overview.title, Some(&overview), &packed)
    }

    fn period(&self) -> String {
        let mut dates = self.listed.keys().filter_map(|(date, _)| *date);
        match (dates.next(), dates.next_back()) {
            (Some(first), Some(last)) if first != last => format!("{first} to {last}"),
            (first, _) => first.map(|date| date.to_string()).unwrap_or_default(),
        }
    }

    fn list(&self, replayable: usize) -> Table {
        let row = |(place, ((_, id), cells)): (usize, (&Age, &Vec<String>))| Row {
            cells: cells.clone(),
            link: (place < replayable).then(|| format!("#match={id}")),
            bar: None,
        };
        let mut note = String::new();
        if replayable < self.count {
            note = format!(
                "To keep this page small, only the newest {} of the {} can be replayed here; for any other, make a \
                 page of its own file.",
                grouped(replayable as u64),
                counted(self.count, "match")
            );
        }
        if self.listed.len() < self.count {
            note += &format!(" The list holds the newest {}.", grouped(self.listed.len() as u64));
        }
        Table {
            title: "Matches, newest first".into(),
            head: ["Players", "Date", "Length", "Score"].map(Into::into).into(),
            words: 2,
            rows: self.listed.iter().rev().enumerate().map(row).collect(),
            note,
        }
    }
}
