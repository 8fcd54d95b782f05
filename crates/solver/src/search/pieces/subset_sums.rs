//! The subsets of the pieces that add up to each angle and length, arranged to find quickly those that are in stock.

use super::inventory::Stock;
use super::mask::Mask;
use super::sums::Subset;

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
    /// For each 64 subsets and then each piece, the subsets that need it.
    needing: Vec<u64>,
    pieces: usize,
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
        let pieces = (u128::BITS - needed.0.leading_zeros()).max(1) as usize;
        let mut needing = vec![0; subsets.len().div_ceil(64) * pieces];
        for (subsets, needing) in subsets.chunks(64).zip(needing.chunks_mut(pieces)) {
            for (index, subset) in subsets.iter().enumerate() {
                for_each_bit(subset.needs.0, |piece| needing[piece] |= 1 << index);
            }
        }
        let poses: Vec<Mask<W>> = subsets.iter().map(|subset| subset.poses).collect();
        self.bytes += size_of_val(&poses[..]) + size_of_val(&needing[..]);
        self.tables.push(Table { poses, needing, pieces });
        let number = self.tables.len() as u32;
        Total { needed, number, salt: u64::from(number) << 40 }
    }

    /// The poses that take part in some subset of `stock` that adds up to `total`.
    #[inline(always)]
    pub(crate) fn poses(&mut self, total: &Total, stock: Stock) -> Mask<W> {
        let stock = Stock(stock.0 & total.needed.0);
        let hash = (stock.0 as u64 ^ (stock.0 >> 64) as u64 ^ total.salt).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let slot = &mut self.cache[(hash >> (64 - CACHE_BITS)) as usize];
        if slot.stock != stock || slot.total != total.number {
            let poses = self.tables[total.number as usize - 1].poses_without(Stock(total.needed.0 & !stock.0));
            *slot = Slot { stock, total: total.number, poses };
        }
        slot.poses
    }
}

impl<const W: usize> Table<W> {
    #[inline(never)]
    fn poses_without(&self, missing: Stock) -> Mask<W> {
        let mut all = Mask::EMPTY;
        for (poses, needing) in self.poses.chunks(64).zip(self.needing.chunks(self.pieces)) {
            let mut allowed = u64::MAX >> (64 - poses.len());
            for_each_bit(missing.0, |piece| allowed &= !needing[piece]);
            for_each_bit(allowed.into(), |subset| all |= poses[subset]);
        }
        all
    }
}

#[inline(always)]
fn for_each_bit(bits: u128, mut visit: impl FnMut(usize)) {
    for (offset, mut word) in [(0, bits as u64), (64, (bits >> 64) as u64)] {
        while word != 0 {
            visit(offset + word.trailing_zeros() as usize);
            word &= word - 1;
        }
    }
}
