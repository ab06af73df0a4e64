//! A play drawn on the board: where checkers leave, hit and land, and the arrows between.

use std::cmp::Reverse;

use serde::Serialize;

use super::layout::{self, STACK, Spot};
use super::pieces::{Piece, tall_count};
use super::route::{Curve, route};
use crate::notation::joined;
use crate::rules::{Board, ByPlayer, Leg, Player, Point, WrittenPlay};

const LANDINGS: ByPlayer<&str> = ByPlayer(["white-landing", "black-landing"]);

#[derive(Clone, Debug, Default, Serialize)]
pub struct DrawnPlay {
    /// Under the arrows.
    pub marks: Vec<Piece>,
    pub arrows: Vec<Curve>,
    /// Over the arrows: how many checkers one stands for, and the number on a tall stack that one would hide.
    pub counts: Vec<Piece>,
}

/// The checkers that go the same way, which share one arrow.
struct Flight {
    leg: Leg,
    checkers: u8,
}

pub fn draw(board: &Board, player: Player, play: &WrittenPlay) -> DrawnPlay {
    let (flights, mut drawn) = (flights(play), DrawnPlay::default());
    let at = |point: Point, height: u8| layout::checker(player, point, height);

    let (mut heights, mut starts) = (*board.counts(player), Vec::new());
    for Flight { leg, checkers } in &flights {
        let height = &mut heights[leg.from.index()];
        *height = STACK.min(*height);
        starts.push(at(leg.from, *height));
        let left = height.saturating_sub(*checkers);
        drawn.marks.extend((left + 1..=*height).map(|height| Piece::Shape("lifted", at(leg.from, height))));
        *height = left;
    }
    let mut ends = Vec::new();
    for Flight { leg, checkers } in &flights {
        let is_stopover =
            board.count(player, leg.to) == 0 && flights.iter().any(|next| next.leg.from == leg.to);
        let end = if leg.to == Point::OFF {
            let earlier = ends.iter().filter(|end: &&Spot| end.x == at(Point::OFF, 1).x).count();
            at(Point::OFF, 2 + earlier as u8)
        } else if is_stopover {
            at(leg.to, 1)
        } else {
            let standing = &mut heights[leg.to.index()];
            let landings = (*standing + 1..=*standing + checkers).filter(|&height| height <= STACK);
            drawn.marks.extend(landings.map(|height| Piece::Shape(LANDINGS[player], at(leg.to, height))));
            *standing += checkers;
            at(leg.to, *standing)
        };
        ends.push(end);
    }
    let hits = play.landings().and(board.targets(player));
    drawn.marks.extend(hits.map(|point| Piece::Shape("hit", at(point, 1))));

    let mut spans: Vec<(Spot, Spot)> = starts.into_iter().zip(ends).collect();
    untwist(&flights, &mut spans);
    drawn.arrows = route(&spans);
    for (flight, arrow) in flights.iter().zip(&drawn.arrows).filter(|(flight, _)| flight.checkers > 1) {
        let count = flight.checkers.to_string();
        drawn
            .counts
            .extend([Piece::Shape("badge", arrow.middle()), Piece::Text("times", arrow.middle(), count)]);
    }
    let touched = flights.iter().flat_map(|flight| [flight.leg.from, flight.leg.to]);
    drawn.counts.extend(touched.filter_map(|point| tall_count(board, player, point)));
    drawn
}

/// Where flights share a stack it is free which takes which checker, and the shorter pair of arrows is the neater.
fn untwist(flights: &[Flight], spans: &mut [(Spot, Spot)]) {
    let length = |from: Spot, to: Spot| f64::from(from.x - to.x).hypot(f64::from(from.y - to.y));
    for (first, second) in (0..flights.len()).flat_map(|second| (0..second).map(move |first| (first, second)))
    {
        let ((from, to), (other_from, other_to)) = (spans[first], spans[second]);
        if length(from, other_to) + length(other_from, to) >= length(from, to) + length(other_from, other_to)
        {
            continue;
        }
        if flights[first].leg.from == flights[second].leg.from {
            (spans[first].0, spans[second].0) = (other_from, from);
        } else if flights[first].leg.to == flights[second].leg.to {
            (spans[first].1, spans[second].1) = (other_to, to);
        }
    }
}

/// The longest first.
fn flights(play: &WrittenPlay) -> Vec<Flight> {
    let mut legs: Vec<Leg> = joined(play).legs.into_iter().filter(|leg| leg.from != leg.to).collect();
    legs.sort_by_key(|leg| (Reverse(leg.distance()), leg.from));
    let alike = legs.chunk_by(|a, b| (a.from, a.to) == (b.from, b.to));
    alike.map(|legs| Flight { leg: legs[0], checkers: legs.len() as u8 }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Roll, Variant, legal_plays};

    #[test]
    fn two_arrows_never_cross_and_more_hardly_ever() {
        let (mut random, mut drawn, mut crossed) = (fastrand::Rng::with_seed(14), 0, 0);
        for _ in 0..12 {
            let (mut board, mut player) = (Variant::Backgammon.starting_board(), Player::White);
            while !board.has_borne_off_all(player.opponent()) {
                let plays =
                    legal_plays(&board, player, Roll::new(random.u8(1..=6), random.u8(1..=6)).unwrap());
                for play in &plays {
                    let play = WrittenPlay::from(&play.steps);
                    let arrows = draw(&board, player, &play).arrows;
                    let crosses = (0..arrows.len())
                        .any(|at| arrows[..at].iter().any(|other| other.crosses(&arrows[at])));
                    assert!(
                        !crosses || arrows.len() > 2,
                        "{} on {board:?}",
                        crate::notation::canonical(&play)
                    );
                    crossed += usize::from(crosses);
                    drawn += 1;
                }
                board = random.choice(&plays).map_or(board, |play| play.after);
                player = player.opponent();
            }
        }
        assert!(drawn > 10_000 && crossed < drawn / 300, "{crossed} of {drawn}");
    }

    #[test]
    fn checkers_that_go_together_share_an_arrow_with_their_count() {
        let leg = Leg::new(Point::new(13).unwrap(), Point::new(7).unwrap());
        let play = WrittenPlay::default().with(leg).and_then(|play| play.with(leg)).unwrap();
        let drawn = draw(&Variant::Backgammon.starting_board(), Player::Black, &play);
        assert_eq!(drawn.arrows.len(), 1);
        assert_eq!(drawn.counts[1], Piece::Text("times", drawn.arrows[0].middle(), "2".into()));
        assert_eq!(drawn.marks.len(), 4, "two checkers lifted, and two landing");
    }
}
