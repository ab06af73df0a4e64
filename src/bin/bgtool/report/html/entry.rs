//! One match on its way into a page, with its analysis if it has one.

use bgtool::{Analysis, CheckedMatch, CheckedTurn, Decision, Player};

use super::decisions::step_key;
use super::model::StepAddress;
use crate::report::analysis::Analyzed;

pub struct PageEntry {
    pub(super) checked: CheckedMatch,
    pub(super) analysis: Option<Analysis>,
    /// For each decision of the analysis, whether the selectors choose it.
    pub(super) is_chosen: Vec<bool>,
    /// Who sits at the bottom of the board.
    pub(super) bottom: Player,
    /// Where the match opens, if not at its start.
    pub(super) start: Option<StepAddress>,
}

impl StepAddress {
    pub fn of_turn(turn: &CheckedTurn<'_>) -> Self {
        Self { game: turn.game().number(), action: turn.index().to_string() }
    }

    pub fn of_decision(decision: &Decision) -> Self {
        Self { game: decision.game, action: step_key(decision) }
    }
}

impl PageEntry {
    /// A match without an analysis.
    pub fn new(checked: CheckedMatch, bottom: Player, start: Option<StepAddress>) -> Self {
        Self { checked, analysis: None, is_chosen: Vec::new(), bottom, start }
    }

    /// The player asked for sits at the bottom.
    pub(super) fn of_analyzed(analyzed: Analyzed, start: Option<StepAddress>) -> Self {
        let Analyzed { checked, analysis, is_chosen, player, .. } = analyzed;
        Self { checked, analysis: Some(analysis), is_chosen, bottom: player.unwrap_or(Player::Black), start }
    }

    /// An analysis has the names after any alias.
    pub(super) fn names(&self) -> [&str; 2] {
        Player::BOTH.map(|player| match &self.analysis {
            Some(analysis) => &analysis.players[player.index()].name,
            None => self.checked.name(player),
        })
    }

    /// About how many bytes its replay adds to a page.
    pub(super) fn likely_size(&self) -> usize {
        let bytes_per_turn = if self.analysis.is_some() { 500 } else { 250 };
        (10 + self.checked.turns().count()) * bytes_per_turn
    }
}
