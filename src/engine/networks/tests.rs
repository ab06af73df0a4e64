//! Every kind of processor gives the same bits. `.ci/arm` runs these tests for ARM.

use fastrand::Rng;
use fearless_simd::{Level, dispatch};

use super::evaluator::{Evaluator, OUTPUTS, Pending};
use super::inputs::{GammonPrice, ROWS};
use super::picker::Picker;
use super::products::{Aligned, Group, Units, weigh};
use super::weights::{Matrix, Weights};
use crate::rules::{Board, Player, Roll, Variant, fill_plays};

/// Every set of vector instructions that this processor has.
fn instruction_sets() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let older = [best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)];
    #[cfg(not(target_arch = "x86_64"))]
    let older = [None];
    [best, Level::baseline()].into_iter().chain(older.into_iter().flatten()).collect()
}

#[test]
fn each_kernel_gives_the_sums_of_the_definition_up_to_the_largest_values() {
    let mut rng = Rng::with_seed(1);
    let pairs = [[127, 0], [-127, 127], [64, 64], [-64, -64], [0, -127], [3, -90], [-41, 17]];
    let mut weights: Vec<Group> = vec![Aligned([[0; 64]; 8]); 128];
    for pair in weights.iter_mut().flat_map(|group| group.0.as_flattened_mut().as_chunks_mut().0) {
        *pair = rng.choice(pairs).unwrap();
    }
    for levels in [&[0][..], &[255], &[0, 0, 0, 0, 0, 0, 1, 128], &[0, 37, 127, 128, 200, 255]] {
        let bytes: [u8; 512] = std::array::from_fn(|_| *rng.choice(levels).unwrap());
        let units: [Units; 8] = bytemuck::cast(bytes);
        let weight = |unit: usize, output: usize| weights[unit / 4].0.as_flattened()[4 * output + unit % 4];
        let wanted: [i32; 128] = std::array::from_fn(|output| {
            (0..512).map(|unit| i32::from(bytes[unit]) * i32::from(weight(unit, output))).sum()
        });
        for set in instruction_sets() {
            let sums = dispatch!(set, simd => weigh(simd, &units, &weights));
            assert_eq!(sums.as_flattened(), wanted, "{set:?}");
        }
    }
}

/// Weights that follow from their place alone, so that the checksum below outlasts any training.
fn fixed_matrix(height: usize, width: usize, largest: f32) -> Matrix {
    let value = |place: u32| {
        let mixed = (place ^ place >> 7).wrapping_mul(0x9e37_79b9).rotate_left(13).wrapping_mul(0x85eb_ca6b);
        largest * ((mixed >> 16) as f32 / 32768.0 - 1.0)
    };
    Matrix { width, values: (0..(height * width) as u32).map(value).collect() }
}

fn ceilings(width: usize) -> Matrix {
    Matrix { width, values: vec![2.0; width] }
}

/// A checksum of all that the networks say in a game that the picker plays against itself.
fn checksum_of_a_game(evaluator: &Evaluator, picker: &Picker, set: Level) -> u32 {
    let mut checksum = crc32fast::Hasher::new();
    let mut board: Board = Variant::Backgammon.starting_board();
    let mut plays = Vec::new();
    for turn in 0..60 {
        let roll = Roll::new(1 + turn % 6, 1 + turn % 7 % 6).unwrap();
        fill_plays(&board, Player::White, roll, &mut plays);
        let mut positions = vec![Pending::unmoved(&board); plays.len()];
        positions.iter_mut().zip(&plays).for_each(|(position, &play)| position.make(play));
        let picked: Vec<_> = dispatch!(set, simd => {
            evaluator.evaluate(simd, &board, &mut positions);
            let outlook = picker.outlook(simd, &board, [0.5, 0.25].map(GammonPrice::nearest));
            picker.pick(&outlook, &board, roll).collect()
        });
        for output in positions.iter().flat_map(|position| position.outputs) {
            checksum.update(&output.to_le_bytes());
        }
        for (score, _) in &picked {
            checksum.update(&score.to_le_bytes());
        }
        board = picked.first().map_or(board, |(_, play)| play.made(&board, Player::White).after).swapped();
    }
    checksum.finalize()
}

#[test]
fn the_networks_give_the_same_bits_on_every_processor() {
    let evaluator = vec![
        fixed_matrix(ROWS, 512, 0.25),
        ceilings(512),
        fixed_matrix(512, 128, 0.1),
        ceilings(128),
        fixed_matrix(128, 128, 0.2),
        ceilings(128),
        fixed_matrix(128, OUTPUTS, 0.4),
    ];
    let picker = vec![
        fixed_matrix(ROWS, 256, 0.25),
        ceilings(256),
        fixed_matrix(256, 256, 0.15),
        ceilings(256),
        fixed_matrix(256, 256, 0.1),
        fixed_matrix(ROWS, 128, 0.25),
    ];
    let evaluator = Evaluator::new(&Weights { samples: 0, matrices: evaluator }).unwrap();
    let picker = Picker::new(&Weights { samples: 0, matrices: picker }).unwrap();
    for set in instruction_sets() {
        // This is what the plain path gives on x86-64. It changes only with the networks' inputs or arithmetic.
        assert_eq!(checksum_of_a_game(&evaluator, &picker, set), 1_586_263_673, "{set:?}");
    }
}
