//! Dice and rolls.

use tinyvec::{ArrayVec, array_vec};

/// The number on one die, 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Die(u8);

impl Default for Die {
    fn default() -> Self {
        Self(1)
    }
}

impl Die {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    pub const fn new(pips: u8) -> Option<Self> {
        if matches!(pips, 1..=6) { Some(Self(pips)) } else { None }
    }

    pub const fn pips(self) -> u8 {
        self.0
    }
}

/// The dice of a roll in an order of play: two, or four for a doublet.
pub(super) type Dice = ArrayVec<[Die; 4]>;

/// Two dice, in no order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Roll {
    high: Die,
    low: Die,
}

impl Roll {
    /// The roll of these two numbers, or `None` unless both are 1 to 6.
    pub fn new(first: u8, second: u8) -> Option<Self> {
        Some(Self::of([Die::new(first)?, Die::new(second)?]))
    }

    /// The two numbers, the higher first.
    pub fn numbers(self) -> [u8; 2] {
        [self.high.0, self.low.0]
    }

    /// Whether both dice show the same number.
    pub fn is_doublet(self) -> bool {
        self.high == self.low
    }

    #[doc(hidden)]
    pub fn of([first, second]: [Die; 2]) -> Self {
        Self { high: first.max(second), low: first.min(second) }
    }

    /// The 21 distinct rolls: 11, 21, 22, 31 and so on.
    pub fn all() -> impl Iterator<Item = Self> {
        static ALL: [Roll; 21] = {
            let mut all = [Roll { high: Die(1), low: Die(1) }; 21];
            let mut index = 1;
            while index < 21 {
                let Roll { high, low } = all[index - 1];
                all[index] = if low.0 < high.0 {
                    Roll { high, low: Die(low.0 + 1) }
                } else {
                    Roll { high: Die(high.0 + 1), low: Die(1) }
                };
                index += 1;
            }
            all
        };
        ALL.iter().copied()
    }

    /// The roll's place in [`Roll::all`].
    pub(crate) fn index(self) -> usize {
        usize::from(self.high.0 * (self.high.0 - 1) / 2 + self.low.0 - 1)
    }

    /// The higher die, then the lower.
    pub(crate) fn dice(self) -> [Die; 2] {
        [self.high, self.low]
    }

    /// How many of the 36 throws give this roll.
    pub fn ways(self) -> u32 {
        if self.is_doublet() { 1 } else { 2 }
    }

    pub(crate) fn pips(self) -> u32 {
        u32::from(self.high.0 + self.low.0) * if self.is_doublet() { 2 } else { 1 }
    }

    /// The dice to play, the higher first.
    pub(super) fn to_play(self) -> Dice {
        Dice::from_array_len([self.high, self.low, self.low, self.low], if self.is_doublet() { 4 } else { 2 })
    }

    /// Every order in which the dice can be played.
    pub(super) fn orders(self) -> impl Iterator<Item = Dice> {
        let low_first = (!self.is_doublet()).then(|| array_vec!([Die; 4] => self.low, self.high));
        std::iter::once(self.to_play()).chain(low_first)
    }
}
