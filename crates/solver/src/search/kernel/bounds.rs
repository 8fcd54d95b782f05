//! Bounding boxes packed into one word, to dismiss most pairs of edges in a few instructions.

/// Four lanes of 16 bits: the least x and y, and the complements of the greatest. It errs only by being too large.
#[derive(Clone, Copy)]
pub(crate) struct Bounds(u64);

const TOP: u64 = 0x7FFF;
const TOPS: u64 = 0x7FFF_7FFF_7FFF_7FFF;

impl Bounds {
    /// Coordinates must lie between -1 and 1, and be right to far better than a cell, which is 2⁻¹³.
    pub(crate) fn around([x, y]: [f64; 2]) -> Self {
        let [x, y] = [x, y].map(|coordinate| u64::from(((coordinate + 2.0) * 8192.0) as u16));
        Self((x - 1) | (y - 1) << 16 | (TOP - x - 1) << 32 | (TOP - y - 1) << 48)
    }

    pub(crate) fn with(self, other: Self) -> Self {
        let ours_not_less = (((self.0 | !TOPS) - other.0) & !TOPS) >> 15;
        let take_theirs = ours_not_less * TOP;
        Self(self.0 & !take_theirs | other.0 & take_theirs)
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        // With the top bit of each lane set, a lane of the difference keeps it unless it had to borrow.
        let greatest = !self.0.rotate_left(32);
        (greatest - other.0) | TOPS == u64::MAX
    }
}
