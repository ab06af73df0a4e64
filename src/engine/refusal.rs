//! The positions for which the engine gives no figures.

use crate::rules::{CHECKERS, Phase, Player, Position, Variant};

/// Why the engine gives no number for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game is not backgammon or Nackgammon.
    #[error("the engine is trained for backgammon and Nackgammon, not for {0}")]
    Variant(&'static str),
    /// A player has borne off every checker, resigned or passed.
    #[error("the game is over")]
    GameOver,
    /// A player's score has reached the length of the match.
    #[error("the match is over")]
    MatchOver,
    /// The double, beaver or raccoon on offer breaks the rules.
    #[error("the rules forbid the double on offer: {0}")]
    ForbiddenDouble(&'static str),
    /// The program was built with the wrong files.
    #[error("the networks in this build are damaged")]
    Damaged,
}

/// Whether the networks were trained for `variant`.
pub fn check_variant(variant: Variant) -> Result<(), Refusal> {
    match variant {
        Variant::Backgammon | Variant::Nackgammon => Ok(()),
        Variant::Hypergammon(_) => Err(Refusal::Variant("Hypergammon")),
        Variant::Longgammon => Err(Refusal::Variant("Longgammon")),
    }
}

/// Whether there is something to decide in `position`, and the engine can judge it.
pub fn check_position(position: &Position) -> Result<(), Refusal> {
    let board = &position.now.board;
    check_variant(position.terms.variant)?;
    if Player::BOTH.iter().any(|&player| board.checkers(player) != CHECKERS) {
        return Err(Refusal::Variant("a game without fifteen checkers a side"));
    }
    let is_borne_off = Player::BOTH.iter().any(|&player| board.has_borne_off_all(player));
    if is_borne_off || matches!(position.now.phase, Phase::Resigned | Phase::Dropped) {
        return Err(Refusal::GameOver);
    }
    if position.terms.match_winner(position.score).is_some() {
        return Err(Refusal::MatchOver);
    }
    check_offer(position).map_err(Refusal::ForbiddenDouble)
}

fn check_offer(position: &Position) -> Result<(), &'static str> {
    let now = position.now;
    if now.to_answer().is_none() {
        Ok(())
    } else if position.crawford_game {
        Err("this is the Crawford game")
    } else if !now.cube.is_available_to(now.on_roll) {
        Err("the other player owns the cube")
    } else if !position.terms.allows_cube(now.taken().cube) {
        Err("it passes the limit of the cube")
    } else if now.phase != Phase::Doubled && !position.terms.allows_beavers() {
        Err("beavers are not allowed")
    } else {
        Ok(())
    }
}
