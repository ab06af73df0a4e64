//! Requests and replies about a record that is being entered, mended or played.

use bgtool::SearchLevel;
use serde::{Deserialize, Serialize};

use super::ActionButton;
use crate::report::html::model::{DecisionCard, DrawnPosition, FindingCard, MatchReplay, StepAddress};
use crate::report::svg::play::DrawnPlay;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct NewSheet {
    pub names: [String; 2],
    /// It is 0 for money play.
    pub length: u32,
    pub event: String,
    /// The ID of the position to start from.
    pub position: Option<String>,
    /// The level at which the engine plays one side. The player then has the first name.
    #[cfg_attr(test, ts(type = "string | null"))]
    pub engine: Option<SearchLevel>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SheetView {
    /// It goes up with every change.
    pub revision: u32,
    /// Unless the match is over, its last step is the one at which the record goes on.
    pub r#match: MatchReplay,
    /// The record in plain notation.
    pub text: String,
    /// Where it is saved, and what is lost on the way.
    pub notes: Vec<String>,
    pub findings: Vec<SheetFinding>,
    pub can_undo: bool,
    /// There is one where the engine plays a side.
    pub game: Option<GameView>,
    /// The tutor's verdict on a blunder, which has therefore not been made.
    pub warning: Option<DecisionCard>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SheetFinding {
    pub card: FindingCard,
    pub step: Option<StepAddress>,
    /// For each of its repairs, whether it can be made.
    pub can_repair: Vec<bool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    /// The next step needs no decision of the player's.
    pub is_automatic: bool,
    /// The XGID of the position, if the player has dice to play.
    pub to_move: Option<String>,
    pub actions: Vec<ActionButton>,
    /// No game is under way, so the analysis gives nothing away.
    pub is_between_games: bool,
}

/// A turn, by the number of its game and its place there.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TurnAddress {
    pub game: usize,
    pub index: u32,
}

/// What the player has typed so far.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Typing {
    pub sheet: usize,
    /// The turn to correct, or to insert before if the text starts with `+`. With none, the record goes on.
    pub turn: Option<TurnAddress>,
    pub text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PromptView {
    /// The position at this place, with any dice that are typed.
    pub position: Option<DrawnPosition>,
    /// The player who has dice to play, if one has.
    pub mover: Option<usize>,
    /// What is to be typed, or why the text is no play.
    pub help: String,
    /// The plays that fit the text, in the engine's order.
    pub plays: Vec<OfferedPlay>,
    /// The dice leave no choice.
    pub is_forced: bool,
    /// The dice as they were typed.
    pub dice: String,
    pub actions: Vec<ActionButton>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct OfferedPlay {
    pub name: String,
    pub arrows: DrawnPlay,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct EditRequest {
    pub sheet: usize,
    /// The revision that the page shows.
    pub revision: u32,
    pub edit: SheetEdit,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase", tag = "kind")]
pub enum SheetEdit {
    /// Enters what is typed. Where that fits several plays, `pick` is the place of the one meant.
    Enter {
        turn: Option<TurnAddress>,
        text: String,
        pick: usize,
    },
    Delete {
        turn: TurnAddress,
    },
    /// Makes a repair, by the place of its finding and its own place there.
    Repair {
        finding: usize,
        repair: usize,
    },
    /// Replaces the whole record.
    Rewrite {
        text: String,
    },
    Undo,
    /// The player's action in a game against the engine.
    Act {
        text: String,
        has_tutor: bool,
    },
    /// Makes the next step of a game against the engine.
    Advance,
    /// Takes the file as it now is on disk.
    Reload,
    /// Leaves the file as it now is, and goes on in a new one.
    SaveApart,
}
