//! What there is to ask the engine about a match: which actions can be rated, and in which positions.

use std::hash::{Hash, Hasher};

use super::Assumed;
use super::resignation::GivenUp;
use crate::checked::{CheckedGame, CheckedMatch};
use crate::engine::{CubeAction, Refusal, check_variant};
use crate::rules::{Board, Phase, Position, Roll};
use crate::timeline::{Played, Setting, Turn, TurnEvent, Validity};

/// Everything that the engine is told about one action.
#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct Question {
    /// Before the dice are rolled.
    pub position: Position,
    /// What was done with the cube, if that was a decision.
    pub cube: Option<CubeAction>,
    pub roll: Option<Roll>,
    /// The roll is a game's first, so it could not be a doublet.
    pub is_opening: bool,
    /// The board that a play left, if one was made.
    pub left: Option<Board>,
}

/// Where a question's action stands in the match.
#[derive(Clone, Copy, Debug)]
pub(super) struct Occasion {
    pub game: usize,
    pub turn: usize,
    /// The rolls of the game before it; `None` once a position has been set up.
    pub earlier_rolls: Option<usize>,
}

/// What the engine is asked about a match: each position, and what was done there.
///
/// Its hash covers only that, so the same games under other names or in another format have the same hash, and
/// the same [`Answers`](super::Answers).
#[derive(Debug)]
pub struct Questions {
    pub(super) asked: Vec<(Occasion, Question)>,
    pub(super) resignations: Vec<GivenUp>,
    /// Actions that are illegal, or whose position or dice are in doubt.
    pub(super) unrated: usize,
    pub(super) assumed: Assumed,
}

impl Hash for Questions {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.asked.iter().for_each(|(_, question)| question.hash(hasher));
        self.resignations.iter().for_each(|given_up| given_up.key().hash(hasher));
    }
}

impl Questions {
    /// The questions of every action that can be rated.
    ///
    /// # Errors
    ///
    /// If the engine is not trained for the variant that is played.
    pub fn of(checked: &CheckedMatch) -> Result<Self, Refusal> {
        check_variant(checked.timeline().terms.variant)?;
        Ok(Self::in_any_variant(checked))
    }

    /// Another program may have analyzed a variant that the engine is not trained for.
    pub(super) fn in_any_variant(checked: &CheckedMatch) -> Self {
        let mut questions =
            Self { asked: Vec::new(), resignations: Vec::new(), unrated: 0, assumed: Assumed::of(checked) };
        checked.games().for_each(|game| questions.add_game(game));
        questions
    }

    fn add_game(&mut self, game: CheckedGame<'_>) {
        let setting = self.assumed.setting(game);
        self.resignations.extend(GivenUp::in_game(game, &setting));
        let mut earlier_rolls = Some(0);
        let mut previous: Option<&Turn> = None;
        for (index, turn) in game.timeline.turns.iter().enumerate() {
            // A position that is set up with its dice starts after the chance to double.
            let had_dice = previous.replace(turn).and_then(|turn| turn.after?.phase.roll()).is_some();
            match turn.event {
                TurnEvent::Setup => {
                    let start = setting.terms.variant.starting_board();
                    let is_start = turn.after.is_some_and(|now| now.board == start);
                    earlier_rolls = if is_start { Some(0) } else { None };
                }
                TurnEvent::Resign => {}
                _ => {
                    let occasion = Occasion { game: game.index, turn: index, earlier_rolls };
                    match question(&setting, turn, earlier_rolls == Some(0), had_dice) {
                        Some(question) => self.asked.push((occasion, question)),
                        None => self.unrated += 1,
                    }
                    if turn.event.play().is_some() {
                        earlier_rolls = earlier_rolls.map(|rolls| rolls + 1);
                    }
                }
            }
        }
    }
}

/// `None` if the action cannot be rated.
fn question(setting: &Setting, turn: &Turn, is_opening: bool, had_dice: bool) -> Option<Question> {
    if !turn.is_certain || turn.validity != Validity::Valid {
        return None;
    }
    let mut position = setting.position(turn.before?);
    let roll = turn.event.recorded_roll();
    let mut left = None;
    let cube = match turn.event {
        // A play without its dice cannot be compared with others.
        TurnEvent::Roll { play, .. } if roll.is_none() && play.moved_a_checker() => return None,
        TurnEvent::Roll { play, .. } => {
            position.now.phase = Phase::ToRoll;
            if matches!(play, Played::Legal(steps) if !steps.is_empty()) {
                left = Some(turn.after?.board);
            }
            let could_double = position.may_double() && !position.is_cube_dead(turn.player);
            if could_double && !is_opening && !had_dice { Some(CubeAction::NoDouble) } else { None }
        }
        // The answer to a double that was not allowed is no more rated than the double.
        _ if !position.has_cube_access(position.now.on_roll) => return None,
        TurnEvent::Double { .. } if position.now.to_answer().is_none() => Some(CubeAction::Double),
        _ if position.now.to_answer() != Some(turn.player) => return None,
        TurnEvent::Take => Some(CubeAction::Take),
        TurnEvent::Drop => Some(CubeAction::Pass),
        TurnEvent::Beaver { .. } => Some(CubeAction::Beaver),
        TurnEvent::Raccoon { .. } => Some(CubeAction::Raccoon),
        TurnEvent::Double { .. } | TurnEvent::Resign | TurnEvent::Setup => return None,
    };
    Some(Question { position, cube, roll, is_opening, left })
}
