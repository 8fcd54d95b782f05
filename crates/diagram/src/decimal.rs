//! Numbers as files and captions write them.

use std::fmt;

/// A number to at most four decimal places, without trailing zeros.
pub(crate) struct Decimal(pub(crate) f64);

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding zero turns -0 into 0.
        write!(f, "{}", (self.0 * 1e4).round() / 1e4 + 0.0)
    }
}
