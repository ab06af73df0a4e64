//! One match on its way into a page, with its analysis if it has one.

use jiff::civil::Date;

use super::decisions::is_mistake;
use super::model::Match;
use super::narrator::file_name;
use super::{rated, replay};
use crate::analysis::{Analysis, Decision};
use crate::report::text::{short_names, shortened};
use crate::{CheckedMatch, CheckedTurn, Player};

/// About what one action adds to a page, without an analysis and with one.
const BYTES_PER_TURN: [usize; 2] = [250, 450];

pub struct Entry {
    pub checked: CheckedMatch,
    pub analysis: Option<Analysis>,
    /// For each decision of the analysis, whether the selectors choose it.
    pub is_chosen: Vec<bool>,
    /// Who sits at the bottom of the board.
    pub bottom: Player,
    /// Where the match opens, if not at its start.
    pub start: Option<Address>,
}

/// A step of a match, as the address of the page names it.
pub struct Address(String);

impl Address {
    pub fn of_turn(turn: &CheckedTurn<'_>) -> Self {
        Self(format!("game={}&action={}", turn.game().number(), turn.index()))
    }

    pub fn of_decision(decision: &Decision) -> Self {
        let own_step = if decision.is_no_double() && is_mistake(decision) { "-cube" } else { "" };
        Self(format!("game={}&action={}{own_step}", decision.game, decision.index))
    }
}

impl Entry {
    pub(super) fn likely_size(&self) -> usize {
        (10 + self.checked.turns().count()) * BYTES_PER_TURN[usize::from(self.analysis.is_some())]
    }

    /// `id` is its place among the matches of the page.
    pub(super) fn page(&self, id: usize) -> Match {
        let mut page = replay::of_match(&self.checked, id, self.bottom);
        match &self.analysis {
            Some(analysis) => rated::add(&self.checked, analysis, &self.is_chosen, &mut page),
            None => replay::add_facts(&self.checked, &mut page),
        }
        Match { start: self.start.as_ref().map(|start| start.0.clone()), ..page }
    }

    /// Its row in a list of matches, under [`HEAD`]. The player at the bottom comes first.
    pub(super) fn cells(&self, date: Option<Date>) -> Vec<String> {
        let (timeline, sides) = (self.checked.timeline(), [self.bottom, self.bottom.opponent()]);
        let names = short_names(self.checked.record(), 24);
        let mut cells = vec![
            format!("{} v {}", names[sides[0]], names[sides[1]]),
            date.map(|date| date.to_string()).unwrap_or_default(),
            shortened(file_name(&self.checked), 40),
            if timeline.terms.is_money() { "money".into() } else { timeline.terms.length.to_string() },
            format!("{}-{}", timeline.score[sides[0]], timeline.score[sides[1]]),
        ];
        cells.extend(
            self.analysis
                .iter()
                .flat_map(|analysis| sides.map(|side| rated::pr(analysis.players[side.index()].overall))),
        );
        cells
    }
}

/// The last two columns are those of an analysis.
pub const HEAD: [&str; 7] = ["Players", "Date", "File", "Length", "Score", "PR", "Opponent's"];
