//! Names the rule that an illegal play breaks.

use super::dice::Dice;
use super::duty::Duty;
use super::resolve::{Way, best_ways, ways};
use super::{Board, Die, Leg, Player, Point, Roll, Step, Steps, WrittenPlay, legal_plays};

/// Why a written play is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// `possible` plays the die after the written play. Without it, another play uses more dice.
    UnusedDie {
        die: Die,
        played: usize,
        due: usize,
        possible: Option<Step>,
    },
    LargerDie {
        larger: Die,
        possible: Steps,
    },
    Blocked {
        point: Point,
        checkers: u8,
    },
    NoOpenWay(Leg),
    NoChecker {
        point: Point,
        present: u8,
    },
    EnterFirst,
    EarlyBearOff {
        outside: Point,
    },
    BearOffDie {
        from: Point,
        higher: Point,
    },
    WrongDirection(Leg),
    DiceMismatch,
    /// The points on which the two ways hit.
    Ambiguous([Point; 2]),
}

impl Fault {
    /// Whether the same play could be legal had the checkers stood elsewhere.
    pub fn depends_on_position(self) -> bool {
        !matches!(self, Self::WrongDirection(_) | Self::DiceMismatch)
    }
}

/// The fault in a play that [`super::resolve`] refuses.
pub fn diagnose(board: &Board, player: Player, roll: Roll, written: &WrittenPlay) -> Fault {
    let ways = ways(board, player, roll, written);
    if let [first, second, ..] = best_ways(board, player, roll, written, &ways)[..] {
        let hits = [first.hits().without(second.hits()), second.hits().without(first.hits())];
        return Fault::Ambiguous(hits.map(|points| points.highest().unwrap_or_default()));
    }
    match ways.iter().max_by_key(|way| way.dice.len()) {
        Some(way) => incomplete(board, player, roll, way),
        None => impossible(board, player, roll, written),
    }
}

/// Each step is legal, but the roll demands more.
fn incomplete(board: &Board, player: Player, roll: Roll, way: &Way) -> Fault {
    let duty = Duty::of(board, player, roll);
    if let (Some(larger), 1) = (duty.only, way.dice.len()) {
        let possible = legal_plays(board, player, roll).first().map(|play| play.steps).unwrap_or_default();
        return Fault::LargerDie { larger, possible };
    }
    let mut after = way.play.after;
    let unused = roll.dice().into_iter().filter(|die| roll.is_doublet() || !way.dice.contains(die));
    let die = unused.max_by_key(|&die| (!after.origins(player, die).is_empty(), die)).unwrap_or_default();
    let possible = after.origins(player, die).highest().map(|from| after.step(player, from, die));
    Fault::UnusedDie { die, played: way.dice.len(), due: duty.steps, possible }
}

/// No legal steps reach the described position.
fn impossible(board: &Board, player: Player, roll: Roll, written: &WrittenPlay) -> Fault {
    if let Some(&leg) = written.legs.iter().find(|leg| leg.distance() < 0) {
        return Fault::WrongDirection(leg);
    }
    let change = written.net_change();
    let left = |point: Point| i32::from(board.count(player, point)) + i32::from(change[point.index()]);
    if let Some(point) = Point::all().rev().find(|&point| left(point) < 0) {
        return Fault::NoChecker { point, present: board.count(player, point) };
    }
    if let Some(point) = written.landings().and(board.blocked(player)).highest() {
        return Fault::Blocked { point, checkers: board.count(player.opponent(), point.opposite()) };
    }
    let farthest = Point::all().rev().find(|&point| left(point) > 0).unwrap_or_default();
    let borne_off = written.legs.iter().filter(|leg| leg.to == Point::OFF).map(|leg| leg.from).min();
    if farthest == Point::BAR && written.legs.iter().any(|leg| leg.from != Point::BAR) {
        return Fault::EnterFirst;
    }
    if !fits(&written.legs, &roll.to_play(), true) {
        return Fault::DiceMismatch;
    }
    let combined = |leg: &&Leg| !roll.dice().iter().any(|die| leg.from.advanced(*die) == leg.to);
    match borne_off {
        _ if farthest == Point::BAR => Fault::EnterFirst,
        Some(_) if farthest.number() > 6 => Fault::EarlyBearOff { outside: farthest },
        Some(from) if farthest > from && !fits(&written.legs, &roll.to_play(), false) => {
            Fault::BearOffDie { from, higher: farthest }
        }
        _ => written.legs.iter().find(combined).map_or(Fault::DiceMismatch, |&leg| Fault::NoOpenWay(leg)),
    }
}

/// Whether each leg is the distance of one or more of the dice, whatever the position.
pub fn follows_dice(written: &WrittenPlay, roll: Roll) -> bool {
    fits(&written.legs, &roll.to_play(), true)
}

/// Whether the legs follow the dice and account for all of them: a play that is right in itself.
pub fn uses_whole_roll(written: &WrittenPlay, roll: Roll) -> bool {
    let one_short = |dice: Dice| fits(&written.legs, &dice[1..], true);
    follows_dice(written, roll) && !roll.orders().any(one_short)
}

/// Whether the dice can be shared among the legs on an empty board.
fn fits(legs: &[Leg], dice: &[Die], larger_die_bears_off: bool) -> bool {
    let Some((&leg, later)) = legs.split_first() else { return true };
    (0..dice.len()).any(|chosen| {
        let pips = i32::from(dice[chosen].pips());
        let mut others = dice.to_vec();
        let from = leg.from.advanced(others.remove(chosen));
        if pips < leg.distance() {
            fits(&[&[Leg { from, ..leg }], later].concat(), &others, larger_die_bears_off)
        } else {
            let bears_off = larger_die_bears_off && leg.to == Point::OFF && leg.distance() > 0;
            (pips == leg.distance() || bears_off) && fits(later, &others, larger_die_bears_off)
        }
    })
}
