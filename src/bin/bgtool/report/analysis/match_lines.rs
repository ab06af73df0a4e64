//! The matches of a report for a terminal, one on each line.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::Analyzed;
use super::ratings::pr;
use crate::report::text::{Palette, counted, padded, title};

/// A report lists this many matches, unless it is asked for all.
const NEWEST: usize = 10;

pub struct MatchLines {
    most: usize,
    /// They go by date, and then by their place in the input.
    lines: BTreeMap<(Option<Date>, usize), String>,
    added: usize,
}

impl MatchLines {
    pub fn new(lists_all: bool) -> Self {
        Self { most: if lists_all { usize::MAX } else { NEWEST }, lines: BTreeMap::new(), added: 0 }
    }

    pub fn add(&mut self, analyzed: &Analyzed, palette: Palette) {
        self.added += 1;
        self.lines.insert((analyzed.checked.date(), self.added), line(analyzed, palette));
        if self.lines.len() > self.most {
            self.lines.pop_first();
        }
    }

    pub fn terminal(&self, palette: Palette) -> String {
        let title = if self.lines.len() < self.added {
            format!("The newest {} of {} (--all-matches lists all)", self.most, counted(self.added, "match"))
        } else {
            "The matches".into()
        };
        let heading = format!("{:10}  {:12}    PR  {:12}    PR  Score  File", "Date", "Player", "Opponent");
        let lines: String = self.lines.values().map(String::as_str).collect();
        format!("\n{}\n{}\n{lines}", palette.bold(title), palette.dim(heading))
    }
}

/// The player asked for comes first.
fn line(analyzed: &Analyzed, palette: Palette) -> String {
    let Analyzed { checked, analysis, player, .. } = analyzed;
    let player = player.unwrap_or_default();
    let [own, opposing] = [player, player.opponent()].map(|side| {
        format!("{} {:>5}", padded(analyzed.name(side), 12), pr(analysis.players[side.index()].overall.pr))
    });
    format!(
        "{:10}  {own}  {opposing}  {:>2}-{:<2}  {}\n",
        checked.date().map(|date| date.to_string()).unwrap_or_default(),
        checked.score(player),
        checked.score(player.opponent()),
        palette.dim(title(checked)),
    )
}
