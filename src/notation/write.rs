//! Plays and rolls as text.

use std::cmp::Reverse;
use std::fmt;

use tinyvec::ArrayVec;

use crate::rules::{Leg, Point, PointSet, Roll, WrittenPlay};

impl fmt::Display for Roll {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [high, low] = self.numbers();
        write!(out, "{high}{low}")
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        Spelling::WORDS.push_point(*self, &mut text);
        out.pad(&text)
    }
}

/// `1 point`, `2 points`.
pub fn points(points: u32) -> String {
    format!("{points} point{}", if points == 1 { "" } else { "s" })
}

/// How the bar and off are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spelling {
    pub bar: &'static str,
    pub off: &'static str,
}

impl Spelling {
    pub const WORDS: Self = Self { bar: "bar", off: "off" };
    pub const CAPITALS: Self = Self { bar: "Bar", off: "Off" };
    pub const NUMBERS: Self = Self { bar: "25", off: "0" };

    fn push_point(self, point: Point, text: &mut String) {
        match point {
            Point::BAR => text.push_str(self.bar),
            Point::OFF => text.push_str(self.off),
            _ => push_number(point.number().into(), text),
        }
    }
}

/// Adds a number in figures. It is quicker than `write!`, which matters for the IDs of a whole archive.
pub(super) fn push_number(number: u32, text: &mut String) {
    if number >= 10 {
        push_number(number / 10, text);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}

/// The play with its legs in the order, the chains and the counts that it states.
pub fn spelled(play: &WrittenPlay, spelling: Spelling) -> String {
    let mut text = String::with_capacity(24);
    for legs in play.legs.chunk_by(|_, next| next.joined) {
        let chain = 1 + legs.windows(2).take_while(|pair| pair[1].from == pair[0].to).count();
        if !text.is_empty() {
            text.push(' ');
        }
        spelling.push_point(legs[0].from, &mut text);
        for leg in &legs[..chain] {
            text.push('/');
            spelling.push_point(leg.to, &mut text);
            text.extend(leg.marked.then_some('*'));
        }
        if legs.len() > chain {
            text.push('(');
            push_number((legs.len() / chain) as u32, &mut text);
            text.push(')');
        }
    }
    text
}

/// The play as it is stated, with `bar` and `off`.
pub fn as_written(play: &WrittenPlay) -> String {
    spelled(play, Spelling::WORDS)
}

/// Canonical notation: `bar/22* 13/7(2)`, `24/20*/15`, `6/off`.
pub fn canonical(play: &WrittenPlay) -> String {
    as_written(&joined(play))
}

/// One checker's whole move.
#[derive(Clone, Copy, Default)]
struct CheckerPath {
    from: Point,
    to: Point,
    stops: PointSet,
    times: u8,
}

/// The play in canonical form: highest start first, steps joined unless they hit, repeats counted.
pub fn joined(play: &WrittenPlay) -> WrittenPlay {
    if play.legs.iter().any(|leg| leg.distance() <= 0) {
        return *play;
    }
    let paths = paths(play);
    let mut hits: PointSet = play.legs.iter().filter(|leg| leg.marked).map(|leg| leg.to).collect();
    let ends: PointSet = paths.iter().map(|path| path.to).collect();
    let mut result = WrittenPlay::default();
    for path in paths {
        // A hit is shown once, and at the end of a move where it can be.
        let stops = path.stops.and(hits).without(ends).with(path.to);
        let first = result.legs.len();
        for _ in 0..path.times {
            let mut from = path.from;
            for to in stops {
                let leg = Leg { from, to, marked: hits.contains(to), joined: result.legs.len() > first };
                let Some(longer) = result.with(leg) else { return *play };
                result = longer;
                from = to;
                hits = hits.without(PointSet::EMPTY.with(to));
            }
        }
    }
    result
}

/// The moves of the checkers, highest start first, with those from and to the same points counted as one.
fn paths(play: &WrittenPlay) -> ArrayVec<[CheckerPath; 10]> {
    let mut legs = play.legs;
    legs.sort_unstable_by_key(|leg| Reverse((leg.from, leg.to)));
    let mut paths = ArrayVec::<[CheckerPath; 10]>::new();
    for leg in legs {
        match paths.iter_mut().find(|path| path.to == leg.from) {
            Some(path) => {
                path.to = leg.to;
                path.stops = path.stops.with(leg.to);
            }
            None => paths.push(CheckerPath {
                from: leg.from,
                to: leg.to,
                stops: PointSet::EMPTY.with(leg.to),
                times: 1,
            }),
        }
    }
    paths.sort_unstable_by_key(|path| Reverse((path.from, path.to)));
    let same = |a: &CheckerPath, b: &CheckerPath| (a.from, a.to) == (b.from, b.to);
    let counted = |alike: &[CheckerPath]| CheckerPath {
        stops: alike.iter().flat_map(|path| path.stops).collect(),
        times: alike.len() as u8,
        ..alike[0]
    };
    paths.chunk_by(same).map(counted).collect()
}
