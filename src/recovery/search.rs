//! Replays part of a game under some changes, to see how far it gets and how well it fits.

use std::cell::Cell;

use super::change::{Change, apply_changed};
use super::slips::Habits;
use crate::findings::Severity;
use crate::record::ActionKind;
use crate::replay::{Applied, Context, End, Halt, State};
use crate::timeline::{Played, TurnEvent};

/// What a trial pays for each error that is left in the game, in the unit of a slip's cost.
pub const ERROR: f32 = 7.0;
/// What it pays for each warning.
const WARNING: f32 = 4.0;
/// What it pays for a hit with no `*`, if the writer marks hits elsewhere.
const UNMARKED_HIT: f32 = 3.0;
/// What it pays if the game ends by resignation. A wrong board often leaves the winner a checker short of the end.
const RESIGNATION: f32 = 3.5;

/// The work allowed for one game, in actions replayed. It keeps time in proportion to the input.
const STEPS_PER_ACTION: usize = 4_000;
const MOST_STEPS: usize = 1_000_000;
/// How many times as much work the search for repairs may do, since it tries more kinds of slip.
const MORE_FOR_REPAIRS: usize = 4;

/// A place to resume from: the state before the action at `index`.
#[derive(Clone, Copy, Debug)]
pub struct Checkpoint {
    pub index: usize,
    pub state: State,
    /// What the actions so far have cost.
    pub penalty: f32,
}

/// The search in one game, with the work that it has left.
pub struct SlipSearch<'a> {
    pub context: &'a Context<'a>,
    pub habits: Habits,
    budget: Cell<usize>,
}

impl<'a> SlipSearch<'a> {
    pub fn new(context: &'a Context<'a>) -> Self {
        let budget = (STEPS_PER_ACTION * context.game.actions.len()).min(MOST_STEPS);
        Self { context, habits: Habits::of(context.game), budget: budget.into() }
    }

    pub fn for_repairs(context: &'a Context<'a>) -> Self {
        let search = Self::new(context);
        search.budget.set(search.budget.get() * MORE_FOR_REPAIRS);
        search
    }

    /// A search that finds nothing.
    pub fn exhausted(context: &'a Context<'a>) -> Self {
        Self { budget: 0.into(), ..Self::new(context) }
    }

    pub fn start(&self) -> Checkpoint {
        Checkpoint { index: 0, state: State::new(self.context), penalty: 0.0 }
    }

    pub fn end(&self) -> usize {
        self.context.game.actions.len()
    }

    pub fn is_exhausted(&self) -> bool {
        self.budget.get() == 0
    }

    pub fn spend(&self, steps: usize) {
        self.budget.set(self.budget.get().saturating_sub(steps));
    }

    /// Moves `at` past one action.
    pub fn step(&self, at: &mut Checkpoint, changes: &[Change]) -> Result<Applied, Halt> {
        self.spend(1);
        let applied = apply_changed(self.context, &mut at.state, at.index, changes)?;
        at.penalty += self.penalty(at.index, &applied, changes);
        at.index += 1;
        if at.index == self.end() && matches!(at.state.end, Some(End::Resigned(..))) {
            at.penalty += RESIGNATION;
        }
        Ok(applied)
    }

    /// The state before the action at `until`, unless the game halts before it.
    pub fn reach(&self, from: Checkpoint, until: usize, changes: &[Change]) -> Option<Checkpoint> {
        match self.run(from, until, changes) {
            (at, None) => Some(at),
            (_, Some(_)) => None,
        }
    }

    /// Runs up to the action at `until`, or to the first halt before it.
    pub fn run(&self, mut at: Checkpoint, until: usize, changes: &[Change]) -> (Checkpoint, Option<Halt>) {
        while at.index < until {
            if let Err(halt) = self.step(&mut at, changes) {
                return (at, Some(halt));
            }
        }
        (at, None)
    }

    fn penalty(&self, index: usize, applied: &Applied, changes: &[Change]) -> f32 {
        if let Some(problem) = applied.problem {
            return if problem.rule().severity() == Severity::Error { ERROR } else { WARNING };
        }
        match (applied.event, &self.context.game.actions[index].kind) {
            (Some(TurnEvent::Roll { play: Played::Legal(steps), .. }), ActionKind::Roll { play, .. })
                if self.habits.marks_hits && steps.iter().any(|step| step.hit) =>
            {
                let is_marked = play.moves().has_marks();
                if is_marked || changes.iter().any(|change| change.action == index) {
                    0.0
                } else {
                    UNMARKED_HIT
                }
            }
            _ => 0.0,
        }
    }
}
