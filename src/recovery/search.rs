//! Replays part of a game under some changes, to see how far it gets and how well it fits.

use std::cell::Cell;

use super::change::{Change, apply_changed};
use super::slips::Habits;
use crate::findings::Severity;
use crate::record::ActionKind;
use crate::replay::{Applied, Context, End, Halt, State};
use crate::timeline::{Event, Played};

/// What a trial pays for each further oddity in the game, in the unit of a slip's cost.
const ERROR: f32 = 7.0;
const WARNING: f32 = 4.0;
const UNMARKED_HIT: f32 = 3.0;
const RESIGNATION: f32 = 3.5;

/// The work allowed for one game, in actions replayed. It keeps time in proportion to the input.
const STEPS_PER_ACTION: usize = 4_000;
const MOST_STEPS: usize = 1_000_000;

/// A place to resume from: the state before the action at `index`.
#[derive(Clone, Copy, Debug)]
pub struct Checkpoint {
    pub index: usize,
    pub state: State,
    /// What the actions so far have cost.
    pub penalty: f32,
}

/// The search in one game, with the work that it has left.
pub struct Search<'a> {
    pub context: &'a Context<'a>,
    pub habits: Habits,
    budget: Cell<usize>,
}

impl<'a> Search<'a> {
    pub fn new(context: &'a Context<'a>) -> Self {
        let budget = (STEPS_PER_ACTION * context.game.actions.len()).min(MOST_STEPS);
        Self { context, habits: Habits::of(context.game), budget: budget.into() }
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
            (Some(Event::Roll { play: Played::Legal(steps), .. }), ActionKind::Roll { play, .. })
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
