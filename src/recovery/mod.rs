//! Gets a game past its faults, by a search among the slips that may explain them.
//!
//! It judges nothing itself: each slip is tried by asking `replay` to go on with the slip undone.

mod change;
mod halted;
mod plan;
mod search;
mod slips;

pub use change::{Change, ChangeKind, Changed, apply_changed};
pub use halted::Trial;
use halted::{Halted, Stage};
use plan::{Assumed, changes, plan};
use search::Checkpoint;
pub use search::Search;
pub use slips::{Slip, SlipKind};

use crate::replay::{Cause, Context, Halt, State};

/// The slips that are assumed in one game. A sound game has none.
#[derive(Clone, Debug, Default)]
pub struct Recovery {
    assumed: Vec<Assumed>,
}

/// Whether the game replays to its end as it is written.
pub fn needs_no_slip(context: &Context<'_>) -> bool {
    let mut state = State::new(context);
    (0..context.game.actions.len()).all(|index| apply_changed(context, &mut state, index, &[]).is_ok())
}

impl Recovery {
    pub fn of(context: &Context<'_>) -> Self {
        Self { assumed: plan(context) }
    }

    /// The slip that is assumed where the game halts at `action`.
    pub fn at(&self, action: usize) -> Option<&Assumed> {
        self.assumed.iter().find(|assumed| assumed.action == action)
    }

    /// For each of `actions`, every slip that explains its fault. The searches share one budget.
    pub fn explain_all(&self, context: &Context<'_>, actions: &[usize]) -> Vec<Vec<Trial>> {
        let search = Search::new(context);
        let explain = |&action: &usize| {
            let mut trials = self.explain(&search, action, &Stage::ALL);
            trials.retain(|trial| trial.slip.kind == SlipKind::Stood || !trial.leaves_error);
            trials
        };
        actions.iter().map(explain).collect()
    }

    /// The slips that get past `action` while the other slips stay assumed. The farthest come first, then the likeliest.
    fn explain(&self, search: &Search<'_>, action: usize, stages: &[Stage]) -> Vec<Trial> {
        let changes = changes(self.assumed.iter().filter(|assumed| assumed.action != action));
        if search.is_exhausted() {
            return Vec::new();
        }
        let Some((at, halt)) = self.reach(search, action, &changes) else { return Vec::new() };
        let (halted, mut trials) = (Halted { search, changes: &changes, at, halt }, Vec::<Trial>::new());
        for stage in stages {
            trials.extend(
                stage.try_on(&halted, trials.iter().map(|trial| trial.stop.index).max().unwrap_or(0)),
            );
        }
        trials.sort_by(|a, b| b.stop.index.cmp(&a.stop.index).then(a.cost().total_cmp(&b.cost())));
        trials
    }

    /// The state before `action`, and why it halts. A wrong opening roll does not halt, but is searched like one that does.
    fn reach(&self, search: &Search<'_>, action: usize, changes: &[Change]) -> Option<(Checkpoint, Halt)> {
        let (at, None) = search.run(search.start(), action, changes) else { return None };
        let halt = search
            .step(&mut at.clone(), changes)
            .map_or_else(|halt| halt, |applied| Halt { player: applied.player, cause: Cause::IllegalPlay });
        (!at.state.lost).then_some((at, halt))
    }

    /// The nearby slips that get as far as the best one.
    pub fn best_nearby(&self, search: &Search<'_>, action: usize) -> Vec<Trial> {
        let mut trials = self.explain(search, action, &[Stage::Nearby]);
        let farthest = trials.first().map(|best| best.halts_at());
        trials.retain(|trial| Some(trial.halts_at()) == farthest);
        trials
    }
}
