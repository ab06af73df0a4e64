//! The accounts in which turns are lost with nothing in the text to show it: a whole row, or the opening play.
//!
//! Two unknown turns can be made in some 200,000 ways. Only those that meet the demands of the later moves are
//! looked at, and of those only the ones that people would play.

use super::demands::{Demands, PossibleTurn};
use super::people::People;
use super::weigh::keep_likeliest;
use crate::record::ActionKind;
use crate::recovery::{ChangeKind, Checkpoint, Halted, Slip, SlipKind, Trial, cost_of_roll};
use crate::rules::{Board, Player, PointSet};

/// The cost of losing a row, wherever it was and whatever stood on it.
const LOST_ROW: f32 = 3.0;
/// How many actions back to look.
const LOOK_BACK: usize = 80;
/// The search ends once the engine has been asked about this many places. The nearest are the likeliest.
const MOST_PLACES: usize = 8;
/// How many of each player's turns are tried in one place. It is enough for the best play of every roll.
const MOST_TURNS: usize = 24;
/// How many accounts stand for all those of one place.
const KEPT_PER_PLACE: usize = 3;

/// A turn, with the cost of its roll and of a person's choosing its play.
#[derive(Clone, Copy)]
struct LikelyTurn {
    turn: PossibleTurn,
    cost: f32,
}

/// A place where turns may be lost.
struct Gap<'a> {
    halted: &'a Halted<'a>,
    at: Checkpoint,
    /// The player who acts after the gap.
    next: Player,
    demands: Demands,
}

pub fn trials(halted: &Halted<'_>, people: &mut People<'_>, is_in_rows: bool) -> Vec<Trial> {
    if !halted.may_lie_earlier() {
        return Vec::new();
    }
    let past = halted.past_actions(LOOK_BACK).into_iter().map(|past| (past.before, past.player));
    let mut trials = Vec::new();
    let mut places = 0;
    for (at, next) in std::iter::once((halted.at, halted.halt.player)).chain(past) {
        let kind = &halted.actions()[at.index].kind;
        let starts_a_turn = matches!(kind, ActionKind::Roll { .. } | ActionKind::Double { .. });
        let may_be_row = places < MOST_PLACES && (next == Player::White || !is_in_rows);
        let is_opening = !at.state.started;
        if !starts_a_turn || at.state.has_offer() || at.state.is_over() || !(may_be_row || is_opening) {
            continue;
        }
        let gap = Gap { halted, at, next, demands: Demands::of(halted, at.index, next) };
        if may_be_row && let Some(found) = gap.lost_rows(people) {
            trials.extend(found);
            places += 1;
        }
        if is_opening {
            trials.extend(gap.lost_opening_plays());
        }
    }
    trials
}

impl Gap<'_> {
    /// The trials with one turn of each player put in. `None` if the later moves rule that out at once.
    fn lost_rows(&self, people: &mut People<'_>) -> Option<Vec<Trial>> {
        let board = &self.at.state.now.board;
        let opponent = self.next.opponent();
        let mut firsts = self.demands.fitting_turns(board, self.next);
        // No game opens with a doublet.
        firsts.retain(|turn| self.at.state.started || !turn.roll.is_doublet());
        if self.demands.fitting_turns(board, opponent).is_empty() {
            // Only a hit could give the opponent other turns to choose from.
            firsts.retain(|turn| !turn.play.hits().is_empty());
            firsts.retain(|turn| !self.demands.fitting_turns(&turn.play.after, opponent).is_empty());
        }
        if firsts.is_empty() {
            return None;
        }

        // The replies depend on little but the checkers that the first turn hits, so they are listed once for those.
        let mut replies: Vec<(PointSet, Vec<LikelyTurn>)> = Vec::new();
        let mut found = Vec::new();
        for first in self.likeliest(people, board, self.next, firsts) {
            let hits = first.turn.play.hits();
            let place = replies.iter().position(|(hit, _)| *hit == hits).unwrap_or_else(|| {
                let after = &first.turn.play.after;
                let fitting = self.demands.fitting_turns(after, opponent);
                replies.push((hits, self.likeliest(people, after, opponent, fitting)));
                replies.len() - 1
            });
            for reply in &replies[place].1 {
                let attempts = self.halted.attempt(self.at, [self.lost_row(first.turn, reply.turn)]);
                let complete = attempts.into_iter().filter(|trial| trial.halt.is_none());
                found.extend(complete.map(|trial| (first.cost + reply.cost + trial.stop.penalty, trial)));
            }
        }
        let discount = keep_likeliest(&mut found, KEPT_PER_PLACE);
        found.iter_mut().for_each(|(_, trial)| trial.slip.cost -= discount);
        Some(found.into_iter().map(|(_, trial)| trial).collect())
    }

    fn lost_row(&self, first: PossibleTurn, reply: PossibleTurn) -> Slip {
        let index = self.at.index;
        let cost = LOST_ROW + cost_of_roll(first.roll) + cost_of_roll(reply.roll);
        Slip::new(SlipKind::MissingRow, cost, index, ChangeKind::InsertBefore(self.next, first.to_action()))
            .and(index, ChangeKind::InsertBefore(self.next.opponent(), reply.to_action()))
    }

    /// Without its opening play, a game just seems to be opened by the other player.
    fn lost_opening_plays(&self) -> Vec<Trial> {
        let starter = self.next.opponent();
        let turns = self.demands.fitting_turns(&self.at.state.now.board, starter);
        let slips = turns.into_iter().filter(|turn| !turn.roll.is_doublet()).map(|turn| {
            let change = ChangeKind::InsertBefore(starter, turn.to_action());
            Slip::new(SlipKind::MissingAction, LOST_ROW + cost_of_roll(turn.roll), self.at.index, change)
        });
        self.halted.attempt(self.at, slips)
    }

    fn likeliest(
        &self,
        people: &mut People<'_>,
        board: &Board,
        player: Player,
        turns: Vec<PossibleTurn>,
    ) -> Vec<LikelyTurn> {
        let position = super::history::facing(self.halted.search.context, &self.at.state, board, player);
        let weighed = |turn: PossibleTurn| {
            let cost = cost_of_roll(turn.roll) + people.cost(&position, turn.roll, &turn.play.after);
            LikelyTurn { turn, cost }
        };
        let mut likely: Vec<LikelyTurn> = turns.into_iter().map(weighed).collect();
        likely.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        likely.truncate(MOST_TURNS);
        likely
    }
}
