//! Exact plane geometry over the rationals with square roots.
