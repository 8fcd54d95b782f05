//! What a search adds up: the number of tilings, or that number for each choice of pieces.

use super::pieces::Stock;
use crate::Count;

/// Numbers of tilings, each under a key that stands for a choice of pieces: as a rule, the stock that they leave over.
/// No number is zero, and the keys are in order.
#[derive(Clone, Default)]
pub(crate) struct Subsets<K = Stock>(Vec<(K, Count)>);

impl<K: Copy + Ord> Subsets<K> {
    pub(super) fn of(key: K, count: Count) -> Self {
        Self(if count.is_zero() { Vec::new() } else { vec![(key, count)] })
    }

    pub(super) fn merge(&mut self, other: &Self) {
        let known = self.0.len();
        for (key, count) in &other.0 {
            match self.0[..known].binary_search_by_key(key, |&(key, _)| key) {
                Ok(index) => self.0[index].1.add(count),
                Err(_) => self.0.push((*key, count.clone())),
            }
        }
        if self.0.len() > known {
            // The stable sort merges two sorted runs in one pass.
            self.0.sort_by_key(|&(key, _)| key);
        }
    }

    pub(super) fn multiplied(mut self, factor: usize) -> Self {
        self.0.iter_mut().for_each(|(_, count)| *count = count.times([factor]));
        self
    }

    /// `stock` must give different stocks to different keys.
    pub(super) fn rekeyed(self, stock: impl Fn(K) -> Stock) -> Subsets {
        let mut entries: Vec<_> = self.0.into_iter().map(|(key, count)| (stock(key), count)).collect();
        entries.sort_unstable();
        Subsets(entries)
    }

    pub(super) fn sum(&self) -> Count {
        self.0.iter().map(|(_, count)| count).sum()
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = &(K, Count)> {
        self.0.iter()
    }

    /// About how much memory it takes, in words.
    pub(super) fn words(&self) -> usize {
        8 + size_of_val(self.0.as_slice()) / size_of::<u64>()
    }
}

/// The tilings of a position. The search is compiled once for each sort, so a plain count pays nothing for subsets.
pub(super) trait Tally: Clone {
    const NONE: Self;

    /// One tiling, which leaves these pieces over.
    fn one(left_over: Stock) -> Self;
    fn include(&mut self, other: &Self);
    fn weighted(self, weight: usize) -> Self;
    fn total(&self) -> Count;

    /// The tally in one word, if it fits. The memo keeps any other as `Subsets`.
    fn to_word(&self) -> Option<u64>;
    fn from_word(word: u64) -> Self;
    fn to_subsets(&self) -> Subsets;
    fn from_subsets(subsets: &Subsets) -> Self;
}

impl Tally for Count {
    const NONE: Self = Self::ZERO;

    #[inline]
    fn one(_: Stock) -> Self {
        1.into()
    }

    #[inline]
    fn include(&mut self, other: &Self) {
        self.add(other);
    }

    fn weighted(self, weight: usize) -> Self {
        self.times([weight])
    }

    #[inline]
    fn total(&self) -> Count {
        self.clone()
    }

    #[inline]
    fn to_word(&self) -> Option<u64> {
        self.to_u64()
    }

    #[inline]
    fn from_word(word: u64) -> Self {
        word.into()
    }

    fn to_subsets(&self) -> Subsets {
        Subsets::of(Stock(0), self.clone())
    }

    fn from_subsets(subsets: &Subsets) -> Self {
        subsets.total()
    }
}

impl Tally for Subsets {
    const NONE: Self = Self(Vec::new());

    fn one(left_over: Stock) -> Self {
        Self::of(left_over, 1.into())
    }

    fn include(&mut self, other: &Self) {
        self.merge(other);
    }

    fn weighted(self, weight: usize) -> Self {
        self.multiplied(weight)
    }

    fn total(&self) -> Count {
        self.sum()
    }

    fn to_word(&self) -> Option<u64> {
        self.0.is_empty().then_some(0)
    }

    fn from_word(_: u64) -> Self {
        Self::NONE
    }

    fn to_subsets(&self) -> Subsets {
        self.clone()
    }

    fn from_subsets(subsets: &Subsets) -> Self {
        subsets.clone()
    }
}
