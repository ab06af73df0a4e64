//! The moves that written ones may be a slip of the pen for, legal or not.

use std::ops::Range;

use super::{COMMON_KIND, RARE_KIND, SlipKind};
use crate::rules::{Leg, Point, Roll, WrittenPlay};

/// Moves that the writer may have meant, and the cost of the slip.
#[derive(Clone, Copy)]
pub struct MeantMoves {
    pub kind: SlipKind,
    pub cost: f32,
    pub moves: WrittenPlay,
}

/// The ranges of legs that were written as one move, such as `24/20*/15` or `8/5(2)`.
fn written_moves(moves: &WrittenPlay) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    let mut start = 0;
    for legs in moves.legs.chunk_by(|_, next| next.joined) {
        ranges.push(start..start + legs.len());
        start += legs.len();
    }
    ranges
}

/// The play with `map` applied to each point of `legs`, if it gives a point every time.
fn mapped(
    moves: &WrittenPlay,
    legs: Range<usize>,
    map: impl Fn(Point) -> Option<Point>,
) -> Option<WrittenPlay> {
    let mut changed = *moves;
    for leg in &mut changed.legs[legs] {
        leg.from = map(leg.from)?;
        leg.to = map(leg.to)?;
    }
    Some(changed)
}

/// The cost of a miscount by one or two points, or of a lost or added leading digit.
fn cost_of_near_point(written: Point, meant: Point) -> Option<f32> {
    match written.number().abs_diff(meant.number()) {
        1 => Some(1.6),
        2 => Some(1.9),
        10 => Some(2.1),
        _ => None,
    }
}

/// The cost of any wrong point. After the near ones come another last digit and the opponent's numbering.
fn cost_of_any_point(written: Point, meant: Point) -> Option<f32> {
    let is_alike = written.number() / 10 == meant.number() / 10 || written.opposite() == meant;
    cost_of_near_point(written, meant).or(Some(if is_alike { 5.0 } else { 6.5 }))
}

/// The plays with one number changed to a near one.
pub fn near_points(moves: &WrittenPlay) -> Vec<MeantMoves> {
    other_points(moves, cost_of_near_point)
}

/// The plays with one number changed, wherever `cost_of` gives a cost for writing one point for the other.
fn other_points(moves: &WrittenPlay, cost_of: fn(Point, Point) -> Option<f32>) -> Vec<MeantMoves> {
    let ranges = written_moves(moves);
    let which_number = (2.0 * ranges.len() as f32).ln();
    let mut all = Vec::new();
    for range in ranges {
        let mut points: Vec<Point> =
            moves.legs[range.clone()].iter().flat_map(|leg| [leg.from, leg.to]).collect();
        points.sort_unstable();
        points.dedup();
        for &written in &points {
            for meant in Point::all().filter(|&meant| meant != written) {
                let Some(cost) = cost_of(written, meant) else { continue };
                let mut add = |change: &dyn Fn(Leg) -> Leg| {
                    let mut moves = *moves;
                    moves.legs[range.clone()].iter_mut().for_each(|leg| *leg = change(*leg));
                    all.push(MeantMoves {
                        kind: SlipKind::Point,
                        cost: COMMON_KIND + which_number + cost,
                        moves,
                    });
                };
                // In `6/6` either number may be the wrong one.
                if points.len() == 1 {
                    add(&|leg| Leg { from: meant, ..leg });
                    add(&|leg| Leg { to: meant, ..leg });
                } else {
                    let put_right = |point: Point| if point == written { meant } else { point };
                    add(&|leg| Leg { from: put_right(leg.from), to: put_right(leg.to), ..leg });
                }
            }
        }
    }
    all
}

/// Every play that one slip in the moves turns into `moves`.
pub fn other_moves(moves: &WrittenPlay, roll: Roll) -> Vec<MeantMoves> {
    let mut all = other_points(moves, cost_of_any_point);
    let mut add = |kind: SlipKind, cost: f32, moves: Option<WrittenPlay>| {
        all.extend(moves.map(|moves| MeantMoves { kind, cost, moves }));
    };
    let mirror = |point: Point| Some(point.opposite());
    let mirror_on_board = |point: Point| Some(if point.is_on_board() { point.opposite() } else { point });
    add(SlipKind::Mirrored, RARE_KIND - 1.0, mapped(moves, 0..moves.legs.len(), mirror));
    add(SlipKind::Mirrored, RARE_KIND - 1.0, mapped(moves, 0..moves.legs.len(), mirror_on_board));

    for range in written_moves(moves) {
        add(SlipKind::Mirrored, RARE_KIND + 1.0, mapped(moves, range.clone(), mirror));
        // Both ends of one move are miscounted by one.
        for by in [-1, 1] {
            let shift = |point: Point| Point::new(point.number().checked_add_signed(by)?);
            add(SlipKind::Point, RARE_KIND + 2.0, mapped(moves, range.clone(), shift));
        }
        // One move is written backwards.
        if let [leg] = moves.legs[range.clone()] {
            let mut reversed = *moves;
            reversed.legs[range.start] = Leg { from: leg.to, to: leg.from, ..leg };
            add(SlipKind::Point, RARE_KIND, Some(reversed));
        }
        // One move, or the end of one, is too many. It is most often a copy of another.
        for start in range.clone() {
            let extra = moves.legs[start];
            let mut shorter = *moves;
            shorter.legs.drain(start..range.end).for_each(drop);
            let is_copy = shorter.legs.iter().any(|leg| leg.from == extra.from && leg.to == extra.to);
            add(SlipKind::ExtraStep, if is_copy { RARE_KIND - 2.0 } else { RARE_KIND + 1.0 }, Some(shorter));
        }
    }
    all.extend(forgotten_steps(moves, roll));
    all
}

/// The plays with one more move: a step, or for a doublet a longer or counted move.
pub fn forgotten_steps(moves: &WrittenPlay, roll: Roll) -> Vec<MeantMoves> {
    let which_move = (written_moves(moves).len() as f32 + 1.0).ln();
    // A writer of single steps would have to forget a longer move two or three times over.
    let is_in_single_steps =
        moves.legs.iter().all(|leg| !leg.joined && leg.distance() <= i32::from(roll.numbers()[0]));
    let per_extra_step = if is_in_single_steps { 2.5 } else { 0.7 };
    // Each shape is the steps that a checker makes, and the number of checkers that make them.
    let shapes: &[(usize, usize)] =
        if roll.is_doublet() { &[(1, 1), (2, 1), (3, 1), (1, 2), (1, 3)] } else { &[(1, 1)] };
    let mut all = Vec::new();
    for die in roll.dice().into_iter().skip(roll.is_doublet().into()) {
        for from in Point::all().skip(1) {
            for &(steps, checkers) in shapes {
                let leg = Leg::new(from, (0..steps).fold(from, |point, _| point.advanced(die)));
                let longer =
                    (0..checkers).try_fold(*moves, |moves, copy| moves.with(Leg { joined: copy > 0, ..leg }));
                let cost = COMMON_KIND + which_move + per_extra_step * (steps * checkers - 1) as f32;
                all.extend(longer.map(|moves| MeantMoves { kind: SlipKind::ForgottenStep, cost, moves }));
            }
        }
    }
    all
}
