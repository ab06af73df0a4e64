//! Picks the slips that could explain a halt, and tries each.

use super::roll::illegal_play;
use super::state::{Cause, Halt};
use super::trial::{Checkpoint, Trials};
use crate::findings::Problem;
use crate::record::{ActionKind, Stated};
use crate::rules::Player;
use crate::slips::{self, Amendment, Slip, SlipKind};

/// How many actions back a wrong play is looked for, and shifted columns.
const LOOK_BACK: usize = 120;
const LOOK_BACK_FOR_SHIFT: usize = 14;
/// Columns may have shifted if no other slip gets this many actions further.
const SHORT_REPRIEVE: usize = 8;
/// Listing the slips of one action, in the unit of the budget.
const COST_OF_LISTING: usize = 400;

/// A slip under which the replay gets past the halt.
#[derive(Clone, Debug)]
pub struct Tried {
    pub slip: Slip,
    /// Before the halting action, once the slip is undone.
    pub resume: Checkpoint,
    /// Where the trial stopped: at the end of the game, or at `halt`.
    pub stop: Checkpoint,
    pub halt: Option<Halt>,
}

impl Tried {
    pub fn cost(&self) -> f32 {
        self.slip.cost + self.stop.penalty
    }
}

/// One halt, in a game changed by `amendments`.
pub struct Inquiry<'a> {
    pub trials: &'a Trials<'a>,
    pub amendments: &'a [Amendment],
    pub at: Checkpoint,
    pub halt: Halt,
}

impl Inquiry<'_> {
    fn attempt(&self, from: Checkpoint, slips: impl IntoIterator<Item = Slip>, tried: &mut Vec<Tried>) {
        let mut amendments = self.amendments.to_vec();
        for slip in slips.into_iter().take_while(|_| !self.trials.is_exhausted()) {
            amendments.truncate(self.amendments.len());
            amendments.extend_from_slice(&slip.amendments);
            let (resume, None) = self.trials.run(from, self.at.index, &amendments) else { continue };
            let (stop, halt) = self.trials.run(resume, self.trials.end(), &amendments);
            tried.extend((stop.index > self.at.index).then_some(Tried { slip, resume, stop, halt }));
        }
    }

    /// Slips in the halting action itself.
    fn nearby(&self) -> Vec<Tried> {
        let (actions, index, state) = (&self.trials.context.game.actions, self.at.index, &self.at.state);
        let (kind, Halt { player, cause }) = (&actions[index].kind, self.halt);
        let misstated = |dice, play: &Stated| {
            slips::misstated(index, dice, play, &state.now.board, player, self.trials.habits)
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
        self.trials.spend(COST_OF_LISTING + slips.len());
        slips.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        let mut tried = Vec::new();
        self.attempt(self.at, slips, &mut tried);
        tried
    }

    /// Whether the halting action could be right, had the checkers stood elsewhere.
    fn may_lie_earlier(&self) -> bool {
        match (self.halt.cause, &self.trials.context.game.actions[self.at.index].kind) {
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
        let (mut at, None) = self.trials.run(self.trials.start(), first, self.amendments) else {
            return Vec::new();
        };
        let mut trail = Vec::new();
        while at.index < self.at.index {
            let before = at;
            let Ok(advanced) = self.trials.step(&mut at, self.amendments) else { return Vec::new() };
            let is_amended = self.amendments.iter().any(|amendment| amendment.action == before.index);
            trail.extend((!is_amended && !before.state.lost).then_some((before, advanced.player, at)));
        }
        trail.reverse();
        trail
    }

    /// Legal but wrong actions before the halt.
    fn earlier(&self) -> Vec<Tried> {
        let (actions, mut tried) = (&self.trials.context.game.actions, Vec::new());
        for (before, player, after) in
            self.trail(LOOK_BACK).into_iter().take_while(|_| !self.trials.is_exhausted())
        {
            let slips = slips::instead_of(
                before.index,
                &actions[before.index].kind,
                &before.state.now.board,
                &after.state.now.board,
                player,
            );
            self.trials.spend(COST_OF_LISTING / 10 + slips.len());
            let copies = slips::out_of_place(actions, before.index, None)
                .into_iter()
                .filter(|slip| slip.kind == SlipKind::RepeatedAction);
            self.attempt(
                before,
                slips.into_iter().chain(slips::swapped_cells(actions, before.index)).chain(copies),
                &mut tried,
            );
        }
        tried
    }

    /// A missing or repeated turn that has pushed every later action into the other column.
    fn shifted(&self) -> Vec<Tried> {
        let (actions, mut tried) = (&self.trials.context.game.actions, Vec::new());
        let earlier = self.trail(LOOK_BACK_FOR_SHIFT).into_iter().map(|(before, player, _)| (before, player));
        for (before, player) in std::iter::once((self.at, self.halt.player)).chain(earlier) {
            let slips = slips::shifted_columns(actions, before.index, &before.state.now.board, player);
            self.trials.spend(slips.len());
            self.attempt(before, slips, &mut tried);
        }
        tried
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
    pub fn try_on(self, inquiry: &Inquiry<'_>, reach: usize) -> Vec<Tried> {
        let is_stuck = reach < inquiry.trials.end() && reach < inquiry.at.index + SHORT_REPRIEVE;
        match self {
            Self::Nearby => inquiry.nearby(),
            Self::Earlier if inquiry.may_lie_earlier() => inquiry.earlier(),
            Self::Shifted
                if is_stuck && inquiry.halt.cause == Cause::IllegalPlay && inquiry.may_lie_earlier() =>
            {
                inquiry.shifted()
            }
            _ => Vec::new(),
        }
    }
}
