//! A network in floating point, with what it takes to train it.

use fastrand::Rng;

use crate::matrix::{Dense, Sparse};
use crate::soap::Soap;
use bgtool::internals::engine::networks::layers::{rounded_column, safe_ceilings};
use bgtool::internals::engine::networks::weights::Matrix;

/// Samples that pass through the network together.
pub const BLOCK: usize = 128;

/// One matrix of weights, with its gradient and its optimiser.
pub struct Parameters {
    pub weights: Dense,
    pub gradient: Dense,
    optimiser: Soap,
}

impl Parameters {
    pub fn new(weights: Dense) -> Self {
        Self {
            gradient: Dense::zeros(weights.height, weights.width()),
            optimiser: Soap::new(&weights),
            weights,
        }
    }

    pub fn step(&mut self, rate: f32) {
        self.optimiser.step(&mut self.weights, &self.gradient, rate);
        self.gradient.clear();
    }
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit.max(-30.0)).exp())
}

/// Evenly spread values with the standard deviation `deviation`.
pub fn random(height: usize, width: usize, deviation: f32, rng: &mut Rng) -> Matrix {
    Matrix {
        width,
        values: (0..height * width).map(|_| (rng.f32() - 0.5) * 12_f32.sqrt() * deviation).collect(),
    }
}

/// Random weights for layers of these `widths`, the inputs first, laid out as in a network's file.
pub fn random_layers(widths: &[usize], rng: &mut Rng) -> Vec<Matrix> {
    let mut matrices = Vec::new();
    for (index, pair) in widths.windows(2).enumerate() {
        let is_last = index + 2 == widths.len();
        let deviation = if index == 0 {
            0.12
        } else if is_last {
            0.01
        } else {
            (2.0 / pair[0] as f32).sqrt()
        };
        matrices.push(random(pair[0], pair[1], deviation, rng));
        if !is_last {
            let ceilings = Matrix { width: pair[1], values: vec![3.0; pair[1]] };
            matrices.push(ceilings);
        }
    }
    matrices
}

struct TrainedLayer {
    parameters: Parameters,
    transposed: Dense,
    width: usize,
    inputs: Sparse,
    outputs: Dense,
    /// The gradient of the loss by each output.
    errors: Dense,
    /// The most that each unit gave in this batch, and the running mean of that.
    highest: Dense,
    ceilings: Dense,
    /// The weights as the engine rounds them, once they are fixed so.
    rounded: Option<Dense>,
}

pub struct Network {
    layers: Vec<TrainedLayer>,
    scratch: [Sparse; 2],
}

impl Network {
    /// From matrices laid out as in a network's file.
    pub fn new(matrices: &[Matrix]) -> Self {
        let layer = |pair: &[Matrix]| {
            let weights = Dense::from(&pair[0]);
            let width = pair[0].width;
            TrainedLayer {
                transposed: weights.transposed(),
                parameters: Parameters::new(weights),
                width,
                inputs: Sparse::default(),
                outputs: Dense::zeros(BLOCK, width),
                errors: Dense::zeros(BLOCK, width),
                highest: Dense::zeros(1, width),
                rounded: None,
                ceilings: pair.get(1).map_or_else(|| Dense::zeros(1, width), Dense::from),
            }
        };
        Self { layers: matrices.chunks(2).map(layer).collect(), scratch: Default::default() }
    }

    pub fn matrices(&self) -> Vec<Matrix> {
        let pair = |layer: &TrainedLayer| {
            let weights = &layer.parameters.weights;
            [weights.to_matrix(weights.height, layer.width), layer.ceilings.to_matrix(1, layer.width)]
        };
        self.layers.iter().flat_map(pair).take(2 * self.layers.len() - 1).collect()
    }

    /// Runs a block of samples, each a list of the input rows that are on. Gives the outputs, and the place for
    /// their errors.
    pub fn forward<'a>(&mut self, samples: impl Iterator<Item = &'a [u16]>) -> (&Dense, &mut Dense) {
        let last = self.layers.len() - 1;
        self.layers[0].inputs.reset(BLOCK);
        for (entries, rows) in self.layers[0].inputs.0.iter_mut().zip(samples) {
            entries.extend(rows.iter().map(|&row| (u32::from(row), 1.0)));
        }
        for index in 0..=last {
            let (layer, later) = self.layers[index..].split_at_mut(1);
            let layer = &mut layer[0];
            layer.inputs.multiply(&layer.parameters.weights, &mut layer.outputs);
            if let Some(next) = later.first_mut() {
                layer.outputs.rectify(&mut layer.highest);
                (0..BLOCK).for_each(|sample| *layer.outputs.at_mut(sample, 0) = 1.0);
                next.inputs.fill(&layer.outputs);
            }
        }
        let layer = &mut self.layers[last];
        (&layer.outputs, &mut layer.errors)
    }

    /// Adds the block's gradients. `penalty` gets the first layer's units, and may add to their errors.
    pub fn backward(&mut self, mut penalty: impl FnMut(&Dense, &mut Dense)) {
        let [by_input, errors] = &mut self.scratch;
        for index in (0..self.layers.len()).rev() {
            let (earlier, layer) = self.layers[..=index].split_at_mut(index);
            let layer = &mut layer[0];
            by_input.fill_transposed(&layer.inputs, layer.parameters.weights.height);
            by_input.add_product(&layer.errors, &mut layer.parameters.gradient);
            let Some(before) = earlier.last_mut() else { break };
            errors.fill(&layer.errors);
            errors.multiply(&layer.transposed, &mut before.errors);
            if index == 1 {
                penalty(&before.outputs, &mut before.errors);
            }
            before
                .errors
                .combine(&before.outputs, |error, unit| *error = if unit > 0.0 { *error } else { 0.0 });
            (0..BLOCK).for_each(|sample| *before.errors.at_mut(sample, 0) = 0.0);
        }
    }

    /// Fixes the weights of layer `index` at the values to which the engine rounds them. Its biases and the other
    /// layers go on learning, and so make up for the rounding.
    pub fn round(&mut self, index: usize) {
        if self.layers[index].rounded.is_some() {
            return;
        }
        let matrices = self.matrices();
        let matrix = &matrices[2 * index];
        let mut ceilings = matrices[2 * index - 1].clone();
        if index == 1 {
            // The first layer goes on learning, so its ceilings leave room for its weights to grow a little.
            let grown = Matrix {
                values: matrices[0].values.iter().map(|weight| 1.03 * weight).collect(),
                ..matrices[0]
            };
            ceilings = safe_ceilings(&grown, &ceilings);
        }
        let columns: Vec<_> =
            (0..matrix.width).filter_map(|output| rounded_column(matrix, &ceilings, output)).collect();
        let weight = |input: usize, output: usize| {
            f32::from(columns[output].0[input]) * columns[output].1 * 255.0 / ceilings.values[input]
        };
        self.layers[index].rounded = Some(Dense::from_fn(ceilings.width, matrix.width, weight));
        self.layers[index - 1].ceilings = Dense::from(&ceilings);
    }

    /// Ends a batch: moves the weights along its gradients, and the ceilings towards its highest units.
    pub fn step(&mut self, rate: f32) {
        let mut feeds_rounded_layer = false;
        for (index, layer) in self.layers.iter_mut().enumerate().rev() {
            let Parameters { weights, gradient, .. } = &mut layer.parameters;
            if layer.rounded.is_some() {
                gradient.copy_below_first_row(&Dense::zeros(weights.height, layer.width));
            }
            layer.parameters.step(rate);
            if let Some(rounded) = &layer.rounded {
                layer.parameters.weights.copy_below_first_row(rounded);
            }
            if index > 0 {
                layer.transposed = layer.parameters.weights.transposed();
            }
            if !feeds_rounded_layer {
                layer.ceilings.combine(&layer.highest, |ceiling, highest| {
                    *ceiling += 0.02 * (highest.max(0.01) - *ceiling)
                });
            }
            layer.highest.clear();
            feeds_rounded_layer = layer.rounded.is_some();
        }
    }
}
