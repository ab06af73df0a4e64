//! A cube decision in players' words: the choices of whoever must decide, and the verdict.

use schemars::JsonSchema;
use serde::Serialize;

use super::answers::CubeAnswer;
use super::{Choice, rounded};
use crate::engine::{Chances, CubeAction};
use crate::rules::{Phase, Situation};

/// Equities closer than this make no decision.
pub(super) const NEGLIGIBLE: f64 = 0.001;
/// No double is obvious once it leads by more than this.
const OBVIOUS_LEAD: f64 = 0.2;
/// Below this equity a player is lost whatever the cube does.
const HOPELESS: f64 = -0.9;

/// The outcomes of a cube decision. Equities are for the player on roll, in units of the cube before any double.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CubeAdvice {
    /// The right action of both players, such as `double, take` or `too good, pass`.
    pub verdict: String,
    /// If the cube stays where it is.
    pub no_double: f64,
    /// After a double and a take; `None` where the cube cannot be turned.
    pub take: Option<f64>,
    /// After a double and a pass; `None` where the cube cannot be turned.
    pub pass: Option<f64>,
    /// After a double and a beaver; `None` where beavers are not allowed.
    pub beaver: Option<f64>,
    /// Those of the player who must decide, best first: the answers if a double is on offer.
    #[serde(skip)]
    pub choices: Vec<Choice>,
}

impl CubeAdvice {
    pub(super) fn new(position: &Situation, answer: &CubeAnswer) -> Self {
        let can_turn = position.now.to_answer().is_some() || position.has_cube_access(position.now.on_roll);
        let if_turned = |equity: f32| can_turn.then(|| rounded(equity));
        let redouble = if position.now.cube.owner.is_some() { "redouble" } else { "double" };
        let (response, doubled) = answer.best_response();
        let verdict = match response {
            _ if !can_turn => "no double: the cube cannot be turned".into(),
            _ if answer.should_double() => format!("{redouble}, {}", name(response, Phase::Doubled)),
            CubeAction::Pass if answer.no_double > doubled => "too good, pass".into(),
            _ if answer.no_double > answer.pass + NEGLIGIBLE as f32 => "too good, take".into(),
            _ => format!("no {redouble}, {}", name(response, Phase::Doubled)),
        };
        Self {
            verdict,
            no_double: rounded(answer.no_double),
            take: if_turned(answer.take),
            pass: if_turned(answer.pass),
            beaver: answer.beaver.and_then(if_turned),
            choices: answer.choices(position, can_turn, None),
        }
    }
}

/// What `action` is called in answer to what `phase` has on offer.
pub(super) fn name(action: CubeAction, phase: Phase) -> &'static str {
    match action {
        CubeAction::NoDouble => "no double",
        CubeAction::Double => "double",
        CubeAction::Take => "take",
        CubeAction::Pass => "pass",
        CubeAction::Beaver if phase == Phase::Beavered => "raccoon",
        CubeAction::Beaver => "beaver",
    }
}

impl CubeAnswer {
    /// The best answer to a double, and what it leaves the doubler.
    fn best_response(&self) -> (CubeAction, f32) {
        match self.beaver {
            _ if self.pass < self.take => (CubeAction::Pass, self.pass),
            Some(beaver) if beaver < self.take => (CubeAction::Beaver, beaver),
            _ => (CubeAction::Take, self.take),
        }
    }

    /// Where playing on is worth no more than the point, the player cashes.
    fn should_double(&self) -> bool {
        let (response, doubled) = self.best_response();
        let lead = rounded(doubled) - rounded(self.no_double);
        lead > 0.0 || lead == 0.0 && response == CubeAction::Pass
    }

    /// Best first, for the player who must decide. A raccoon is listed only if it was `made`.
    pub fn choices(&self, position: &Situation, can_turn: bool, made: Option<CubeAction>) -> Vec<Choice> {
        let (now, mut chances) = (position.now, Chances::from(self.chances));
        let mut options = match now.to_answer() {
            None if !can_turn => vec![(CubeAction::NoDouble, self.no_double)],
            None => {
                let mut both = vec![
                    (CubeAction::NoDouble, self.no_double),
                    (CubeAction::Double, self.best_response().1),
                ];
                both.rotate_left(usize::from(self.should_double()));
                both
            }
            Some(player) => {
                // A beaver doubles the stake, and so does a raccoon.
                let stake = (1 << (now.phase.offers() - 1)) as f32;
                let take = stake * if player == now.on_roll { self.take } else { -self.take };
                if player != now.on_roll {
                    chances = chances.flipped();
                }
                let may_raise =
                    made == Some(CubeAction::Beaver) || now.phase == Phase::Doubled && self.beaver.is_some();
                let raise = may_raise.then_some((CubeAction::Beaver, 2.0 * take));
                [(CubeAction::Take, take), (CubeAction::Pass, -stake * self.pass)]
                    .into_iter()
                    .chain(raise)
                    .collect()
            }
        };
        options.sort_by(|a, b| rounded(b.1).total_cmp(&rounded(a.1)));
        let best = rounded(options[0].1);
        let choice = |(action, equity): (CubeAction, f32)| Choice {
            choice: name(action, now.phase).into(),
            equity: rounded(equity),
            loss: rounded(best - rounded(equity)),
            depth: self.depth,
            chances: <[f32; 5]>::from(chances).map(rounded),
            steps: None,
        };
        options.into_iter().map(choice).collect()
    }

    /// Whether the decision is hard enough, or went wrong enough, to count in a rating.
    pub fn counts(&self, phase: Phase, loss: f64) -> bool {
        let [no_double, take, pass, double] =
            [self.no_double, self.take, self.pass, self.best_response().1].map(f64::from);
        let is_trivial = match phase.offers() {
            0 => {
                (double - no_double).abs() < NEGLIGIBLE
                    || no_double - double > OBVIOUS_LEAD
                    || no_double.max(take) < HOPELESS
            }
            1 => (take - pass).abs() < NEGLIGIBLE,
            // Taking a beaver is such a matter of course that many records leave it out.
            _ => true,
        };
        !is_trivial || loss >= NEGLIGIBLE
    }
}
