//! Parsing, judging and generating, each on its own: `cargo bench --bench engine`.
#![allow(clippy::unwrap_used)]

use bgtool::{CheckedMatch, Position, Reader, Roll};
use divan::Bencher;
use divan::counter::ItemsCount;
use support::generate::{Cell, Generated, generate};

fn main() {
    divan::main();
}

fn matches() -> Vec<Generated> {
    (0..50).map(|seed| generate(seed, 5)).collect()
}

/// Every roll of the matches, with the text of its play.
fn turns() -> Vec<(Position, Roll, String)> {
    let cells = matches().into_iter().flat_map(|generated| generated.games).flat_map(|game| game.cells);
    let turn = |(_, cell)| match cell {
        Cell::Turn(turn) => Some((turn.before, Roll::new(turn.dice[0], turn.dice[1])?, turn.play())),
        Cell::Words(_) => None,
    };
    cells.filter_map(turn).collect()
}

fn joined() -> (String, ItemsCount) {
    (
        matches().iter().map(Generated::text).collect(),
        ItemsCount::new(matches().iter().map(Generated::plays).sum::<usize>()),
    )
}

/// From bytes to checked matches, with every turn kept. An item is a play, here and below.
#[divan::bench]
fn read_and_replay(bencher: Bencher<'_, '_>) {
    let (text, plays) = joined();
    let read = || Reader::new("", text.as_bytes()).unwrap().flatten().filter(CheckedMatch::is_valid).count();
    bencher.counter(plays).bench(read);
}

/// Reading one play and judging it.
#[divan::bench]
fn judge(bencher: Bencher<'_, '_>) {
    let turns = turns();
    bencher
        .counter(turns.len())
        .bench(|| turns.iter().filter(|(position, roll, play)| position.play(*roll, play).is_ok()).count());
}

/// Every legal play of one roll.
#[divan::bench(sample_count = 20)]
fn generate_plays(bencher: Bencher<'_, '_>) {
    let turns = turns();
    bencher
        .counter(turns.len())
        .bench(|| turns.iter().map(|(position, roll, _)| position.legal_plays(*roll).len()).sum::<usize>());
}
