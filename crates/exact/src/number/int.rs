//! An integer that stays in a machine word until it overflows.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Div, Mul, Neg, Rem};

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive};

/// `Big` holds only what `Small` cannot, so equal values are equal structurally.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Int {
    Small(i64),
    Big(Box<BigInt>),
}

use Int::{Big, Small};

impl Int {
    pub(super) const ONE: Self = Small(1);

    pub(super) fn big(&self) -> Cow<'_, BigInt> {
        match self {
            Small(value) => Cow::Owned((*value).into()),
            Big(value) => Cow::Borrowed(value),
        }
    }

    pub(super) fn is_zero(&self) -> bool {
        matches!(self, Small(0))
    }

    pub(super) fn is_one(&self) -> bool {
        matches!(self, Small(1))
    }

    pub(super) fn sign(&self) -> Ordering {
        match self {
            Small(value) => value.cmp(&0),
            Big(value) if value.is_negative() => Ordering::Less,
            Big(_) => Ordering::Greater,
        }
    }

    pub(super) fn bits(&self) -> u64 {
        match self {
            Small(value) => u64::from(64 - value.unsigned_abs().leading_zeros()),
            Big(value) => value.bits(),
        }
    }

    /// Within one unit in the last place, or infinite.
    pub(super) fn to_f64(&self) -> f64 {
        match self {
            Small(value) => *value as f64,
            Big(value) => value.to_f64().unwrap_or(f64::NAN),
        }
    }

    #[inline]
    pub(super) fn gcd(&self, other: &Self) -> Self {
        match (self, other) {
            (Small(1), _) | (_, Small(1)) => Self::ONE,
            (Small(a), Small(b)) if *a != i64::MIN && *b != i64::MIN => Small(gcd(a.abs(), b.abs())),
            _ => self.big_gcd(other),
        }
    }

    fn big_gcd(&self, other: &Self) -> Self {
        let (long, short) = if self.bits() < other.bits() { (other, self) } else { (self, other) };
        if short.is_zero() {
            return long.big().abs().into();
        }
        // The library's binary gcd is slow on numbers of unlike size, which one division evens out.
        match (short, long % short) {
            (Small(a), Small(b)) => BigInt::from(a.unsigned_abs().gcd(&b.unsigned_abs())).into(),
            (_, rest) => short.big().gcd(&rest.big()).into(),
        }
    }

    /// The root of a perfect square. `self` must not be negative.
    pub(super) fn exact_sqrt(&self) -> Option<Self> {
        let root = match self {
            Small(value) => Small(value.isqrt()),
            Big(value) => value.sqrt().into(),
        };
        (&root * &root == *self).then_some(root)
    }
}

/// Of two integers that are not negative. They are mostly tiny, and then Euclid's method takes very few steps.
#[inline(always)]
pub(super) fn gcd(a: i64, b: i64) -> i64 {
    let (mut a, mut b) = (a as u64, b as u64);
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a as i64
}

impl From<BigInt> for Int {
    fn from(value: BigInt) -> Self {
        value.to_i64().map_or_else(|| Big(Box::new(value)), Small)
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $checked:ident) => {
        impl $trait for &Int {
            type Output = Int;

            #[inline(always)]
            fn $method(self, other: Self) -> Int {
                #[cold]
                fn overflowing(a: &Int, b: &Int) -> Int {
                    $trait::$method(a.big().as_ref(), b.big().as_ref()).into()
                }
                if let (Small(a), Small(b)) = (self, other)
                    && let Some(result) = i64::$checked(*a, *b)
                {
                    return Small(result);
                }
                overflowing(self, other)
            }
        }
    };
}
operator!(Add, add, checked_add);
operator!(Mul, mul, checked_mul);
operator!(Div, div, checked_div);
operator!(Rem, rem, checked_rem);

impl Neg for &Int {
    type Output = Int;

    fn neg(self) -> Int {
        self * &Small(-1)
    }
}

impl Ord for Int {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Small(a), Small(b)) => a.cmp(b),
            _ => self.big().cmp(&other.big()),
        }
    }
}

impl PartialOrd for Int {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Int {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Small(value) => value.fmt(f),
            Big(value) => value.fmt(f),
        }
    }
}
