//! The subsets of the pieces that add up to each angle and length, arranged to find quickly those that are in stock.

use super::inventory::Stock;
use super::sums::Subset;
use crate::hashing::MIXER;
use crate::search::mask::Mask;

const CACHE_BITS: u32 = 12;

/// An angle or length whose subsets are known.
#[derive(Clone, Copy)]
pub(crate) struct Total {
    /// The pieces that any of its subsets needs.
    needed: Stock,
    /// Counts from 1, so that an empty slot of the cache matches nothing.
    number: u32,
    /// Sets this total's slots in the cache apart from other totals'.
    salt: u64,
}

/// The subsets of one total.
struct Table<const W: usize> {
    poses: Vec<Mask<W>>,
    /// For each 64 subsets, each four pieces and each choice of those four, the subsets that need no other of them.
    allowed: Vec<[u64; 16]>,
    nibbles: usize,
}

#[derive(Clone, Copy)]
struct Slot<const W: usize> {
    stock: Stock,
    total: u32,
    poses: Mask<W>,
}

pub(crate) struct SubsetSums<const W: usize> {
    tables: Vec<Table<W>>,
    /// Recent answers, each in the slot that its question hashes to.
    cache: Box<[Slot<W>; 1 << CACHE_BITS]>,
    bytes: usize,
}

impl<const W: usize> SubsetSums<W> {
    pub(crate) fn new() -> Self {
        let slots = vec![Slot { stock: Stock(0), total: 0, poses: Mask::EMPTY }; 1 << CACHE_BITS];
        Self { tables: Vec::new(), cache: slots.try_into().ok().expect("a slot for each hash"), bytes: 0 }
    }

    /// Roughly the memory that the totals take.
    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }

    pub(crate) fn add(&mut self, subsets: &[Subset<W>]) -> Total {
        let needed = Stock(subsets.iter().fold(0, |all, subset| all | subset.needs.0));
        let nibbles = (u128::BITS - needed.0.leading_zeros()).div_ceil(4).max(1) as usize;
        let mut allowed = vec![[0; 16]; subsets.len().div_ceil(64) * nibbles];
        for (subsets, allowed) in subsets.chunks(64).zip(allowed.chunks_mut(nibbles)) {
            for (nibble, by_choice) in allowed.iter_mut().enumerate() {
                for (index, subset) in subsets.iter().enumerate() {
                    by_choice[(subset.needs.0 >> (4 * nibble)) as usize & 15] |= 1 << index;
                }
                // A choice allows whatever it does without one of its pieces.
                for piece in [1, 2, 4, 8] {
                    (0..16).for_each(|choice| by_choice[choice] |= by_choice[choice & !piece]);
                }
            }
        }
        let poses: Vec<Mask<W>> = subsets.iter().map(|subset| subset.poses).collect();
        self.bytes += size_of_val(&poses[..]) + size_of_val(&allowed[..]);
        self.tables.push(Table { poses, allowed, nibbles });
        let number = self.tables.len() as u32;
        Total { needed, number, salt: u64::from(number) << 40 }
    }

    /// The poses that take part in some subset of `stock` that adds up to `total`.
    #[inline(always)]
    pub(crate) fn poses(&mut self, total: &Total, stock: Stock) -> Mask<W> {
        let stock = Stock(stock.0 & total.needed.0);
        let hash = (stock.0 as u64 ^ (stock.0 >> 64) as u64 ^ total.salt).wrapping_mul(MIXER);
        let slot = &mut self.cache[(hash >> (64 - CACHE_BITS)) as usize];
        if slot.stock != stock || slot.total != total.number {
            let poses = self.tables[total.number as usize - 1].poses(stock);
            *slot = Slot { stock, total: total.number, poses };
        }
        slot.poses
    }
}

impl<const W: usize> Table<W> {
    #[inline(never)]
    fn poses(&self, stock: Stock) -> Mask<W> {
        let (mut all, mut start) = (Mask::EMPTY, 0);
        while start < self.poses.len() {
            let (mut allowed, mut rest) = (u64::MAX, stock.0);
            for by_choice in &self.allowed[start / 64 * self.nibbles..][..self.nibbles] {
                allowed &= by_choice[rest as usize & 15];
                rest >>= 4;
            }
            while allowed != 0 {
                all |= self.poses[start + allowed.trailing_zeros() as usize];
                allowed &= allowed - 1;
            }
            start += 64;
        }
        all
    }
}
