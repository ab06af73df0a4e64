//! One action, with the positions around it.

use schemars::JsonSchema;
use serde::Serialize;

use super::state::{CubeHolding, PositionData};
use bgtool::Facts;
use bgtool::{ActionName, CheckedTurn, Player, Roll, Stage, Validity};

#[derive(Serialize, JsonSchema)]
pub struct Row<'a> {
    pub path: &'a str,
    #[serde(rename = "match")]
    pub match_number: usize,
    pub game: usize,
    #[serde(rename = "move")]
    pub move_number: u32,
    pub index: u32,
    pub line: Option<usize>,
    pub player: usize,
    pub name: &'a str,
    pub action: ActionName,
    /// The higher first; null if none are recorded.
    pub dice: Option<[u8; 2]>,
    /// Canonical notation: "" when nothing moved, "???" when unknown, null when not a roll.
    pub play: Option<String>,
    pub validity: Validity,
    /// Before the action.
    pub cube: CubeHolding,
    /// Before the game.
    pub score: [u32; 2],
    pub before: Option<PositionData>,
    pub after: Option<PositionData>,
    /// False where the board is unknown, or rests on a guess about an earlier fault.
    pub certain: bool,
    /// Of the position before.
    pub stage: Option<Stage>,
    /// Of the game; null if it is unfinished.
    pub result: Option<GameResult>,
    /// Of the position before; only with --facts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub facts: Option<Facts>,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
pub struct GameResult {
    pub winner: usize,
    /// As recorded, else as earned.
    pub points: u32,
}

impl<'a> Row<'a> {
    pub fn of(turn: &CheckedTurn<'a>, with_facts: bool) -> Self {
        let game = turn.game();
        let checked = game.checked();
        let before = turn.before();
        Self {
            path: checked.path(),
            match_number: checked.number(),
            game: game.number(),
            move_number: turn.move_number(),
            index: turn.index(),
            line: turn.line(),
            player: turn.player().index(),
            name: checked.written_name(turn.player()),
            action: turn.action(),
            dice: turn.roll().map(Roll::numbers),
            play: turn.play(),
            validity: turn.validity(),
            cube: turn.cube().into(),
            score: Player::BOTH.map(|player| game.score(player)),
            before: before.as_ref().map(PositionData::of),
            after: turn.after().as_ref().map(PositionData::of),
            certain: turn.is_certain(),
            stage: before.map(|before| before.stage()),
            result: game.win().map(|win| GameResult { winner: win.winner.index(), points: win.points }),
            facts: if with_facts { before.map(|before| before.facts()) } else { None },
        }
    }
}
