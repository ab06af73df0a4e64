//! Every slip that accounts for one fault, while the game's other faults stay mended.

use super::candidates::{Inquiry, Stage, Tried};
use super::recovery::{Mend, amendments};
use super::state::{Cause, Conditions, Context, Halt};
use super::trial::{Checkpoint, Trials};
use crate::record::Game;
use crate::slips::{Amendment, Slip};

/// A slip that accounts for a fault.
#[derive(Clone, Debug)]
pub struct Explanation {
    pub slip: Slip,
    /// With what the rest of the game makes it pay.
    pub cost: f32,
    /// The action at which the game halts again, if it does.
    pub halts_at: Option<usize>,
}

/// How the replay got through one game.
#[derive(Clone, Debug)]
pub struct Recovery {
    pub(super) conditions: Conditions,
    pub(super) mends: Vec<Mend>,
}

impl Recovery {
    /// For each of `actions`, the slips that account for its fault. The searches share one budget.
    pub fn investigate(&self, game: &Game<'_>, actions: &[usize]) -> Vec<Vec<Explanation>> {
        let context = Context { game, conditions: self.conditions };
        let trials = Trials::new(&context);
        actions.iter().map(|&action| self.explain(&trials, action, &Stage::ALL)).collect()
    }

    /// The slips that get past `action` while the game's other faults stay mended: farthest first, then likeliest.
    fn explain(&self, trials: &Trials<'_>, action: usize, stages: &[Stage]) -> Vec<Explanation> {
        let amendments = amendments(self.mends.iter().filter(|mend| mend.action != action));
        if trials.is_exhausted() {
            return Vec::new();
        }
        let Some((at, halt)) = self.reach(trials, action, &amendments) else { return Vec::new() };
        let (inquiry, mut tried) =
            (Inquiry { trials, amendments: &amendments, at, halt }, Vec::<Tried>::new());
        for stage in stages {
            tried.extend(
                stage.try_on(&inquiry, tried.iter().map(|tried| tried.stop.index).max().unwrap_or(0)),
            );
        }
        tried.sort_by(|a, b| b.stop.index.cmp(&a.stop.index).then(a.cost().total_cmp(&b.cost())));
        let explanation = |tried: Tried| Explanation {
            cost: tried.cost(),
            halts_at: tried.halt.map(|_| tried.stop.index),
            slip: tried.slip,
        };
        tried.into_iter().map(explanation).collect()
    }

    /// The state before `action`, and why it halts. A wrong opening roll does not halt, but is searched like one that does.
    fn reach(
        &self,
        trials: &Trials<'_>,
        action: usize,
        amendments: &[Amendment],
    ) -> Option<(Checkpoint, Halt)> {
        let (at, None) = trials.run(trials.start(), action, amendments) else { return None };
        let halt = trials
            .step(&mut at.clone(), amendments)
            .map_or_else(|halt| halt, |advanced| Halt { player: advanced.player, cause: Cause::IllegalPlay });
        (!at.state.lost).then_some((at, halt))
    }

    /// The nearby slips that get as far as the best one.
    pub(super) fn best_nearby(&self, trials: &Trials<'_>, action: usize) -> Vec<Explanation> {
        let mut explanations = self.explain(trials, action, &[Stage::Nearby]);
        let farthest = explanations.first().map(|best| best.halts_at);
        explanations.retain(|explanation| Some(explanation.halts_at) == farthest);
        explanations
    }
}
