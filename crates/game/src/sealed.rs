//! The bound that other crates cannot meet by accident.

/// Keeps the public traits to the three games, so that they can gain methods.
pub trait Sealed {}
