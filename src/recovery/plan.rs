//! Finds the fewest and likeliest slips under which a faulty game replays to its end.
//!
//! This is a beam search. Each round explains one more halt in each of the best branches so far, so a choice at
//! the first fault can still be overturned by what follows the second.

use super::change::Change;
use super::halted::{Halted, Suspect, Trial};
use super::search::{Checkpoint, ERROR, SlipSearch};
use super::slips::{Slip, SlipKind};
use crate::record::ActionKind;
use crate::replay::{Cause, Context, Halt, State};
use crate::rules::uses_whole_roll;

/// How many branches go on to the next round.
const BEAM: usize = 24;
/// Only this many of the best branches look back, which costs a hundred times as much.
const BEAM_LOOKING_BACK: usize = 2;
/// How many other sets of slips are kept, for repairs to be weighed against.
const MOST_RIVALS: usize = 8;
/// This many errors within [`CLUSTER_LENGTH`] actions mean that the position is no longer known.
const CLUSTER_ERRORS: usize = 4;
const CLUSTER_LENGTH: usize = 10;
/// A game with this many errors is given up as well.
const MOST_ERRORS: usize = 20;

/// How the replay gets past the faults of one game. A sound game has no slips.
#[derive(Clone, Debug, Default)]
pub struct Recovery {
    /// The slips that are assumed at the game's halts, in order. After a halt with none, the game is unverified.
    pub assumed: Vec<AssumedSlip>,
    /// In a game with several slips, other sets of them under which it also replays to its end.
    pub rivals: Vec<Branch>,
}

/// The slip that is assumed at one halt.
#[derive(Clone, Debug)]
pub struct AssumedSlip {
    /// The index of the halting action.
    pub action: usize,
    pub cause: Cause,
    pub slip: Slip,
    /// The state before the action, once the slip is undone.
    pub resume: State,
    /// The halt is a sign that the board is not what the writer saw: see [`shows_drift`].
    is_drift: bool,
}

impl AssumedSlip {
    fn is_error(&self) -> bool {
        self.cause != Cause::UnknownPlay && self.slip.kind != SlipKind::Omitted
    }
}

/// A play that fits its dice but not the board suggests that the board has drifted. So does unreadable text.
fn shows_drift(kind: &ActionKind, cause: Cause) -> bool {
    match (kind, cause) {
        (ActionKind::Roll { play, .. }, Cause::IllegalPlay) => {
            kind.roll().is_some_and(|roll| uses_whole_roll(&play.moves(), roll))
        }
        _ => *kind == ActionKind::Unreadable,
    }
}

/// The changes that undo all of these slips.
pub fn changes_of<'a>(assumed: impl IntoIterator<Item = &'a AssumedSlip>) -> Vec<Change> {
    assumed.into_iter().flat_map(|assumed| assumed.slip.changes.iter().cloned()).collect()
}

/// One choice of slips, followed up to the next halt.
#[derive(Clone, Debug)]
pub struct Branch {
    pub assumed: Vec<AssumedSlip>,
    pub stop: Checkpoint,
    halt: Option<Halt>,
}

impl Branch {
    /// If the branch cannot be trusted any further, how many of its slips to keep.
    fn give_up_after(&self) -> Option<usize> {
        self.before_second_drift().or_else(|| self.halt.and(self.before_cluster()))
    }

    /// If the board has drifted twice, no slip explains it. Returns the number of slips before the first drift.
    fn before_second_drift(&self) -> Option<usize> {
        let first = self.assumed.iter().position(|assumed| assumed.is_drift)?;
        let drifts_again = |later: &AssumedSlip| later.is_drift && later.cause == Cause::IllegalPlay;
        self.assumed[first + 1..].iter().any(drifts_again).then_some(first)
    }

    /// If errors come too close together, no position can be trusted. Returns the number of slips before them.
    fn before_cluster(&self) -> Option<usize> {
        let errors: Vec<usize> = (0..self.assumed.len()).filter(|&at| self.assumed[at].is_error()).collect();
        // The halt at which the branch stops is the last error of the cluster.
        if let Some(&first) = errors.iter().rev().nth(CLUSTER_ERRORS - 2)
            && self.stop.index - self.assumed[first].action < CLUSTER_LENGTH
        {
            return Some(first);
        }
        (errors.len() >= MOST_ERRORS).then_some(self.assumed.len())
    }
}

/// A way for one branch of the beam to get past its halt.
struct Extension<'a> {
    /// The branch's place in the beam.
    place: usize,
    branch: &'a Branch,
    cause: Cause,
    trial: Trial,
    rough_cost: f32,
}

impl Extension<'_> {
    fn to_branch(&self, context: &Context<'_>) -> Branch {
        let Trial { ref slip, resume, stop, halt, .. } = self.trial;
        let mut assumed = self.branch.assumed.clone();
        assumed.push(AssumedSlip {
            action: resume.index,
            cause: self.cause,
            slip: slip.clone(),
            resume: resume.state,
            is_drift: shows_drift(&context.game.actions[resume.index].kind, self.cause),
        });
        Branch { assumed, stop, halt }
    }

    /// Whether the game now replays to its end, with no further error such as a wrong winner.
    fn settles_the_game(&self) -> bool {
        self.trial.halt.is_none() && self.trial.stop.penalty - self.branch.stop.penalty < ERROR
    }
}

impl Recovery {
    pub fn of(context: &Context<'_>) -> Self {
        let search = SlipSearch::new(context);
        let (stop, halt) = search.run(search.start(), search.end(), &[]);
        let mut best = Branch { assumed: Vec::new(), stop, halt };
        let mut beam = vec![best.clone()];
        let mut rivals = Vec::new();
        while let Some(halt) = best.halt {
            let extensions = extensions(&search, &beam);
            let Some(next) = extensions.first() else { break };
            // What follows the end of a game is one fault, unless a single slip explains it all.
            if halt.cause == Cause::AfterEnd && next.trial.halt.is_some() {
                break;
            }
            best = next.to_branch(context);
            if let Some(kept) = best.give_up_after() {
                best.assumed.truncate(kept);
                break;
            }
            rivals = complete_rivals(context, &extensions);
            beam = distinct_branches(context, &extensions);
        }
        Self { assumed: best.assumed, rivals }
    }
}

/// The ways to get the branches past their halts. The farthest come first, then the likeliest.
fn extensions<'a>(search: &SlipSearch<'_>, beam: &'a [Branch]) -> Vec<Extension<'a>> {
    let mut found: Vec<Extension<'_>> = Vec::new();
    for suspect in Suspect::ALL {
        let width = if suspect == Suspect::HaltingAction { BEAM } else { BEAM_LOOKING_BACK };
        for (place, branch) in beam.iter().enumerate().take(width) {
            let Some(halt) = branch.halt else { continue };
            let farthest = found.iter().map(|each| each.trial.stop.index).max().unwrap_or(0);
            if search.is_exhausted() {
                break;
            }
            let halted = Halted { search, changes: changes_of(&branch.assumed), at: branch.stop, halt };
            let cost_so_far: f32 = branch.assumed.iter().map(|assumed| assumed.slip.rough_cost()).sum();
            for trial in halted.investigate(suspect, farthest) {
                let rough_cost = cost_so_far + trial.rough_cost();
                found.push(Extension { place, branch, cause: halt.cause, trial, rough_cost });
            }
        }
        if found.iter().any(Extension::settles_the_game) {
            break;
        }
    }
    found.sort_by(|a, b| {
        b.trial.stop.index.cmp(&a.trial.stop.index).then(a.rough_cost.total_cmp(&b.rough_cost))
    });
    found
}

/// The next beam. Of the extensions that stop in the same state, only the best goes on.
fn distinct_branches(context: &Context<'_>, extensions: &[Extension<'_>]) -> Vec<Branch> {
    let mut beam: Vec<Branch> = Vec::new();
    for extension in extensions {
        if beam.len() == BEAM {
            break;
        }
        let stop = &extension.trial.stop;
        if !beam.iter().any(|kept| kept.stop.index == stop.index && kept.stop.state == stop.state) {
            beam.push(extension.to_branch(context));
        }
    }
    beam
}

/// For each branch but that of the best extension, its likeliest way to the end of the game.
fn complete_rivals(context: &Context<'_>, extensions: &[Extension<'_>]) -> Vec<Branch> {
    let mut is_seen = [false; BEAM];
    let complete = extensions.iter().take_while(|extension| extension.trial.halt.is_none());
    let best_of_each = complete.filter(|extension| !std::mem::replace(&mut is_seen[extension.place], true));
    best_of_each.skip(1).take(MOST_RIVALS).map(|extension| extension.to_branch(context)).collect()
}
