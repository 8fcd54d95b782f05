//! Whole numbers that never overflow, and the three counts of a target.

use std::fmt;

use num_bigint::BigUint;
use num_integer::Integer;
use serde::ser::{Error, Serialize, Serializer};
use serde_json::value::RawValue;

use crate::sorting::Order;
use crate::{Puzzle, Tolerance};

/// A whole number of any size. In JSON it is a bare integer, however large.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(Size);

/// `Large` holds only what `Small` cannot.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Size {
    Small(u64),
    Large(Box<BigUint>),
}

impl Count {
    /// None at all.
    pub(crate) const ZERO: Self = Self(Size::Small(0));

    /// Whether this is nought.
    #[doc(hidden)]
    pub fn is_zero(&self) -> bool {
        *self == 0
    }

    /// The number, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        match self.0 {
            Size::Small(value) => Some(value),
            Size::Large(_) => None,
        }
    }

    /// The number, or as much of it as fits.
    pub(crate) fn capped(&self) -> u64 {
        self.to_u64().unwrap_or(u64::MAX)
    }

    pub(crate) fn from_u128(value: u128) -> Self {
        Self::from_big(value.into())
    }

    fn big(&self) -> BigUint {
        match &self.0 {
            Size::Small(value) => (*value).into(),
            Size::Large(value) => value.as_ref().clone(),
        }
    }

    fn from_big(value: BigUint) -> Self {
        Self(u64::try_from(&value).map_or_else(|_| Size::Large(value.into()), Size::Small))
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, other: &Self) {
        if let (Size::Small(ours), Size::Small(theirs)) = (&mut self.0, &other.0)
            && let Some(sum) = ours.checked_add(*theirs)
        {
            *ours = sum;
        } else {
            self.add_large(other);
        }
    }

    #[cold]
    fn add_large(&mut self, other: &Self) {
        *self = Self::from_big(self.big() + other.big());
    }

    pub(crate) fn times(&self, factors: impl IntoIterator<Item = usize>) -> Self {
        Self::from_big(factors.into_iter().fold(self.big(), |product, factor| product * factor))
    }

    pub(crate) fn product(&self, other: &Self) -> Self {
        Self::from_big(self.big() * other.big())
    }

    /// The quotient, and whether anything remains.
    pub(crate) fn divided(&self, divisor: usize) -> (Self, bool) {
        let (quotient, remainder) = self.big().div_rem(&divisor.into());
        (Self::from_big(quotient), remainder != BigUint::ZERO)
    }
}

impl From<u64> for Count {
    fn from(value: u64) -> Self {
        Self(Size::Small(value))
    }
}

impl<'a> std::iter::Sum<&'a Self> for Count {
    fn sum<I: Iterator<Item = &'a Self>>(counts: I) -> Self {
        let mut total = Self::ZERO;
        counts.for_each(|count| total.add(count));
        total
    }
}

impl PartialEq<u64> for Count {
    fn eq(&self, other: &u64) -> bool {
        self.to_u64() == Some(*other)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.big().fmt(f)
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.to_u64() {
            Some(small) => serializer.serialize_u64(small),
            None => RawValue::from_string(self.to_string()).map_err(S::Error::custom)?.serialize(serializer),
        }
    }
}

/// How many solutions a target has.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Counts {
    /// Tilings, up to the target's symmetries.
    pub distinct: Count,
    /// Ways to cut the target, held still, into the pieces. Congruent pieces are interchangeable.
    pub tilings: Count,
    /// Tilings with every piece told apart.
    pub labelled: Count,
    /// How many motions take the target to itself. Without flips, reflections count only if the set of pieces is
    /// its own mirror image. With given pieces, only the motions that keep them count.
    pub symmetries: usize,
    /// False if the search was stopped, or could not tell for measured pieces. The counts are then lower bounds.
    pub complete: bool,
    /// With [`Solver::some`](crate::Solver::some), how many different choices of pieces work. Congruent pieces are
    /// interchangeable.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subsets: Option<usize>,
    /// For measured pieces or targets, the tolerances at which these are the counts.
    #[serde(flatten)]
    pub tolerance: Option<Tolerance>,
    /// If numbers that may be rounded leave the counts in doubt, a phrase that says why.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doubt: Option<String>,
}

impl Counts {
    pub(crate) fn of_nothing(symmetries: usize) -> Self {
        let (distinct, tilings, labelled) = (Count::ZERO, Count::ZERO, Count::ZERO);
        Self {
            distinct,
            tilings,
            labelled,
            symmetries,
            complete: true,
            subsets: None,
            tolerance: None,
            doubt: None,
        }
    }

    /// The sum over some choices of pieces. It has the most symmetries that any has, or with no choice, `symmetries`.
    pub(crate) fn total(by_subset: &[(Vec<usize>, Self)], symmetries: usize) -> Self {
        let each = || by_subset.iter().map(|(_, counts)| counts);
        Self {
            distinct: each().map(|counts| &counts.distinct).sum(),
            tilings: each().map(|counts| &counts.tilings).sum(),
            labelled: each().map(|counts| &counts.labelled).sum(),
            ..Self::of_nothing(each().map(|counts| counts.symmetries).max().unwrap_or(symmetries))
        }
    }

    /// Whether the counts are complete, and rest on exact numbers alone.
    pub fn is_proved(&self) -> bool {
        self.complete && self.tolerance.is_none() && self.doubt.is_none()
    }
}

/// A choice of pieces that fills a target, and in how many ways.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Subset {
    /// Their names, in the puzzle's order. Of congruent pieces, the first stand for any.
    pub pieces: Vec<String>,
    /// Its counts. `labelled` also tells apart which of the congruent pieces are used.
    #[serde(flatten)]
    pub counts: Counts,
}

impl Subset {
    /// The smallest first. Each of `rows` has the places of its pieces in `puzzle`.
    pub(crate) fn list(mut rows: Vec<(Vec<usize>, Counts)>, puzzle: &Puzzle) -> Vec<Self> {
        rows.order_by(|(a, _), (b, _)| (a.len(), a).cmp(&(b.len(), b)));
        let name = |&index: &usize| puzzle.pieces()[index].name().to_owned();
        let subset =
            |(chosen, counts): (Vec<usize>, _)| Self { pieces: chosen.iter().map(name).collect(), counts };
        rows.into_iter().map(subset).collect()
    }
}
