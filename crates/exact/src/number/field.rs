//! Division and square roots, by removing one root at a time.

use std::cmp::Ordering;

use super::int::Int;
use super::{Number, Terms, radicand};

/// Each root removed squares the work, so `sqrt` gives up on a number of more bits than this in all.
const MAX_SQRT_BITS: u64 = 1 << 17;

impl Number {
    /// `self / divisor`, or `None` if `divisor` is zero.
    pub fn checked_div(&self, divisor: &Self) -> Option<Self> {
        match divisor.terms.as_slice() {
            [] => None,
            [only] => {
                let below = &only.coefficient * &only.radicand;
                Some(self * Self::single(divisor.denominator.clone(), only.radicand.clone(), below))
            }
            _ => {
                let (fixed, changing) = divisor.split();
                let conjugate = fixed - changing;
                (self * &conjugate).checked_div(&(divisor * &conjugate))
            }
        }
    }

    /// The square root, which may bring in the root of one more rational.
    ///
    /// Gives `None` for a negative number, for one whose root is nested, such as `1 + sqrt(2)`, and for one
    /// so intricate that the working would pass 40,000 digits.
    pub fn sqrt(&self) -> Option<Self> {
        self.denested(self.terms.len())
    }

    /// How many independent square roots it takes to write all these numbers: `sqrt(2)`, `sqrt(3)` and
    /// `sqrt(6)` take two. Counting stops at `limit`.
    #[doc(hidden)]
    pub fn independent_roots<'a>(numbers: impl IntoIterator<Item = &'a Self>, limit: usize) -> usize {
        // Gaussian elimination, where multiplying roots adds their exponents modulo two.
        let mut rows: Vec<&Int> =
            numbers.into_iter().flat_map(|n| &n.terms).map(|term| &term.radicand).collect();
        rows.sort();
        rows.dedup();
        let mut rows: Vec<Int> = rows.into_iter().cloned().collect();
        for rank in 0..limit {
            rows.retain(|row| !row.is_one());
            let Some(pivot) = rows.pop() else { return rank };
            let factor = radicand::factor_of(&pivot, rows.iter());
            for row in rows.iter_mut().filter(|row| radicand::involves(row, &factor)) {
                *row = radicand::multiply(row, &pivot).1;
            }
        }
        limit
    }

    /// The size of the largest integer that the number is written with.
    pub(super) fn bits(&self) -> u64 {
        let integers = self.terms.iter().flat_map(|term| [&term.coefficient, &term.radicand]);
        integers.map(Int::bits).fold(self.denominator.bits(), u64::max)
    }

    /// The terms that keep their sign when one of the number's roots changes sign, and those that change
    /// with it. The number must be irrational.
    fn split(&self) -> (Self, Self) {
        let (largest, others) = self.terms.split_last().expect("an irrational number has terms");
        let factor = radicand::factor_of(&largest.radicand, others.iter().map(|term| &term.radicand));
        let (changing, fixed): (Terms, Terms) =
            self.terms.iter().cloned().partition(|term| radicand::involves(&term.radicand, &factor));
        (
            Self::normalised(fixed, self.denominator.clone()),
            Self::normalised(changing, self.denominator.clone()),
        )
    }

    /// If `a + b = (t + u)²`, where `b` and one of `t` and `u` change sign with some root, then
    /// `a² - b² = (t² - u²)²` and `b = 2tu`, which gives `t²` from numbers with one root fewer. So a number that
    /// has a square root reaches rationals within as many steps as it has terms.
    fn denested(&self, steps_left: usize) -> Option<Self> {
        match self.signum() {
            Ordering::Less => return None,
            Ordering::Equal => return Some(Self::ZERO),
            Ordering::Greater => {}
        }
        if self.is_rational() {
            let (above, above_root) = radicand::reduce(&self.terms[0].coefficient);
            let (below, below_root) = radicand::reduce(&self.denominator);
            let (outside, root) = radicand::multiply(&above_root, &below_root);
            return Some(Self::single(&above * &outside, root, &below * &below_root));
        }
        if self.bits() * self.terms.len() as u64 > MAX_SQRT_BITS {
            return None;
        }
        let steps_left = steps_left.checked_sub(1)?;
        let (a, b) = self.split();
        let difference = (&a * &a - &b * &b).denested(steps_left)?;
        let roots =
            |numbers: &[&Self]| Self::independent_roots(numbers.iter().copied(), usize::from(u8::MAX));
        if !difference.is_rational() && roots(&[self, &difference]) > roots(&[self]) {
            return None;
        }
        let half = Self::ratio(1, 2);
        let t = ((a + difference) * &half).denested(steps_left)?;
        Some((b * half).checked_div(&t)? + t)
    }
}
