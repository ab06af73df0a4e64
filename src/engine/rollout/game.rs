//! One game of a rollout: the engine plays both sides with the cube, and the luck of each roll is taken out.

use super::schedule::Schedule;
use crate::engine::chances::Chances;
use crate::engine::cube::TAKEN;
use crate::engine::search::{Leaf, Search, Value};
use crate::engine::stakes::{Rung, Stakes, Viewpoint};
use crate::rules::{Board, Cube, Player, Position, Roll};

/// In a careful turn, plays within this of the best get a look one roll ahead.
const CAREFUL_PLAY_MARGIN: f32 = 0.03;
/// The most plays that get that look.
const MOST_CAREFUL_PLAYS: usize = 3;
/// For this many turns, a close cube decision is searched two rolls ahead. Many games share each early position,
/// so a wrong double there does not average out, and would count against one choice alone.
const CAREFUL_CUBE_TURNS: u32 = 3;
/// A cube decision is close if two of its choices are within this of each other.
const CAREFUL_CUBE_MARGIN: f32 = 0.08;
/// A race in which every chance is within this of 0 or 1 is not played on.
const CERTAIN: f32 = 0.0005;

/// A turn that is about to begin.
#[derive(Clone, Copy, Debug)]
pub struct Kickoff {
    /// With the player on roll as White.
    pub board: Board,
    pub on_roll: Player,
    pub cube: Cube,
    /// False where the cube action of this turn is the choice being rolled out.
    pub may_double: bool,
}

/// What a game, or a position in it, is worth to one player.
#[derive(Clone, Copy, Debug, Default)]
pub struct Payoff {
    pub equity: f32,
    pub chances: Chances,
}

impl Payoff {
    /// `value` is that of `player`, and the result is for the player on roll in `root`.
    fn of(value: &Value, player: Player, root: &Position) -> Self {
        let value = if player == root.now.on_roll { *value } else { value.flipped() };
        Self { equity: value.equity(), chances: value.chances }
    }

    /// Each figure combined with the same one of `other`.
    pub fn combined(self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        Self {
            equity: combine(self.equity, other.equity),
            chances: self.chances.combined(other.chances, combine),
        }
    }

    fn less(self, other: Self) -> Self {
        self.combined(other, |own, other| own - other)
    }
}

/// The result less the luck, for the player on roll in `root`. The search must be ready for that player.
pub fn play(
    search: &mut Search<'_>,
    root: &Position,
    mut turn: Kickoff,
    rolls: impl Iterator<Item = Roll>,
    schedule: &Schedule,
) -> Payoff {
    let mut view = if turn.on_roll == root.now.on_roll { search.asker } else { search.asker.other() };
    if turn.cube != root.now.cube {
        view = search.viewpoint(Stakes::later(root, turn.cube, turn.on_roll));
    }
    let mut luck = Payoff::default();
    let mut previous: Option<Payoff> = None;
    for (played, roll) in (0..).zip(rolls) {
        let mut mean = search.no_double(&turn.board, view, 1);
        let rung = search.stakes(view).rungs[0];
        let looks_deeper = turn.may_double && played < CAREFUL_CUBE_TURNS && is_close_cube(&mean, &rung);
        let rolling = if looks_deeper { search.no_double(&turn.board, view, 2) } else { mean };
        let mut best = rolling;
        if turn.may_double {
            search.stakes(view).allow_double(&mut best.equities);
        }
        let doubles = best.equity() > rolling.equity();
        let is_passed = doubles && rolling.equities[TAKEN] >= rung.wins[0][0];
        let result = Payoff::of(&best, turn.on_roll, root).less(luck);
        if is_passed || search.is_exact(&turn.board) || is_decided(&turn.board, mean.chances) {
            return result;
        }
        if schedule.horizon == Some(played) {
            // The networks err in opposite ways for the player on roll and for the other.
            return result.combined(previous.unwrap_or(result), f32::midpoint);
        }
        previous = Some(result);

        if doubles {
            let taker = turn.on_roll.opponent();
            turn.cube = turn.cube.turned(taker);
            if rung.may_beaver && rolling.equities[TAKEN] < 0.0 {
                turn.cube = turn.cube.turned(taker);
            }
            view = search.viewpoint(Stakes::later(root, turn.cube, turn.on_roll));
            mean = search.no_double(&turn.board, view, 1);
        }

        // The luck averages to nothing only because this is the very value that went into the mean.
        let rolled = search.judge_roll(&turn.board, view, roll);
        let gain = Payoff::of(&rolled, turn.on_roll, root).less(Payoff::of(&mean, turn.on_roll, root));
        luck = luck.combined(gain, |sum, gain| sum + gain);

        let is_careful = played < schedule.careful_turns && turn.board.has_contact();
        let after = if is_careful { careful_play(search, view) } else { Leaf::best_of(&search.leaves).after };
        turn = Kickoff {
            board: after.swapped(),
            on_roll: turn.on_roll.opponent(),
            cube: turn.cube,
            may_double: true,
        };
        view = view.other();
    }
    previous.unwrap_or_default()
}

/// Whether a deeper look could change the double or the answer to it. `rolling` is the value with no double.
fn is_close_cube(rolling: &Value, rung: &Rung) -> bool {
    let taken = rolling.equities[TAKEN];
    let gain = rung.answered(taken) - rolling.equity();
    let is_close_take = (taken - rung.wins[0][0]).abs() < CAREFUL_CUBE_MARGIN;
    rung.may_redouble[0] && (gain.abs() < CAREFUL_CUBE_MARGIN || (gain > 0.0 && is_close_take))
}

/// The board after the best of the search's leaves, with the close ones searched one roll ahead.
fn careful_play(search: &mut Search<'_>, view: Viewpoint) -> Board {
    let mut close = search.leaves.clone();
    close.sort_by(|a, b| b.value.merit().total_cmp(&a.value.merit()));
    let least = close[0].value.merit() - CAREFUL_PLAY_MARGIN;
    close.retain(|leaf| leaf.value.merit() >= least);
    close.truncate(MOST_CAREFUL_PLAYS);
    if close.len() > 1 {
        for leaf in &mut close {
            leaf.value = search.after_play(leaf, view, 1);
        }
    }
    Leaf::best_of(&close).after
}

fn is_decided(board: &Board, chances: Chances) -> bool {
    !board.has_contact() && <[f32; 5]>::from(chances).iter().all(|&chance| chance.min(1.0 - chance) < CERTAIN)
}
