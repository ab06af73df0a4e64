//! What `hint` and `rollout` report about one position.

use bgtool::{Advice, Analyzer, Away, RollOutcome, SearchLevel};
use schemars::JsonSchema;
use serde::Serialize;

use super::choices::{ChoiceData, CubeData, rounded};

#[derive(Serialize, JsonSchema)]
pub struct HintData {
    /// Null for a rollout.
    pub level: Option<SearchLevel>,
    /// Names the networks and the search. Equities may improve with it.
    pub engine: String,
    /// The position after any changes.
    pub xgid: String,
    /// Null where there are dice to play.
    pub cube: Option<CubeData>,
    /// Best first; none for a lost turn.
    pub choices: Vec<ChoiceData>,
    /// Why the best choice is the best, in sentences for people.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reasons: Option<Vec<String>>,
    /// With --scores. A score at which the double on offer is forbidden is left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scores: Option<Vec<ScoreData>>,
    /// With --rolls: the 21 rolls before a roll, and otherwise the replies to the best play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rolls: Option<Vec<RollData>>,
    /// Only `rollout` gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rollout: Option<RolloutData>,
}

/// How a rollout went. Each choice has its own games and standard error.
#[derive(Serialize, JsonSchema)]
pub struct RolloutData {
    /// It decides the dice.
    pub seed: u64,
    /// False after Ctrl-C.
    pub finished: bool,
    /// The chance that endless games would keep the first choice ahead of its closest rival; null if it has none.
    pub confidence: Option<f64>,
    /// Where the question is whether to double, the same for the right answer to that double.
    pub answer_confidence: Option<f64>,
}

/// The same decision at another score.
#[derive(Serialize, JsonSchema)]
pub struct ScoreData {
    /// The points that the player who decides needs, and those that the opponent needs.
    pub away: [u32; 2],
    /// Whether it is the Crawford game.
    pub crawford: bool,
    /// Null where there are dice to play.
    pub cube: Option<CubeData>,
    /// Best first.
    pub choices: Vec<ChoiceData>,
}

/// One of the 21 next rolls.
#[derive(Serialize, JsonSchema)]
pub struct RollData {
    /// The higher die, then the lower.
    pub dice: [u8; 2],
    /// How the search plays it; empty if it cannot be played.
    pub play: String,
    /// After that play, for the player who decides, with the cube where it is, or taken if it is on offer.
    pub equity: f64,
}

/// A line of `jsonl`, or a row of `csv`.
#[derive(Serialize)]
pub struct ChoiceLine<'a> {
    #[serde(flatten)]
    pub choice: &'a ChoiceData,
    pub xgid: &'a str,
}

impl HintData {
    pub fn of(advice: &Advice, level: Option<SearchLevel>) -> Self {
        Self {
            level,
            engine: Analyzer::name(),
            xgid: advice.position.xgid(),
            cube: advice.cube.map(|cube| CubeData::of(&cube, &advice.position)),
            choices: advice.choices.iter().map(ChoiceData::of).collect(),
            reasons: None,
            scores: None,
            rolls: None,
            rollout: None,
        }
    }
}

impl ScoreData {
    /// `None` for money play.
    pub fn of(advice: &Advice) -> Option<Self> {
        let position = &advice.position;
        let Away::Match(own, opposing) = position.away(position.to_decide()) else { return None };
        Some(Self {
            away: [own, opposing],
            crawford: position.is_crawford_game(),
            cube: advice.cube.map(|cube| CubeData::of(&cube, position)),
            choices: advice.choices.iter().map(ChoiceData::of).collect(),
        })
    }
}

impl RollData {
    pub fn of(outcome: &RollOutcome) -> Self {
        let play = outcome.play.map(|play| play.to_string()).unwrap_or_default();
        Self { dice: outcome.roll.numbers(), play, equity: rounded(outcome.equity) }
    }
}
