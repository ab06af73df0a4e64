//! Gathers any number of matches and positions for one page, in bounded memory and within a bounded size.

use std::io;

use bgtool::{CheckedMatch, Player};
use jiff::civil::Date;

use super::document::{document, packed_match};
use super::entry::PageEntry;
use super::excerpts::Excerpts;
use super::match_list::MatchList;
use super::model::{MatchReplay, Overview, PageData, StepAddress};
use super::notes::{self, Caveats, Selection};
use super::positions::LonePosition;
use super::{replay, season};
use crate::report::analysis::Analyzed;
use crate::report::model::analysis::Totals;
use crate::report::omissions::Omissions;
use crate::report::text::{counted, grouped};

const MOST_POSITIONS: usize = 1_000;

pub struct Collection {
    selection: Selection,
    /// How many matches were added, those in which a search found nothing included.
    matches: usize,
    /// The dates of the first match and of the last.
    period: Option<[Date; 2]>,
    list: MatchList,
    excerpts: Excerpts,
    caveats: Caveats,
    positions: Vec<LonePosition>,
    /// How many positions were added, those without room included.
    all_positions: usize,
    omissions: Vec<String>,
}

impl Collection {
    pub fn new(selection: Selection) -> Self {
        Self {
            selection,
            matches: 0,
            period: None,
            list: MatchList::default(),
            excerpts: Excerpts::new(),
            caveats: Caveats::default(),
            positions: Vec::new(),
            all_positions: 0,
            omissions: Vec::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.matches == 0 && self.positions.is_empty()
    }

    /// A duplicate is passed over. After a search, a match is only listed if a decision was found in it, and it opens
    /// on the worst of them.
    pub fn add_analyzed(&mut self, analyzed: Analyzed) {
        if analyzed.is_duplicate {
            return;
        }
        let id = self.count_match(analyzed.checked.date());
        self.excerpts.add(&analyzed, id);
        self.caveats.add(&analyzed.analysis);
        if !self.selection.is_search {
            self.list.add(PageEntry::of_analyzed(analyzed, None), id, 0.0);
            return;
        }
        let found = analyzed.chosen().filter(|decision| !decision.is_obvious_no_double());
        let Some(worst) = found.min_by(|a, b| b.loss.total_cmp(&a.loss)) else { return };
        let loss = worst.loss;
        let start = StepAddress::of_decision(worst);
        self.list.add(PageEntry::of_analyzed(analyzed, Some(start)), id, loss);
    }

    pub fn add_match(&mut self, entry: PageEntry) {
        let id = self.count_match(entry.checked.date());
        self.list.add(entry, id, 0.0);
    }

    /// Returns the match's place in the page.
    fn count_match(&mut self, date: Option<Date>) -> usize {
        if let Some(date) = date {
            let [first, last] = self.period.unwrap_or([date; 2]);
            self.period = Some([first.min(date), last.max(date)]);
        }
        self.matches += 1;
        self.matches
    }

    /// `checked` is the record of one ID in a list.
    pub fn add_position(&mut self, checked: &CheckedMatch, bottom: Player) {
        self.all_positions += 1;
        if self.positions.len() < MOST_POSITIONS {
            self.positions.extend(LonePosition::of_record(checked, bottom));
        }
    }

    /// The positions that have found room, for the engine to advise on.
    pub fn positions_mut(&mut self) -> &mut [LonePosition] {
        &mut self.positions
    }

    /// `undated` matches were left out by a selector of dates.
    pub fn note_omissions(&mut self, omissions: &Omissions, undated: usize) {
        self.omissions = notes::of_omissions(omissions, undated);
    }

    /// The page opens on the match or the position if there is only one, and else on an overview.
    pub fn into_page(self, totals: Option<&Totals>) -> io::Result<String> {
        let mut page = PageData {
            selection: self.selection.words(totals.is_some()),
            is_search: self.selection.is_search,
            notes: totals.map(notes::of_totals).unwrap_or_default(),
            ..PageData::default()
        };
        page.notes.extend(self.omissions.iter().cloned());
        if let Some(only) = self.only() {
            return document(&only.title, &page, &packed_match(&only)?);
        }

        // The ratings of a single match have these notes below them.
        page.notes.extend(self.caveats.notes());
        if self.positions.len() < self.all_positions {
            let [held, all] = [self.positions.len(), self.all_positions].map(|count| grouped(count as u64));
            page.notes.push(format!("This page holds the first {held} of {all} positions."));
        }
        if self.selection.is_search && self.list.count() > 0 && totals.is_some() {
            page.notes.push("The ratings and the equity lost count every decision, selected or not.".into());
        }
        let (overview, packed) = self.into_overview(totals)?;
        let title = overview.title.clone();
        page.overview = Some(overview);
        document(&title, &page, &packed)
    }

    fn only(&self) -> Option<MatchReplay> {
        match &self.positions[..] {
            [] if self.matches == 1 => self.list.only().map(|entry| replay::of_entry(entry, 1)),
            [position] if self.matches == 0 => Some(position.replay(1)),
            _ => None,
        }
    }

    /// The overview, and the elements that carry the replays which it leads to.
    fn into_overview(self, totals: Option<&Totals>) -> io::Result<(Overview, String)> {
        let mut overview = Overview {
            title: counted(self.all_positions, "position"),
            positions: self.positions.iter().map(|position| position.replay(0)).collect(),
            ..Overview::default()
        };
        if self.matches == 0 {
            return Ok((overview, String::new()));
        }
        overview.title = counted(self.matches, "match");
        overview.subtitle = match self.period {
            Some([first, last]) if first != last => format!("{first} to {last}"),
            Some([day, _]) => day.to_string(),
            None => String::new(),
        };
        self.excerpts.finish(&mut overview);
        if let Some(totals) = totals {
            season::add_totals(totals, &mut overview);
        }
        let title = if self.list.count() < self.matches {
            format!("Found in {} of {}", grouped(self.list.count() as u64), counted(self.matches, "match"))
        } else {
            "Matches".into()
        };
        let (list, packed) = self.list.finish(title)?;
        overview.tables.push(list);
        Ok((overview, packed))
    }
}
