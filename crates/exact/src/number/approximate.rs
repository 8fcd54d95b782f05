//! Floats with proven error bounds, and signs.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};

use super::Number;

/// A float, and a proven bound on its distance from a [`Number`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The approximation.
    pub value: f64,
    /// The bound: infinite when floats cannot hold the number's parts.
    pub error: f64,
}

impl Number {
    /// The value to within [`RELATIVE_ERROR`](Self::RELATIVE_ERROR), if a normal float can hold it.
    pub fn to_f64(&self) -> f64 {
        let Estimate { value, error } = self.estimate();
        if self.is_zero() || error < value.abs() * Self::RELATIVE_ERROR / 2.0 {
            return value;
        }
        let (scaled, fraction_bits) = self.scaled_numerator();
        let (above, above_shift) = leading_bits(&scaled);
        let (below, below_shift) = leading_bits(&self.denominator.big());
        let exponent = (above_shift - below_shift - fraction_bits).clamp(-2000, 2000) as i32;
        // In two steps, since the power alone may leave the range of floats.
        above / below * 2f64.powi(exponent / 2) * 2f64.powi(exponent - exponent / 2)
    }

    /// The numerator times a power of two, right to 60 bits, and that power. The number must not be zero.
    fn scaled_numerator(&self) -> (BigInt, i64) {
        // Each term is truncated by less than one.
        let enough = BigInt::from(self.terms.len()) << 60;
        let mut bits = 96;
        loop {
            let truncated = self.terms.iter().map(|term| {
                let coefficient = term.coefficient.big();
                let square: BigInt = (coefficient.as_ref() * coefficient.as_ref()) << (2 * bits);
                (square * term.radicand.big().as_ref()).sqrt() * coefficient.signum()
            });
            let sum: BigInt = truncated.sum();
            if sum.abs() > enough {
                return (sum, bits);
            }
            bits *= 2;
        }
    }
}

#[doc(hidden)]
impl Number {
    /// The most by which [`to_f64`](Self::to_f64) errs, as a share of the value: 2⁻⁴⁴.
    pub const RELATIVE_ERROR: f64 = 256.0 * f64::EPSILON;

    /// A quick approximation. Its error is small beside the number's largest term, but perhaps not beside
    /// the number.
    pub fn estimate(&self) -> Estimate {
        let (mut sum, mut size) = (0.0, 0.0);
        for term in &self.terms {
            let value = term.coefficient.to_f64() * term.radicand.to_f64().sqrt();
            sum += value;
            size += value.abs();
        }
        let denominator = self.denominator.to_f64();
        if !(size.is_finite() && denominator.is_finite()) {
            return Estimate { value: 0.0, error: f64::INFINITY };
        }
        // A term is rounded four times, once more for each addition, and twice in the division. Each rounding
        // errs by at most EPSILON of `size`, or by less than MIN_POSITIVE if it underflows.
        let roundings = (self.terms.len() + 6) as f64;
        let error = size / denominator * roundings * f64::EPSILON + f64::MIN_POSITIVE;
        Estimate { value: sum / denominator, error }
    }

    /// How this compares with nought.
    pub fn signum(&self) -> Ordering {
        match self.terms.as_slice() {
            [] => Ordering::Equal,
            [only] => only.coefficient.sign(),
            _ => match self.estimate() {
                Estimate { value, error } if value.abs() > error => value.total_cmp(&0.0),
                _ => self.scaled_numerator().0.cmp(&BigInt::ZERO),
            },
        }
    }
}

/// `value` as a float of at most 64 bits and a power of two.
fn leading_bits(value: &BigInt) -> (f64, i64) {
    let shift = value.bits().saturating_sub(64);
    ((value >> shift).to_f64().unwrap_or(f64::NAN), shift as i64)
}
