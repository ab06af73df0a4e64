//! What the later moves of a game demand of a board.
//!
//! A checker that is moved from a point must have been there, and a point that the opponent lands on must not have
//! been held. That rules out most plays at far less cost than a replay, which still judges those that are left.

use crate::record::{ActionKind, Stated};
use crate::recovery::{ChangedAction, Halted};
use crate::rules::{Board, ByPlayer, LegalPlay, Player, Point, PointSet, Roll, WrittenPlay, fill_plays};

/// Moves later than this many actions add little to the demands.
const MOST_ACTIONS: usize = 100;
/// One turn brings checkers to at most this many places.
const STEPS_IN_A_TURN: i32 = 4;

/// The demands on one player's checkers, by point.
#[derive(Clone, Copy)]
struct SideDemands {
    least: [i32; 26],
    most: [i32; 26],
    /// How many checkers the moves so far have brought to each point.
    gained: [i32; 26],
    /// The points that the opponent has landed on. What stood there before no longer matters.
    cleared: PointSet,
}

pub struct Demands(ByPlayer<SideDemands>);

impl Demands {
    /// The demands of the actions from the index `from` on. `due` is the player to roll there.
    pub fn of(halted: &Halted<'_>, from: usize, mut due: Player) -> Self {
        let free =
            SideDemands { least: [0; 26], most: [i32::MAX; 26], gained: [0; 26], cleared: PointSet::EMPTY };
        let mut demands = Self(ByPlayer([free; 2]));
        let indices = from..halted.actions().len().min(from + MOST_ACTIONS);
        halted.search.spend(indices.len());
        let changed = |index| ChangedAction::of(halted.actions(), index, &halted.changes).into_actions();
        for action in indices.flat_map(changed) {
            match action.kind {
                ActionKind::Roll {
                    play: play @ (Stated::Moves(_) | Stated::Blank | Stated::Pass), ..
                } => {
                    let player = action.seat.player().unwrap_or(due);
                    demands.add(player, &play.moves());
                    due = player.opponent();
                }
                // After moves that are not known, or a new position, nothing more follows for the board before.
                ActionKind::Roll { .. } | ActionKind::Setup(_) => break,
                _ => {}
            }
        }
        demands
    }

    fn add(&mut self, player: Player, moves: &WrittenPlay) {
        let own = &mut self.0[player];
        for leg in &moves.legs {
            own.gained[leg.from.index()] -= 1;
            own.gained[leg.to.index()] += 1;
        }
        for leg in moves.legs.iter().filter(|leg| !own.cleared.contains(leg.from)) {
            let from = leg.from.index();
            own.least[from] = own.least[from].max(-own.gained[from]);
        }
        let opposing = &mut self.0[player.opponent()];
        for point in moves.landings().opposite().without(opposing.cleared) {
            opposing.most[point.index()] = 1 - opposing.gained[point.index()];
            opposing.cleared = opposing.cleared.with(point);
        }
    }

    /// Whether one turn of `player` could bring all the checkers that `board` lacks.
    pub fn are_within_a_turn(&self, board: &Board, player: Player) -> bool {
        let lack = |point: Point| self.0[player].least[point.index()] - i32::from(board.count(player, point));
        Point::on_board().map(|point| lack(point).max(0)).sum::<i32>() <= STEPS_IN_A_TURN
    }

    /// Whether the checkers of `player` stand as the later moves need them.
    pub fn are_met(&self, board: &Board, player: Player) -> bool {
        let SideDemands { least, most, .. } = &self.0[player];
        let counts = board.counts(player);
        (1..=24).all(|point| (least[point]..=most[point]).contains(&i32::from(counts[point])))
    }

    /// Every turn of `player` on `board`, with any roll, that meets the demands on that player's checkers.
    pub fn fitting_turns(&self, board: &Board, player: Player) -> Vec<PossibleTurn> {
        let mut turns = Vec::new();
        if !self.are_within_a_turn(board, player) {
            return turns;
        }
        let mut plays = Vec::new();
        for roll in Roll::all() {
            fill_plays(board, player, roll, &mut plays);
            if plays.is_empty() {
                plays.push(Default::default());
            }
            let made = plays.iter().map(|play| play.made(board, player));
            turns.extend(
                made.filter(|play| self.are_met(&play.after, player)).map(|play| PossibleTurn { roll, play }),
            );
        }
        turns
    }
}

/// A roll and a legal play of it. The play has no steps if the turn is lost.
#[derive(Clone, Copy)]
pub struct PossibleTurn {
    pub roll: Roll,
    pub play: LegalPlay,
}

impl PossibleTurn {
    pub fn moves(&self) -> WrittenPlay {
        (&self.play.steps).into()
    }

    pub fn to_action(self) -> ActionKind {
        ActionKind::played(self.roll.dice(), self.moves())
    }
}
