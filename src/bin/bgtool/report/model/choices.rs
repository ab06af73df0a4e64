//! Choices, cube decisions and rated decisions as the data formats show them.

use schemars::JsonSchema;
use serde::Serialize;

use crate::report::analysis::words;
use bgtool::{
    CubeAdvice, CubeError, Decision, DecisionKind, Evaluation, Grade, Level, Position, PositionKind, Program,
    RatedChoice, Resignation, Source, Stage, Theme,
};

/// To five decimals, which is far finer than the engine's own error.
pub fn rounded(figure: f32) -> f64 {
    // Adding zero turns a negative zero into a plain one.
    (f64::from(figure) * 1e5).round() / 1e5 + 0.0
}

/// A play or a cube action, and what it is worth to the player who decides.
#[derive(Serialize, JsonSchema)]
pub struct ChoiceData {
    /// A play in canonical notation, `no double`, `double`, `take`, `pass`, `beaver` or `raccoon`.
    pub choice: String,
    /// Cubeful, in units of the cube before any double, and normalised in a match.
    pub equity: f64,
    /// Against the best choice, with both judged in the same way.
    pub loss: f64,
    /// The rolls searched ahead, from 0. It is 0 for figures that come from no search.
    pub depth: u8,
    /// Cubeless: to win, win a gammon, win a backgammon, lose a gammon and lose a backgammon.
    pub chances: [f64; 5],
    /// Where the figures came from.
    pub source: SourceName,
    /// The games of a rollout.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trials: Option<u32>,
    /// The standard error of a rollout's equity.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub standard_error: Option<f64>,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum SourceName {
    /// bgtool's search.
    Search,
    /// bgtool's rollout.
    Rollout,
    /// An ending that is solved exactly.
    Exact,
    /// eXtreme Gammon's analysis, stored in the record.
    Xg,
    /// GNU Backgammon's analysis, stored in the record.
    Gnubg,
    /// bgtool's analysis, stored in the record.
    Bgtool,
}

impl SourceName {
    pub fn of_program(program: Program) -> Self {
        match program {
            Program::ExtremeGammon => Self::Xg,
            Program::GnuBackgammon => Self::Gnubg,
            _ => Self::Bgtool,
        }
    }
}

impl ChoiceData {
    pub fn of(rated: &RatedChoice) -> Self {
        let Evaluation { equity, chances, source, .. } = rated.evaluation;
        Self {
            choice: rated.choice.to_string(),
            equity: rounded(equity),
            loss: rated.loss,
            depth: source.depth().unwrap_or(0),
            chances: <[f32; 5]>::from(chances).map(rounded),
            source: match source {
                Source::Rollout { .. } => SourceName::Rollout,
                Source::Exact => SourceName::Exact,
                Source::Program { program, .. } => SourceName::of_program(program),
                _ => SourceName::Search,
            },
            trials: source.games(),
            standard_error: source.standard_error().map(rounded),
        }
    }
}

/// The outcomes of a cube decision. Equities are for the player on roll, in units of the cube before any double.
#[derive(Serialize, JsonSchema)]
pub struct CubeData {
    /// The right action of both players, such as `double, take` or `too good, pass`.
    pub verdict: String,
    /// If the cube stays where it is.
    pub no_double: f64,
    /// After a double and a take; null where the cube cannot be turned.
    pub take: Option<f64>,
    /// After a double and a pass; null where the cube cannot be turned.
    pub pass: Option<f64>,
    /// After a double and a beaver; null where beavers are not allowed.
    pub beaver: Option<f64>,
    /// The chance to win that a take needs, with no gammons and no redouble; null where the cube cannot be turned.
    pub take_point: Option<f64>,
}

impl CubeData {
    pub fn of(advice: &CubeAdvice, position: &Position) -> Self {
        let equity = |outcome: Evaluation| rounded(outcome.equity);
        Self {
            verdict: words::verdict(advice, position),
            no_double: equity(advice.no_double),
            take: advice.take.map(equity),
            pass: advice.pass().map(equity),
            beaver: advice.beaver().map(equity),
            take_point: advice.take_point(position).map(|point| rounded(point.gammonless)),
        }
    }
}

/// A play with a choice, a chance to double, or an answer to a double.
#[derive(Serialize, JsonSchema)]
pub struct DecisionData {
    /// The game's place in its match, from 1.
    pub game: usize,
    /// The row that a `.mat` gives the action, or would.
    #[serde(rename = "move")]
    pub move_number: u32,
    /// The action's place in its game, from 1. A `no double` has that of the roll after it.
    pub index: u32,
    /// Null for binary input.
    pub line: Option<usize>,
    /// Who decides.
    pub player: usize,
    /// What had to be decided.
    pub kind: DecisionKind,
    /// The position that the player faced, under the rules that the analysis took.
    pub xgid: String,
    /// The choice made.
    pub made: String,
    /// The best choice.
    pub best: String,
    /// The equity that the choice made gives up.
    pub loss: f64,
    /// The same in chances to win the match, from 0 to 1; null in money play.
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
    /// How a play that is an error or a blunder differs from the best.
    pub themes: Vec<Theme>,
    /// The outcomes and the verdict of a cube decision.
    pub cube: Option<CubeData>,
    /// The best five and the one made, best first.
    pub choices: Vec<ChoiceData>,
}

impl DecisionData {
    pub fn of(decision: &Decision) -> Self {
        Self {
            game: decision.game,
            move_number: decision.move_number,
            index: decision.index,
            line: decision.line,
            player: decision.player.index(),
            kind: decision.kind,
            xgid: decision.position.xgid(),
            made: decision.made().choice.to_string(),
            best: decision.best().choice.to_string(),
            loss: decision.loss,
            match_loss: decision.match_loss,
            counted: decision.counted,
            grade: decision.grade,
            stage: decision.stage,
            position_kind: decision.position_kind,
            cube_error: decision.cube_error,
            themes: decision.themes(),
            cube: decision.cube.map(|cube| CubeData::of(&cube, &decision.position)),
            choices: decision.choices.iter().map(ChoiceData::of).collect(),
        }
    }
}

/// A game that was given up. Equities are for the player who resigns.
#[derive(Serialize, JsonSchema)]
pub struct ResignationData {
    /// The game's place in its match, from 1.
    pub game: usize,
    /// The action's place in its game, from 1.
    pub index: u32,
    /// Null for binary input.
    pub line: Option<usize>,
    /// Who resigns.
    pub player: usize,
    /// The position that was given up, with the dice of a last roll that was never played.
    pub xgid: String,
    /// How much was given up.
    pub level: Level,
    /// What the resignation is worth.
    pub equity: f64,
    /// What playing on was worth.
    pub playing_on: f64,
    /// The equity that it gives up; never below 0.
    pub loss: f64,
    /// The same in chances to win the match, from 0 to 1; null in money play.
    pub match_loss: Option<f64>,
}

impl ResignationData {
    pub fn of(resignation: &Resignation) -> Self {
        Self {
            game: resignation.game,
            index: resignation.index,
            line: resignation.line,
            player: resignation.player.index(),
            xgid: resignation.position.xgid(),
            level: resignation.level,
            equity: resignation.equity,
            playing_on: rounded(resignation.playing_on.equity),
            loss: resignation.loss,
            match_loss: resignation.match_loss,
        }
    }
}
