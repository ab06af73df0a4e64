//! The shape of the JSON record. The reader leaves each action as raw text at first, to know its place.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A file of backgammon matches.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Record")]
pub struct RecordFile<M = JsonMatch> {
    /// The version of this format: 1.
    pub(super) schema: u32,
    /// Always "bgtool-record".
    pub(super) format: String,
    pub(super) matches: Vec<M>,
}

/// One match or money session.
#[derive(Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Match")]
pub struct JsonMatch<G = JsonGame> {
    /// The names of player 0 and player 1.
    pub players: Option<[String; 2]>,
    /// 0 for money play.
    #[serde(default)]
    pub length: u32,
    /// As in a .mat. Crawford, Jacoby, Beaver, CubeLimit and Variation set the rules.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub tags: IndexMap<String, String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub comments: Vec<String>,
    pub games: Vec<G>,
}

#[derive(Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Game")]
pub struct JsonGame<A = JsonAction> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
    /// The score before the game; worked out when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<[u32; 2]>,
    /// Needed only where the first game of the record is the Crawford game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub crawford: bool,
    /// The cube at the start, after automatic doubles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cube: Option<JsonCube>,
    /// The opening throws, ties included: the die of player 0, then of player 1.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub opening: Vec<[u8; 2]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub comments: Vec<String>,
    pub actions: Vec<A>,
}

#[derive(Clone, Copy, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Cube")]
pub struct JsonCube {
    pub value: u32,
    /// 0, 1, or null when centred.
    pub owner: Option<u8>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "Kind")]
pub enum JsonActionKind {
    #[default]
    Roll,
    Double,
    Take,
    Drop,
    Beaver,
    Raccoon,
    Resign,
    Win,
    Setup,
    Unreadable,
}

#[derive(Default, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Action")]
pub struct JsonAction {
    /// 0 or 1. When absent, the players alternate. For a set-up, the player on roll.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<u8>,
    #[serde(default)]
    pub action: JsonActionKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dice: Option<[u8; 2]>,
    /// Any usual notation. "" is a lost turn and "???" an unknown play; when absent, the roll was not played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub play: Option<String>,
    /// The play was illegal and stood.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub illegal: bool,
    /// The 26 characters of an XGID's board: the set-up, or the position after an illegal play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<String>,
    /// The cube of a set-up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cube: Option<JsonCube>,
    /// The value that a double, beaver or raccoon turns the cube to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<u32>,
    /// What is resigned: "single", "gammon" or "backgammon".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    /// What a win scores.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
    /// Source text that could not be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub comments: Vec<String>,
}
