//! The analysis that a program has stored in a file. The readers only note that it is there, and its figures are
//! read here, when somebody asks for them.

use std::collections::BTreeMap;

use super::Piece;
use super::sgf::SgfAnalysis;
use super::xg::XgAnalysis;
use crate::engine::{Chances, Evaluation, Method, Program, Source};
use crate::record::{Record, StoredAnalysis};
use crate::rules::{Board, Position};

/// No equity of a real game comes near this, even at the most lopsided score.
const LARGEST_EQUITY: f32 = 1e6;

/// An action of a record, by the index of its game and its index in that game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ActionIndex {
    pub game: usize,
    pub action: usize,
}

/// The SGF properties that hold the analysis of each action.
pub type Annotations = BTreeMap<ActionIndex, String>;

/// What is stored for one action. Every figure is for the player on roll, and normalised in a match.
#[derive(Debug, Default)]
pub struct StoredFigures {
    /// For a roll, this is the decision not to double before it.
    pub cube: Option<StoredCube>,
    /// In the program's order, so its choice comes first.
    pub plays: Vec<StoredPlay>,
    /// Whether the program counts the play in its rating, if the file says.
    pub is_counted: Option<bool>,
    pub luck: Option<f32>,
}

#[derive(Clone, Copy, Debug)]
pub struct StoredCube {
    pub no_double: Evaluation,
    pub take: Evaluation,
}

#[derive(Clone, Copy, Debug)]
pub struct StoredPlay {
    /// The board that the play leaves.
    pub left: Board,
    pub evaluation: Evaluation,
}

/// The stored analysis of one match.
pub enum AnalysisReader<'a> {
    Sgf(SgfAnalysis<'a>),
    Xg(XgAnalysis),
}

impl<'a> AnalysisReader<'a> {
    /// `record` was read from `piece`. Gives `None` if it holds no analysis.
    pub fn open(piece: &'a Piece, record: &Record<'_>) -> Option<Self> {
        match first_note(record)? {
            StoredAnalysis::GnuBackgammon => Some(Self::Sgf(SgfAnalysis::open(piece.text()?, record))),
            StoredAnalysis::ExtremeGammon => XgAnalysis::open(piece.original(), record).map(Self::Xg),
        }
    }

    /// Whose analysis `record` holds. It does not unpack an XG file again.
    pub fn program(piece: &Piece, record: &Record<'_>) -> Option<Program> {
        match first_note(record)? {
            StoredAnalysis::GnuBackgammon => Some(SgfAnalysis::open(piece.text()?, record).program),
            StoredAnalysis::ExtremeGammon => Some(Program::ExtremeGammon),
        }
    }

    /// `position` is the one before the action. A figure that is damaged is left out.
    pub fn figures(&self, index: ActionIndex, position: &Position) -> StoredFigures {
        match self {
            Self::Sgf(analysis) => analysis.figures(index, position),
            Self::Xg(analysis) => analysis.figures(index, position),
        }
    }
}

fn first_note(record: &Record<'_>) -> Option<StoredAnalysis> {
    record.games.iter().flat_map(|game| &game.actions).find_map(|action| action.notes.analysis)
}

/// Whether a stored number can be an equity. Files hold infinities and large numbers where they mean none.
pub(super) fn is_equity(figure: f32) -> bool {
    figure.abs() < LARGEST_EQUITY
}

/// A program's figures as an evaluation, or `None` if they make no sense.
pub(super) fn evaluation(
    equity: f32,
    chances: [f32; 5],
    program: Program,
    method: Method,
) -> Option<Evaluation> {
    // Taking the luck out of a rollout can leave a chance slightly outside its range.
    if !is_equity(equity) || !chances.iter().all(|chance| (-0.5..=1.5).contains(chance)) {
        return None;
    }
    let chances = Chances::from(chances.map(|chance| chance.clamp(0.0, 1.0)));
    Some(Evaluation { equity, chances, source: Source::Program { program, method } })
}
