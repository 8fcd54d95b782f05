//! Sums of rational multiples of square roots.

mod approximate;
mod field;
mod hash;
mod int;
mod monomial;
mod radicand;
mod text;

use std::cmp::Ordering;
use std::iter::Sum;
use std::ops::{Add, Mul, Neg, Sub};

use smallvec::SmallVec;

pub use approximate::Estimate;
use int::Int;
use monomial::Monomial;
pub use text::ParseNumberError;

/// An exact real number: a rational plus rational multiples of square roots of rationals.
///
/// ```
/// use stomakhion_exact::Number;
///
/// let side: Number = "2*sqrt(5) - 3".parse()?;
/// let square = &side * &side;
/// assert_eq!(square.to_string(), "29 - 12*sqrt(5)");
/// assert_eq!(square.sqrt(), Some(side));
/// # Ok::<(), stomakhion_exact::ParseNumberError>(())
/// ```
pub struct Number {
    /// Sorted by radicand. No coefficient is zero and no two roots have a rational ratio, so the terms
    /// are linearly independent: the number is zero only if there are none.
    terms: Terms,
    /// Positive, and with no factor common to all coefficients.
    denominator: Int,
}

#[derive(Clone, PartialEq, Eq)]
struct Term {
    coefficient: Int,
    radicand: Int,
}

type Terms = SmallVec<[Term; 2]>;

#[inline(always)]
fn one_term(term: Term) -> Terms {
    Terms::from_buf_and_len([term, Term { coefficient: Int::ONE, radicand: Int::ONE }], 1)
}

impl Number {
    /// The fraction `numerator / denominator`.
    ///
    /// # Panics
    ///
    /// If `denominator` is zero.
    pub fn ratio(numerator: i64, denominator: i64) -> Self {
        assert!(denominator != 0, "a fraction's denominator must not be zero");
        Self::single(Int::Small(numerator), Int::ONE, Int::Small(denominator))
    }

    /// The numerator and positive denominator in lowest terms, if this is rational and they fit.
    pub fn to_ratio(&self) -> Option<(i64, i64)> {
        match (self.terms.as_slice(), &self.denominator) {
            ([], _) => Some((0, 1)),
            ([Term { coefficient: Int::Small(above), radicand: Int::Small(1) }], Int::Small(below)) => {
                Some((*above, *below))
            }
            _ => None,
        }
    }

    /// `coefficient * sqrt(radicand) / denominator`, for a reduced radicand and a non-zero denominator.
    fn single(coefficient: Int, radicand: Int, denominator: Int) -> Self {
        if denominator.sign().is_lt() {
            return Self::single(-&coefficient, radicand, -&denominator);
        }
        Self::normalised(one_term(Term { coefficient, radicand }), denominator)
    }

    /// Restores the invariants of terms that are sorted and have different radicands.
    #[inline]
    fn normalised(mut terms: Terms, mut denominator: Int) -> Self {
        if may_hide_squares(&terms) {
            merge_dependent_roots(&mut terms);
        }
        if terms.iter().any(|term| term.coefficient.is_zero()) {
            terms.retain(|term| !term.coefficient.is_zero());
        }
        if !denominator.is_one() {
            let common = terms.iter().fold(denominator.clone(), |common, term| common.gcd(&term.coefficient));
            if !common.is_one() {
                denominator = &denominator / &common;
                terms.iter_mut().for_each(|term| term.coefficient = &term.coefficient / &common);
            }
        }
        Self { terms, denominator }
    }

    /// `self + sign * other`.
    fn combined(&self, other: &Self, sign: i64) -> Self {
        match (Monomial::of(self), Monomial::of(other)) {
            (Some(ours), Some(theirs)) if ours.has_root_of(theirs) => ours.plus(theirs, sign),
            _ if other.is_zero() => self.clone(),
            _ if self.is_zero() && sign == 1 => other.clone(),
            _ if self.is_zero() => -other,
            _ => self.combined_by_terms(other, sign),
        }
    }

    #[inline(never)]
    fn combined_by_terms(&self, other: &Self, sign: i64) -> Self {
        let (ours, theirs) = if self.denominator == other.denominator {
            (Int::ONE, Int::Small(sign))
        } else {
            let common = self.denominator.gcd(&other.denominator);
            (&other.denominator / &common, &(&self.denominator / &common) * &Int::Small(sign))
        };
        let mut terms = Terms::new();
        for term in &self.terms {
            terms.push(Term { coefficient: &term.coefficient * &ours, radicand: term.radicand.clone() });
        }
        for term in &other.terms {
            accumulate(&mut terms, &term.coefficient * &theirs, term.radicand.clone());
        }
        Self::normalised(terms, &self.denominator * &ours)
    }

    #[inline(never)]
    fn product_by_terms(&self, other: &Self) -> Self {
        let mut terms = Terms::new();
        for a in &self.terms {
            for b in &other.terms {
                let (outside, radicand) = radicand::multiply(&a.radicand, &b.radicand);
                accumulate(&mut terms, &(&a.coefficient * &b.coefficient) * &outside, radicand);
            }
        }
        Self::normalised(terms, &self.denominator * &other.denominator)
    }
}

#[doc(hidden)]
impl Number {
    /// Nought.
    pub const ZERO: Self = Self { terms: SmallVec::new_const(), denominator: Int::ONE };

    /// Whether this is exactly nought.
    pub fn is_zero(&self) -> bool {
        self.terms.is_empty()
    }

    /// Whether this needs no square root.
    pub fn is_rational(&self) -> bool {
        self.terms.iter().all(|term| term.radicand.is_one())
    }

    /// The absolute value.
    #[must_use]
    pub fn abs(&self) -> Self {
        if self.signum().is_lt() { -self } else { self.clone() }
    }
}

#[inline]
fn accumulate(terms: &mut Terms, coefficient: Int, radicand: Int) {
    match terms.binary_search_by(|term| term.radicand.cmp(&radicand)) {
        Ok(index) => terms[index].coefficient = &terms[index].coefficient + &coefficient,
        Err(index) => terms.insert(index, Term { coefficient, radicand }),
    }
}

fn may_hide_squares(terms: &Terms) -> bool {
    terms.last().is_some_and(|largest| !radicand::is_square_free(&largest.radicand))
}

#[cold]
fn merge_dependent_roots(terms: &mut Terms) {
    let mut merged = Terms::new();
    for term in terms.drain(..) {
        let twin = merged
            .iter_mut()
            .find_map(|known| Some((radicand::common_root(&known.radicand, &term.radicand)?, known)));
        match twin {
            Some(([radicand, ours, theirs], known)) => {
                let coefficient = &(&known.coefficient * &ours) + &(&term.coefficient * &theirs);
                *known = Term { coefficient, radicand };
            }
            None => merged.push(term),
        }
    }
    merged.sort_by(|a, b| a.radicand.cmp(&b.radicand));
    *terms = merged;
}

impl Add for &Number {
    type Output = Number;

    fn add(self, other: Self) -> Number {
        self.combined(other, 1)
    }
}

impl Sub for &Number {
    type Output = Number;

    fn sub(self, other: Self) -> Number {
        self.combined(other, -1)
    }
}

impl Mul for &Number {
    type Output = Number;

    fn mul(self, other: Self) -> Number {
        match (Monomial::of(self), Monomial::of(other)) {
            (Some(ours), Some(theirs)) => ours.times(theirs),
            _ if self.is_zero() || other.is_zero() => Number::ZERO,
            _ => self.product_by_terms(other),
        }
    }
}

impl Neg for &Number {
    type Output = Number;

    fn neg(self) -> Number {
        -self.clone()
    }
}

impl Neg for Number {
    type Output = Self;

    fn neg(mut self) -> Self {
        self.terms.iter_mut().for_each(|term| term.coefficient = -&term.coefficient);
        self
    }
}

/// Extends `&left op &right` to owned operands.
macro_rules! owned_operands {
    ($left:ty, $trait:ident, $method:ident, $right:ty, $output:ty) => {
        impl $trait<$right> for $left {
            type Output = $output;

            fn $method(self, other: $right) -> $output {
                $trait::$method(&self, &other)
            }
        }

        impl $trait<&$right> for $left {
            type Output = $output;

            fn $method(self, other: &$right) -> $output {
                $trait::$method(&self, other)
            }
        }

        impl $trait<$right> for &$left {
            type Output = $output;

            fn $method(self, other: $right) -> $output {
                $trait::$method(self, &other)
            }
        }
    };
}
pub(crate) use owned_operands;

owned_operands!(Number, Add, add, Number, Number);
owned_operands!(Number, Sub, sub, Number, Number);
owned_operands!(Number, Mul, mul, Number, Number);

impl Sum for Number {
    fn sum<I: Iterator<Item = Self>>(numbers: I) -> Self {
        numbers.fold(Self::ZERO, |sum, number| sum + number)
    }
}

impl Clone for Number {
    #[inline]
    fn clone(&self) -> Self {
        // Far quicker than the general copy of a small vector, which grows it a term at a time.
        let terms = match self.terms.as_slice() {
            [] => Terms::new(),
            [only] => one_term(only.clone()),
            [first, second] => Terms::from_buf([first.clone(), second.clone()]),
            terms => Terms::from_vec(terms.to_vec()),
        };
        Self { terms, denominator: self.denominator.clone() }
    }
}

impl Default for Number {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<i64> for Number {
    fn from(value: i64) -> Self {
        let term = Term { coefficient: Int::Small(value), radicand: Int::ONE };
        if value == 0 { Self::ZERO } else { Self { terms: one_term(term), denominator: Int::ONE } }
    }
}

impl From<i32> for Number {
    fn from(value: i32) -> Self {
        i64::from(value).into()
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        (self.denominator == other.denominator && self.terms == other.terms)
            || ((may_hide_squares(&self.terms) || may_hide_squares(&other.terms)) && (self - other).is_zero())
    }
}

impl Eq for Number {}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        if let (Some(ours), Some(theirs)) = (Monomial::of(self), Monomial::of(other))
            && ours.has_root_of(theirs)
        {
            return ours.compare(theirs);
        }
        if self == other {
            return Ordering::Equal;
        }
        let (ours, theirs) = (self.estimate(), other.estimate());
        // Doubled, to cover the rounding of this very comparison.
        if (ours.value - theirs.value).abs() > 2.0 * (ours.error + theirs.error) {
            return ours.value.total_cmp(&theirs.value);
        }
        (self - other).signum()
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
