//! Finds the fewest and likeliest slips under which a faulty game replays to its end.
//!
//! A beam search: each round explains one more halt in each of the best branches so far, so a choice at the first
//! fault can still be overturned by what follows the second.

use super::change::Change;
use super::halted::{Halted, Stage, Trial};
use super::search::{Checkpoint, Search};
use super::slips::{Slip, SlipKind};
use crate::record::ActionKind;
use crate::replay::{Cause, Context, Halt, State};
use crate::rules::uses_whole_roll;

const BEAM: usize = 24;
/// Only the best branches look back, which costs a hundred times as much.
const BEAM_LOOKING_BACK: usize = 2;
/// This many errors within so few actions mean that the position is no longer known.
const CLUSTER: (usize, usize) = (4, 10);
const MOST_ERRORS: usize = 20;

/// The slip that is assumed at one halt.
#[derive(Clone, Debug)]
pub struct Assumed {
    pub action: usize,
    pub cause: Cause,
    pub slip: Slip,
    /// The state before the action, once the slip is undone.
    pub resume: State,
    /// The halt is a sign that the board is not what the writer saw: see [`shows_drift`].
    is_drift: bool,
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

impl Assumed {
    fn is_error(&self) -> bool {
        self.cause != Cause::UnknownPlay && self.slip.kind != SlipKind::Omitted
    }
}

/// One choice of slips, followed up to the next halt.
#[derive(Clone)]
struct Branch {
    assumed: Vec<Assumed>,
    slips_cost: f32,
    stop: Checkpoint,
    halt: Option<Halt>,
}

impl Branch {
    /// If the board has drifted twice, no slip explains it. Returns how many of the slips to keep.
    fn cut_at_drift(&self) -> Option<usize> {
        let mut drifts = self.assumed.iter().enumerate().filter(|(_, assumed)| assumed.is_drift);
        let (first, _) = drifts.next()?;
        drifts.any(|(_, later)| later.cause == Cause::IllegalPlay).then_some(first)
    }

    /// If errors come too close together, no position can be trusted. Returns how many of the slips to keep.
    fn cut_at_cluster(&self) -> Option<usize> {
        let errors: Vec<(usize, &Assumed)> =
            self.assumed.iter().enumerate().filter(|(_, assumed)| assumed.is_error()).collect();
        let cluster = errors.len().checked_sub(CLUSTER.0 - 1).map(|first| errors[first]);
        let cluster =
            cluster.filter(|(_, first)| self.stop.index - first.action < CLUSTER.1).map(|(kept, _)| kept);
        cluster.or((errors.len() >= MOST_ERRORS).then_some(self.assumed.len()))
    }
}

pub(super) fn changes<'a>(assumed: impl IntoIterator<Item = &'a Assumed>) -> Vec<Change> {
    assumed.into_iter().flat_map(|assumed| assumed.slip.changes.iter().cloned()).collect()
}

/// The slips to assume at a game's halts, in order. After a halt that has none, the game is unverified.
pub(super) fn plan(context: &Context<'_>) -> Vec<Assumed> {
    let search = Search::new(context);
    let (stop, halt) = search.run(search.start(), search.end(), &[]);
    let mut best = Branch { assumed: Vec::new(), slips_cost: 0.0, stop, halt };
    let mut beam = vec![best.clone()];
    loop {
        let kept = best.cut_at_drift().or_else(|| best.halt.and(best.cut_at_cluster()));
        let (Some(halt), None) = (best.halt, kept) else {
            best.assumed.truncate(kept.unwrap_or(usize::MAX));
            break;
        };
        beam = extend(&search, &beam);
        // What follows the end of a game is one fault, unless a single slip explains it all.
        match beam.first().filter(|next| next.halt.is_none() || halt.cause != Cause::AfterEnd) {
            Some(next) => best = next.clone(),
            None => break,
        }
    }
    best.assumed
}

fn extend(search: &Search<'_>, beam: &[Branch]) -> Vec<Branch> {
    let mut found: Vec<(&Branch, Cause, Trial)> = Vec::new();
    let reach = |found: &[(&Branch, Cause, Trial)]| {
        found.iter().map(|(_, _, trial)| trial.stop.index).max().unwrap_or(0)
    };
    for stage in Stage::ALL {
        let width = if stage == Stage::Nearby { BEAM } else { BEAM_LOOKING_BACK };
        for branch in beam.iter().take(width).take_while(|_| !search.is_exhausted()) {
            let (Some(halt), changes) = (branch.halt, changes(&branch.assumed)) else { continue };
            let halted = Halted { search, changes: &changes, at: branch.stop, halt };
            let trials = stage.try_on(&halted, reach(&found));
            found.extend(trials.into_iter().map(|trial| (branch, halt.cause, trial)));
        }
        if reach(&found) == search.end() {
            break;
        }
    }
    let cost = |(branch, _, trial): &(&Branch, Cause, Trial)| branch.slips_cost + trial.cost();
    found.sort_by(|a, b| b.2.stop.index.cmp(&a.2.stop.index).then(cost(a).total_cmp(&cost(b))));
    let mut next: Vec<Branch> = Vec::new();
    for (branch, cause, Trial { slip, resume, stop, halt, .. }) in found {
        if next.len() < BEAM
            && !next.iter().any(|kept| kept.stop.index == stop.index && kept.stop.state == stop.state)
        {
            let is_drift = shows_drift(&search.context.game.actions[resume.index].kind, cause);
            let (slips_cost, assumed) = (
                branch.slips_cost + slip.cost,
                Assumed { action: resume.index, cause, slip, resume: resume.state, is_drift },
            );
            next.push(Branch {
                assumed: branch.assumed.iter().cloned().chain([assumed]).collect(),
                slips_cost,
                stop,
                halt,
            });
        }
    }
    next
}
