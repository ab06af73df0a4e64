//! A play drawn on the board: where checkers leave, hit and land, and the arrows between.

use std::cmp::Reverse;

use serde::Serialize;

use super::layout::{self, STACK, Spot};
use super::pieces::{BoardPiece, tall_count};
use super::route::{Curve, route};
use bgtool::{ByPlayer, Leg, Player, Point, Position};

const LANDINGS: ByPlayer<&str> = ByPlayer(["white-landing", "black-landing"]);

/// A play as it is drawn over its position.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DrawnPlay {
    /// What lies under the arrows: the checkers that leave, where they land, and the hits.
    pub marks: Vec<BoardPiece>,
    /// The `d` of an SVG path for each.
    #[cfg_attr(test, ts(as = "Vec<String>"))]
    pub arrows: Vec<Curve>,
    /// What lies over the arrows: how many checkers each stands for, and the numbers on the tall stacks they touch.
    pub counts: Vec<BoardPiece>,
}

/// The checkers that go the same way, which share one arrow.
struct Flight {
    leg: Leg,
    checkers: u8,
}

pub fn draw(position: &Position, player: Player, legs: &[Leg]) -> DrawnPlay {
    let flights = flights(legs);
    let mut drawn = DrawnPlay::default();
    let at = |point: Point, height: u8| layout::checker(player, point, height);

    // All the checkers are lifted before any lands, so that none lands on one that leaves.
    let mut heights = position.checkers(player);
    let mut starts = Vec::new();
    for Flight { leg, checkers } in &flights {
        let height = &mut heights[leg.from.index()];
        *height = STACK.min(*height);
        starts.push(at(leg.from, *height));
        let left = height.saturating_sub(*checkers);
        drawn
            .marks
            .extend((left + 1..=*height).map(|height| BoardPiece::Shape("lifted", at(leg.from, height))));
        *height = left;
    }
    let mut ends = Vec::new();
    for Flight { leg, checkers } in &flights {
        let is_stopover =
            position.count(player, leg.to) == 0 && flights.iter().any(|next| next.leg.from == leg.to);
        let end = if leg.to == Point::OFF {
            let earlier = ends.iter().filter(|end: &&Spot| end.x == at(Point::OFF, 1).x).count();
            at(Point::OFF, 2 + earlier as u8)
        } else if is_stopover {
            at(leg.to, 1)
        } else {
            let standing = &mut heights[leg.to.index()];
            let landings = (*standing + 1..=*standing + checkers).filter(|&height| height <= STACK);
            drawn
                .marks
                .extend(landings.map(|height| BoardPiece::Shape(LANDINGS[player], at(leg.to, height))));
            *standing += checkers;
            at(leg.to, *standing)
        };
        ends.push(end);
    }
    let hits = Point::on_board().rev().filter(|&point| {
        legs.iter().any(|leg| leg.to == point) && position.count(player.opponent(), point.opposite()) == 1
    });
    drawn.marks.extend(hits.map(|point| BoardPiece::Shape("hit", at(point, 1))));

    let mut spans: Vec<(Spot, Spot)> = starts.into_iter().zip(ends).collect();
    untwist(&flights, &mut spans);
    drawn.arrows = route(&spans);
    for (flight, arrow) in flights.iter().zip(&drawn.arrows).filter(|(flight, _)| flight.checkers > 1) {
        let count = flight.checkers.to_string();
        drawn.counts.extend([
            BoardPiece::Shape("badge", arrow.middle()),
            BoardPiece::Text("times", arrow.middle(), count),
        ]);
    }
    let touched = flights.iter().flat_map(|flight| [flight.leg.from, flight.leg.to]);
    drawn.counts.extend(touched.filter_map(|point| tall_count(position, player, point)));
    drawn
}

/// Where two flights share a stack, either may take either place in it. This gives them the places that make their
/// arrows shorter, which also keeps them from crossing.
fn untwist(flights: &[Flight], spans: &mut [(Spot, Spot)]) {
    let length = |from: Spot, to: Spot| f64::from(from.x - to.x).hypot(f64::from(from.y - to.y));
    for (first, second) in (0..flights.len()).flat_map(|second| (0..second).map(move |first| (first, second)))
    {
        let (from, to) = spans[first];
        let (other_from, other_to) = spans[second];
        if length(from, other_to) + length(other_from, to) >= length(from, to) + length(other_from, other_to)
        {
            continue;
        }
        if flights[first].leg.from == flights[second].leg.from {
            spans[first].0 = other_from;
            spans[second].0 = from;
        } else if flights[first].leg.to == flights[second].leg.to {
            spans[first].1 = other_to;
            spans[second].1 = to;
        }
    }
}

/// The legs of a play as flights, the longest first.
fn flights(legs: &[Leg]) -> Vec<Flight> {
    let mut legs: Vec<Leg> = legs.iter().copied().filter(|leg| leg.from != leg.to).collect();
    legs.sort_by_key(|leg| (Reverse(leg.distance()), leg.from));
    let alike = legs.chunk_by(|a, b| (a.from, a.to) == (b.from, b.to));
    alike.map(|legs| Flight { leg: legs[0], checkers: legs.len() as u8 }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use bgtool::Roll;

    #[test]
    fn two_arrows_never_cross_and_more_hardly_ever() {
        let mut random = fastrand::Rng::with_seed(14);
        let mut drawn = 0;
        let mut crossed = 0;
        for _ in 0..12 {
            let mut position = Position::start();
            while position.win().is_none() {
                let roll = Roll::new(random.u8(1..=6), random.u8(1..=6)).unwrap();
                let plays = position.legal_plays(roll);
                for play in &plays {
                    let arrows = draw(&position, position.on_roll(), &play.legs()).arrows;
                    let crosses = (0..arrows.len())
                        .any(|at| arrows[..at].iter().any(|other| other.crosses(&arrows[at])));
                    assert!(!crosses || arrows.len() > 2, "{play} in {}", position.xgid());
                    crossed += usize::from(crosses);
                    drawn += 1;
                }
                position = random.choice(plays).unwrap_or_else(|| position.play(roll, "").unwrap()).after();
            }
        }
        assert!(drawn > 10_000 && crossed < drawn / 300, "{crossed} of {drawn}");
    }

    #[test]
    fn checkers_that_go_together_share_an_arrow_with_their_count() {
        let play = Position::start().play(Roll::new(3, 3).unwrap(), "13/7(2)").unwrap();
        let drawn = draw(&Position::start(), Player::White, &play.legs());
        assert_eq!(drawn.arrows.len(), 1);
        assert_eq!(drawn.counts[1], BoardPiece::Text("times", drawn.arrows[0].middle(), "2".into()));
        assert_eq!(drawn.marks.len(), 4, "two checkers lifted, and two landing");
    }
}
