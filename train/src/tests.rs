use fastrand::Rng;

use crate::engine::networks::weights::Weights;
use crate::matrix::{Dense, Sparse};
use crate::network::{BLOCK, Network, random, random_layers};
use crate::run::{Run, encode};

#[test]
fn the_sparse_and_the_dense_product_agree_with_the_definition() {
    let mut rng = Rng::with_seed(1);
    let left = Dense::from_fn(8, 256, |_, _| if rng.bool() { rng.f32() } else { 0.0 });
    let right = Dense::from(&random(256, 128, 1.0, &mut rng));
    let (mut sparse, mut product) = (Sparse::default(), Dense::zeros(8, 128));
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
fn a_run_resumes_from_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let (path, fresh) =
        (folder.path().join("network.bin"), random_layers(&[4, 3, 2], &mut Rng::with_seed(3)));
    let (mut run, matrices) = Run::resume(path.clone(), 1000, fresh).unwrap();
    run.advance(250, 1.0);
    run.save(matrices.clone()).unwrap();

    let (resumed, saved) = Run::resume(path, 1000, Vec::new()).unwrap();
    assert_eq!(resumed.progress(), 0.25);
    assert!(
        saved
            .iter()
            .zip(&matrices)
            .flat_map(|(a, b)| a.values.iter().zip(&b.values))
            .all(|(a, b)| (a - b).abs() < 2e-3)
    );
    let bytes = encode(&Weights { samples: 250, matrices });
    assert_eq!((saved.len(), Weights::decode(&bytes[..bytes.len() - 1])), (3, None));
}
