//! The doubling cube.

use super::Player;

/// The cube's value and owner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cube {
    exponent: u8,
    /// `None` while the cube is centred.
    pub owner: Option<Player>,
}

impl Cube {
    /// Three times the highest cube still fits a score.
    const HIGHEST_EXPONENT: u8 = 30;

    /// The cube showing `value`, which must be a power of two.
    pub fn new(value: u32, owner: Option<Player>) -> Option<Self> {
        value.is_power_of_two().then(|| Self::from_exponent(value.ilog2(), owner)).flatten()
    }

    pub(crate) fn from_exponent(exponent: u32, owner: Option<Player>) -> Option<Self> {
        let exponent = u8::try_from(exponent).ok().filter(|&exponent| exponent <= Self::HIGHEST_EXPONENT)?;
        Some(Self { exponent, owner })
    }

    pub(crate) fn exponent(self) -> u32 {
        self.exponent.into()
    }

    /// The number that it shows; 1 before any double.
    pub fn value(self) -> u32 {
        1 << self.exponent
    }

    pub(crate) fn is_available_to(self, player: Player) -> bool {
        self.owner != Some(player.opponent())
    }

    /// The cube at twice the value, in the hands of `owner`.
    pub(crate) fn turned(self, owner: Player) -> Self {
        Self { exponent: (self.exponent + 1).min(Self::HIGHEST_EXPONENT), owner: Some(owner) }
    }
}
