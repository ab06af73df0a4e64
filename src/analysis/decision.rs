//! One rated decision, and the choices that it had.

use schemars::JsonSchema;
use serde::Serialize;

use super::answers::Shortlist;
use super::questions::Occasion;
use super::{Advice, Away, Choice, CubeError, PositionKind, RatedChoice, Stage, rounded};
use crate::checked::{CheckedMatch, CheckedTurn};
use crate::engine::{CubeAction, CubeAdvice, NEGLIGIBLE, match_chance};
use crate::rules::{LegalPlay, Phase, Player, Position, Roll};
use crate::timeline::Played;

/// No double is obvious once it leads by more than this.
const OBVIOUS_LEAD: f32 = 0.2;
/// Below this equity a player is lost whatever the cube does.
const HOPELESS: f32 = -0.9;

/// What had to be decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum DecisionKind {
    /// How to play a roll.
    Play,
    /// Whether to double.
    Double,
    /// How to answer a double.
    Take,
}

impl DecisionKind {
    /// Whether it is a decision about the cube.
    pub fn is_cube(self) -> bool {
        match self {
            Self::Double | Self::Take => true,
            Self::Play => false,
        }
    }
}

/// How bad a loss is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// Under 0.02.
    Ok,
    /// At least 0.02.
    Error,
    /// At least 0.08.
    Blunder,
}

impl Grade {
    /// The grade of a choice that loses this much equity.
    pub fn of(loss: f64) -> Self {
        match loss {
            0.08.. => Self::Blunder,
            0.02.. => Self::Error,
            _ => Self::Ok,
        }
    }
}

/// A play with a choice, a chance to double, or an answer to a double.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// The game's place in its match, from 1.
    pub game: usize,
    /// The row that a `.mat` gives the action, or would.
    pub move_number: u32,
    /// The action's place in its game, from 1. A `no double` has that of the roll after it.
    pub index: u32,
    /// The action's line in the file, or `None` for binary input.
    pub line: Option<usize>,
    /// Who decides.
    pub player: Player,
    /// What had to be decided.
    pub kind: DecisionKind,
    /// The position that the player faced, under the rules that the analysis took.
    pub position: Position,
    /// The equity that the choice made gives up.
    pub loss: f64,
    /// The same in chances to win the match, from 0 to 1; `None` in money play.
    pub match_loss: Option<f64>,
    /// Whether it counts in the rating. Trivial decisions do not.
    pub counted: bool,
    /// How bad the loss is.
    pub grade: Grade,
    /// The stage of the game.
    pub stage: Stage,
    /// The kind of position.
    pub position_kind: PositionKind,
    /// What went wrong with the cube, if anything did.
    pub cube_error: Option<CubeError>,
    /// The outcomes of a cube decision.
    pub cube: Option<CubeAdvice>,
    /// The best five and the one made, best first.
    pub choices: Vec<RatedChoice>,
    /// The index in `choices` of the one made.
    pub made_index: usize,
    /// The action's index in its game's [turns](crate::CheckedGame::turns).
    pub turn_index: usize,
}

impl Decision {
    pub(super) fn of_play(
        turn: CheckedTurn<'_>,
        occasion: Occasion,
        mut position: Position,
        shortlist: &Shortlist,
    ) -> Option<Self> {
        position.now.phase = Phase::Rolled(turn.roll()?);
        let mut advice = Advice::of_plays(&position, &shortlist.listed);
        // Of several ways to write the play made, the record's own is kept.
        if let Some(Played::Legal(steps)) = turn.turn.event.play() {
            let written = position.made(LegalPlay { steps: *steps, after: turn.turn.after?.board });
            advice.choices.get_mut(shortlist.made)?.choice = Choice::Play(written);
        }
        let mut decision = Self::new(turn, occasion, DecisionKind::Play, advice, shortlist.made)?;
        decision.counted = shortlist.is_counted;
        Some(decision)
    }

    pub(super) fn of_cube(
        turn: CheckedTurn<'_>,
        occasion: Occasion,
        position: Position,
        made: CubeAction,
        cube: CubeAdvice,
    ) -> Option<Self> {
        let advice = Advice::of_cube(&position, cube, Some(made));
        let made_index = advice.choices.iter().position(|rated| rated.choice == Choice::Cube(made))?;
        let kind = if position.now.to_answer().is_some() { DecisionKind::Take } else { DecisionKind::Double };
        let mut decision = Self::new(turn, occasion, kind, advice, made_index)?;
        if decision.loss >= rounded(NEGLIGIBLE) {
            decision.cube_error = Some(cube_error(made, decision.best().choice));
        } else {
            decision.counted = !is_trivial(made, position.now.phase, &cube);
        }
        Some(decision)
    }

    fn new(
        turn: CheckedTurn<'_>,
        occasion: Occasion,
        kind: DecisionKind,
        Advice { position, choices, cube }: Advice,
        made_index: usize,
    ) -> Option<Self> {
        let loss = choices.get(made_index)?.loss;
        Some(Self {
            game: turn.game().number(),
            move_number: turn.move_number(),
            index: turn.index(),
            line: turn.line(),
            player: turn.player(),
            kind,
            position,
            loss,
            match_loss: match_share(&position, turn.player()).map(|share| rounded(share * loss)),
            counted: true,
            grade: Grade::of(loss),
            stage: Stage::of(&position.now.board),
            position_kind: PositionKind::of(&position.now.board, occasion.earlier_rolls),
            cube_error: None,
            cube,
            choices,
            made_index,
            turn_index: occasion.turn,
        })
    }

    /// The choice that was made.
    pub fn made(&self) -> &RatedChoice {
        &self.choices[self.made_index]
    }

    /// The best choice.
    pub fn best(&self) -> &RatedChoice {
        &self.choices[0]
    }

    /// Its position and choices, in the form that [`Analyzer::rank`](super::Analyzer::rank) gives.
    pub fn advice(&self) -> Advice {
        Advice { position: self.position, choices: self.choices.clone(), cube: self.cube }
    }

    /// Its action in `checked`, which must be the match that was analyzed. For a `no double`, the roll after it.
    pub fn turn<'a>(&self, checked: &'a CheckedMatch) -> Option<CheckedTurn<'a>> {
        turn_at(checked, self.game - 1, self.turn_index)
    }

    /// The dice, if it is a play.
    pub fn roll(&self) -> Option<Roll> {
        self.position.now.phase.roll()
    }

    /// Whether the player rolled without doubling. No action of the record stands for that.
    pub fn is_no_double(&self) -> bool {
        self.made().choice == Choice::Cube(CubeAction::NoDouble)
    }

    /// Whether it is a chance to double that is too clear to count. Nearly every roll has one before it.
    pub fn is_obvious_no_double(&self) -> bool {
        self.is_no_double() && !self.counted
    }

    /// The score as the player who decides sees it.
    pub fn away(&self) -> Away {
        Away::of(&self.position.terms, self.position.score, self.player)
    }
}

/// What is wrong with `made`, which is not the `best` choice.
fn cube_error(made: CubeAction, best: Choice) -> CubeError {
    match made {
        CubeAction::NoDouble => CubeError::MissedDouble,
        CubeAction::Double => CubeError::WrongDouble,
        CubeAction::Pass => CubeError::WrongPass,
        _ if best == Choice::Cube(CubeAction::Pass) => CubeError::WrongTake,
        CubeAction::Take => CubeError::MissedBeaver,
        CubeAction::Beaver | CubeAction::Raccoon => CubeError::WrongBeaver,
    }
}

/// Whether a right cube action is too easy to count. Every double that is made counts, and so does its answer.
fn is_trivial(made: CubeAction, phase: Phase, cube: &CubeAdvice) -> bool {
    if made == CubeAction::NoDouble {
        let lead = cube.lead_of(CubeAction::NoDouble);
        let is_hopeless = cube.take.is_some_and(|take| take.equity.max(cube.no_double.equity) < HOPELESS);
        return lead.abs() < NEGLIGIBLE || lead > OBVIOUS_LEAD || is_hopeless;
    }
    // Taking a beaver is such a matter of course that many records leave it out.
    matches!(phase, Phase::Beavered | Phase::Raccooned)
}

pub(super) fn turn_at(checked: &CheckedMatch, game: usize, turn: usize) -> Option<CheckedTurn<'_>> {
    let timeline = checked.timeline().games.get(game)?;
    Some(CheckedTurn {
        game: crate::CheckedGame { checked, index: game, timeline },
        turn: timeline.turns.get(turn)?,
    })
}

/// The chance to win the match that one unit of equity is worth here; `None` in money play.
pub(super) fn match_share(position: &Position, player: Player) -> Option<f64> {
    Some(match_chance(position, player, 1.0)? - match_chance(position, player, 0.0)?)
}
