//! Slips inside the faulty action: a die, a point, a step.

use std::collections::BTreeMap;

use super::natural::weighed_plays;
use super::{Change, Slip, SlipKind, either};
use crate::record::{ActionKind, Game, Stated};
use crate::rules::{Board, Die, Leg, Player, Point, Roll, WrittenPlay, can_move, follows_dice, resolve};

/// A third of slips are in a die, a third in a point, and a third leave out a step.
const COMMON_KIND: f32 = 1.1;
const ONE_DIE: f32 = COMMON_KIND + 2.3;
const BOTH_DICE: f32 = 9.0;
const AGAINST_HABIT: f32 = 3.5;
const RARE_KIND: f32 = 5.5;
const OTHER_PLAY: f32 = 8.5;
const PER_OTHER_STEP: f32 = 1.5;

/// What the rest of a game shows about how its writer writes.
#[derive(Clone, Copy, Debug)]
pub struct Habits {
    pub higher_die_first: bool,
    pub marks_hits: bool,
}

impl Habits {
    pub fn of(game: &Game<'_>) -> Self {
        let (mut higher, mut lower, mut marks_hits) = (0, 0, false);
        for action in &game.actions {
            if let ActionKind::Roll { dice: Some([first, second]), play } = &action.kind {
                higher += usize::from(first > second);
                lower += usize::from(first < second);
                marks_hits |= play.moves().has_marks();
            }
        }
        Self { higher_die_first: higher >= 8 * lower.max(1), marks_hits }
    }
}

/// One way to read the action as a legal one.
#[derive(Clone, Copy)]
struct Reading {
    kind: SlipKind,
    cost: f32,
    dice: [Die; 2],
    moves: WrittenPlay,
}

/// The legal plays that the roll at `action` may have been meant as, one for each roll and position.
pub fn misstated(
    action: usize,
    dice: Option<[Die; 2]>,
    play: &Stated,
    board: &Board,
    player: Player,
    habits: Habits,
) -> Vec<Slip> {
    let rolls: Vec<[Die; 2]> = dice.map_or_else(|| Roll::all().map(Roll::dice).collect(), |dice| vec![dice]);
    let mut readings: Vec<Reading> = dice.iter().flat_map(|&dice| other_dice(dice, play)).collect();
    for &dice in &rolls {
        let mut add = |kind: SlipKind, cost: f32, moves: WrittenPlay| {
            readings.push(Reading { kind, cost, dice, moves })
        };
        match play {
            Stated::Moves(moves) => other_moves(moves, Roll::of(dice), &mut add),
            Stated::Garbled(moves) => {
                add(SlipKind::Noise, 0.0, *moves);
                forgotten_steps(moves, Roll::of(dice), &mut add);
            }
            _ => {}
        }
    }

    let mut best: BTreeMap<Roll, BTreeMap<Board, (Reading, f32)>> =
        rolls.iter().map(|&dice| (Roll::of(dice), BTreeMap::new())).collect();
    let order_cost = |[first, second]: [Die; 2]| {
        if habits.higher_die_first && first < second { AGAINST_HABIT } else { 0.0 }
    };
    for mut reading in readings {
        if let Some(legal) = resolve(board, player, Roll::of(reading.dice), &reading.moves) {
            reading.cost += order_cost(reading.dice);
            // `13/8 9/7` may give the position of a 61, but nobody would write it so.
            reading.cost +=
                if follows_dice(&reading.moves, Roll::of(reading.dice)) { 0.0 } else { RARE_KIND };
            let merged = best
                .entry(Roll::of(reading.dice))
                .or_default()
                .entry(legal.after)
                .or_insert((reading, f32::INFINITY));
            *merged = (
                if reading.cost < merged.0.cost { reading } else { merged.0 },
                either(merged.1, reading.cost),
            );
        }
    }

    let mut slips = Vec::new();
    let mut add = |reading: Reading, cost: f32, unnatural: f32| {
        slips.push(
            Slip::new(
                reading.kind,
                cost,
                action,
                Change::Replace(ActionKind::played(reading.dice, reading.moves)),
            )
            .weighed(unnatural),
        );
    };
    for (roll, readings) in best {
        let (plays, stated) =
            (weighed_plays(board, player, roll), rolls.iter().find(|&&dice| Roll::of(dice) == roll));
        if !can_move(board, player, roll) {
            let forced = stated.map(|&dice| {
                (
                    Reading {
                        kind: SlipKind::OtherPlay,
                        cost: OTHER_PLAY,
                        dice,
                        moves: WrittenPlay::default(),
                    },
                    OTHER_PLAY,
                )
            });
            readings
                .get(board)
                .copied()
                .or(forced)
                .into_iter()
                .for_each(|(reading, cost)| add(reading, cost, 0.0));
        }
        for &(legal, unnatural) in &plays {
            match (readings.get(&legal.after), stated) {
                (Some(&(reading, cost)), _) => add(reading, cost, unnatural),
                (None, Some(&dice)) => {
                    let moves = WrittenPlay::from(&legal.steps);
                    let (kind, cost) = unprompted(play, &moves, plays.len());
                    add(Reading { kind, cost, dice, moves }, cost + order_cost(dice), unnatural);
                }
                (None, None) => {}
            }
        }
    }
    slips
}

/// The price of a legal play that no small edit of the text gives.
fn unprompted(stated: &Stated, moves: &WrittenPlay, choices: usize) -> (SlipKind, f32) {
    match stated {
        Stated::Blank if choices == 1 => (SlipKind::Omitted, COMMON_KIND),
        Stated::Unknown => (SlipKind::OtherPlay, 0.0),
        _ => (
            SlipKind::OtherPlay,
            OTHER_PLAY + PER_OTHER_STEP * stated.moves().distance_to(moves) as f32 / 2.0,
        ),
    }
}

fn other_dice(written: [Die; 2], play: &Stated) -> impl Iterator<Item = Reading> {
    let moves = matches!(play, Stated::Moves(_) | Stated::Blank | Stated::Pass).then(|| play.moves());
    let pairs = Die::ALL.into_iter().flat_map(|first| Die::ALL.map(|second| [first, second]));
    pairs.filter_map(move |dice| {
        let cost = [None, Some(ONE_DIE), Some(BOTH_DICE)]
            [usize::from(dice[0] != written[0]) + usize::from(dice[1] != written[1])];
        Some(Reading { kind: SlipKind::Die, cost: cost?, dice, moves: moves? })
    })
}

/// The ranges of legs that were written as one move.
fn tokens(moves: &WrittenPlay) -> Vec<std::ops::Range<usize>> {
    let lengths = moves.legs.chunk_by(|_, next| next.joined).map(<[Leg]>::len);
    lengths.scan(0, |start, length| Some(std::mem::replace(start, *start + length)..*start)).collect()
}

fn mapped(
    moves: &WrittenPlay,
    legs: std::ops::Range<usize>,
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

fn other_moves(moves: &WrittenPlay, roll: Roll, add: &mut impl FnMut(SlipKind, f32, WrittenPlay)) {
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
fn forgotten_steps(moves: &WrittenPlay, roll: Roll, add: &mut impl FnMut(SlipKind, f32, WrittenPlay)) {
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
