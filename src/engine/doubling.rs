//! Searches a cube decision as deep as it is close.

use super::cube::{PRESENT, TAKEN};
use super::cube_advice::{CubeAction, CubeAdvice};
use super::evaluation::{Evaluation, Source};
use super::level::Sieve;
use super::search::{Search, Value};
use crate::rules::{Player, Position};

/// The search stops early if the action `made` is clearly right. With none it goes to its full depth.
pub fn weigh(
    search: &mut Search<'_>,
    position: &Position,
    made: Option<CubeAction>,
    sieves: &[Sieve],
) -> CubeAdvice {
    let mut advice = at_depth(search, position, 0);
    for (depth, sieve) in (1..).zip(sieves) {
        if made.is_some_and(|made| advice.lead_of(made) > sieve.cube_margin) {
            break;
        }
        advice = at_depth(search, position, depth);
    }
    advice
}

fn at_depth(search: &mut Search<'_>, position: &Position, depth: u8) -> CubeAdvice {
    let board = position.now.board.seen_by(position.now.on_roll);
    let value = Value::steadied(depth, |depth| search.no_double(&board, search.asker, depth));
    let chances = value.chances.settled(&board, Player::White);
    let source = if search.is_exact(&board) { Source::Exact } else { Source::Search { depth } };
    let with_cube = |cube: usize| Evaluation { equity: value.equities[cube], chances, source };
    CubeAdvice::new(position, with_cube(PRESENT), with_cube(TAKEN))
}
