//! The file formats, a module each.

mod dxf;
mod pdf;
mod png;
mod raster;
mod svg;

use std::fmt;

pub use pdf::{MAX_PAGES, to_pdf};
pub(crate) use png::MAX_PIXELS;

/// The default of SVG, so that the formats agree.
const MITER_LIMIT: f32 = 4.0;

/// A number to at most four decimal places, without trailing zeros.
pub(crate) struct Decimal(pub(crate) f64);

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding zero turns -0 into 0.
        write!(f, "{}", (self.0 * 1e4).round() / 1e4 + 0.0)
    }
}
