//! The matches that a page lists, and those of them that it has room to replay.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;

use jiff::civil::Date;

use super::document::packed_match;
use super::entry::PageEntry;
use super::model::{PageRow, PageTable, RowLink};
use super::narrator::shown_names;
use super::{LONGEST_TEXT, findings, rated, replay};
use crate::report::direction::isolated_within;
use crate::report::text::{counted, file_name, grouped};

/// The room in a page for matches that can be replayed. The rest of a page takes under 3 MB.
const ROOM: usize = 7_000_000;
const MOST_LISTED: usize = 5_000;

/// The last two columns are those of an analysis.
const HEAD: [&str; 7] = ["Players", "Date", "File", "Length", "Score", "PR", "Opponent's"];

/// The greater of two claims keeps its place in a full page.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    /// The greatest loss that a search found in the match. A loss is never negative, so its bits sort as it does.
    found_loss: u64,
    /// An undated match counts as the oldest.
    date: Option<Date>,
    /// Within a day, the later in the input is the newer.
    id: usize,
}

#[derive(Default)]
pub struct MatchList {
    count: usize,
    listed: BTreeMap<Claim, PageRow>,
    whole: BTreeMap<Claim, PageEntry>,
    likely_size: usize,
    /// The greatest claim that found no room. A smaller one is not kept in its place.
    dropped: Option<Claim>,
    /// Some match has its claim from a loss, and not from its date alone.
    is_by_loss: bool,
}

impl MatchList {
    pub fn count(&self) -> usize {
        self.count
    }

    /// The match, if the list has just one.
    pub fn only(&self) -> Option<&PageEntry> {
        if self.count == 1 { self.whole.values().next() } else { None }
    }

    /// `found_loss` is the greatest loss that a search found in it, or 0 without a search.
    pub fn add(&mut self, entry: PageEntry, id: usize, found_loss: f64) {
        self.count += 1;
        self.is_by_loss |= found_loss > 0.0;
        let claim = Claim { found_loss: found_loss.to_bits(), date: entry.checked.date(), id };
        self.listed.insert(claim, row(&entry));
        if self.listed.len() > MOST_LISTED {
            self.listed.pop_first();
        }
        if Some(claim) > self.dropped {
            self.likely_size += entry.likely_size();
            self.whole.insert(claim, entry);
        }
        while self.likely_size > ROOM
            && self.whole.len() > 1
            && let Some((claim, least)) = self.whole.pop_first()
        {
            self.likely_size -= least.likely_size();
            self.dropped = Some(claim);
        }
    }

    /// The list, newest first, and the elements that carry the replays which it leads to.
    pub fn finish(mut self, title: String) -> io::Result<(PageTable, String)> {
        let mut packed = String::new();
        let mut replays = 0;
        for (claim, entry) in self.whole.iter().rev() {
            let more = packed_match(&replay::of_entry(entry, claim.id))?;
            let Some(row) = self.listed.get_mut(claim) else { break };
            if packed.len() + more.len() > ROOM {
                break;
            }
            packed += &more;
            replays += 1;
            row.link = Some(RowLink::Match(claim.id));
        }
        let note = self.note(replays);
        let mut rows: Vec<(Claim, PageRow)> = self.listed.into_iter().collect();
        rows.sort_by_key(|(claim, _)| Reverse((claim.date, claim.id)));
        let columns = rows.first().map_or(0, |(_, row)| row.cells.len());
        let table = PageTable {
            title,
            head: HEAD.into_iter().take(columns).map(Into::into).collect(),
            word_columns: 3,
            rows: rows.into_iter().map(|(_, row)| row).collect(),
            note,
            is_list: true,
        };
        Ok((table, packed))
    }

    fn note(&self, replays: usize) -> String {
        let kept = |count: usize| match grouped(count as u64) {
            count if self.is_by_loss => format!("the {count} with the worst decisions found"),
            count => format!("the newest {count}"),
        };
        let mut note = String::new();
        if replays < self.count {
            note = format!(
                "To keep this page small, only {} of the {} can be replayed here; for any other, make a page of its \
                 own file.",
                kept(replays),
                counted(self.count, "match")
            );
        }
        if self.listed.len() < self.count {
            note += &format!(" The list holds {}.", kept(self.listed.len()));
        }
        note
    }
}

/// The player at the bottom comes first.
fn row(entry: &PageEntry) -> PageRow {
    let checked = &entry.checked;
    let names = shown_names(entry.names());
    let own = entry.bottom;
    let opposing = own.opponent();
    let mut cells = vec![
        format!("{} v {}", names[own], names[opposing]),
        checked.date().map(|date| date.to_string()).unwrap_or_default(),
        isolated_within(file_name(checked.path()), LONGEST_TEXT),
        if checked.terms().is_money() { "money".into() } else { checked.terms().length.to_string() },
        format!("{}-{}", checked.score(own), checked.score(opposing)),
    ];
    if let Some(analysis) = &entry.analysis {
        cells.extend([own, opposing].map(|side| rated::pr(analysis.players[side.index()].overall)));
    }
    PageRow { faults: findings::faults_in_words(checked), ..PageRow::of(cells) }
}
