//! Two ways to count tilings: a fast one, and one that is never full and tells the subsets apart.

use crate::Count;

/// Some tilings, counted. The default is none.
pub(super) trait Tally: Clone + Default + Send {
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
impl Tally for u128 {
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

pub(super) fn to_count(number: u128) -> Count {
    let mut count = Count::from((number >> 64) as u64).times([1 << 16; 4].into_iter());
    count.add(&(number as u64).into());
    count
}

/// The tilings that use each choice of pieces, in the order of those choices.
#[derive(Clone, Default)]
pub(super) struct BySubset(pub(super) Vec<(u64, Count)>);

impl Tally for BySubset {
    fn one(used: u64) -> Self {
        Self(vec![(used, 1.into())])
    }

    fn add(&mut self, other: &Self) {
        let known = self.0.len();
        for (used, count) in &other.0 {
            match self.0[..known].binary_search_by_key(used, |&(used, _)| used) {
                Ok(index) => self.0[index].1.add(count),
                Err(_) => self.0.push((*used, count.clone())),
            }
        }
        if self.0.len() > known {
            self.0.sort_by_key(|&(used, _)| used);
        }
    }

    fn times(mut self, factor: u32) -> Self {
        self.0.iter_mut().for_each(|(_, count)| *count = count.times([factor as usize].into_iter()));
        self
    }

    fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    fn capped(&self) -> u64 {
        self.0.iter().fold(0, |sum, (_, count)| sum.saturating_add(count.to_u64().unwrap_or(u64::MAX)))
    }

    fn heap_bytes(&self) -> usize {
        const BIG_NUMBER: usize = 96;
        let bytes = |entry: &(u64, Count)| size_of_val(entry) + entry.1.to_u64().map_or(BIG_NUMBER, |_| 0);
        self.0.iter().map(bytes).sum()
    }
}
