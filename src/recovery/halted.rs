//! Picks the slips that could explain a halt, and tries each.

use super::change::Change;
use super::search::{Checkpoint, Search};
use super::slips::{self, Slip, SlipKind};
use crate::findings::{Problem, Severity};
use crate::record::{ActionKind, Stated};
use crate::replay::{Cause, Halt, illegal_play};
use crate::rules::Player;

/// How many actions back to look for a legal but wrong play.
const LOOK_BACK: usize = 120;
/// How many actions back to look for the place where the columns shifted.
const LOOK_BACK_FOR_SHIFT: usize = 14;
/// Columns may have shifted if no other slip gets this many actions further.
const LEAST_PROGRESS: usize = 8;
/// Listing the slips of one action takes about as long as replaying this many.
const COST_OF_LISTING: usize = 400;

/// A slip that gets the replay past the halt, and how far the game then goes.
#[derive(Clone, Debug)]
pub struct Trial {
    pub slip: Slip,
    /// Before the halting action, once the slip is undone.
    pub resume: Checkpoint,
    /// Where the trial stopped: at the end of the game, or at `halt`.
    pub stop: Checkpoint,
    pub halt: Option<Halt>,
    /// The halting action still breaks a rule, as when new dice open the game with a doublet.
    pub leaves_error: bool,
}

impl Trial {
    /// The slip's own cost, and what the rest of the game adds to it.
    pub fn cost(&self) -> f32 {
        self.slip.cost + self.stop.penalty
    }

    /// The action at which the game halts again, if it does.
    pub fn halts_at(&self) -> Option<usize> {
        self.halt.map(|_| self.stop.index)
    }
}

/// A game that has halted, with the changes made so far.
pub struct Halted<'a> {
    pub search: &'a Search<'a>,
    pub changes: &'a [Change],
    pub at: Checkpoint,
    pub halt: Halt,
}

impl Halted<'_> {
    fn attempt(&self, from: Checkpoint, slips: impl IntoIterator<Item = Slip>, trials: &mut Vec<Trial>) {
        let mut changes = self.changes.to_vec();
        for slip in slips.into_iter().take_while(|_| !self.search.is_exhausted()) {
            changes.truncate(self.changes.len());
            changes.extend_from_slice(&slip.changes);
            let (resume, None) = self.search.run(from, self.at.index, &changes) else { continue };
            let mut past = resume;
            let Ok(applied) = self.search.step(&mut past, &changes) else { continue };
            let leaves_error =
                applied.problem.is_some_and(|problem| problem.rule().severity() == Severity::Error);
            let (stop, halt) = self.search.run(past, self.search.end(), &changes);
            trials.push(Trial { slip, resume, stop, halt, leaves_error });
        }
    }

    /// Slips in the halting action itself.
    fn nearby(&self) -> Vec<Trial> {
        let (actions, index, state) = (&self.search.context.game.actions, self.at.index, &self.at.state);
        let (kind, Halt { player, cause }) = (&actions[index].kind, self.halt);
        let misstated = |dice, play: &Stated| {
            slips::misstated(index, dice, play, &state.now.board, player, self.search.habits)
        };
        let mut slips = match (cause, kind) {
            (Cause::OutOfTurn, _) => slips::missing_turn(index, &state.now.board, player.opponent()),
            (Cause::AfterEnd, _) => Vec::new(),
            (_, ActionKind::Roll { dice, play }) => misstated(*dice, play),
            _ => misstated(None, &Stated::Pass),
        };
        if cause != Cause::UnknownPlay {
            slips.extend(slips::out_of_place(actions, index, state.on_roll()));
            slips.extend(slips::swapped_cells(actions, index));
            slips.push(Slip::stood(index));
        }
        self.search.spend(COST_OF_LISTING + slips.len());
        slips.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        let mut trials = Vec::new();
        self.attempt(self.at, slips, &mut trials);
        trials
    }

    /// Whether the halting action could be right, had the checkers stood elsewhere.
    fn may_lie_earlier(&self) -> bool {
        match (self.halt.cause, &self.search.context.game.actions[self.at.index].kind) {
            (Cause::IllegalPlay, kind @ ActionKind::Roll { play, .. }) => {
                let problem =
                    illegal_play(&self.at.state.now.board, self.halt.player, kind.roll(), &play.moves());
                matches!(problem, Problem::Play { fault, .. } if fault.depends_on_position())
            }
            (cause, _) => matches!(cause, Cause::AfterEnd | Cause::OutOfTurn),
        }
    }

    /// The states before the last `length` actions that were taken as written, nearest first.
    fn trail(&self, length: usize) -> Vec<(Checkpoint, Player, Checkpoint)> {
        let first = self.at.index.saturating_sub(length);
        let (mut at, None) = self.search.run(self.search.start(), first, self.changes) else {
            return Vec::new();
        };
        let mut trail = Vec::new();
        while at.index < self.at.index {
            let before = at;
            let Ok(applied) = self.search.step(&mut at, self.changes) else { return Vec::new() };
            let is_changed = self.changes.iter().any(|change| change.action == before.index);
            trail.extend((!is_changed && !before.state.lost).then_some((before, applied.player, at)));
        }
        trail.reverse();
        trail
    }

    /// Legal but wrong actions before the halt.
    fn earlier(&self) -> Vec<Trial> {
        let (actions, mut trials) = (&self.search.context.game.actions, Vec::new());
        for (before, player, after) in
            self.trail(LOOK_BACK).into_iter().take_while(|_| !self.search.is_exhausted())
        {
            let slips = slips::instead_of(
                before.index,
                &actions[before.index].kind,
                &before.state.now.board,
                &after.state.now.board,
                player,
            );
            self.search.spend(COST_OF_LISTING / 10 + slips.len());
            let copies = slips::out_of_place(actions, before.index, None)
                .into_iter()
                .filter(|slip| slip.kind == SlipKind::RepeatedAction);
            self.attempt(
                before,
                slips.into_iter().chain(slips::swapped_cells(actions, before.index)).chain(copies),
                &mut trials,
            );
        }
        trials
    }

    /// A missing or repeated turn that has pushed every later action into the other column.
    fn shifted(&self) -> Vec<Trial> {
        let (actions, mut trials) = (&self.search.context.game.actions, Vec::new());
        let earlier = self.trail(LOOK_BACK_FOR_SHIFT).into_iter().map(|(before, player, _)| (before, player));
        for (before, player) in std::iter::once((self.at, self.halt.player)).chain(earlier) {
            let slips = slips::shifted_columns(actions, before.index, &before.state.now.board, player);
            self.search.spend(slips.len());
            self.attempt(before, slips, &mut trials);
        }
        trials
    }
}

/// The kinds of search, cheapest first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Nearby,
    Earlier,
    Shifted,
}

impl Stage {
    pub const ALL: [Self; 3] = [Self::Nearby, Self::Earlier, Self::Shifted];

    /// `reach` is the farthest action that any slip so far gets to.
    pub fn try_on(self, halted: &Halted<'_>, reach: usize) -> Vec<Trial> {
        let is_stuck = reach < halted.search.end() && reach < halted.at.index + LEAST_PROGRESS;
        match self {
            Self::Nearby => halted.nearby(),
            Self::Earlier if halted.may_lie_earlier() => halted.earlier(),
            Self::Shifted
                if is_stuck && halted.halt.cause == Cause::IllegalPlay && halted.may_lie_earlier() =>
            {
                halted.shifted()
            }
            _ => Vec::new(),
        }
    }
}
