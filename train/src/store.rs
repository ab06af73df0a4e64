//! The newest samples, from which training draws at random.

use fastrand::Rng;

pub struct Store<T> {
    samples: Vec<T>,
    capacity: usize,
    /// How many samples have been added, with those that newer ones have replaced.
    added: usize,
}

impl<T: Copy> Store<T> {
    pub fn new(capacity: usize) -> Self {
        Self { samples: Vec::new(), capacity, added: 0 }
    }

    pub fn added(&self) -> usize {
        self.added
    }

    /// Once the store is full, a new sample replaces the oldest.
    pub fn add(&mut self, sample: T) {
        match self.samples.get_mut(self.added % self.capacity) {
            Some(oldest) => *oldest = sample,
            None => self.samples.push(sample),
        }
        self.added += 1;
    }

    /// `None` while the store is empty.
    pub fn draw(&self, rng: &mut Rng) -> Option<T> {
        rng.choice(&self.samples).copied()
    }
}
