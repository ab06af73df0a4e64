//! A list of bounded length that keeps whatever loses most.

use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The items with the greatest losses. Of equal losses, the earlier item ranks first.
pub struct Worst<T> {
    most: usize,
    /// A loss is never negative, so its bits sort as it does. The second key is the order of arrival.
    kept: BTreeMap<(Reverse<u64>, usize), T>,
    offered: usize,
}

impl<T> Worst<T> {
    pub fn new(most: usize) -> Self {
        Self { most, kept: BTreeMap::new(), offered: 0 }
    }

    /// `item` is only called if this loss earns a place.
    pub fn offer(&mut self, loss: f64, item: impl FnOnce() -> Option<T>) {
        self.offered += 1;
        let place = (Reverse(loss.to_bits()), self.offered);
        let beats_last = self.kept.last_key_value().is_some_and(|(last, _)| place < *last);
        if (self.kept.len() < self.most || beats_last)
            && let Some(item) = item()
        {
            self.kept.insert(place, item);
        }
        if self.kept.len() > self.most {
            self.kept.pop_last();
        }
    }

    /// How many items were offered, kept or not.
    pub fn offered(&self) -> usize {
        self.offered
    }

    /// The worst first.
    pub fn finish(self) -> Vec<T> {
        self.kept.into_values().collect()
    }
}
