//! The engine's parts, each on its own: `cargo bench --bench search`.
#![allow(clippy::unwrap_used)]

// The parts are private to the library, so the benchmark compiles their source.
#[allow(dead_code, unused_imports)]
#[path = "../src/engine/mod.rs"]
mod engine;
#[allow(dead_code, unused_imports)]
#[path = "../src/rules/mod.rs"]
mod rules;

use divan::{Bencher, black_box};
use engine::networks::evaluator::{Evaluator, Pending};
use engine::networks::weights::Weights;
use engine::networks::{EMBEDDED, FILES};
use engine::search::{Search, Side};
use engine::stakes::Stakes;
use engine::{Engine, Focus, SearchLevel, bear_off};
use fastrand::Rng;
use fearless_simd::{Level, dispatch};
use rules::{Board, Player, Roll, Situation, fill_plays};

fn main() {
    divan::main();
}

/// The positions with contact in some games that the engine plays against itself, with White to roll.
fn positions() -> Vec<Board> {
    let (mut rng, mut boards, mut situation) = (Rng::with_seed(1), Vec::new(), Situation::start());
    while boards.len() < 200 {
        boards.push(situation.now.board);
        let roll = Roll::new(rng.u8(1..=6), rng.u8(1..=6)).unwrap();
        let plays = Engine::new(SearchLevel::Quick).rank_plays(&situation, roll, Focus::Best(1)).unwrap();
        let after = plays.first().map_or(situation.now.board, |best| best.play.after);
        situation.now.board =
            if after.has_contact() { after.swapped() } else { Situation::start().now.board };
    }
    boards
}

/// The best vector instructions of this processor, AVX2 where it has that, and those that every processor has.
fn vectors(name: &str) -> Level {
    match name {
        #[cfg(target_arch = "x86_64")]
        "avx2" => Level::new().as_avx2().map_or(Level::baseline(), Level::Avx2),
        "best" => Level::new(),
        _ => Level::baseline(),
    }
}

/// An item is a roll whose plays are all generated into a buffer.
#[divan::bench(sample_count = 10)]
fn generator(bencher: Bencher<'_, '_>) {
    let (boards, mut plays) = (positions(), Vec::new());
    bencher.counter(21 * boards.len()).bench_local(|| {
        for board in &boards {
            Roll::all().for_each(|roll| fill_plays(board, Player::White, roll, black_box(&mut plays)));
        }
    });
}

/// An item is a position judged.
#[divan::bench(args = ["best", "avx2", "plain"], sample_count = 10)]
fn evaluator(bencher: Bencher<'_, '_>, name: &str) {
    let after_each_play = |board: Board| {
        let mut plays = Vec::new();
        fill_plays(&board, Player::White, Roll::new(2, 1).unwrap(), &mut plays);
        let mut positions = vec![Pending::unmoved(&board); plays.len()];
        positions.iter_mut().zip(plays).for_each(|(position, play)| position.make(play));
        (board, positions)
    };
    let turns: Vec<_> = positions().into_iter().map(after_each_play).collect();
    let (evaluator, count) =
        (&EMBEDDED.as_ref().unwrap().evaluator, turns.iter().map(|turn| turn.1.len()).sum::<usize>());
    bencher.counter(count).with_inputs(|| turns.clone()).bench_refs(|turns| {
        for (board, positions) in turns {
            dispatch!(vectors(name), simd => evaluator.evaluate(simd, board, positions));
        }
    });
}

/// An item is a roll whose plays are all generated and scored.
#[divan::bench(sample_count = 10)]
fn picker(bencher: Bencher<'_, '_>) {
    let (boards, picker) = (positions(), &EMBEDDED.as_ref().unwrap().picker);
    let prices = Stakes::of(&Situation::start()).gammon_prices();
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
        let mut search = Search::new(EMBEDDED.as_ref().unwrap(), Level::new());
        search.prepare(Stakes::of(&Situation::start()), SearchLevel::Normal.plan().width);
        boards.iter().map(|board| search.no_double(board, Side::Root, depth).merit()).sum::<f32>()
    });
}

#[divan::bench(sample_count = 5)]
fn load_the_evaluator() -> Option<Evaluator> {
    Evaluator::new(&Weights::decode(FILES[0])?)
}

#[divan::bench(sample_count = 5)]
fn fill_the_bear_off_table() -> bear_off::Table {
    bear_off::Table::compute()
}
