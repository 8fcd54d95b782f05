//! The sizes that pictures, paper and documents keep within.

use std::ops::RangeInclusive;

/// The longest length, in millimetres: about the largest page that PDF allows.
pub(crate) const MAX_MM: f64 = 5000.0;
/// The shortest side of a paper that has room for a heading, a ruler and a picture, in millimetres.
pub(crate) const MIN_PAPER_SIDE: f64 = 125.0;
pub(crate) const DPI: RangeInclusive<f64> = 10.0..=4800.0;
/// Enough for A0 at 300 dpi.
pub(crate) const MAX_PIXELS: u64 = 200_000_000;
/// The most pages in one document.
pub const MAX_PAGES: usize = 2000;
