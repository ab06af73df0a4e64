//! Gets a game past its faults, by a search among the slips that may explain them.
//!
//! It judges nothing itself: each slip is tried by asking `replay` to go on with the slip undone. It never asks
//! the engine, so no finding depends on the networks.

mod change;
mod halted;
mod plan;
mod search;
mod slips;

pub use change::{Change, ChangeKind, ChangedAction, apply_changed, apply_watched};
pub use halted::{Halted, PastAction, Suspect, Trial};
pub use plan::{AssumedSlip, Branch, Recovery, changes_of};
pub use search::{Checkpoint, SlipSearch};
pub use slips::{COPIED_MOVES, Slip, SlipKind, cost_of_roll, either, is_copied};

use crate::replay::{Context, State};

/// Whether the game replays to its end as it is written.
pub fn needs_no_slip(context: &Context<'_>) -> bool {
    let mut state = State::new(context);
    (0..context.game.actions.len()).all(|index| apply_changed(context, &mut state, index, &[]).is_ok())
}

impl Recovery {
    /// The slip that is assumed where the game halts at `action`.
    pub fn at(&self, action: usize) -> Option<&AssumedSlip> {
        self.assumed.iter().find(|assumed| assumed.action == action)
    }

    /// The slips in `action` itself that get as far as the best of them, while the other slips stay assumed.
    pub fn best_nearby(&self, search: &SlipSearch<'_>, action: usize) -> Vec<Trial> {
        let others = changes_of(self.assumed.iter().filter(|assumed| assumed.action != action));
        let Some(halted) = Halted::at_fault(search, action, others) else { return Vec::new() };
        let mut trials = halted.investigate(Suspect::HaltingAction, 0);
        let farthest = trials.iter().map(|trial| trial.stop.index).max();
        trials.retain(|trial| Some(trial.stop.index) == farthest);
        trials
    }
}
