//! The figures that explain a verdict. Each is counted on the board or comes from the engine; none is a guess.

use super::themes::{PlayEffect, Theme};
use super::what_if::at_score;
use super::{Advice, Choice, Decision, RatedChoice};
use crate::engine::{
    CubeAction, CubeAdvice, Engine, Evaluation, MarketLoser, NEGLIGIBLE, SearchLevel, Source, TakePoint,
};
use crate::rules::{Away, Phase, Position};

/// Two plays with contact are too close to call if they are within this of each other, at depth 0, 1, 2 and beyond.
const CLOSE_PLAYS: [f32; 4] = [0.02, 0.02, 0.01, 0.005];
/// The errors of two plays largely cancel, and those of two cube actions do not, so their margin is wider.
const CUBE_FACTOR: f32 = 2.0;
/// The plays of a race are judged far better than those with contact.
const RACE_FACTOR: f32 = 0.1;
/// Plays that are closer than this are equal, and no deeper look would part them.
const EQUAL_PLAYS: f32 = 0.0001;

/// Why the best choice is the best.
///
/// ```
/// use bgtool::{Analyzer, Choice, Position, Roll, SearchLevel, Theme};
///
/// let roll = Roll::new(3, 1).unwrap();
/// let position = Position::start().with_roll(roll)?;
/// let mine = position.play(roll, "13/9")?;
/// let advice = Analyzer::new(SearchLevel::Quick).rank_with(&position, &[mine])?;
///
/// let plays = advice.reasons(Some(Choice::Play(mine))).plays.unwrap();
/// assert_eq!(plays.themes, [Theme::MissedPoint, Theme::TooBold]);
/// assert_eq!(plays.effects.map(|effect| effect.blots.len()), [0, 1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reasons {
    /// The position that they are about.
    pub position: Position,
    /// The best play beside another, where there is a choice of plays.
    pub plays: Option<PlayReasons>,
    /// Where there is a double to make or to answer.
    pub cube: Option<CubeReasons>,
    /// Two choices that these figures cannot put in a sure order. A rollout can.
    pub too_close: Option<CloseCall>,
}

/// The best play beside another.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayReasons {
    /// The best play, then the other.
    pub choices: [RatedChoice; 2],
    /// What each does to the board.
    pub effects: [PlayEffect; 2],
    /// What is wrong with the other, if it is an error or a blunder.
    pub themes: Vec<Theme>,
}

/// What a double and its answer rest on.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CubeReasons {
    /// The outcomes that are explained.
    pub advice: CubeAdvice,
    /// What a take needs at this score.
    pub take_point: TakePoint,
    /// The rolls that lose the market, the surest first. `None` unless a double is weighed that would be taken.
    pub market_losers: Option<Vec<MarketLoser>>,
    /// In a match, the same decision for money, if its verdict differs.
    pub for_money: Option<CubeAdvice>,
}

/// Two choices whose order is in doubt.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CloseCall {
    /// The one that leads, then the other.
    pub choices: [Choice; 2],
    /// The equity between them.
    pub gap: f32,
    /// The games behind the leader's figure, if it was rolled out.
    pub games: Option<u32>,
}

impl CloseCall {
    fn between(best: &RatedChoice, second: &RatedChoice) -> Self {
        let games = best.evaluation.source.games();
        Self { choices: [best.choice, second.choice], gap: second.loss as f32, games }
    }
}

impl Advice {
    /// The reasons for the best choice. A play is set beside `other` or, if that is the best or none, the second best.
    ///
    /// The rolls that lose the market and the verdict for money are searched at the normal level.
    pub fn reasons(&self, other: Option<Choice>) -> Reasons {
        let mut reasons = Reasons { position: self.position, plays: None, cube: None, too_close: None };
        let [best, second, ..] = &self.choices[..] else { return reasons };
        let asked = other.and_then(|other| self.choices[1..].iter().find(|it| it.choice.is_same_as(&other)));
        reasons.plays = PlayReasons::of(&self.position, best, asked.unwrap_or(second));
        reasons.cube = self.cube.and_then(|cube| CubeReasons::of(&self.position, cube));
        reasons.too_close = match self.cube {
            Some(cube) => close_cube(best, second).or_else(|| close_answer(&cube)),
            None => close_plays(&self.position, best, second),
        };
        reasons
    }
}

impl Decision {
    /// The [reasons](Advice::reasons) for the best choice, against the one made.
    pub fn reasons(&self) -> Reasons {
        self.advice().reasons(Some(self.made().choice))
    }
}

impl PlayReasons {
    fn of(position: &Position, best: &RatedChoice, other: &RatedChoice) -> Option<Self> {
        let plays = [best.choice.play()?, other.choice.play()?];
        Some(Self {
            choices: [*best, *other],
            effects: plays.map(|play| PlayEffect::of(position, &play)),
            themes: Theme::all_of(position, best, other),
        })
    }
}

impl CubeReasons {
    fn of(position: &Position, advice: CubeAdvice) -> Option<Self> {
        if matches!(position.now.phase, Phase::Beavered | Phase::Raccooned) {
            return None;
        }
        let take_point = advice.take_point(position)?;
        let engine = Engine::new(SearchLevel::Normal);
        let is_answer = position.to_answer().is_some();
        let has_market =
            advice.answer() != Some(CubeAction::Pass) && !position.is_cube_dead(position.now.on_roll);
        let market_losers = if has_market && !is_answer { engine.market_losers(position).ok() } else { None };
        let differs = |money: &CubeAdvice| {
            if is_answer { money.answer() != advice.answer() } else { money.verdict() != advice.verdict() }
        };
        Some(Self {
            advice,
            take_point,
            market_losers,
            for_money: for_money(&engine, position).filter(differs),
        })
    }
}

fn for_money(engine: &Engine, position: &Position) -> Option<CubeAdvice> {
    if position.terms.is_money() {
        return None;
    }
    engine.weigh_cube(&at_score(position, Away::Money, false)?, None).ok()
}

fn close_plays(position: &Position, best: &RatedChoice, second: &RatedChoice) -> Option<CloseCall> {
    let factor = if position.now.board.has_contact() { 1.0 } else { RACE_FACTOR };
    let gap = second.loss as f32;
    let is_close = (EQUAL_PLAYS..doubt(best.evaluation, second.evaluation, factor)).contains(&gap);
    is_close.then(|| CloseCall::between(best, second))
}

fn close_cube(best: &RatedChoice, second: &RatedChoice) -> Option<CloseCall> {
    let gap = second.loss as f32;
    // A player who will cash now or next turn has the point either way.
    let is_cashed = gap < NEGLIGIBLE && (best.evaluation.equity - 1.0).abs() < NEGLIGIBLE;
    let is_close = !is_cashed && gap < doubt(best.evaluation, second.evaluation, CUBE_FACTOR);
    is_close.then(|| CloseCall::between(best, second))
}

/// The verdict names the answer to a double too, so that may be in doubt where the double is not.
fn close_answer(cube: &CubeAdvice) -> Option<CloseCall> {
    let take = cube.take?;
    let pass = cube.pass()?;
    let gap = (take.equity - pass.equity).abs();
    let mut choices = [CubeAction::Take, CubeAction::Pass].map(Choice::Cube);
    if cube.answer() == Some(CubeAction::Pass) {
        choices.reverse();
    }
    let is_close = (NEGLIGIBLE..doubt(take, pass, CUBE_FACTOR)).contains(&gap);
    is_close.then(|| CloseCall { choices, gap, games: take.source.games() })
}

/// The gap below which `best` and `other` could be in the wrong order. `factor` scales the margin of a search.
fn doubt(best: Evaluation, other: Evaluation, factor: f32) -> f32 {
    match best.source {
        Source::Search { depth } => factor * CLOSE_PLAYS[usize::from(depth).min(CLOSE_PLAYS.len() - 1)],
        Source::Rollout { error, .. } => 2.0 * error.hypot(other.source.standard_error().unwrap_or(0.0)),
        // An exact figure has no error, and that of another program's search is not known.
        Source::Exact | Source::Program { .. } => 0.0,
    }
}
