//! Rollouts that run a slice of time for each request. A page stops one by asking no more, and so does a closed tab.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use bgtool::{Advice, Rollout, RolloutOptions};

use super::model::{RolloutRequest, RolloutView};
use super::{ServerState, lock};
use crate::report::analysis::rollout::certainty;
use crate::report::html::live;
use crate::report::text::colours;

/// The figures on the page change about this often.
const SLICE: Duration = Duration::from_millis(300);
/// Older rollouts than these are forgotten.
const MOST_KEPT: usize = 16;

#[derive(Default)]
pub struct Rollouts {
    started: u32,
    /// Each has the advice of its games so far. One that is running has been taken out, but its advice stays, so
    /// that a page can be saved meanwhile.
    waiting: BTreeMap<u32, (Option<Rollout>, Advice)>,
}

impl Rollouts {
    pub fn advice(&self, number: u32) -> Option<Advice> {
        self.waiting.get(&number).map(|(_, advice)| advice.clone())
    }

    fn next_number(&mut self) -> u32 {
        self.started = self.started.wrapping_add(1);
        self.started
    }

    fn take_out(&mut self, number: u32) -> Option<Rollout> {
        self.waiting.get_mut(&number)?.0.take()
    }

    fn put_back(&mut self, number: u32, rollout: Rollout, advice: Advice) {
        self.waiting.insert(number, (Some(rollout), advice));
        if self.waiting.len() > MOST_KEPT {
            self.waiting.pop_first();
        }
    }
}

pub fn roll_out(state: &ServerState, request: RolloutRequest) -> Result<RolloutView> {
    let (position, tried) = request.inquiry.read()?;
    let mut rollout = match request.number {
        Some(number) => lock(&state.rollouts).take_out(number).context("that rollout has ended")?,
        None => {
            let mut options = RolloutOptions::default();
            options.also.extend(tried.and_then(|tried| tried.play()));
            Rollout::new(&position, &options)?
        }
    };
    let number = request.number.unwrap_or_else(|| lock(&state.rollouts).next_number());
    let start = Instant::now();
    let mut report = rollout.next().context("that rollout has ended")?;
    while start.elapsed() < SLICE
        && let Some(next) = rollout.next()
    {
        report = next;
    }
    let mut card = live::verdict(&report.advice, tried, &colours());
    // The figures of a rollout say themselves how close it is.
    if let Some(why) = &mut card.why
        && why.command.take().is_some()
    {
        why.sentences.pop();
    }
    let view = RolloutView { number, card, words: certainty(&report), is_finished: report.is_finished };
    lock(&state.rollouts).put_back(number, rollout, report.advice);
    Ok(view)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_figures_so_far_stay_while_more_games_are_played() -> Result<()> {
        let position = "XGID=--A--A------------------a-:0:0:1:00:0:0:0:0:10".parse()?;
        let mut rollout = Rollout::new(&position, &RolloutOptions::default())?;
        let advice = rollout.next().context("no report")?.advice;
        let mut rollouts = Rollouts::default();
        rollouts.put_back(1, rollout, advice);
        assert!(rollouts.take_out(1).is_some());
        assert!(rollouts.take_out(1).is_none());
        assert!(rollouts.advice(1).is_some());
        Ok(())
    }
}
