//! A hash that agrees with equality, although a large radicand can be written in more than one way.

use std::hash::{Hash, Hasher};

use super::Number;
use super::int::Int;

/// Hashes the sign and the square of each term, which do not depend on what stands outside the root.
impl Hash for Number {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let (below, below_twos) = odd_part(&self.denominator);
        let reciprocal = if below == 1 { 1 } else { inverse(below) };
        let terms = self.terms.iter().map(|term| {
            let (above, above_twos) = odd_part(&term.coefficient);
            let (radicand, radicand_twos) = odd_part(&term.radicand);
            let square = above.wrapping_mul(reciprocal).wrapping_pow(2).wrapping_mul(radicand);
            let twos = (2 * above_twos + radicand_twos).wrapping_sub(2 * below_twos);
            let sign = u64::from(term.coefficient.sign().is_lt());
            (square ^ sign ^ (twos << 48)).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29)
        });
        state.write_u64(terms.fold(0, u64::wrapping_add));
    }
}

/// The size of a non-zero integer as an odd number, modulo 2⁶⁴, and a power of two.
fn odd_part(value: &Int) -> (u64, u64) {
    match value {
        Int::Small(value) => (value.unsigned_abs() >> value.trailing_zeros(), value.trailing_zeros().into()),
        Int::Big(value) => {
            let twos = value.trailing_zeros().unwrap_or(0);
            ((value.magnitude() >> twos).iter_u64_digits().next().unwrap_or(0), twos)
        }
    }
}

/// The inverse of an odd number modulo 2⁶⁴. The number is its own to three bits, and Newton's step doubles them.
fn inverse(odd: u64) -> u64 {
    (0..5).fold(odd, |guess, _| guess.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(guess))))
}
