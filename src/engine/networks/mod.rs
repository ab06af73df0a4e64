//! The two neural networks. The evaluator judges a position; the picker, far faster, says which plays of a
//! roll are worth judging. `train/` makes their weights.

pub mod evaluator;
pub mod inputs;
pub mod layers;
pub mod patterns;
pub mod picker;
mod products;
#[cfg(test)]
mod tests;
pub mod weights;

use std::sync::LazyLock;

use evaluator::Evaluator;
use picker::Picker;
use weights::Weights;

/// The evaluator's weights and the picker's.
pub static FILES: [&[u8]; 2] = [include_bytes!("evaluator.bin"), include_bytes!("picker.bin")];

pub struct Networks {
    pub evaluator: Evaluator,
    pub picker: Picker,
}

/// Built on first use, so that a command with no analysis pays nothing. `None` if the embedded files are damaged.
pub static EMBEDDED: LazyLock<Option<Networks>> = LazyLock::new(|| {
    let [evaluator, picker] = FILES.map(Weights::decode);
    Some(Networks { evaluator: Evaluator::new(&evaluator?)?, picker: Picker::new(&picker?)? })
});
