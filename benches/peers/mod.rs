//! What we are measured against.

pub(crate) mod bitboard;
pub(crate) mod exact_cover;
pub(crate) mod grid;
pub(crate) mod plain_grid;
