//! The report of `analyze` for a terminal. It has three forms: one match, many matches, and a search.

use std::collections::BTreeMap;

use super::decisions::{self, Worst};
use super::{Analyzed, ratings, season};
use crate::report::model::analysis::Totals;
use crate::report::table::table;
use crate::report::text::{Palette, counted, grouped, paragraph, shortened};
use crate::rules::Board;
use crate::{Decision, Grade, Performance};

pub struct TextReport {
    /// The selectors ask for certain decisions, so each is listed, right or wrong.
    is_search: bool,
    palette: Palette,
    /// The first match waits here until it is known whether more follow.
    first: Option<Analyzed>,
    matches: usize,
    worst: Worst,
    found: Found,
    unrated: usize,
    /// How many records left their rules open, by what was assumed.
    assumed: BTreeMap<String, usize>,
}

impl TextReport {
    /// `top` decisions are shown on a board.
    pub fn new(top: usize, is_search: bool, palette: Palette) -> Self {
        let (worst, found, assumed) = (Worst::new(top), Found::default(), BTreeMap::new());
        Self { is_search, palette, first: None, matches: 0, worst, found, unrated: 0, assumed }
    }

    /// The lines that can be printed now, if any.
    pub(super) fn add(&mut self, analyzed: Analyzed) -> Option<String> {
        if analyzed.is_duplicate {
            return None;
        }
        self.matches += 1;
        self.unrated += analyzed.analysis.unrated;
        analyzed
            .analysis
            .assumed
            .words()
            .into_iter()
            .for_each(|rules| *self.assumed.entry(rules).or_default() += 1);
        let mut lines = String::new();
        for decision in analyzed.chosen() {
            // Nearly every roll has such a chance to double before it, and they would bury the rest.
            if self.is_search && decision.is_no_double() && !decision.counted {
                self.found.obvious += 1;
                continue;
            }
            if self.is_search {
                lines.extend((self.found.decisions == 0).then(|| decisions::heading(self.palette)));
                lines += &decisions::line(&analyzed, decision, true, self.palette);
                self.found.add(decision);
            }
            if self.is_search || decision.grade != Grade::Ok {
                self.worst.offer(&analyzed, decision);
            }
        }
        if !self.is_search {
            if self.matches == 1 {
                self.first = Some(analyzed);
                return None;
            }
            lines.extend(
                self.first
                    .take()
                    .map(|first| ratings::heading(self.palette) + &ratings::line(&first, self.palette)),
            );
            lines += &ratings::line(&analyzed, self.palette);
        }
        (!lines.is_empty()).then_some(lines)
    }

    pub(super) fn end(self, totals: &Totals) -> String {
        let (notes, palette) = (self.notes(totals.duplicates), self.palette);
        let worst = if self.worst.kept.is_empty() {
            String::new()
        } else {
            format!(
                "\n{}\n{}",
                palette.bold("The worst decisions (--top shows more; > marks the choice made)"),
                self.worst.boards(palette)
            )
        };
        let heading = |title: String| format!("\n{}\n", palette.bold(title));
        let matches = counted(self.matches, "match");
        match (&self.first, &totals.season) {
            _ if self.matches == 0 || self.is_search && self.found.decisions == 0 => notes,
            _ if self.is_search => format!("{worst}\n{}{notes}", self.found.summary(&matches)),
            (Some(only), _) => ratings::of_match(only, palette) + &notes + &worst + &self.other_errors(only),
            (None, Some(own)) => {
                let title = heading(format!("{} over {matches}", shortened(&own.player.name, 24)));
                worst
                    + &title
                    + &ratings::side_by_side([&own.player, &own.opponents], None)
                    + &notes
                    + &season::render(own, palette)
            }
            (None, None) => {
                worst + &heading(format!("Over {matches}")) + &ratings::of_players(&totals.players) + &notes
            }
        }
    }

    fn notes(&self, duplicates: usize) -> String {
        let assumed = self.assumed.iter().map(|(rules, &records)| match self.matches {
            1 => format!("The record leaves the rules of money play open. Assumed: {rules}."),
            _ => format!(
                "Assumed for {} with no word on the rules: {rules}.",
                counted(records, "money record")
            ),
        });
        let unrated = format!(
            "Left unrated: {}, illegal or in doubt; see `bgtool check`.",
            counted(self.unrated, "action")
        );
        let obvious = format!("Not listed: {}.", counted(self.found.obvious, "obvious no double"));
        assumed
            .chain((self.found.obvious > 0).then_some(obvious))
            .chain((self.unrated > 0).then_some(unrated))
            .chain((duplicates > 0).then(|| format!("{} counted once.", counted(duplicates, "duplicate"))))
            .map(|note| paragraph(&note))
            .collect()
    }

    /// Those of a single match that got no board.
    fn other_errors(&self, analyzed: &Analyzed) -> String {
        let mut errors: Vec<&Decision> =
            analyzed.chosen().filter(|decision| decision.grade != Grade::Ok).collect();
        errors.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        let shown = self.worst.kept.len();
        let lines: String = errors
            .iter()
            .skip(shown)
            .map(|error| decisions::line(analyzed, error, false, self.palette))
            .collect();
        if lines.is_empty() {
            return lines;
        }
        let title = self.palette.bold(if shown == 0 { "The errors" } else { "The other errors" });
        format!("\n{title}\n{}{lines}", decisions::heading(self.palette))
    }
}

/// What a search has found.
#[derive(Default)]
struct Found {
    decisions: usize,
    loss: f64,
    errors: usize,
    blunders: usize,
    /// The chances to double that are too clear to count, and are not listed.
    obvious: usize,
    /// The first decision's board, from the side of its player.
    board: Option<Board>,
    /// How each choice has done, as long as every decision is on that board.
    habits: Option<BTreeMap<String, Performance>>,
}

impl Found {
    fn add(&mut self, decision: &Decision) {
        self.decisions += 1;
        self.loss += decision.loss;
        self.errors += usize::from(decision.grade == Grade::Error);
        self.blunders += usize::from(decision.grade == Grade::Blunder);
        let board = decision.position.now.board.seen_by(decision.player);
        match self.board.replace(board) {
            None => self.habits = Some(BTreeMap::new()),
            Some(earlier) if earlier != board => self.habits = None,
            Some(_) => {}
        }
        if let Some(habits) = &mut self.habits {
            habits.entry(decisions::made(decision)).or_default().add(decision.loss, 1);
        }
    }

    fn summary(&self, matches: &str) -> String {
        let mut habits: Vec<_> = self.habits.iter().flatten().filter(|_| self.decisions > 1).collect();
        habits.sort_by_key(|(_, habit)| std::cmp::Reverse(habit.decisions));
        let row = |(made, habit): &(&String, &Performance)| {
            [
                made.to_string(),
                grouped(habit.decisions as u64),
                format!("{:.3}", habit.loss / habit.decisions as f64),
            ]
        };
        let habits = if habits.is_empty() {
            String::new()
        } else {
            table(&["Made", ">Times", ">Mean loss"], habits.iter().map(row))
        };
        habits
            + &paragraph(&format!(
                "Searched {matches} and found {}: {}, {}, {:.3} lost.",
                counted(self.decisions, "decision"),
                counted(self.errors, "error"),
                counted(self.blunders, "blunder"),
                self.loss,
            ))
    }
}
