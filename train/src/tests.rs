//! The trainer's arithmetic, its games and labels, and its files.

use std::time::Duration;

use bgtool::internals::engine::estimate::Estimator;
use bgtool::internals::engine::networks::weights::Weights;
use bgtool::internals::engine::networks::{Networks, Specialty};
use bgtool::internals::rules::{Board, ByPlayer, CHECKERS, Player, Variant};
use fastrand::Rng;

use crate::checkpoint;
use crate::games::{ContactPlayer, keep_back_game};
use crate::labels::{self, Label};
use crate::matrix::{Dense, Sparse};
use crate::network::{BLOCK, Network, random, random_layers};
use crate::run::{Schedule, train};
use crate::self_play::{self, MONEY, equity};
use crate::starts::{Start, shares};
use crate::store::Store;

#[test]
fn the_sparse_and_the_dense_product_agree_with_the_definition() {
    let mut rng = Rng::with_seed(1);
    let left = Dense::from_fn(8, 256, |_, _| if rng.bool() { rng.f32() } else { 0.0 });
    let right = Dense::from(&random(256, 128, 1.0, &mut rng));
    let mut sparse = Sparse::default();
    let mut product = Dense::zeros(8, 128);
    sparse.fill(&left);
    sparse.multiply(&right, &mut product);
    for product in [product, left.times(&right)] {
        for (row, column) in [(0, 0), (3, 77), (7, 127)] {
            let wanted: f32 = (0..256).map(|inner| left.at(row, inner) * right.at(inner, column)).sum();
            assert!((product.at(row, column) - wanted).abs() < 1e-3);
        }
    }
}

#[test]
fn a_network_learns_what_no_sum_of_its_inputs_can_give() {
    let mut network = Network::new(&random_layers(&[128, 128, 1], &mut Rng::with_seed(2)));
    let samples: Vec<[u16; 2]> = (0..BLOCK as u16).map(|index| [index % 2, 2 + index / 2 % 2]).collect();
    let mut worst = f32::MAX;
    for step in 0..60 {
        let (outputs, errors) = network.forward(samples.iter().map(|rows| &rows[..]));
        worst = 0.0;
        for (index, [a, b]) in samples.iter().enumerate() {
            *errors.at_mut(index, 0) = outputs.at(index, 0) - f32::from((a + b) % 2);
            worst = worst.max(errors.at(index, 0).abs());
        }
        network.backward(|_, _| {});
        network.step(0.03 * (1.0 - step as f32 / 60.0));
    }
    assert!(worst < 0.2, "{worst}");
}

#[test]
fn a_transposed_matrix_has_the_rows_as_columns() {
    let matrix = random(256, 384, 1.0, &mut Rng::with_seed(4));
    let dense = Dense::from(&matrix);
    assert_eq!(dense.transposed().at(300, 201), dense.at(201, 300));
    assert_eq!(dense.transposed().transposed().to_matrix(256, 384), matrix);
}

#[test]
fn a_run_starts_from_the_embedded_networks_and_resumes_from_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("evaluator.bin");
    let files = Networks::files(Specialty::BackGames);
    let no_time = Schedule { length: Duration::ZERO, peak_rate: 0.001 };
    train(folder.path(), Specialty::BackGames, None, &no_time).unwrap();
    assert!(std::fs::read(&path).unwrap() == files[0]);
    assert!(std::fs::read(folder.path().join("picker.bin")).unwrap() == files[1]);

    let changed = Weights { samples: 7, ..Weights::decode(files[0]).unwrap() };
    checkpoint::write(&path, &changed).unwrap();
    train(folder.path(), Specialty::BackGames, None, &no_time).unwrap();
    assert!(checkpoint::read(&path).unwrap() == Some(changed));

    std::fs::write(&path, &files[0][..1000]).unwrap();
    let error = train(folder.path(), Specialty::BackGames, None, &no_time).unwrap_err();
    assert!(error.to_string().ends_with("evaluator.bin is cut short"), "{error}");
}

#[test]
fn a_full_store_drops_its_oldest_samples() {
    let mut store = Store::new(3);
    (1..=5).for_each(|sample| store.add(sample));
    let mut rng = Rng::with_seed(5);
    let drawn: std::collections::BTreeSet<i32> = (0..50).filter_map(|_| store.draw(&mut rng)).collect();
    assert_eq!(Vec::from_iter(drawn), [3, 4, 5]);
}

#[test]
fn each_start_gives_boards_of_its_kind() {
    let mut rng = Rng::with_seed(6);
    for specialty in Specialty::ALL {
        assert_eq!(shares(specialty).iter().map(|(_, share)| share).sum::<u32>(), 100);
    }
    for _ in 0..50 {
        let board = Start::BackGame.board(&mut rng).unwrap();
        let anchors = |player| board.made(player).filter(|point| point.number() >= 20).count();
        assert!(Player::BOTH.into_iter().any(|player| anchors(player) >= 2), "{board:?}");

        let board = Start::Race.board(&mut rng).unwrap();
        assert!(!board.has_contact(), "{board:?}");

        let board = Start::Snake.board(&mut rng).unwrap();
        assert!(board.has_contact(), "{board:?}");
        assert!(Player::BOTH.into_iter().any(|player| board.made(player).longest_run() >= 3), "{board:?}");
    }
}

#[test]
fn a_game_is_kept_from_the_turn_at_which_it_becomes_a_back_game() {
    let networks = Networks::embedded(Specialty::BackGames).unwrap();
    let mut estimator = Estimator::new(&networks.evaluator);
    let mut rng = Rng::with_seed(8);
    let back_turns = |turns: &[self_play::TrainingTurn]| {
        turns.iter().filter(|turn| Specialty::of(&turn.board) == Specialty::BackGames).count()
    };
    let mut kept_games = 0;
    for _ in 0..12 {
        let start = Variant::Backgammon.starting_board();
        let mut turns = self_play::play(start, 200, &networks.picker, &mut estimator, &mut rng);
        let before = back_turns(&turns);
        keep_back_game(&mut turns, &mut rng);
        assert_eq!(back_turns(&turns), before);
        assert_eq!(back_turns(&turns[..turns.len().min(1)]), before.min(1));
        kept_games += usize::from(!turns.is_empty());
    }
    assert!((1..12).contains(&kept_games), "{kept_games}");
}

#[test]
fn contact_is_played_out_before_a_race_is_labelled() {
    let mut contact = ContactPlayer::new().unwrap();
    let mut rng = Rng::with_seed(9);
    let start = Variant::Backgammon.starting_board();
    let races: Vec<Board> = (0..10).filter_map(|_| contact.race_from(start, &mut rng)).collect();
    assert!(races.len() >= 5 && races.iter().all(|race| !race.has_contact()), "{races:?}");
    assert_eq!(contact.race_from(races[0], &mut rng), Some(races[0]));
}

/// The labels of the turns of one game from `board`, the first turn first.
fn labelled_game(board: Board, carried: f32, seed: u64) -> Vec<Label> {
    let networks = Networks::embedded(Specialty::General).unwrap();
    let mut estimator = Estimator::new(&networks.evaluator);
    let mut rng = Rng::with_seed(seed);
    let turns = self_play::play(board, 12, &networks.picker, &mut estimator, &mut rng);
    let labels = labels::by_search(&turns, carried, &networks.picker, &mut estimator, &mut rng);
    labels[..turns.len()].iter().rev().copied().collect()
}

#[test]
fn a_last_roll_is_labelled_with_its_exact_chance() {
    let mut counts = [[0; 26]; 2];
    counts[0][5] = 1;
    counts[0][2] = 1;
    counts[1][1] = 1;
    let board = Board::new(ByPlayer(counts), CHECKERS).unwrap();
    assert!((labelled_game(board, 0.7, 7)[0].target.win - 19.0 / 36.0).abs() < 1e-5);
}

#[test]
fn a_correction_is_passed_back_to_the_opponents_turn_with_the_other_sign() {
    let mut passed_back = 0;
    for seed in 0..6 {
        let start = Variant::Backgammon.starting_board();
        let searched = labelled_game(start, 0.0, seed);
        let carried = labelled_game(start, 0.5, seed);
        let added = |turn: usize| equity(carried[turn].target, MONEY) - equity(searched[turn].target, MONEY);
        // Nothing is passed back over an unsound play.
        for turn in (0..searched.len() - 1).filter(|&turn| added(turn) != 0.0) {
            let next_correction = searched[turn + 1].gap + added(turn + 1);
            assert!((added(turn) + 0.5 * next_correction).abs() < 1e-5);
            passed_back += 1;
        }
    }
    assert!(passed_back > 20, "{passed_back}");
}
