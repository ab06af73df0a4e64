//! Rolls out some plays of a roll, and stops each as soon as it is out of the running.

use super::game::Kickoff;
use super::schedule::Schedule;
use super::series::{Field, Series};
use crate::engine::{RankedPlay, Refusal};
use crate::rules::{PackedPlay, Position};

#[derive(Clone, Debug)]
pub struct PlayRollout {
    /// One for each series of the field.
    plays: Vec<PackedPlay>,
    pub field: Field,
    /// The place of the best play so far.
    leader: usize,
}

impl PlayRollout {
    /// `searched` are the plays to roll out, best first by the search. There must be one.
    pub fn new(position: &Position, searched: &[RankedPlay], schedule: Schedule) -> Self {
        let now = position.now;
        let series = |ranked: &RankedPlay| {
            let on_roll = now.on_roll.opponent();
            let board = ranked.play.made(&now.board, now.on_roll).after.seen_by(on_roll);
            Series::new(Kickoff { board, on_roll, cube: now.cube, may_double: true }, &ranked.evaluation)
        };
        let field = Field::new(position, searched.iter().map(series).collect(), schedule);
        Self { plays: searched.iter().map(|ranked| ranked.play).collect(), field, leader: 0 }
    }

    pub fn play_round(&mut self) -> Result<(), Refusal> {
        self.field.play_round()?;
        let may_stop = self.field.may_stop_early();
        let series = &mut self.field.series;
        for place in 0..series.len() {
            if series[place].is_running && series[place].lead_over(&series[self.leader]).value > 0.0 {
                self.leader = place;
            }
        }
        if !may_stop {
            return Ok(());
        }
        for place in (0..series.len()).filter(|&place| place != self.leader) {
            if series[self.leader].lead_over(&series[place]).is_settled(&self.field.schedule) {
                series[place].is_running = false;
            }
        }
        if series.iter().filter(|series| series.is_running).count() == 1 {
            self.field.stop();
        }
        Ok(())
    }

    /// Best first. A play that stopped early loses what it trailed by in the games that it played.
    pub fn ranked(&self) -> Vec<RankedPlay> {
        let leader = &self.field.series[self.leader];
        let best = leader.mean().value;
        let ranked = |(&play, series): (&PackedPlay, &Series)| {
            let loss = leader.lead_over(series).value.max(0.0);
            let mut evaluation = series.evaluation(self.field.root.now.on_roll);
            evaluation.equity = best - loss;
            RankedPlay { play, evaluation, loss }
        };
        let mut plays: Vec<RankedPlay> = self.plays.iter().zip(&self.field.series).map(ranked).collect();
        plays[..=self.leader].rotate_right(1);
        plays.sort_by(|a, b| a.loss.total_cmp(&b.loss));
        plays
    }

    /// The chance that the best play beats its closest rival, or `None` if it has none.
    pub fn confidence(&self) -> Option<f64> {
        let leader = &self.field.series[self.leader];
        let rivals = self.field.series.iter().enumerate().filter(|&(place, _)| place != self.leader);
        rivals.map(|(_, rival)| leader.lead_over(rival).confidence()).reduce(f64::min)
    }
}
