//! Finds the fewest and likeliest slips under which a faulty game replays to its end.
//!
//! A beam search: each round explains one more halt in each of the best stories so far, so a choice at the first
//! fault can still be overturned by what follows the second.

use super::candidates::{Inquiry, Stage, Tried};
use super::state::{Cause, Context, Halt, State};
use super::trial::{Checkpoint, Trials};
use crate::record::ActionKind;
use crate::rules::uses_whole_roll;
use crate::slips::{Amendment, Slip, SlipKind};

const BEAM: usize = 24;
/// Only the best stories look back, which costs a hundred times as much.
const BEAM_LOOKING_BACK: usize = 2;
/// This many errors within so few actions mean that the position is no longer known.
const CLUSTER: (usize, usize) = (4, 10);
const MOST_ERRORS: usize = 20;

/// How the replay gets past one halt.
#[derive(Clone, Debug)]
pub(super) struct Mend {
    pub action: usize,
    pub cause: Cause,
    pub slip: Slip,
    /// The state before the action, once the slip is undone.
    pub resume: State,
    /// The halt is a sign that the board is not what the writer saw: see [`shows_drift`].
    is_drift: bool,
}

/// A play that is right in itself and wrong on the board, or text that may have changed the board.
fn shows_drift(kind: &ActionKind, cause: Cause) -> bool {
    match (kind, cause) {
        (ActionKind::Roll { play, .. }, Cause::IllegalPlay) => {
            kind.roll().is_some_and(|roll| uses_whole_roll(&play.moves(), roll))
        }
        _ => *kind == ActionKind::Unreadable,
    }
}

impl Mend {
    fn is_error(&self) -> bool {
        self.cause != Cause::UnknownPlay && self.slip.kind != SlipKind::Omitted
    }
}

/// One account of a game, up to its next halt.
#[derive(Clone)]
struct Story {
    mends: Vec<Mend>,
    slips_cost: f32,
    stop: Checkpoint,
    halt: Option<Halt>,
}

impl Story {
    /// The number of mends to keep if the board has drifted twice, so that more is missing than any slip explains.
    fn adrift(&self) -> Option<usize> {
        let mut drifts = self.mends.iter().enumerate().filter(|(_, mend)| mend.is_drift);
        let (first, _) = drifts.next()?;
        drifts.any(|(_, later)| later.cause == Cause::IllegalPlay).then_some(first)
    }

    /// The number of mends to keep if the errors have come too thick to trust any position.
    fn hopeless(&self) -> Option<usize> {
        let errors: Vec<(usize, &Mend)> =
            self.mends.iter().enumerate().filter(|(_, mend)| mend.is_error()).collect();
        let cluster = errors.len().checked_sub(CLUSTER.0 - 1).map(|first| errors[first]);
        let cluster =
            cluster.filter(|(_, first)| self.stop.index - first.action < CLUSTER.1).map(|(kept, _)| kept);
        cluster.or((errors.len() >= MOST_ERRORS).then_some(self.mends.len()))
    }
}

pub(super) fn amendments<'a>(mends: impl IntoIterator<Item = &'a Mend>) -> Vec<Amendment> {
    mends.into_iter().flat_map(|mend| mend.slip.amendments.iter().cloned()).collect()
}

/// The mends for a game's halts, in order. At a halt beyond the last, the game is given up.
pub(super) fn plan(context: &Context<'_>) -> Vec<Mend> {
    let trials = Trials::new(context);
    let (stop, halt) = trials.run(trials.start(), trials.end(), &[]);
    let mut best = Story { mends: Vec::new(), slips_cost: 0.0, stop, halt };
    let mut beam = vec![best.clone()];
    loop {
        let kept = best.adrift().or_else(|| best.halt.and(best.hopeless()));
        let (Some(halt), None) = (best.halt, kept) else {
            best.mends.truncate(kept.unwrap_or(usize::MAX));
            break;
        };
        beam = extend(&trials, &beam);
        // What follows the end of a game is one fault, unless a single slip explains it all.
        match beam.first().filter(|next| next.halt.is_none() || halt.cause != Cause::AfterEnd) {
            Some(next) => best = next.clone(),
            None => break,
        }
    }
    best.mends
}

fn extend(trials: &Trials<'_>, beam: &[Story]) -> Vec<Story> {
    let mut found: Vec<(&Story, Cause, Tried)> = Vec::new();
    let reach = |found: &[(&Story, Cause, Tried)]| {
        found.iter().map(|(_, _, tried)| tried.stop.index).max().unwrap_or(0)
    };
    for stage in Stage::ALL {
        let width = if stage == Stage::Nearby { BEAM } else { BEAM_LOOKING_BACK };
        for story in beam.iter().take(width).take_while(|_| !trials.is_exhausted()) {
            let (Some(halt), amendments) = (story.halt, amendments(&story.mends)) else { continue };
            let inquiry = Inquiry { trials, amendments: &amendments, at: story.stop, halt };
            let tried = stage.try_on(&inquiry, reach(&found));
            found.extend(tried.into_iter().map(|tried| (story, halt.cause, tried)));
        }
        if reach(&found) == trials.end() {
            break;
        }
    }
    let cost = |(story, _, tried): &(&Story, Cause, Tried)| story.slips_cost + tried.cost();
    found.sort_by(|a, b| b.2.stop.index.cmp(&a.2.stop.index).then(cost(a).total_cmp(&cost(b))));
    let mut next: Vec<Story> = Vec::new();
    for (story, cause, Tried { slip, resume, stop, halt }) in found {
        if next.len() < BEAM
            && !next.iter().any(|kept| kept.stop.index == stop.index && kept.stop.state == stop.state)
        {
            let is_drift = shows_drift(&trials.context.game.actions[resume.index].kind, cause);
            let (slips_cost, mend) = (
                story.slips_cost + slip.cost,
                Mend { action: resume.index, cause, slip, resume: resume.state, is_drift },
            );
            next.push(Story {
                mends: story.mends.iter().cloned().chain([mend]).collect(),
                slips_cost,
                stop,
                halt,
            });
        }
    }
    next
}
