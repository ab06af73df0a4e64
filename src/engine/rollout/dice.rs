//! The dice of a rollout. They depend only on the seed and the game's number, on every system.

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

use crate::rules::{Die, Roll};

/// The ways in which two dice can fall.
pub const THROWS: u32 = 36;

/// The dice of all games of one seed.
///
/// Every 36 games start with each throw once, and every 1,296 games with each pair of throws once.
#[derive(Clone, Debug)]
pub struct DiceBox {
    /// For the first turn and the second, the throws in a random order.
    orders: [[u32; THROWS as usize]; 2],
    first_seed: u64,
}

impl DiceBox {
    pub fn new(seed: u64) -> Self {
        let mut random = SplitMix64::seed_from_u64(seed);
        let mut orders = [std::array::from_fn(|throw| throw as u32); 2];
        for order in &mut orders {
            for last in 1..THROWS {
                order.swap(last as usize, below(last + 1, &mut random) as usize);
            }
        }
        Self { orders, first_seed: random.next_u64() }
    }

    /// The rolls of one game, without end.
    pub fn rolls(&self, game: u32) -> impl Iterator<Item = Roll> + use<> {
        let first = self.orders[0][(game % THROWS) as usize];
        let second = self.orders[1][((game % THROWS + game / THROWS) % THROWS) as usize];
        let mut random = Xoshiro256PlusPlus::seed_from_u64(self.first_seed.wrapping_add(game.into()));
        let throws =
            [first, second].into_iter().chain(std::iter::repeat_with(move || below(THROWS, &mut random)));
        throws.map(|throw| Roll::of([throw / 6, throw % 6].map(|face| Die::ALL[face as usize])))
    }
}

/// A number from 0 up to `end`. It is worked out here, so that no new release of a crate can change the dice.
fn below(end: u32, random: &mut impl Rng) -> u32 {
    ((u128::from(random.next_u64()) * u128::from(end)) >> 64) as u32
}
