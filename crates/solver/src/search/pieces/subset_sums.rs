//! The subsets of the pieces that add up to one angle or length, arranged to find quickly those that the remaining pieces allow.

use super::inventory::Stock;
use super::mask::Mask;
use super::sums::Subset;

const RECENT: usize = 16;

pub(crate) struct SubsetSums<const W: usize> {
    poses: Vec<Mask<W>>,
    /// The pieces that any subset needs.
    needed: Stock,
    /// For each 64 subsets and then each piece, the subsets that need it.
    needing: Vec<u64>,
    pieces: usize,
    /// Some answers, each in the slot that its stock hashes to.
    recent: Vec<(Stock, Mask<W>)>,
}

impl<const W: usize> SubsetSums<W> {
    pub(crate) fn new(mut subsets: Vec<Subset<W>>) -> Self {
        subsets.sort_unstable_by_key(|subset| subset.needs);
        subsets.dedup_by(|subset, kept| {
            subset.needs == kept.needs && {
                kept.poses |= subset.poses;
                true
            }
        });
        let needed = Stock(subsets.iter().fold(0, |all, subset| all | subset.needs.0));
        let pieces = (u128::BITS - needed.0.leading_zeros()).max(1) as usize;
        let mut needing = vec![0; subsets.len().div_ceil(64) * pieces];
        for (index, subset) in subsets.iter().enumerate() {
            for_each_bit(subset.needs.0, |piece| needing[index / 64 * pieces + piece] |= 1 << (index % 64));
        }
        let recent = vec![(Stock(0), Mask::EMPTY); RECENT * subsets.len().next_power_of_two().min(64)];
        Self { poses: subsets.iter().map(|subset| subset.poses).collect(), needed, needing, pieces, recent }
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.poses[..]) + size_of_val(&self.needing[..]) + size_of_val(&self.recent[..])
    }

    /// The poses that take part in some subset that needs only pieces in `stock`.
    #[inline(always)]
    pub(crate) fn poses(&mut self, stock: Stock) -> Mask<W> {
        let stock = Stock(stock.0 & self.needed.0);
        let hash = (stock.0 as u64 ^ (stock.0 >> 64) as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40;
        let slot = hash as usize & (self.recent.len() - 1);
        if self.recent[slot].0 != stock {
            self.recent[slot] = (stock, self.gather(stock));
        }
        self.recent[slot].1
    }

    #[inline(never)]
    fn gather(&self, stock: Stock) -> Mask<W> {
        let mut all = Mask::EMPTY;
        for (poses, needing) in self.poses.chunks(64).zip(self.needing.chunks(self.pieces)) {
            let mut allowed = u64::MAX >> (64 - poses.len());
            for_each_bit(self.needed.0 & !stock.0, |piece| allowed &= !needing[piece]);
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
