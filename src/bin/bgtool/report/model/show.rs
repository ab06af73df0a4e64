//! A position to show, and its JSON.

use schemars::JsonSchema;
use serde::Serialize;

use super::state::{CubeHolding, PositionData};
use crate::report::text::short_names;
use bgtool::Facts;
use bgtool::{ActionName, CheckedTurn, Format, Leg, Player, Validity};
use bgtool::{ByPlayer, Position, Roll};

/// A position to draw.
pub struct Scene {
    pub position: Position,
    pub names: ByPlayer<String>,
    /// The action taken here, if the position is from a record.
    pub moment: Option<Moment>,
}

pub struct Moment {
    pub path: String,
    match_number: usize,
    pub game: usize,
    pub line: Option<usize>,
    pub move_number: u32,
    pub index: u32,
    pub player: Player,
    pub action: ActionName,
    pub validity: Validity,
    /// The action in words that can follow the player's name.
    pub words: String,
    /// The play of a roll, in canonical notation.
    play: Option<String>,
    /// The same play, to be drawn.
    pub legs: Option<Vec<Leg>>,
}

impl Scene {
    pub fn of_id(position: Position) -> Self {
        Self { position, names: ByPlayer::from_fn(|player| player.colour().into()), moment: None }
    }

    /// The position before the action, or the one that it sets up. `None` if that is not known.
    pub fn of_turn(turn: &CheckedTurn<'_>) -> Option<Self> {
        let checked = turn.game().checked();
        // An ID is one position, although it is held as a set-up and then the dice or the double.
        let is_id = checked.format() == Format::Ids;
        if is_id && turn.index() != turn.game().turns().last()?.index() {
            return None;
        }
        let shows_result = turn.action() == ActionName::Setup || is_id && turn.action() != ActionName::Roll;
        let position = if shows_result { turn.after()? } else { turn.before()? };
        let moment = Moment {
            path: checked.path().into(),
            match_number: checked.number(),
            game: turn.game().number(),
            line: turn.line(),
            move_number: turn.move_number(),
            index: turn.index(),
            player: turn.player(),
            action: turn.action(),
            validity: turn.validity(),
            words: turn.words(),
            play: turn.play(),
            legs: turn.legs(),
        };
        Some(Self { position, names: short_names(checked, 24), moment: Some(moment) })
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Shown<'a> {
    position: PositionData,
    /// The player on roll.
    player: usize,
    dice: Option<[u8; 2]>,
    cube: CubeHolding,
    score: [u32; 2],
    /// 0 for money play.
    length: u32,
    crawford: bool,
    facts: Facts,
    /// Where the position is in its record, and what was done in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<ShownFrom<'a>>,
}

#[derive(Serialize, JsonSchema)]
struct ShownFrom<'a> {
    path: &'a str,
    #[serde(rename = "match")]
    match_number: usize,
    game: usize,
    #[serde(rename = "move")]
    move_number: u32,
    index: u32,
    line: Option<usize>,
    action: ActionName,
    play: Option<String>,
}

pub fn shown(Scene { position, moment, .. }: &Scene) -> Shown<'_> {
    Shown {
        position: PositionData::of(position),
        player: position.on_roll().index(),
        dice: position.roll().map(Roll::numbers),
        cube: position.cube().into(),
        score: Player::BOTH.map(|player| position.score(player)),
        length: position.match_length(),
        crawford: position.is_crawford_game(),
        facts: position.facts(),
        source: moment.as_ref().map(|moment| ShownFrom {
            path: &moment.path,
            match_number: moment.match_number,
            game: moment.game,
            move_number: moment.move_number,
            index: moment.index,
            line: moment.line,
            action: moment.action,
            play: moment.play.clone(),
        }),
    }
}
