//! Tools for the three games' own crates. They are no part of the public interface, and may change.

mod grid;
#[cfg(feature = "diagram")]
pub mod paint;
mod rules;
mod serial;
mod standard_traits;
mod text;

pub use grid::Grid;
pub use rules::{Switch, parse_rules, write_rules};
pub use serde;
pub use serial::{deserialize_position, deserialize_text, serialize_position};
pub use text::{parse_count, parse_side, quoted, split_fields, tidy};

pub use crate::search::{Searchable, search};

/// Keeps the public traits to the three games, so that they can gain methods.
pub trait Sealed {}

/// Output number `index + 1` of the SplitMix64 generator started at `seed`.
#[inline]
pub const fn split_mix(seed: u64, index: u64) -> u64 {
    let mut bits = seed.wrapping_add(index.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15));
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

/// The indices of the set bits, lowest first.
#[inline]
pub fn ones(bits: impl Into<u64>) -> impl Iterator<Item = u8> {
    let mut left: u64 = bits.into();
    std::iter::from_fn(move || {
        let lowest = (left != 0).then(|| left.trailing_zeros() as u8)?;
        left &= left - 1;
        Some(lowest)
    })
}

#[test]
fn split_mix_gives_the_published_sequence() {
    assert_eq!(
        [0, 1].map(|index| split_mix(1_234_567, index)),
        [6_457_827_717_110_365_317, 3_203_168_211_198_807_973]
    );
}
