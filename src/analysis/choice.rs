//! What a player can do, and what each choice in a position is worth.

use std::fmt;

use super::{Grade, rounded};
use crate::checked::Play;
use crate::engine::{CubeAction, CubeAdvice, Evaluation, RankedPlay};
use crate::rules::{Level, Phase, Position};

/// Something that a player can do. It displays as players write it, such as `8/5 6/5` or `no double`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Choice {
    /// To move the checkers.
    Play(Play),
    /// To double or not, or to answer a double.
    Cube(CubeAction),
    /// To give up the game for a single game, a gammon or a backgammon.
    Resign(Level),
}

impl Choice {
    /// The play, if it is one.
    pub fn play(&self) -> Option<Play> {
        match self {
            Self::Play(play) => Some(*play),
            Self::Cube(_) | Self::Resign(_) => None,
        }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(play) => play.fmt(out),
            Self::Cube(CubeAction::NoDouble) => out.pad("no double"),
            Self::Cube(CubeAction::Double) => out.pad("double"),
            Self::Cube(CubeAction::Take) => out.pad("take"),
            Self::Cube(CubeAction::Pass) => out.pad("pass"),
            Self::Cube(CubeAction::Beaver) => out.pad("beaver"),
            Self::Cube(CubeAction::Raccoon) => out.pad("raccoon"),
            Self::Resign(Level::Single) => out.pad("resign"),
            Self::Resign(Level::Gammon) => out.pad("resign gammon"),
            Self::Resign(Level::Backgammon) => out.pad("resign backgammon"),
        }
    }
}

/// A choice, and what it is worth to the player who decides.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RatedChoice {
    /// What the player does.
    pub choice: Choice,
    /// What it is worth. A double is worth what the right answer leaves.
    pub evaluation: Evaluation,
    /// The equity that it gives up against the best choice, with both judged in the same way.
    pub loss: f64,
}

impl RatedChoice {
    /// `None` if the play cannot be made in `position`.
    pub(super) fn of_play(position: &Position, ranked: &RankedPlay) -> Option<Self> {
        let choice = Choice::Play(position.unpack(ranked.play)?);
        Some(Self { choice, evaluation: ranked.evaluation, loss: rounded(ranked.loss) })
    }

    /// How bad its loss is.
    pub fn grade(&self) -> Grade {
        Grade::of(self.loss)
    }
}

/// The choices in one position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The position that was asked about.
    pub position: Position,
    /// The choices of the player who must decide, best first. There are none if the dice cannot be played.
    pub choices: Vec<RatedChoice>,
    /// The outcomes of a cube decision, or `None` where there are dice to play.
    pub cube: Option<CubeAdvice>,
}

impl Advice {
    pub(super) fn of_plays(position: &Position, ranked: &[RankedPlay]) -> Self {
        let choices = ranked.iter().filter_map(|play| RatedChoice::of_play(position, play)).collect();
        Self { position: *position, choices, cube: None }
    }

    /// A raccoon is listed only if it was `made`.
    pub(super) fn of_cube(position: &Position, cube: CubeAdvice, made: Option<CubeAction>) -> Self {
        let mut actions =
            if position.now.to_answer().is_some() { answers(position, &cube, made) } else { doubles(&cube) };
        actions.sort_by(|(_, a), (_, b)| rounded(b.equity).total_cmp(&rounded(a.equity)));
        let best = actions.first().map_or(0.0, |(_, best)| rounded(best.equity));
        let rated = |(action, evaluation): (CubeAction, Evaluation)| RatedChoice {
            choice: Choice::Cube(action),
            evaluation,
            loss: rounded(best - rounded(evaluation.equity)),
        };
        Self { position: *position, choices: actions.into_iter().map(rated).collect(), cube: Some(cube) }
    }
}

/// The choices of the player on roll. Of two equal ones, the one to prefer comes first.
fn doubles(cube: &CubeAdvice) -> Vec<(CubeAction, Evaluation)> {
    let mut actions = vec![(CubeAction::NoDouble, cube.no_double)];
    actions.extend(cube.double().map(|double| (CubeAction::Double, double)));
    if cube.prefers_double() {
        actions.reverse();
    }
    actions
}

/// The choices of the player who must answer a double, a beaver or a raccoon, from that player's side.
fn answers(
    position: &Position,
    cube: &CubeAdvice,
    made: Option<CubeAction>,
) -> Vec<(CubeAction, Evaluation)> {
    let Some(doubled) = cube.take else { return Vec::new() };
    let phase = position.now.phase;
    let own = if phase == Phase::Beavered { doubled } else { doubled.flipped() };
    // A beaver doubles the stake, and so does a raccoon.
    let stake = 2_f32.powi(phase.offers() as i32 - 1);
    let take = own.at_stake(stake);
    let pass = own.flipped().cashed().at_stake(stake).flipped();
    let mut actions = vec![(CubeAction::Take, take), (CubeAction::Pass, pass)];
    if let Some(raise @ (CubeAction::Beaver | CubeAction::Raccoon)) = made {
        actions.push((raise, take.at_stake(2.0)));
    } else if phase == Phase::Doubled && cube.beaver().is_some() {
        actions.push((CubeAction::Beaver, take.at_stake(2.0)));
    }
    actions
}
