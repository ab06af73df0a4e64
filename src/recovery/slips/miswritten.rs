//! The plays that a written one may be a slip of the pen for, legal or not.

use std::ops::Range;

use super::{COMMON_KIND, RARE_KIND, SlipKind};
use crate::rules::{Leg, Point, Roll, WrittenPlay};

/// The ranges of legs that were written as one move.
fn tokens(moves: &WrittenPlay) -> Vec<Range<usize>> {
    let lengths = moves.legs.chunk_by(|_, next| next.joined).map(<[Leg]>::len);
    lengths.scan(0, |start, length| Some(std::mem::replace(start, *start + length)..*start)).collect()
}

fn mapped(
    moves: &WrittenPlay,
    legs: Range<usize>,
    map: impl Fn(Point) -> Option<Point>,
) -> Option<WrittenPlay> {
    let mut changed = *moves;
    for leg in &mut changed.legs[legs] {
        (leg.from, leg.to) = (map(leg.from)?, map(leg.to)?);
    }
    Some(changed)
}

/// A neighbouring point is the likeliest miscount, then a lost or added leading digit.
fn point_cost(written: Point, meant: Point) -> f32 {
    match written.number().abs_diff(meant.number()) {
        1 => 1.6,
        2 => 1.9,
        10 => 2.1,
        _ if written.number() / 10 == meant.number() / 10 || written.opposite() == meant => 5.0,
        _ => 6.5,
    }
}

pub fn other_moves(moves: &WrittenPlay, roll: Roll, add: &mut impl FnMut(SlipKind, f32, WrittenPlay)) {
    let tokens = tokens(moves);
    let which_point = COMMON_KIND + (2.0 * tokens.len() as f32).ln();
    let mirror = |point: Point| Some(point.opposite());
    let mirror_on_board = |point: Point| Some(if point.is_on_board() { point.opposite() } else { point });
    let all = 0..moves.legs.len();
    [mapped(moves, all.clone(), mirror), mapped(moves, all, mirror_on_board)]
        .into_iter()
        .flatten()
        .for_each(|moves| add(SlipKind::Mirrored, RARE_KIND - 1.0, moves));

    for token in &tokens {
        let legs = &moves.legs[token.clone()];
        let mut written: Vec<Point> = legs.iter().flat_map(|leg| [leg.from, leg.to]).collect();
        written.sort_unstable();
        written.dedup();
        for meant in Point::all() {
            for &point in written.iter().filter(|&&point| point != meant) {
                let mut changed = |change: &dyn Fn(&mut Leg)| {
                    let mut moves = *moves;
                    moves.legs[token.clone()].iter_mut().for_each(change);
                    add(SlipKind::Point, which_point + point_cost(point, meant), moves);
                };
                let swap = |place: Point| if place == point { meant } else { place };
                // In `6/6` either number may be the wrong one.
                if written.len() == 1 {
                    changed(&|leg| leg.from = meant);
                    changed(&|leg| leg.to = meant);
                } else {
                    changed(&|leg| (leg.from, leg.to) = (swap(leg.from), swap(leg.to)));
                }
            }
        }
        let shifted = [-1, 1].map(|by| {
            mapped(moves, token.clone(), |point| Point::new(point.number().checked_add_signed(by)?))
        });
        shifted.into_iter().flatten().for_each(|moves| add(SlipKind::Point, RARE_KIND + 2.0, moves));
        mapped(moves, token.clone(), mirror)
            .into_iter()
            .for_each(|moves| add(SlipKind::Mirrored, RARE_KIND + 1.0, moves));
        if let [leg] = legs {
            let mut reversed = *moves;
            reversed.legs[token.start] = Leg { from: leg.to, to: leg.from, ..*leg };
            add(SlipKind::Point, RARE_KIND, reversed);
        }
        for start in token.clone() {
            let mut shorter = *moves;
            shorter.legs.drain(start..token.end).for_each(drop);
            let is_copy = shorter
                .legs
                .iter()
                .any(|leg| (leg.from, leg.to) == (moves.legs[start].from, moves.legs[start].to));
            add(SlipKind::ExtraStep, if is_copy { RARE_KIND - 2.0 } else { RARE_KIND + 1.0 }, shorter);
        }
    }
    forgotten_steps(moves, roll, add);
}

/// One more move: a step, or for a doublet a longer or counted one.
pub fn forgotten_steps(moves: &WrittenPlay, roll: Roll, add: &mut impl FnMut(SlipKind, f32, WrittenPlay)) {
    let cost = COMMON_KIND + (tokens(moves).len() as f32 + 1.0).ln();
    // In single steps, a longer move is two or three forgotten ones.
    let is_in_single_steps =
        moves.legs.iter().all(|leg| !leg.joined && leg.distance() <= i32::from(roll.numbers()[0]));
    let per_extra_step = if is_in_single_steps { 2.5 } else { 0.7 };
    let shapes: &[(usize, usize)] =
        if roll.is_doublet() { &[(1, 1), (2, 1), (3, 1), (1, 2), (1, 3)] } else { &[(1, 1)] };
    for die in roll.dice().into_iter().skip(roll.is_doublet().into()) {
        for (from, &(steps, checkers)) in
            Point::all().skip(1).flat_map(|from| shapes.iter().map(move |shape| (from, shape)))
        {
            let leg = Leg::new(from, (0..steps).fold(from, |point, _| point.advanced(die)));
            let longer =
                (0..checkers).try_fold(*moves, |moves, copy| moves.with(Leg { joined: copy > 0, ..leg }));
            longer.into_iter().for_each(|moves| {
                add(SlipKind::ForgottenStep, cost + per_extra_step * (steps * checkers - 1) as f32, moves)
            });
        }
    }
}
