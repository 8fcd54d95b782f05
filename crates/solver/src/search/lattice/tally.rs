//! Two ways to count tilings: a fast one, and one that is never full and tells the subsets apart.

use crate::search::tally::Subsets;

/// Some tilings, counted. The default is none. The corner search has other keys and another memo, so its own `Tally`.
pub(super) trait SweepTally: Clone + Default + Send {
    /// One tiling, which uses these pieces.
    fn one(used: u64) -> Self;
    fn add(&mut self, other: &Self);
    fn times(self, factor: u32) -> Self;
    fn is_zero(&self) -> bool;
    /// The number, or as much of it as fits.
    fn capped(&self) -> u64;
    /// Roughly what it holds on the heap.
    fn heap_bytes(&self) -> usize;
}

/// It sticks at its greatest value.
impl SweepTally for u128 {
    fn one(_: u64) -> Self {
        1
    }

    fn add(&mut self, other: &Self) {
        *self = self.saturating_add(*other);
    }

    fn times(self, factor: u32) -> Self {
        self.saturating_mul(factor.into())
    }

    fn is_zero(&self) -> bool {
        *self == 0
    }

    fn capped(&self) -> u64 {
        u64::try_from(*self).unwrap_or(u64::MAX)
    }

    fn heap_bytes(&self) -> usize {
        0
    }
}

/// By the word that `Usage` gives to the pieces used.
impl SweepTally for Subsets<u64> {
    fn one(used: u64) -> Self {
        Self::of(used, 1.into())
    }

    fn add(&mut self, other: &Self) {
        self.merge(other);
    }

    fn times(self, factor: u32) -> Self {
        self.multiplied(factor as usize)
    }

    fn is_zero(&self) -> bool {
        self.iter().len() == 0
    }

    fn capped(&self) -> u64 {
        self.iter().fold(0, |sum, (_, count)| sum.saturating_add(count.capped()))
    }

    fn heap_bytes(&self) -> usize {
        const BIG_NUMBER: usize = 96;
        self.iter().map(|entry| size_of_val(entry) + entry.1.to_u64().map_or(BIG_NUMBER, |_| 0)).sum()
    }
}
