//! The engine's parts, each on its own: `cargo bench --features internals --bench search`.
#![allow(clippy::unwrap_used)]

use bgtool::internals::engine::SearchLevel;
use bgtool::internals::engine::networks::evaluator::{Evaluator, Pending};
use bgtool::internals::engine::networks::weights::Weights;
use bgtool::internals::engine::networks::{Networks, Specialty};
use bgtool::internals::engine::search::{Search, Width};
use bgtool::internals::engine::stakes::Stakes;
use bgtool::internals::rules::{Board, ByPlayer, CHECKERS, Player, Position, Roll, Variant, fill_plays};
use divan::{Bencher, black_box};
use fastrand::Rng;
use fearless_simd::{Level, dispatch};

fn main() {
    divan::main();
}

/// A search as wide as the default level's.
fn money_search() -> Search<'static> {
    let mut search = Search::new(Networks::embedded(Specialty::General).unwrap(), Level::new());
    search.prepare(Stakes::of(&Position::start()), SearchLevel::Normal.plan().width);
    search
}

/// The positions with contact in some games that the engine plays against itself, with White to roll.
fn positions() -> Vec<Board> {
    let mut rng = Rng::with_seed(1);
    let mut boards = Vec::new();
    let start = Variant::Backgammon.starting_board();
    let mut board = start;
    let mut search = money_search();
    while boards.len() < 200 {
        boards.push(board);
        let roll = Roll::new(rng.u8(1..=6), rng.u8(1..=6)).unwrap();
        let place = Roll::all().position(|other| other == roll).unwrap();
        let after = search.best_plays(&board, search.asker, Width::FULL)[place].after;
        board = if after.has_contact() { after.swapped() } else { start };
    }
    boards
}

/// The best vector instructions of this processor, two older sets of x86, and those that every processor
/// of its kind has.
fn vectors(name: &str) -> Level {
    match name {
        #[cfg(target_arch = "x86_64")]
        "avx2" => Level::new().as_avx2().map_or(Level::baseline(), Level::Avx2),
        #[cfg(target_arch = "x86_64")]
        "sse4.2" => Level::new().as_sse4_2().map_or(Level::baseline(), Level::Sse4_2),
        "best" => Level::new(),
        _ => Level::baseline(),
    }
}

/// An item is a roll whose plays are all generated into a buffer.
#[divan::bench(sample_count = 10)]
fn generator(bencher: Bencher<'_, '_>) {
    let boards = positions();
    let mut plays = Vec::new();
    bencher.counter(21 * boards.len()).bench_local(|| {
        for board in &boards {
            Roll::all().for_each(|roll| fill_plays(board, Player::White, roll, black_box(&mut plays)));
        }
    });
}

/// An item is a position judged.
#[divan::bench(args = ["best", "avx2", "sse4.2", "baseline"], sample_count = 10)]
fn evaluator(bencher: Bencher<'_, '_>, name: &str) {
    let after_each_play = |board: Board| {
        let mut plays = Vec::new();
        fill_plays(&board, Player::White, Roll::new(2, 1).unwrap(), &mut plays);
        let mut positions = vec![Pending::unmoved(&board); plays.len()];
        positions.iter_mut().zip(plays).for_each(|(position, play)| position.make(play));
        (board, positions)
    };
    let turns: Vec<_> = positions().into_iter().map(after_each_play).collect();
    let evaluator = &Networks::embedded(Specialty::General).unwrap().evaluator;
    let count: usize = turns.iter().map(|(_, positions)| positions.len()).sum();
    bencher.counter(count).with_inputs(|| turns.clone()).bench_refs(|turns| {
        for (board, positions) in turns {
            dispatch!(vectors(name), simd => evaluator.evaluate(simd, board, positions));
        }
    });
}

/// An item is a roll whose plays are all generated and scored.
#[divan::bench(sample_count = 10)]
fn picker(bencher: Bencher<'_, '_>) {
    let boards = positions();
    let picker = &Networks::embedded(Specialty::General).unwrap().picker;
    let prices = Stakes::of(&Position::start()).gammon_prices();
    bencher.counter(21 * boards.len()).bench(|| {
        dispatch!(Level::new(), simd => {
            for board in &boards {
                let outlook = picker.outlook(simd, board, prices);
                for roll in Roll::all() {
                    black_box(picker.pick(&outlook, board, roll).next());
                }
            }
        });
    });
}

/// An item is a position searched to this depth, with caches that start empty.
#[divan::bench(args = [1, 2, 3], sample_count = 3)]
fn search(bencher: Bencher<'_, '_>, depth: u8) {
    let boards: Vec<Board> = positions().into_iter().step_by(usize::from(depth * depth)).collect();
    bencher.counter(boards.len()).bench(|| {
        let mut search = money_search();
        boards.iter().map(|board| search.no_double(board, search.asker, depth).merit()).sum::<f32>()
    });
}

#[divan::bench(sample_count = 5)]
fn load_the_evaluator() -> Option<Evaluator> {
    Evaluator::new(&Weights::decode(Networks::files(Specialty::General)[0])?)
}

/// A bear-off of 22 pips a side, which is the longest that is solved.
#[divan::bench(sample_count = 10)]
fn solve_an_ending(bencher: Bencher<'_, '_>) {
    let mut counts = [0; 26];
    counts[1..=6].copy_from_slice(&[2, 1, 1, 1, 1, 1]);
    let board = Board::new(ByPlayer([counts; 2]), CHECKERS).unwrap();
    bencher.with_inputs(money_search).bench_local_refs(|search| search.no_double(&board, search.asker, 0));
}
