//! The neural networks, a pair for each specialty. The evaluator judges a position; the picker, far faster, says
//! which plays of a roll are worth judging. `train/` makes their weights.

pub mod evaluator;
pub mod inputs;
pub mod layers;
pub mod patterns;
pub mod picker;
mod products;
mod specialty;
#[cfg(test)]
mod tests;
pub mod weights;

use std::sync::OnceLock;

use evaluator::Evaluator;
use picker::Picker;
pub use specialty::Specialty;
use weights::Weights;

pub struct Networks {
    pub evaluator: Evaluator,
    pub picker: Picker,
}

impl Networks {
    /// The evaluator's weights and the picker's.
    pub fn files(specialty: Specialty) -> [&'static [u8]; 2] {
        static GENERAL: [&[u8]; 2] =
            [include_bytes!("general/evaluator.bin"), include_bytes!("general/picker.bin")];
        static BACK_GAMES: [&[u8]; 2] =
            [include_bytes!("back-games/evaluator.bin"), include_bytes!("back-games/picker.bin")];
        static RACES: [&[u8]; 2] =
            [include_bytes!("races/evaluator.bin"), include_bytes!("races/picker.bin")];
        match specialty {
            Specialty::General => GENERAL,
            Specialty::BackGames => BACK_GAMES,
            Specialty::Races => RACES,
        }
    }

    /// Built on first use, so that a command with no analysis pays nothing. `None` if the embedded files are damaged.
    pub fn embedded(specialty: Specialty) -> Option<&'static Self> {
        static BUILT: [OnceLock<Option<Networks>>; Specialty::ALL.len()] =
            [const { OnceLock::new() }; Specialty::ALL.len()];
        let build = || {
            let [evaluator, picker] = Self::files(specialty).map(Weights::decode);
            Some(Self { evaluator: Evaluator::new(&evaluator?)?, picker: Picker::new(&picker?)? })
        };
        BUILT[specialty as usize].get_or_init(build).as_ref()
    }
}
