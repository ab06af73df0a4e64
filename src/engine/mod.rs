//! How good a play or a cube action is: networks, a bear-off table, match equity, a cube model and a search.
//!
//! It imports only `rules`. Equities are cubeful, in units of the cube, and normalised in a match.

pub mod bear_off;
pub mod chances;
mod cube;
mod doubling;
pub mod judge;
mod kazaross_xg2;
mod level;
mod match_equity;
pub mod networks;
mod plays;
pub mod search;
pub mod stakes;
#[cfg(test)]
mod tests;

use std::cell::RefCell;

pub use chances::Chances;
pub use doubling::{CubeAction, CubeEquities};
use level::Plan;
pub use level::SearchLevel;
pub use plays::{Focus, RankedPlay};
use search::{Search, Width};
use stakes::Stakes;

use crate::rules::{Board, CHECKERS, Player, Roll, Situation, Variant};

/// Raise this with any change to the search that changes a result: stored analyses go by the engine's name.
const SEARCH_VERSION: u32 = 1;

/// Why the engine gives no number for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game is not backgammon or Nackgammon.
    #[error("the engine is trained for backgammon and Nackgammon, not for {0}")]
    Variant(&'static str),
    /// A player has borne off every checker.
    #[error("the game is over")]
    GameOver,
    /// A player's score has reached the length of the match.
    #[error("the match is over")]
    MatchOver,
    /// The program was built with the wrong files.
    #[error("the networks in this build are damaged")]
    Damaged,
}

/// A roll against the others that could have come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luck {
    /// The best play's equity with this roll, less the mean of that over all rolls.
    pub luck: f32,
    /// The best play's equity and chances with this roll, at depth 0.
    pub equity: f32,
    pub chances: Chances,
}

/// Answers for the player on roll, whatever the phase of the turn. Jacoby and beavers apply only where the
/// terms say that they do. It can be shared among threads: each keeps its own caches.
#[derive(Clone, Copy, Debug)]
pub struct Engine {
    plan: Plan<'static>,
}

thread_local! {
    static SEARCH: RefCell<Option<Search<'static>>> = const { RefCell::new(None) };
}

impl Engine {
    pub fn new(level: SearchLevel) -> Self {
        Self { plan: level.plan() }
    }

    /// Names the networks and the search. Two engines of one name give the same answers.
    pub fn name() -> String {
        let mut checksum = crc32fast::Hasher::new();
        networks::FILES.iter().for_each(|file| checksum.update(file));
        format!("bgtool-{SEARCH_VERSION}-{:08x}", checksum.finalize())
    }

    /// Every legal play of `roll`, best first; none for a lost turn.
    pub fn rank_plays(
        &self,
        situation: &Situation,
        roll: Roll,
        focus: Focus,
    ) -> Result<Vec<RankedPlay>, Refusal> {
        let (board, mover) = (&situation.now.board, situation.now.on_roll);
        self.ask(situation, |search, _, _| plays::rank(search, board, mover, roll, focus, self.plan.filters))
    }

    /// The search stops early if the action `made` is clearly right. It does not ask whether a double is legal.
    pub fn weigh_cube(
        &self,
        situation: &Situation,
        made: Option<CubeAction>,
    ) -> Result<CubeEquities, Refusal> {
        self.ask(situation, |search, board, stakes| {
            doubling::weigh(search, board, stakes, made, self.plan.filters)
        })
    }

    /// The opening roll of a game cannot be a doublet.
    pub fn luck(&self, situation: &Situation, roll: Roll, is_opening: bool) -> Result<Luck, Refusal> {
        self.ask(situation, |search, board, _| {
            let best = search.best_plays(board, search.asker, Width::FULL);
            let equity = |roll: Roll| best[roll.index()].value.equities[cube::PRESENT];
            let possible = || Roll::all().filter(|roll| !(is_opening && roll.is_doublet()));
            let mean = possible().map(|roll| roll.ways() as f32 * equity(roll)).sum::<f32>()
                / possible().map(Roll::ways).sum::<u32>() as f32;
            Luck {
                luck: equity(roll) - mean,
                equity: equity(roll),
                chances: best[roll.index()].value.chances.into(),
            }
        })
    }

    /// `question` gets the board with the player on roll as White.
    fn ask<T>(
        &self,
        situation: &Situation,
        question: impl FnOnce(&mut Search<'_>, &Board, &Stakes) -> T,
    ) -> Result<T, Refusal> {
        check(situation)?;
        let (networks, stakes) =
            (networks::EMBEDDED.as_ref().ok_or(Refusal::Damaged)?, Stakes::of(situation));
        SEARCH.with_borrow_mut(|search| {
            let search = search.get_or_insert_with(|| Search::new(networks, fearless_simd::Level::new()));
            search.prepare(stakes, self.plan.width);
            Ok(question(search, &situation.now.board.seen_by(situation.now.on_roll), &stakes))
        })
    }
}

/// Whether the networks were trained for `variant`.
pub fn check_variant(variant: Variant) -> Result<(), Refusal> {
    match variant {
        Variant::Backgammon | Variant::Nackgammon => Ok(()),
        Variant::Hypergammon(_) => Err(Refusal::Variant("Hypergammon")),
        Variant::Longgammon => Err(Refusal::Variant("Longgammon")),
    }
}

fn check(Situation { now, terms, score, .. }: &Situation) -> Result<(), Refusal> {
    check_variant(terms.variant)?;
    if Player::BOTH.iter().any(|&player| now.board.checkers(player) != CHECKERS) {
        Err(Refusal::Variant("a game without fifteen checkers a side"))
    } else if Player::BOTH.iter().any(|&player| now.board.has_borne_off_all(player)) {
        Err(Refusal::GameOver)
    } else {
        terms.match_winner(*score).map_or(Ok(()), |_| Err(Refusal::MatchOver))
    }
}

/// `player`'s chance to win the match when the game is worth `equity` to them; `None` in money play.
pub fn match_chance(situation: &Situation, player: Player, equity: f32) -> Option<f64> {
    let [lost, won] = (!situation.terms.is_money()).then(|| match_equity::range(situation, player))?;
    Some((lost + (won - lost) * (f64::from(equity) + 1.0) / 2.0).clamp(0.0, 1.0))
}
