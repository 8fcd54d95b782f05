//! What a search adds up: the number of tilings, or that number for each choice of pieces.

use super::pieces::Stock;
use crate::Count;

/// Numbers of tilings, by the pieces that they leave over. None is zero, and they are in the order of their stocks.
#[derive(Clone, Default)]
pub(crate) struct Subsets(Vec<(Stock, Count)>);

impl Subsets {
    pub(super) fn of(left_over: Stock, count: &Count) -> Self {
        let mut subsets = Self::default();
        subsets.add(left_over, count);
        subsets
    }

    pub(super) fn add(&mut self, left_over: Stock, count: &Count) {
        match self.0.binary_search_by_key(&left_over, |&(stock, _)| stock) {
            Ok(index) => self.0[index].1.add(count),
            Err(_) if count.is_zero() => {}
            Err(index) => self.0.insert(index, (left_over, count.clone())),
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        if other.0.is_empty() {
            return;
        }
        // The stable sort merges two sorted runs in one pass.
        self.0.extend_from_slice(&other.0);
        self.0.sort_by_key(|&(stock, _)| stock);
        self.0.dedup_by(|(stock, count), (kept, sum)| {
            let is_same = stock == kept;
            if is_same {
                sum.add(count);
            }
            is_same
        });
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = &(Stock, Count)> {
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
        self.times([weight].into_iter())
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
        Subsets::of(Stock(0), self)
    }

    fn from_subsets(subsets: &Subsets) -> Self {
        subsets.total()
    }
}

impl Tally for Subsets {
    const NONE: Self = Self(Vec::new());

    fn one(left_over: Stock) -> Self {
        Self(vec![(left_over, 1.into())])
    }

    fn include(&mut self, other: &Self) {
        self.merge(other);
    }

    fn weighted(self, weight: usize) -> Self {
        Self(self.0.into_iter().map(|(stock, count)| (stock, count.weighted(weight))).collect())
    }

    fn total(&self) -> Count {
        self.0.iter().map(|(_, count)| count).sum()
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
