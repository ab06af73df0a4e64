//! Gathers any number of matches for one page, in bounded memory and within a bounded size.

use std::collections::BTreeMap;
use std::io;

use jiff::civil::Date;

use super::document::{document, packed_match};
use super::entry::{Address, Entry, HEAD};
use super::model::{Overview, Row, Table};
use super::season;
use super::worst::Worst;
use crate::Player;
use crate::report::analysis::Analyzed;
use crate::report::model::analysis::Totals;
use crate::report::text::{counted, grouped};

/// The room in a page for matches that can be replayed. The rest of a page takes under 2 MB.
const ROOM: usize = 7_000_000;
const MOST_LISTED: usize = 5_000;

/// Undated matches count as the oldest, and within a day the later in the input is the newer.
type Age = (Option<Date>, usize);

/// The newest matches are kept whole, and more of them as a row of a list.
#[derive(Default)]
pub struct Collection {
    count: usize,
    listed: BTreeMap<Age, Vec<String>>,
    whole: BTreeMap<Age, Entry>,
    likely_size: usize,
    /// The newest of those that found no room. An older one is not kept in its place.
    dropped: Option<Age>,
    worst: Worst,
}

impl Collection {
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// A match that was found before is passed over. After a search, it opens on the worst decision found.
    pub fn add_analyzed(&mut self, analyzed: Analyzed, is_search: bool) {
        if analyzed.is_duplicate {
            return;
        }
        analyzed.chosen().for_each(|decision| self.worst.offer(&analyzed.checked, self.count + 1, decision));
        let worst = analyzed.chosen().filter(|_| is_search).min_by(|a, b| b.loss.total_cmp(&a.loss));
        let (start, bottom) = (worst.map(Address::of_decision), analyzed.player.unwrap_or(Player::Black));
        let Analyzed { checked, analysis, is_chosen, .. } = analyzed;
        self.add(Entry { checked, analysis: Some(analysis), is_chosen, bottom, start });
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

    /// The page opens on the match if there is only one, and else on an overview.
    pub fn into_page(self, totals: Option<&Totals>) -> io::Result<String> {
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
        let mut overview = Overview {
            title: counted(self.count, "match"),
            subtitle: self.period(),
            tables: vec![self.list(replayable)],
            ..Overview::default()
        };
        let mistakes = self.worst.mistakes;
        overview.worst = self.worst.finish();
        if overview.worst.len() < mistakes {
            let [held, all] = [overview.worst.len(), mistakes].map(|count| grouped(count as u64));
            overview.worst_note = format!("This page holds the worst {held} of {all} errors and blunders.");
        }
        totals.into_iter().for_each(|totals| season::add_totals(totals, &mut overview));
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
            head: HEAD
                .into_iter()
                .take(self.listed.values().next().map_or(0, Vec::len))
                .map(Into::into)
                .collect(),
            words: 3,
            rows: self.listed.iter().rev().enumerate().map(row).collect(),
            note,
        }
    }
}
