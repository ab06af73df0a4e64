//! A decision as the script shows it and asks it.

use serde::Serialize;

use super::StepMark;
use crate::report::analysis::reasons::Why;
use crate::report::svg::play::DrawnPlay;

/// The ranked choices in a position, and how the one made compares.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DecisionCard {
    pub question: String,
    /// The mark of the choice made, if that is an error or a blunder.
    pub mark: Option<StepMark>,
    /// Its place among the listed mistakes of its match, from 1 for the worst.
    pub rank: Option<usize>,
    pub loss: Option<String>,
    pub summary: Option<String>,
    /// For the cube, the right action of both players.
    pub verdict: Option<String>,
    /// For a chance to double, the name and the equity of each outcome.
    pub outcomes: Vec<[String; 2]>,
    /// The index of the choice made. There is none in a position that comes from no game.
    pub made: Option<usize>,
    /// The index of the choice that the reader has tried on the live board.
    pub tried: Option<usize>,
    /// The best comes first.
    pub choices: Vec<ChoiceRow>,
    /// For a chance to double, what practice also asks.
    pub reply: Option<ReplyQuestion>,
    /// The best choice, if practice may ask this decision: if it was a mistake, or close and right.
    pub drill: Option<RightAnswer>,
    /// The reasons for the best choice. A decision of a match has them only if it was an error or a blunder.
    pub why: Option<Why>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChoiceRow {
    pub name: String,
    pub equity: String,
    /// There is none for a choice that is as good as the best.
    pub loss: Option<String>,
    pub mark: Option<StepMark>,
    /// Where the figures come from, such as `2-ply`.
    pub source: String,
    /// In percent: to win, with a gammon and with a backgammon, and then the same to lose.
    pub chances: [String; 6],
    /// There is none for a cube action, and for the play made, which the step has.
    pub play: Option<DrawnPlay>,
}

/// How the opponent should reply to a double.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReplyQuestion {
    pub question: String,
    /// The best comes first.
    pub choices: Vec<ReplyRow>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReplyRow {
    pub name: String,
    pub loss: Option<String>,
    pub mark: Option<StepMark>,
}

/// The kind of a decision's best choice. Practice mixes its questions by this.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum RightAnswer {
    Play,
    Double,
    NoDouble,
    Take,
    Pass,
    Beaver,
}
