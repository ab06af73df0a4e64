//! Rolls out a cube decision, as two series of games: with no double, and after a double and a take.

use super::game::Kickoff;
use super::schedule::Schedule;
use super::series::{Field, Mean, Series};
use crate::engine::{CubeAction, CubeAdvice, Refusal};
use crate::rules::{Phase, Position};

#[derive(Clone, Debug)]
pub struct CubeRollout {
    /// Its first series is no double. The second, if the cube can be turned, is the take.
    pub field: Field,
}

impl CubeRollout {
    pub fn new(position: &Position, searched: &CubeAdvice, schedule: Schedule) -> Self {
        let now = position.now;
        let board = now.board.seen_by(now.on_roll);
        let kickoff = Kickoff { board, on_roll: now.on_roll, cube: now.cube, may_double: false };
        let mut series = vec![Series::new(kickoff, &searched.no_double)];
        if let Some(take) = &searched.take {
            series.push(Series::new(
                Kickoff { cube: now.cube.turned(now.on_roll.opponent()), ..kickoff },
                take,
            ));
        }
        Self { field: Field::new(position, series, schedule) }
    }

    pub fn play_round(&mut self) -> Result<(), Refusal> {
        self.field.play_round()?;
        let mut gaps = self.doubling_gap().into_iter().chain(self.answer_gap());
        if self.field.may_stop_early() && gaps.all(|gap| gap.is_settled(&self.field.schedule)) {
            self.field.stop();
        }
        Ok(())
    }

    pub fn advice(&self) -> CubeAdvice {
        let root = &self.field.root;
        let no_double = self.field.series[0].evaluation(root.now.on_roll);
        let take = self.field.series.get(1).map_or(no_double, |take| take.evaluation(root.now.on_roll));
        CubeAdvice::new(root, no_double, take)
    }

    /// How far a double leads no double. It is `None` if that is not, or no longer, the question.
    pub fn doubling_gap(&self) -> Option<Mean> {
        let [no_double, take] = &self.field.series[..] else { return None };
        if self.field.root.now.to_answer().is_some() {
            return None;
        }
        let answer = self.advice().answer()?;
        let doubled = |take: f32| match answer {
            CubeAction::Pass => 1.0,
            CubeAction::Beaver => 2.0 * take,
            _ => take,
        };
        let games = take.equities.iter().zip(&no_double.equities);
        Some(Mean::of(games.map(|(&take, no_double)| doubled(take) - no_double)))
    }

    /// How far the take lies from the nearest equity at which another answer is as good.
    pub fn answer_gap(&self) -> Option<Mean> {
        let take = self.field.series.get(1)?.mean();
        let turning_point = if self.field.root.now.phase == Phase::Beavered {
            -1.0
        } else if take.value < 0.5 && self.advice().beaver().is_some() {
            0.0
        } else {
            1.0
        };
        Some(Mean { value: take.value - turning_point, error: take.error })
    }
}
