//! A position to show, and its JSON.

use schemars::JsonSchema;
use serde::Serialize;

use super::state::{Cube, State};
use crate::report::text::short_names;
use crate::rules::{ByPlayer, Roll, Situation};
use crate::stats::Facts;
use crate::timeline::{Event, Played, Turn};
use crate::{ActionName, CheckedTurn};

/// A position to draw.
pub struct Scene {
    pub situation: Situation,
    pub names: ByPlayer<String>,
    /// The action taken here, if the position is from a record.
    pub moment: Option<Moment>,
}

pub struct Moment {
    pub path: String,
    match_number: usize,
    pub game: usize,
    pub line: Option<usize>,
    pub turn: Turn,
}

impl Scene {
    pub fn of_id(situation: Situation) -> Self {
        Self { situation, names: ByPlayer::from_fn(|player| player.colour().into()), moment: None }
    }

    /// The position before the action, or the one that it sets up. `None` if that is not known.
    pub fn of_turn(chosen: &CheckedTurn<'_>) -> Option<Self> {
        let (turn, checked) = (*chosen.turn, chosen.game.checked);
        // An ID is one position, although it is held as a set-up and then the dice or the double.
        let is_id = checked.format() == crate::Format::Ids;
        if is_id && turn.action != chosen.game.timeline.turns.last()?.action {
            return None;
        }
        let situation = if turn.event == Event::Setup || is_id && turn.event.play().is_none() {
            chosen.after()
        } else {
            chosen.before()
        }?;
        let moment = Moment {
            path: checked.path().into(),
            match_number: checked.number(),
            game: chosen.game.number(),
            line: chosen.line(),
            turn,
        };
        Some(Self { situation, names: short_names(checked.record(), 24), moment: Some(moment) })
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Shown<'a> {
    position: State,
    /// The player on roll.
    player: usize,
    dice: Option<[u8; 2]>,
    cube: Cube,
    score: [u32; 2],
    /// 0 for money play.
    length: u32,
    crawford: bool,
    facts: Facts,
    /// Where the position is in its record, and what was done in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<Source<'a>>,
}

#[derive(Serialize, JsonSchema)]
struct Source<'a> {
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

pub fn shown(Scene { situation, moment, .. }: &Scene) -> Shown<'_> {
    Shown {
        position: State::of(situation),
        player: situation.now.on_roll.index(),
        dice: situation.now.phase.roll().map(Roll::numbers),
        cube: situation.now.cube.into(),
        score: situation.score.0,
        length: situation.terms.length,
        crawford: situation.crawford_game,
        facts: Facts::of(&situation.now),
        source: moment.as_ref().map(|Moment { path, match_number, game, line, turn }| Source {
            path,
            match_number: *match_number,
            game: *game,
            move_number: turn.place.row,
            index: turn.place.index,
            line: *line,
            action: turn.event.name(),
            play: turn.event.play().map(Played::notation),
        }),
    }
}
