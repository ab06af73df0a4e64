//! Resolves a written play into a legal one, without generating every play.
//!
//! A play is legal when some legal order of single steps gives the position it describes.

use super::dice::Dice;
use super::duty::Duty;
use super::{Board, Die, Leg, LegalPlay, Player, Point, PointSet, Roll, Step, Steps, WrittenPlay, can_move};

/// The legal play that `written` describes. [`super::diagnose`] says why there is none.
pub fn resolve(board: &Board, player: Player, roll: Roll, written: &WrittenPlay) -> Option<LegalPlay> {
    let mut after = *board;
    match as_single_steps(board, &mut after, player, roll, &written.legs) {
        Some(steps) => Some(LegalPlay { steps, after }),
        None => by_position(board, player, roll, written),
    }
}

/// Makes the play on `board` if it is legal and has no [`stray_mark`].
#[inline(always)]
pub fn make(board: &mut Board, player: Player, roll: Roll, written: &WrittenPlay) -> Option<Steps> {
    let before = *board;
    // Each arm is compiled for one player, and so knows where the two sides are.
    let steps = match player {
        Player::White => as_single_steps(&before, board, Player::White, roll, &written.legs),
        Player::Black => as_single_steps(&before, board, Player::Black, roll, &written.legs),
    };
    if steps.is_some() {
        return steps;
    }
    let legal =
        by_position(&before, player, roll, written).filter(|legal| stray_mark(written, legal).is_none());
    *board = legal.map_or(before, |legal| legal.after);
    legal.map(|legal| legal.steps)
}

/// The common case: one leg for each die, written in an order that can be played, and marked only where it hits.
#[inline(always)]
fn as_single_steps(
    before: &Board,
    board: &mut Board,
    player: Player,
    roll: Roll,
    legs: &[Leg],
) -> Option<Steps> {
    let [high, low] = roll.dice();
    let due = if roll.is_doublet() { 4 } else { 2 };
    let (first, later) =
        if legs.first()?.distance() == i32::from(low.pips()) { (low, high) } else { (high, low) };
    if legs.len() > due {
        return None;
    }
    let mut steps = [Step::default(); 4];
    let mut die = first;
    for (step, leg) in steps.iter_mut().zip(legs) {
        if leg.from.advanced(die) != leg.to || !board.allows(player, leg.from, die) {
            return None;
        }
        *step = board.step(player, leg.from, die);
        die = later;
        if leg.marked && !step.hit {
            return None;
        }
    }
    let is_complete =
        legs.len() == due || Duty::of(before, player, roll).is_met_by(&[first, later, later][..legs.len()]);
    is_complete.then(|| Steps::from_array_len(steps, legs.len()))
}

#[inline(never)]
fn by_position(board: &Board, player: Player, roll: Roll, written: &WrittenPlay) -> Option<LegalPlay> {
    if written.is_empty() {
        return (!can_move(board, player, roll)).then(|| LegalPlay::beginning(board));
    }
    match best_ways(board, player, roll, written, &ways(board, player, roll, written))[..] {
        [only] => Some(only),
        _ => None,
    }
}

/// Steps that reach the described position, with the dice they use. They may leave dice unplayed.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub play: LegalPlay,
    pub dice: Dice,
}

/// For each place, how many checkers must still pass from it to the next lower one.
type Traffic = [u8; 26];

pub(super) fn ways(board: &Board, player: Player, roll: Roll, written: &WrittenPlay) -> Vec<Way> {
    let mut ways = Vec::new();
    let mut traffic: Traffic = [0; 26];
    for leg in &written.legs {
        if leg.distance() <= 0 || board.blocked(player).contains(leg.to) {
            return ways;
        }
        traffic[leg.to.index() + 1..=leg.from.index()].iter_mut().for_each(|count| *count += 1);
    }
    for dice in roll.orders() {
        let start = Way { play: LegalPlay::beginning(board), dice: Dice::new() };
        follow(start, player, &dice, traffic, &mut ways);
    }
    let stated_hits = written.landings().and(board.targets(player));
    ways.retain(|way| stated_hits.without(way.play.hits()).is_empty());
    ways
}

/// The farthest checker that has to move can always move first, so there is never a choice of checker.
fn follow(mut way: Way, player: Player, dice: &[Die], mut traffic: Traffic, ways: &mut Vec<Way>) {
    let mut dice = dice.iter();
    while let Some(from) = Point::all().rev().find(|point| traffic[point.index()] > 0) {
        let Some(&die) = dice.next() else { return };
        let crossed = &mut traffic[from.advanced(die).index() + 1..=from.index()];
        if crossed.contains(&0) || !way.play.after.allows(player, from, die) {
            return;
        }
        crossed.iter_mut().for_each(|count| *count -= 1);
        way.play.steps.push(way.play.after.step(player, from, die));
        way.dice.push(die);
    }
    ways.push(way);
}

/// The complete ways that fit the hit marks best, one for each position. Two make the play ambiguous.
pub(super) fn best_ways(
    board: &Board,
    player: Player,
    roll: Roll,
    written: &WrittenPlay,
    ways: &[Way],
) -> Vec<LegalPlay> {
    let complete = |way: &&Way| {
        way.dice.len() == roll.to_play().len() || Duty::of(board, player, roll).is_met_by(&way.dice)
    };
    let misfit = |play: &LegalPlay| (stray_mark(written, play).is_some(), play.hits().len());
    let mut plays: Vec<LegalPlay> = ways.iter().filter(complete).map(|way| way.play).collect();
    let least = plays.iter().map(misfit).min();
    plays.retain(|play| Some(misfit(play)) == least);
    plays.dedup_by_key(|play| play.after);
    plays
}

/// A leg marked as a hit that hits nothing, where it lands or on its way.
#[inline]
pub fn stray_mark(written: &WrittenPlay, play: &LegalPlay) -> Option<Leg> {
    let passed = |leg: &Leg| PointSet::range(leg.to.number(), leg.from.number().saturating_sub(1));
    written.legs.iter().find(|leg| leg.marked && play.hits().and(passed(leg)).is_empty()).copied()
}
