//! What there is to ask the engine about a match: which actions can be rated, and in which positions.

use std::hash::{Hash, Hasher};

use super::Assumed;
use crate::checked::{CheckedGame, CheckedMatch};
use crate::engine::{CubeAction, Refusal, check_variant};
use crate::rules::{Board, Phase, Roll, Situation, Terms};
use crate::timeline::{Event, Played, Turn, Validity};

/// Everything that the engine is told about one action.
#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct Question {
    /// Before the dice are rolled.
    pub position: Situation,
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
pub(super) struct Place {
    pub game: usize,
    pub turn: usize,
    /// The rolls of the game before it; `None` once a position has been set up.
    pub earlier_rolls: Option<usize>,
}

/// The questions of a match, in order. Two matches with the same hash have the same answers.
#[derive(Debug)]
pub struct Questions {
    pub(super) asked: Vec<(Place, Question)>,
    /// Actions that are illegal, or whose position or dice are in doubt.
    pub(super) unrated: usize,
    pub(super) assumed: Assumed,
}

impl Hash for Questions {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.asked.iter().for_each(|(_, question)| question.hash(hasher));
    }
}

impl Questions {
    pub fn of(checked: &CheckedMatch) -> Result<Self, Refusal> {
        check_variant(checked.timeline().terms.variant)?;
        let mut questions = Self { asked: Vec::new(), unrated: 0, assumed: Assumed::of(checked) };
        checked.games().for_each(|game| questions.add_game(game));
        Ok(questions)
    }

    fn add_game(&mut self, game: CheckedGame<'_>) {
        let (setting, mut earlier_rolls) = (game.timeline.setting, Some(0));
        let terms: Terms = self.assumed.complete(setting.terms);
        let mut previous: Option<&Turn> = None;
        for (index, turn) in game.timeline.turns.iter().enumerate() {
            // A position that is set up with its dice starts after the chance to double.
            let had_dice = previous.replace(turn).and_then(|turn| turn.after?.phase.roll()).is_some();
            match turn.event {
                Event::Setup => {
                    let is_start = turn.after.is_some_and(|now| now.board == terms.variant.starting_board());
                    earlier_rolls = is_start.then_some(0);
                }
                Event::Resign => {}
                _ => {
                    let known = turn.before.filter(|_| turn.is_certain && turn.validity == Validity::Valid);
                    let position = known.map(|now| Situation { terms, ..setting.situation(now) });
                    let is_opening = earlier_rolls == Some(0);
                    match position.and_then(|position| question(position, turn, is_opening, had_dice)) {
                        Some(question) => {
                            self.asked
                                .push((Place { game: game.index, turn: index, earlier_rolls }, question));
                        }
                        None => self.unrated += 1,
                    }
                    earlier_rolls =
                        earlier_rolls.map(|rolls| rolls + usize::from(turn.event.play().is_some()));
                }
            }
        }
    }
}

/// `None` if the action cannot be rated.
fn question(mut position: Situation, turn: &Turn, is_opening: bool, had_dice: bool) -> Option<Question> {
    let (roll, mut left) = (turn.event.recorded_roll(), None);
    let cube = match turn.event {
        // A play without its dice cannot be compared with others.
        Event::Roll { play, .. } if roll.is_none() && play.moved_a_checker() => return None,
        Event::Roll { play, .. } => {
            position.now.phase = Phase::ToRoll;
            if matches!(play, Played::Legal(steps) if !steps.is_empty()) {
                left = Some(turn.after?.board);
            }
            let could_double = position.may_double() && !position.is_cube_dead(turn.player);
            (could_double && !is_opening && !had_dice).then_some(CubeAction::NoDouble)
        }
        // The answer to a double that was not allowed is no more rated than the double.
        _ if !position.has_cube_access(position.now.on_roll) => return None,
        Event::Double { .. } if position.now.to_answer().is_none() => Some(CubeAction::Double),
        _ if position.now.to_answer() != Some(turn.player) => return None,
        Event::Take => Some(CubeAction::Take),
        Event::Drop => Some(CubeAction::Pass),
        Event::Beaver { .. } | Event::Raccoon { .. } => Some(CubeAction::Beaver),
        Event::Double { .. } | Event::Resign | Event::Setup => return None,
    };
    Some(Question { position, cube, roll, is_opening, left })
}
