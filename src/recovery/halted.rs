//! Picks the slips that could explain a halt, and tries each.

use super::change::Change;
use super::search::{Checkpoint, SlipSearch};
use super::slips::{self, Slip, SlipKind, WrittenTurn};
use crate::findings::{Problem, Severity};
use crate::record::{Action, ActionKind, Seat};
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
    /// The state before the first action that the slip changes.
    pub start: Checkpoint,
    /// The state before the halting action, once the slip is undone.
    pub resume: Checkpoint,
    /// Where the trial stopped: at the end of the game, or at `halt`.
    pub stop: Checkpoint,
    pub halt: Option<Halt>,
    /// The halting action still breaks a rule, as when new dice open the game with a doublet.
    pub leaves_error: bool,
}

impl Trial {
    /// How unlikely the trial is, with plays judged by rule of thumb.
    pub fn rough_cost(&self) -> f32 {
        self.slip.rough_cost() + self.stop.penalty
    }

    /// The action at which the game halts again, if it does.
    pub fn halts_at(&self) -> Option<usize> {
        self.halt.map(|_| self.stop.index)
    }
}

/// Where to look for a slip.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Suspect {
    /// The halting action itself is miswritten or out of place.
    HaltingAction,
    /// The reply to the opening play is lost.
    FirstReply,
    /// An earlier action is legal, but is not the one made.
    EarlierAction,
    /// A turn is lost or repeated, and the later ones have slid into the other column.
    ShiftedColumns,
}

impl Suspect {
    /// The quickest to try come first.
    pub const ALL: [Self; 4] =
        [Self::HaltingAction, Self::FirstReply, Self::EarlierAction, Self::ShiftedColumns];
}

/// An action before the halt that was replayed as it is written.
#[derive(Clone, Copy)]
pub struct PastAction {
    pub before: Checkpoint,
    pub player: Player,
    pub after: Checkpoint,
}

/// A game that has halted.
pub struct Halted<'a> {
    pub search: &'a SlipSearch<'a>,
    /// The changes that undo the game's other slips.
    pub changes: Vec<Change>,
    pub at: Checkpoint,
    pub halt: Halt,
}

impl<'a> Halted<'a> {
    /// The game at the faulty `action`, or `None` if the position there is not known.
    pub fn at_fault(search: &'a SlipSearch<'a>, action: usize, changes: Vec<Change>) -> Option<Self> {
        if search.is_exhausted() {
            return None;
        }
        let at = search.reach(search.start(), action, &changes)?;
        if at.state.lost {
            return None;
        }
        let halt = match search.step(&mut at.clone(), &changes) {
            Err(halt) => halt,
            // A wrong opening roll does not halt the replay, but is searched like an illegal play.
            Ok(applied) => Halt { player: applied.player, cause: Cause::IllegalPlay },
        };
        Some(Self { search, changes, at, halt })
    }

    pub fn actions(&self) -> &'a [Action] {
        &self.search.context.game.actions
    }

    /// The trials of one suspect. `farthest` is the last action that any other trial has reached.
    pub fn investigate(&self, suspect: Suspect, farthest: usize) -> Vec<Trial> {
        let is_stuck = farthest < self.at.index + LEAST_PROGRESS;
        match suspect {
            Suspect::HaltingAction => self.halting_action(),
            _ if !self.may_lie_earlier() => Vec::new(),
            Suspect::FirstReply => self.first_reply(),
            Suspect::EarlierAction => self.earlier_actions(),
            Suspect::ShiftedColumns if is_stuck && self.halt.cause == Cause::IllegalPlay => {
                self.shifted_columns()
            }
            Suspect::ShiftedColumns => Vec::new(),
        }
    }

    /// Replays the game from `start` with each of `slips` undone, and keeps those that get past the halt.
    pub fn attempt(&self, start: Checkpoint, slips: impl IntoIterator<Item = Slip>) -> Vec<Trial> {
        let mut trials = Vec::new();
        let mut changes = self.changes.clone();
        for slip in slips {
            if self.search.is_exhausted() {
                break;
            }
            changes.truncate(self.changes.len());
            changes.extend_from_slice(&slip.changes);
            let Some(resume) = self.search.reach(start, self.at.index, &changes) else { continue };
            let mut past = resume;
            let Ok(applied) = self.search.step(&mut past, &changes) else { continue };
            let leaves_error =
                applied.problem.is_some_and(|problem| problem.rule().severity() == Severity::Error);
            let (stop, halt) = self.search.run(past, self.search.end(), &changes);
            trials.push(Trial { slip, start, resume, stop, halt, leaves_error });
        }
        trials
    }

    /// Whether the halting action could be right, had the checkers stood elsewhere.
    pub fn may_lie_earlier(&self) -> bool {
        match (self.halt.cause, &self.actions()[self.at.index].kind) {
            (Cause::IllegalPlay, kind @ ActionKind::Roll { play, .. }) => {
                let problem =
                    illegal_play(&self.at.state.now.board, self.halt.player, kind.roll(), &play.moves());
                matches!(problem, Problem::Play { fault, .. } if fault.depends_on_position())
            }
            (cause, _) => matches!(cause, Cause::AfterEnd | Cause::OutOfTurn),
        }
    }

    /// Those of the last `length` actions that no other slip has changed, the nearest first.
    pub fn past_actions(&self, length: usize) -> Vec<PastAction> {
        let first = self.at.index.saturating_sub(length);
        let Some(mut at) = self.search.reach(self.search.start(), first, &self.changes) else {
            return Vec::new();
        };
        let mut past = Vec::new();
        while at.index < self.at.index {
            let before = at;
            let Ok(applied) = self.search.step(&mut at, &self.changes) else { return Vec::new() };
            let is_changed = self.changes.iter().any(|change| change.action == before.index);
            if !is_changed && !before.state.lost {
                past.push(PastAction { before, player: applied.player, after: at });
            }
        }
        past.reverse();
        past
    }

    fn halting_action(&self) -> Vec<Trial> {
        let actions = self.actions();
        let Checkpoint { index, ref state, .. } = self.at;
        let Halt { player, cause } = self.halt;
        let mut slips = match cause {
            Cause::OutOfTurn => slips::missing_turn(index, &state.now.board, player.opponent()),
            Cause::AfterEnd => Vec::new(),
            _ => {
                let turn = WrittenTurn::at(actions, index, &state.now.board, player);
                slips::misstated(&turn, self.search.habits)
            }
        };
        if cause != Cause::UnknownPlay {
            slips.extend(slips::out_of_place(actions, index, state.on_roll()));
            slips.extend(slips::swapped_cells(actions, index));
            slips.push(Slip::stood(index));
        }
        self.search.spend(COST_OF_LISTING + slips.len());
        slips.sort_by(|a, b| a.rough_cost().total_cmp(&b.rough_cost()));
        self.attempt(self.at, slips)
    }

    /// The replay gives a lone first cell to the player who does not roll next, whatever its column.
    /// The column may be right after all, and the other player's reply lost.
    fn first_reply(&self) -> Vec<Trial> {
        let [first, second, ..] = self.actions() else { return Vec::new() };
        let Seat::Likely(starter) = first.seat else { return Vec::new() };
        let is_changed = self.changes.iter().any(|change| change.action <= 1);
        if !first.kind.is_roll() || second.seat != Seat::Certain(starter) || self.at.index == 0 || is_changed
        {
            return Vec::new();
        }
        let reseated = slips::first_in_its_column(starter);
        let Some(opened) = self.search.reach(self.search.start(), 1, &reseated.changes) else {
            return Vec::new();
        };
        let slips = slips::lost_first_reply(&reseated, &opened.state.now.board, starter.opponent());
        self.search.spend(slips.len());
        self.attempt(self.search.start(), slips)
    }

    fn earlier_actions(&self) -> Vec<Trial> {
        let actions = self.actions();
        let mut trials = Vec::new();
        for PastAction { before, player, after } in self.past_actions(LOOK_BACK) {
            if self.search.is_exhausted() {
                break;
            }
            let index = before.index;
            let boards = [&before.state.now.board, &after.state.now.board];
            let mut slips = slips::instead_of(index, &actions[index].kind, boards, player);
            self.search.spend(COST_OF_LISTING / 10 + slips.len());
            slips.extend(slips::swapped_cells(actions, index));
            let misplaced = slips::out_of_place(actions, index, None);
            slips.extend(misplaced.into_iter().filter(|slip| slip.kind == SlipKind::RepeatedAction));
            trials.extend(self.attempt(before, slips));
        }
        trials
    }

    fn shifted_columns(&self) -> Vec<Trial> {
        let attempt_before = |at: Checkpoint, player: Player| {
            let slips = slips::shifted_columns(self.actions(), at.index, &at.state.now.board, player);
            self.search.spend(slips.len());
            self.attempt(at, slips)
        };
        let mut trials = attempt_before(self.at, self.halt.player);
        for past in self.past_actions(LOOK_BACK_FOR_SHIFT) {
            trials.extend(attempt_before(past.before, past.player));
        }
        trials
    }
}
