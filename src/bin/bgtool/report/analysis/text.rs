//! The report of `analyze` for a terminal. It has three forms: one match, many matches, and a search.

use std::collections::BTreeMap;

use super::decisions::{self, Exhibit};
use super::match_lines::MatchLines;
use super::resignations::ResignationList;
use super::words::{self, Assumption, PLIES};
use super::{Analyzed, ratings, season};
use crate::report::model::analysis::Totals;
use crate::report::table::table;
use crate::report::text::{Palette, counted, grouped, paragraph, shortened};
use crate::report::worst::Worst;
use bgtool::{Decision, Grade, Performance};

#[derive(Clone, Copy)]
pub struct TextOptions {
    /// How many decisions are shown on a board.
    pub top: usize,
    /// The selectors ask for certain decisions, so each is listed, right or wrong.
    pub is_search: bool,
    pub lists_all_matches: bool,
    pub palette: Palette,
}

pub struct TextReport {
    options: TextOptions,
    /// The match, as long as there is only one.
    only: Option<Analyzed>,
    matches: usize,
    lines: MatchLines,
    worst: Worst<Exhibit>,
    resignations: ResignationList,
    found: SearchTally,
    unrated: usize,
    not_stored: usize,
    /// How many records left their rules open, by what was assumed.
    assumed: BTreeMap<Assumption, usize>,
    /// How many records hold an analysis that this report passes over, by its program.
    passed_over: BTreeMap<&'static str, usize>,
}

impl TextReport {
    pub fn new(options: TextOptions) -> Self {
        Self {
            options,
            only: None,
            matches: 0,
            lines: MatchLines::new(options.lists_all_matches),
            worst: Worst::new(options.top),
            resignations: ResignationList::new(),
            found: SearchTally::default(),
            unrated: 0,
            not_stored: 0,
            assumed: BTreeMap::new(),
            passed_over: BTreeMap::new(),
        }
    }

    /// The lines that can be printed now, if any. Only a search prints before its end.
    pub(super) fn add(&mut self, analyzed: Analyzed) -> Option<String> {
        if analyzed.is_duplicate {
            return None;
        }
        self.count(&analyzed);
        if self.options.is_search {
            return self.add_found(&analyzed);
        }
        for error in analyzed.chosen().filter(|decision| decision.grade != Grade::Ok) {
            self.worst.offer(error.loss, || Some(Exhibit::of(&analyzed, error)));
        }
        self.lines.add(&analyzed, self.options.palette);
        self.only = if self.matches == 1 { Some(analyzed) } else { None };
        None
    }

    fn count(&mut self, analyzed: &Analyzed) {
        let Analyzed { checked, analysis, .. } = analyzed;
        self.matches += 1;
        self.resignations.add(analyzed, self.options.is_search);
        self.unrated += analysis.unrated;
        self.not_stored += analysis.not_stored;
        for assumption in Assumption::all_in(analysis.assumed) {
            *self.assumed.entry(assumption).or_default() += 1;
        }
        if analysis.program.is_none()
            && let Some(program) = checked.analyzed_by()
        {
            *self.passed_over.entry(words::program(program)).or_default() += 1;
        }
    }

    fn add_found(&mut self, analyzed: &Analyzed) -> Option<String> {
        let palette = self.options.palette;
        let mut lines = String::new();
        for decision in analyzed.chosen() {
            if decision.is_obvious_no_double() {
                self.found.obvious += 1;
                continue;
            }
            if self.found.decisions == 0 {
                lines += &decisions::heading(palette);
            }
            lines += &decisions::line(analyzed, decision, true, palette);
            self.found.add(decision);
            self.worst.offer(decision.loss, || Some(Exhibit::of(analyzed, decision)));
        }
        if lines.is_empty() { None } else { Some(lines) }
    }

    pub(super) fn end(self, totals: &Totals) -> String {
        let TextOptions { is_search, palette, .. } = self.options;
        let notes = self.notes(totals) + &self.resignations.terminal();
        if self.matches == 0 || is_search && self.found.decisions == 0 {
            return notes;
        }
        let exhibits = self.worst.finish();
        let worst = boards(&exhibits, palette);
        let matches = counted(self.matches, "match");
        if is_search {
            return format!("{worst}\n{}{notes}", self.found.summary(&matches));
        }
        if let Some(only) = &self.only {
            let others = other_errors(only, exhibits.len(), palette);
            return ratings::of_match(only, palette) + &notes + &worst + &others;
        }
        let overview = match &totals.season {
            Some(own) => {
                let title = palette.bold(format!("{} over {matches}", shortened(&own.player.name, 24)));
                let ratings = ratings::side_by_side([&own.player, &own.opponents], None);
                format!("{title}\n{ratings}{notes}{}", season::render(own, palette))
            }
            None => {
                let title = palette.bold(format!("Over {matches}"));
                format!("{title}\n{}{notes}", ratings::of_players(&totals.players))
            }
        };
        overview + &self.lines.terminal(palette) + &worst
    }

    fn notes(&self, totals: &Totals) -> String {
        let records =
            |count: usize| if self.matches == 1 { "the record".into() } else { counted(count, "record") };
        let mut notes = Vec::new();
        if totals.level.is_none() && self.matches > 0 {
            notes.push(totals.origin());
        }
        for (program, &count) in &self.passed_over {
            notes.push(format!(
                "There is an analysis by {program} in {}; --stored reports it.",
                records(count)
            ));
        }
        for (assumption, &count) in &self.assumed {
            notes.push(assumption.sentence(&records(count)));
        }
        if self.found.obvious > 0 {
            notes.push(format!("Not listed: {}.", counted(self.found.obvious, "obvious no double")));
        }
        if self.unrated > 0 {
            let actions = counted(self.unrated, "action");
            notes.push(format!("Left unrated: {actions}, illegal or in doubt; see `bgtool check`."));
        }
        if self.not_stored > 0 {
            notes.push(words::not_stored(self.not_stored));
        }
        if totals.duplicates > 0 {
            notes.push(format!("{} counted once.", counted(totals.duplicates, "duplicate")));
        }
        notes.iter().map(|note| paragraph(note)).collect()
    }
}

fn boards(exhibits: &[Exhibit], palette: Palette) -> String {
    if exhibits.is_empty() {
        return String::new();
    }
    let title = palette.bold("The worst decisions (--top shows more; > marks the choice made)");
    let boards: String =
        exhibits.iter().zip(1..).map(|(exhibit, rank)| exhibit.board(rank, palette)).collect();
    format!("\n{title}\n{PLIES}\n{boards}")
}

/// The errors of a single match, but for the worst ones, which are `shown` on a board.
fn other_errors(analyzed: &Analyzed, shown: usize, palette: Palette) -> String {
    let mut errors: Vec<&Decision> =
        analyzed.chosen().filter(|decision| decision.grade != Grade::Ok).collect();
    errors.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    let lines: String =
        errors.iter().skip(shown).map(|error| decisions::line(analyzed, error, false, palette)).collect();
    if lines.is_empty() {
        return lines;
    }
    let title = palette.bold(if shown == 0 { "The errors" } else { "The other errors" });
    format!("\n{title}\n{}{lines}", decisions::heading(palette))
}

/// What a search has found.
#[derive(Default)]
struct SearchTally {
    decisions: usize,
    loss: f64,
    errors: usize,
    blunders: usize,
    /// The chances to double that are too clear to count, and are not listed.
    obvious: usize,
    /// The last decision's checkers: its player's, then the opponent's.
    board: Option<[[u8; 26]; 2]>,
    /// How each choice has done, as long as every decision is on that board.
    habits: Option<BTreeMap<String, Performance>>,
}

impl SearchTally {
    fn add(&mut self, decision: &Decision) {
        self.decisions += 1;
        self.loss += decision.loss;
        self.errors += usize::from(decision.grade == Grade::Error);
        self.blunders += usize::from(decision.grade == Grade::Blunder);
        let board =
            [decision.player, decision.player.opponent()].map(|side| decision.position.checkers(side));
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
        let mut habits: Vec<_> = self.habits.iter().flatten().collect();
        habits.sort_by_key(|(_, habit)| std::cmp::Reverse(habit.decisions));
        let row = |(made, habit): &(&String, &Performance)| {
            [
                made.to_string(),
                grouped(habit.decisions as u64),
                format!("{:.3}", habit.loss / habit.decisions as f64),
            ]
        };
        let habits = if habits.is_empty() || self.decisions == 1 {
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
