//! One rated decision, and the choices that it had.

use schemars::JsonSchema;
use serde::Serialize;

use super::answers::{CubeAnswer, PlayAnswer, PlaysAnswer};
use super::questions::Place;
use super::{Away, CubeAdvice, CubeError, PositionKind, Stage, as_index, cube, rounded};
use crate::checked::{CheckedMatch, CheckedTurn};
use crate::engine::{CubeAction, match_chance};
use crate::notation::{canonical, xgid};
use crate::rules::{Play, Player, Roll, Situation};
use crate::timeline::Played;

/// Plays that are all within this of each other are no decision.
const LEAST_SPAN: f32 = 0.0001;

/// A play or a cube action, and what it is worth to the player who decides.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Choice {
    /// A play in canonical notation, `no double`, `double`, `take`, `pass`, `beaver` or `raccoon`.
    pub choice: String,
    /// Cubeful, in units of the cube before any double, and normalised in a match.
    pub equity: f64,
    /// Against the best choice, at the same depth.
    pub loss: f64,
    /// The rolls searched ahead, from 0.
    pub depth: u8,
    /// Cubeless: to win, win a gammon, win a backgammon, lose a gammon and lose a backgammon.
    pub chances: [f64; 5],
    /// `None` for a cube action.
    #[serde(skip)]
    pub(crate) steps: Option<Play>,
}

impl Choice {
    pub(super) fn of_play(answer: &PlayAnswer) -> Self {
        Self::of_steps(answer, answer.steps())
    }

    fn of_steps(answer: &PlayAnswer, steps: Play) -> Self {
        Self {
            choice: canonical(&(&steps).into()),
            equity: rounded(answer.equity),
            loss: rounded(answer.loss),
            depth: answer.depth,
            chances: answer.chances.map(rounded),
            steps: Some(steps),
        }
    }
}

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
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Decision {
    /// The game's place in its match, from 1.
    pub game: usize,
    /// The row that a `.mat` gives the action, or would.
    #[serde(rename = "move")]
    pub move_number: u32,
    /// The action's place in its game, from 1. A `no double` has that of the roll after it.
    pub index: u32,
    /// `None` for binary input.
    pub line: Option<usize>,
    /// Who decides.
    #[serde(serialize_with = "as_index")]
    #[schemars(with = "usize")]
    pub player: Player,
    /// What had to be decided.
    pub kind: DecisionKind,
    /// The position that the player faced, under the rules that the analysis took.
    #[serde(skip)]
    pub position: Situation,
    /// That position's ID.
    pub xgid: String,
    /// The choice made.
    pub made: String,
    /// The best choice.
    pub best: String,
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
    /// The outcomes and the verdict of a cube decision.
    pub cube: Option<CubeAdvice>,
    /// The best five and the one made, best first.
    pub choices: Vec<Choice>,
    /// The index in `choices` of the one made.
    #[serde(skip)]
    pub(crate) made_index: usize,
    /// The index in its game's turns.
    #[serde(skip)]
    pub(crate) turn_index: usize,
}

impl Decision {
    pub(super) fn of_play(
        turn: CheckedTurn<'_>,
        place: Place,
        position: Situation,
        answer: &PlaysAnswer,
    ) -> Option<Self> {
        // Of several ways to write the play made, the record's own is kept.
        let choice = |(index, play): (usize, &PlayAnswer)| match turn.turn.event.play() {
            Some(Played::Legal(steps)) if index == answer.made => Choice::of_steps(play, *steps),
            _ => Choice::of_play(play),
        };
        let choices = answer.listed.iter().enumerate().map(choice).collect();
        let decision = Self::new(turn, place, position.with_roll(turn.roll()?), choices, answer.made)?;
        Some(Self { counted: answer.span >= LEAST_SPAN, ..decision })
    }

    pub(super) fn of_cube(
        turn: CheckedTurn<'_>,
        place: Place,
        position: Situation,
        made: CubeAction,
        answer: &CubeAnswer,
    ) -> Option<Self> {
        let (phase, choices) = (position.now.phase, answer.choices(&position, true, Some(made)));
        let made_index = choices.iter().position(|choice| choice.choice == cube::name(made, phase))?;
        let decision = Self::new(turn, place, position, choices, made_index)?;
        let is_best = |action: CubeAction| decision.best == cube::name(action, phase);
        let error = match made {
            CubeAction::NoDouble => CubeError::MissedDouble,
            CubeAction::Double => CubeError::WrongDouble,
            CubeAction::Pass => CubeError::WrongPass,
            _ if is_best(CubeAction::Pass) => CubeError::WrongTake,
            CubeAction::Take => CubeError::MissedBeaver,
            CubeAction::Beaver => CubeError::WrongBeaver,
        };
        Some(Self {
            kind: if phase.offers() == 0 { DecisionKind::Double } else { DecisionKind::Take },
            counted: answer.counts(phase, decision.loss),
            cube_error: (decision.loss >= cube::NEGLIGIBLE).then_some(error),
            cube: Some(CubeAdvice::new(&position, answer)),
            ..decision
        })
    }

    fn new(
        turn: CheckedTurn<'_>,
        place: Place,
        position: Situation,
        choices: Vec<Choice>,
        made_index: usize,
    ) -> Option<Self> {
        let (player, best, made) = (turn.player(), choices.first()?, choices.get(made_index)?);
        Some(Self {
            game: turn.game().number(),
            move_number: turn.move_number(),
            index: turn.index(),
            line: turn.line(),
            player,
            kind: DecisionKind::Play,
            position,
            xgid: xgid(&position),
            made: made.choice.clone(),
            best: best.choice.clone(),
            loss: made.loss,
            match_loss: match_share(&position, player).map(|share| rounded(share * made.loss)),
            counted: true,
            grade: Grade::of(made.loss),
            stage: Stage::of(&position.now.board),
            position_kind: PositionKind::of(&position.now.board, place.earlier_rolls),
            cube_error: None,
            cube: None,
            choices,
            made_index,
            turn_index: place.turn,
        })
    }

    /// Its action in `checked`, which must be the match that was analyzed. For a `no double`, the roll after it.
    pub fn turn<'a>(&self, checked: &'a CheckedMatch) -> Option<CheckedTurn<'a>> {
        turn_at(checked, self.game - 1, self.turn_index)
    }

    /// The dice, if it is a play.
    pub fn roll(&self) -> Option<Roll> {
        self.position.now.phase.roll()
    }

    pub(crate) fn is_no_double(&self) -> bool {
        self.made == cube::name(CubeAction::NoDouble, self.position.now.phase)
    }

    pub(crate) fn away(&self) -> Away {
        Away::of(&self.position.terms, self.position.score, self.player)
    }
}

pub(super) fn turn_at(checked: &CheckedMatch, game: usize, turn: usize) -> Option<CheckedTurn<'_>> {
    let timeline = checked.timeline().games.get(game)?;
    Some(CheckedTurn {
        game: crate::CheckedGame { checked, index: game, timeline },
        turn: timeline.turns.get(turn)?,
    })
}

/// The chance to win the match that one unit of equity is worth here; `None` in money play.
pub(super) fn match_share(position: &Situation, player: Player) -> Option<f64> {
    Some(match_chance(position, player, 1.0)? - match_chance(position, player, 0.0)?)
}
