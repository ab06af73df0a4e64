//! Each thread's searches, which keep their caches from one question to the next.
//!
//! A borrower must not hand work to other threads: while it waited, this thread could be given a task that needs
//! the search too.

use std::cell::RefCell;

use fearless_simd::Level;

use super::networks::{Networks, Specialty};
use super::refusal::Refusal;
use super::search::{Search, Width};
use super::stakes::Stakes;
use crate::rules::Position;

/// One for each specialty, made when it is first needed.
type Searches = [Option<Search<'static>>; Specialty::ALL.len()];

thread_local! {
    static FOR_QUESTIONS: RefCell<Searches> = RefCell::default();
    /// These judge some races in another way, so they cannot share what the others have remembered.
    static FOR_ROLLOUTS: RefCell<Searches> = RefCell::default();
}

/// Gives `question` a search that is ready for the player on roll in `position`.
pub fn search<T>(
    position: &Position,
    width: Width,
    question: impl FnOnce(&mut Search<'_>) -> T,
) -> Result<T, Refusal> {
    let specialty = Specialty::of(&position.now.board);
    let networks = Networks::embedded(specialty).ok_or(Refusal::Damaged)?;
    FOR_QUESTIONS.with_borrow_mut(|searches| {
        let search = searches[specialty as usize].get_or_insert_with(|| Search::new(networks, Level::new()));
        search.prepare(Stakes::of(position), width);
        Ok(question(search))
    })
}

/// As [`search`], for the games of a rollout of `root`, whose player on roll has `stakes`.
pub fn rollout_search<T>(
    root: &Position,
    stakes: Stakes,
    games: impl FnOnce(&mut Search<'_>) -> T,
) -> Result<T, Refusal> {
    let specialty = Specialty::of(&root.now.board);
    let networks = Networks::embedded(specialty).ok_or(Refusal::Damaged)?;
    FOR_ROLLOUTS.with_borrow_mut(|searches| {
        let search =
            searches[specialty as usize].get_or_insert_with(|| Search::for_rollouts(networks, Level::new()));
        search.prepare(stakes, Width::NARROW);
        Ok(games(search))
    })
}
