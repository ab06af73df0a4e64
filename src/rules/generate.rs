//! Every legal play of a roll, each resulting position once.

use super::{Board, Die, LegalPlay, PackedPlay, Player, Point, PointSet, Roll, Step};

/// Is shown the plays of a roll step by step. Plays that begin alike share their first steps, so a visitor
/// that keeps something for each `index` does that work once.
pub trait PlayVisitor {
    /// A step from `before` that follows `index` others, and is not the last of its play.
    fn step(&mut self, index: usize, before: &Board, step: Step);

    /// The last step of `play`.
    fn finish(&mut self, index: usize, before: &Board, step: Step, play: PackedPlay);
}

/// Shows `visitor` one play for each position that `roll` can lead to; none when the turn is lost.
#[inline(always)]
pub fn visit_plays(board: &Board, player: Player, roll: Roll, visitor: &mut impl PlayVisitor) {
    let [high, low] = roll.dice();
    if high == low {
        visit_doublet(board, player, high, visitor);
    } else if !visit_both_dice(board, player, [high, low], visitor) {
        let die = if board.origins(player, high).is_empty() { low } else { high };
        for from in board.origins(player, die) {
            visitor.finish(0, board, board.peek(player, from, die), PackedPlay::NONE.with(0, from, die));
        }
    }
}

/// Returns whether both dice can be played.
#[inline(always)]
fn visit_both_dice(board: &Board, player: Player, dice: [Die; 2], visitor: &mut impl PlayVisitor) -> bool {
    let [high, low] = dice;
    let high_origins = board.origins(player, high);
    // A checker that plays both dice and hits nothing on the way has one play, whichever way it goes.
    let mut travelled = PointSet::EMPTY;
    let mut can_play_both = false;
    for [first, second] in [[high, low], [low, high]] {
        for from in board.origins(player, first) {
            let mut between = *board;
            let step = between.step(player, from, first);
            let mut seconds = between.origins(player, second);
            can_play_both |= !seconds.is_empty();
            if first == high {
                if !step.hit && seconds.contains(step.to) {
                    travelled = travelled.with(from);
                }
                seconds = seconds.without(travelled.and(PointSet::EMPTY.with(from).back(low)));
            } else {
                // The low die first gives something new only where it opens a way for the high one.
                seconds = seconds.without(high_origins);
                if step.to == Point::OFF {
                    seconds = seconds.without(PointSet::range(1, high.pips()));
                } else if !step.hit && travelled.contains(from) {
                    seconds = seconds.without(PointSet::EMPTY.with(step.to));
                }
            }
            if seconds.is_empty() {
                continue;
            }
            visitor.step(0, board, step);
            let begun = PackedPlay::NONE.with(0, from, first);
            for from in seconds {
                visitor.finish(1, &between, between.peek(player, from, second), begun.with(1, from, second));
            }
        }
    }
    can_play_both
}

/// Moving the farthest checker first is always possible, so no step starts above the one before it.
#[inline(always)]
fn visit_doublet(board: &Board, player: Player, die: Die, visitor: &mut impl PlayVisitor) {
    let Some(last) = doublet_steps(board, player, die).checked_sub(1) else { return };
    let mut boards = [*board; 4];
    let mut plays = [PackedPlay::NONE; 4];
    let mut untried = [board.origins(player, die); 4];
    let mut index = 0;
    loop {
        if index == last {
            let before = &boards[index];
            for from in untried[index] {
                visitor.finish(
                    index,
                    before,
                    before.peek(player, from, die),
                    plays[index].with(index, from, die),
                );
            }
        } else if let Some(from) = untried[index].next() {
            boards[index + 1] = boards[index];
            let step = boards[index + 1].step(player, from, die);
            visitor.step(index, &boards[index], step);
            plays[index + 1] = plays[index].with(index, from, die);
            index += 1;
            untried[index] = boards[index].origins(player, die).and(PointSet::range(1, from.number()));
            continue;
        }
        let Some(earlier) = index.checked_sub(1) else { return };
        index = earlier;
    }
}

/// How many steps of a doublet can be played. The choice of checkers makes no difference to that.
#[inline(always)]
fn doublet_steps(board: &Board, player: Player, die: Die) -> usize {
    let mut board = *board;
    for played in 0..4 {
        let Some(from) = board.origins(player, die).highest() else { return played };
        board.step(player, from, die);
    }
    4
}

impl PlayVisitor for Vec<PackedPlay> {
    #[inline(always)]
    fn step(&mut self, _: usize, _: &Board, _: Step) {}

    #[inline(always)]
    fn finish(&mut self, _: usize, _: &Board, _: Step, play: PackedPlay) {
        self.push(play);
    }
}

/// Replaces the contents of `plays` with the legal plays of `roll`, in no stated order.
pub fn fill_plays(board: &Board, player: Player, roll: Roll, plays: &mut Vec<PackedPlay>) {
    plays.clear();
    visit_plays(board, player, roll, plays);
}

/// The legal plays of `roll`, in the order of the boards that they leave.
pub fn legal_plays(board: &Board, player: Player, roll: Roll) -> Vec<LegalPlay> {
    let mut packed = Vec::with_capacity(32);
    fill_plays(board, player, roll, &mut packed);
    let mut plays: Vec<LegalPlay> = packed.iter().map(|play| play.made(board, player)).collect();
    plays.sort_unstable_by_key(|play| play.after);
    plays
}
