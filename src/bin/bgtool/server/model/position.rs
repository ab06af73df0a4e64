//! Requests and replies about one position.

use bgtool::SearchLevel;
use serde::{Deserialize, Serialize};

use crate::report::html::model::{DecisionCard, DrawnPosition, MatchReplay};

/// A position, and perhaps a choice in it.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Inquiry {
    pub id: String,
    /// A play or a cube action, as it is typed.
    pub tried: Option<String>,
    #[cfg_attr(test, ts(type = "string"))]
    pub level: SearchLevel,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PositionView {
    /// The position as a match of one step.
    pub r#match: MatchReplay,
    pub xgid: String,
    /// The player who has dice to play, if one has.
    pub mover: Option<usize>,
    /// What can be done apart from moving the checkers.
    pub actions: Vec<ActionButton>,
    pub setup: PositionSetup,
    /// For each player, the checkers on each point from off to the bar.
    pub checkers: [Vec<u8>; 2],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ActionButton {
    pub label: String,
    /// What pressing it stands for, as it would be typed.
    pub text: String,
    pub is_resignation: bool,
}

/// All of a position but its checkers, in the form in which it is edited.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PositionSetup {
    pub on_roll: usize,
    /// Such as `31`, or `double` for a double on offer. It is empty before the roll.
    pub dice: String,
    pub cube: u32,
    pub owner: Option<usize>,
    /// It is 0 in money play.
    pub length: u32,
    pub score: [u32; 2],
    pub is_crawford_game: bool,
    pub has_jacoby_rule: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SetUpRequest {
    pub id: String,
    pub setup: Option<PositionSetup>,
    /// A player, and from which point to which one of their checkers goes.
    pub shift: Option<(usize, u8, u8)>,
}

/// A position with its dice, and from where to where the checkers have moved so far.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CheckersMoved {
    pub id: String,
    pub moves: Vec<[u8; 2]>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MovesView {
    pub position: DrawnPosition,
    /// From where to where a checker may move next.
    pub moves: Vec<[u8; 2]>,
    /// The play, once it is whole.
    pub play: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RolloutRequest {
    pub inquiry: Inquiry,
    /// The number of the rollout to go on with. Without one, a new rollout starts.
    pub number: Option<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RolloutView {
    pub number: u32,
    pub card: DecisionCard,
    /// How far it has come, and how sure its order is.
    pub words: String,
    pub is_finished: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PageRequest {
    pub inquiry: Inquiry,
    /// The number of the rollout whose figures are shown, if they are.
    pub rollout: Option<u32>,
}
