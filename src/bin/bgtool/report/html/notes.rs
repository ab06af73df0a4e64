//! What a page says about its own making. Its reader does not see the command or the terminal's messages.

use std::collections::BTreeMap;

use bgtool::Analysis;

use super::LONGEST_TEXT;
use crate::report::analysis::words::{self, Assumption};
use crate::report::direction::{isolated, isolated_within};
use crate::report::model::analysis::Totals;
use crate::report::omissions::Omissions;
use crate::report::text::{counted, file_name, grouped};

/// The selectors that a page is made with.
#[derive(Default)]
pub struct Selection {
    /// Each flag with its value.
    pub flags: Vec<String>,
    /// They choose among the actions or decisions of a match, and not only among matches and players.
    pub is_search: bool,
}

impl Selection {
    /// The line that stands above every view.
    pub(super) fn words(&self, is_analyzed: bool) -> Option<String> {
        if self.flags.is_empty() {
            return None;
        }
        let flags: Vec<String> = self.flags.iter().map(|flag| isolated_flag(flag)).collect();
        let caution = if self.is_search && is_analyzed { " Other decisions may be worse." } else { "" };
        Some(format!("Selected with {}.{caution}", flags.join(" ")))
    }
}

fn isolated_flag(flag: &str) -> String {
    match flag.split_once(' ') {
        Some((name, value)) => format!("{name} {}", isolated(value)),
        None => flag.into(),
    }
}

/// What the analyses of many matches passed over or assumed.
#[derive(Default)]
pub struct Caveats {
    unrated: usize,
    not_stored: usize,
    /// How many records each assumption was made for.
    assumed: BTreeMap<Assumption, usize>,
}

impl Caveats {
    pub fn add(&mut self, analysis: &Analysis) {
        self.unrated += analysis.unrated;
        self.not_stored += analysis.not_stored;
        for assumption in Assumption::all_in(analysis.assumed) {
            *self.assumed.entry(assumption).or_default() += 1;
        }
    }

    pub fn notes(&self) -> Vec<String> {
        let assumed = self.assumed.iter();
        let mut notes: Vec<String> =
            assumed.map(|(assumption, &records)| assumption.sentence(&counted(records, "record"))).collect();
        if self.unrated > 0 {
            notes.push(format!("Not rated, as illegal or in doubt: {}.", counted(self.unrated, "action")));
        }
        if self.not_stored > 0 {
            notes.push(words::not_stored(self.not_stored));
        }
        notes
    }
}

pub fn of_totals(totals: &Totals) -> Vec<String> {
    let mut notes = vec![totals.origin()];
    if totals.duplicates > 0 {
        notes.push(format!("{} counted once.", counted(totals.duplicates, "duplicate")));
    }
    notes
}

/// `undated` matches were left out by a selector of dates.
pub fn of_omissions(omissions: &Omissions, undated: usize) -> Vec<String> {
    let mut notes = Vec::new();
    for omission in &omissions.named {
        let name = isolated_within(file_name(&omission.path), LONGEST_TEXT);
        notes.push(format!("Left out: {name}: {}.", isolated_within(&omission.reason, LONGEST_TEXT)));
    }
    if omissions.unnamed > 0 {
        let more = grouped(omissions.unnamed as u64);
        notes.push(format!("Left out: {more} more that could not be read or analyzed."));
    }
    if undated > 0 {
        notes.push(format!("Left out for having no date: {}.", counted(undated, "match")));
    }
    notes
}
