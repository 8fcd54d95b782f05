//! Numbered sets of stocks, with a bit for each stock.

use super::pieces::{IndexedStock, Kind, Pieces};

/// A set of stocks, by its number in `StockSets`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct StockSet(u16);

impl StockSet {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self(1);
}

/// The sets one after another, while they are being made.
pub(super) struct StockSets {
    bits: Vec<u64>,
    /// In one set.
    words: usize,
    /// For each kind, its stride and the stocks that have one.
    kinds: Vec<(u32, Vec<u64>)>,
}

impl StockSets {
    pub(super) fn new(pieces: &Pieces) -> Self {
        let words = pieces.all.index as usize / 64 + 1;
        let having = |kind: &Kind| {
            let has_one = |index: &u32| {
                index.checked_div(kind.stride).is_none_or(|digits| digits % (kind.count + 1) > 0)
            };
            let mut bits = vec![0; words];
            for index in (0..=pieces.all.index).filter(has_one) {
                bits[index as usize / 64] |= 1 << (index % 64);
            }
            (kind.stride, bits)
        };
        let bits = [vec![0; words], vec![u64::MAX; words]].concat();
        Self { bits, words, kinds: pieces.kinds.iter().map(having).collect() }
    }

    pub(super) fn push_empty(&mut self) -> StockSet {
        self.bits.resize(self.bits.len() + self.words, 0);
        StockSet((self.bits.len() / self.words - 1) as u16)
    }

    /// Writes to `grown` each of `stocks` with one more piece of `kind`, or unchanged if there is no kind.
    pub(super) fn with_one_more(&self, stocks: StockSet, kind: Option<usize>, grown: &mut Vec<u64>) {
        let stocks = &self.bits[usize::from(stocks.0) * self.words..][..self.words];
        grown.clear();
        let Some((stride, having)) = kind.map(|kind| &self.kinds[kind]) else { return grown.extend(stocks) };
        let (skipped, mut lower) = (*stride as usize / 64, 0);
        grown.resize(skipped, 0);
        // An index that carries into the next digit is not among those having one.
        grown.extend(having[skipped..].iter().zip(stocks).map(|(having, &word)| {
            (word << (stride % 64) | std::mem::replace(&mut lower, word).unbounded_shr(64 - stride % 64))
                & having
        }));
    }

    /// Whether any of `more` was new.
    pub(super) fn include(&mut self, stocks: StockSet, more: &[u64]) -> bool {
        let words = self.bits[usize::from(stocks.0) * self.words..].iter_mut().zip(more);
        words.fold(0, |new, (word, more)| new | more & !std::mem::replace(word, *word | more)) != 0
    }

    pub(super) fn by_stock(&self) -> Memberships {
        let width = (self.bits.len() / self.words).div_ceil(64);
        let mut bits = vec![0; (self.words * 64 + 1) * width];
        for (column, sets) in self.bits.chunks(64 * self.words).enumerate() {
            for word in 0..self.words {
                let square =
                    std::array::from_fn(|set| sets.get(set * self.words + word).copied().unwrap_or(0));
                for (stock, sets) in transposed(square).into_iter().enumerate() {
                    bits[(word * 64 + stock) * width + column] = sets;
                }
            }
        }
        Memberships { bits, width }
    }
}

/// Swaps the two off-diagonal quarters of every block, for blocks of each size.
fn transposed(mut rows: [u64; 64]) -> [u64; 64] {
    for half in [32, 16, 8, 4, 2, 1] {
        let low_halves = u64::MAX / ((1 << half) + 1);
        for row in (0..64).filter(|row| row & half == 0) {
            let swapped = (rows[row] >> half ^ rows[row + half]) & low_halves;
            rows[row] ^= swapped << half;
            rows[row + half] ^= swapped;
        }
    }
    rows
}

/// For each stock, the sets that hold it. A search asks many things of one stock, and so finds them together.
pub(super) struct Memberships {
    /// The last row is empty.
    bits: Vec<u64>,
    width: usize,
}

impl Memberships {
    /// The sets that hold what is left of `stock` after one of `kind`: none if it has no such piece.
    #[inline]
    pub(super) fn after(&self, stock: IndexedStock, kind: &Kind) -> Membership<'_> {
        let row = if stock.bits.has_any(kind.all) {
            (stock.index - kind.stride) as usize * self.width
        } else {
            self.bits.len() - self.width
        };
        Membership(&self.bits[row..][..self.width])
    }
}

#[derive(Clone, Copy)]
pub(super) struct Membership<'a>(&'a [u64]);

impl Membership<'_> {
    #[inline]
    pub(super) fn is_in(self, stocks: StockSet) -> bool {
        self.0[usize::from(stocks.0 / 64)] >> (stocks.0 % 64) & 1 == 1
    }
}
