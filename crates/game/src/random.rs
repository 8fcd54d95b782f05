//! Seeded random numbers that are the same on every machine.

/// Output number `index + 1` of the SplitMix64 generator started at `seed`.
#[inline]
pub const fn split_mix(seed: u64, index: u64) -> u64 {
    let mut bits = seed.wrapping_add(index.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15));
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

#[test]
fn split_mix_gives_the_published_sequence() {
    assert_eq!(
        [0, 1].map(|index| split_mix(1_234_567, index)),
        [6_457_827_717_110_365_317, 3_203_168_211_198_807_973]
    );
}
