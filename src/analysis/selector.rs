//! Chooses rated decisions by their player, their turn, their loss and their kind.

use super::{CubeError, Decision, DecisionKind, PositionKind, Resignation, Theme};
use crate::checked::{CheckedMatch, CheckedTurn, MatchSelector, TurnSelector};

/// A kind of decision that a [`DecisionSelector`] can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Category {
    /// Checker plays.
    Play,
    /// Chances to double, and answers to a double.
    Cube,
    /// Cube actions that go wrong in this way.
    CubeError(CubeError),
    /// Plays that go wrong in this way.
    Theme(Theme),
    /// Decisions in this kind of position.
    Position(PositionKind),
}

impl Category {
    /// Whether `decision` is of this kind.
    pub fn includes(self, decision: &Decision) -> bool {
        match self {
            Self::Play => decision.kind == DecisionKind::Play,
            Self::Cube => decision.kind.is_cube(),
            Self::CubeError(error) => decision.cube_error == Some(error),
            Self::Theme(theme) => decision.themes().contains(&theme),
            Self::Position(kind) => decision.position_kind == kind,
        }
    }
}

/// Chooses decisions. Every condition that is set must hold, so the default chooses all.
///
/// ```
/// use bgtool::{Analyzer, Category, CubeError, DecisionSelector, SearchLevel, Theme};
///
/// let mut selector = DecisionSelector::default();
/// selector.min_loss = Some(0.08);
/// selector.kinds = vec![vec![Category::Theme(Theme::MissedHit), Category::CubeError(CubeError::WrongPass)]];
///
/// let checked = bgtool::open("fixtures/match.mat").next().unwrap()?;
/// for decision in Analyzer::new(SearchLevel::Quick).analyze(&checked)?.decisions {
///     if selector.chooses(&checked, &decision) {
///         println!("{} loses {:.3}", decision.made().choice, decision.loss);
///     }
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct DecisionSelector {
    /// It must admit the match, and choose the side of the player who decides.
    pub matches: MatchSelector,
    /// It must choose the action. A `no double` has the place and the position of the roll after it, but it is no
    /// action and has no dice.
    pub turns: TurnSelector,
    /// The choice made loses at least this much.
    pub min_loss: Option<f64>,
    /// The choice made loses at most this much.
    pub max_loss: Option<f64>,
    /// The decision is of at least one kind in each of these lists.
    pub kinds: Vec<Vec<Category>>,
}

impl DecisionSelector {
    /// Whether `decision`, which must be from the analysis of `checked`, is chosen.
    pub fn chooses(&self, checked: &CheckedMatch, decision: &Decision) -> bool {
        let asks_for_an_action = self.turns.action.is_some() || self.turns.dice.is_some();
        !(decision.is_no_double() && asks_for_an_action)
            && self.chooses_action(decision.turn(checked), decision.loss)
            && self.kinds.iter().all(|either| either.iter().any(|kind| kind.includes(decision)))
    }

    /// The same for a resignation, which is of no kind.
    pub fn chooses_resignation(&self, checked: &CheckedMatch, resignation: &Resignation) -> bool {
        self.kinds.is_empty() && self.chooses_action(resignation.turn(checked), resignation.loss)
    }

    fn chooses_action(&self, turn: Option<CheckedTurn<'_>>, loss: f64) -> bool {
        let Some(turn) = turn else { return false };
        let checked = turn.game().checked();
        self.min_loss.is_none_or(|least| loss >= least)
            && self.max_loss.is_none_or(|most| loss <= most)
            && self.turns.chooses(&turn)
            && self.matches.chooses_side(checked, turn.player())
            && self.matches.admit(checked).is_ok()
    }
}
