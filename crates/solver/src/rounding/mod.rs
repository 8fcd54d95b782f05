//! Whether a puzzle's numbers are exact or rounded, and how far rounded ones may be off.
//!
//! `grids` finds the lattice that rounded or drawn pieces lie on, and `lattice` makes them and their target exact.
//! `settled` decides between that, the numbers as they are typed, and the search for measured pieces.

mod grids;
mod lattice;
mod settled;

use std::sync::Arc;

use stomakhion_exact::{Point, Shape};
use stomakhion_plane::Vec2;

pub use grids::{Grid, Grids, Limits, MAX_CHANCE, Snapped, keeps_equal_lengths, together};
use lattice::Lattice;
pub use settled::Settled;

use crate::measured::rings::decimal_point;
use crate::measured::{self, outline};
pub use crate::measured::{brief, rings::decimal};
use crate::{Arrangement, PlacedPiece, Puzzle, SearchError, Target};

/// Two points that should coincide are at most √2 units of the last digit apart.
pub const TOLERANCE_IN_UNITS: f64 = 1.5;
/// As shares of the pieces' size: floats cannot work to less, and digits that give more say nothing of a fit.
const LEAST_TOLERANCE: f64 = 1e-9;
const MOST_TOLERANCE: f64 = 2e-3;
/// If the tolerance is more than this share, pieces may differ by design and still be moved onto one lattice.
pub const COARSE_TOLERANCE: f64 = 1e-3;
/// Decimals are exact if they are multiples of one step that is more than this share of the size.
pub const COARSE_STEP: f64 = 0.01;

/// The unit of the last digit to which coordinates are right.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Precision {
    #[default]
    Exact,
    /// Guessed from a file's digits, which may yet be meant exactly.
    Digits(f64),
    Stated(f64),
}

/// Who says so makes no difference to the numbers.
impl PartialEq for Precision {
    fn eq(&self, other: &Self) -> bool {
        self.unit() == other.unit()
    }
}

/// No unit is NaN.
impl Eq for Precision {}

impl Precision {
    /// Anything but a positive number means exact.
    pub(crate) fn stated(unit: f64) -> Self {
        if unit.is_finite() && unit > 0.0 { Self::Stated(unit) } else { Self::Exact }
    }

    pub(crate) fn unit(self) -> Option<f64> {
        match self {
            Self::Exact => None,
            Self::Digits(unit) | Self::Stated(unit) => Some(unit),
        }
    }

    /// Of the same numbers, enlarged.
    pub(crate) fn times(self, factor: f64) -> Self {
        match self {
            Self::Exact => self,
            Self::Digits(unit) => Self::Digits(unit * factor),
            Self::Stated(unit) => Self::Stated(unit * factor),
        }
    }

    fn coarser(self, other: Self) -> Self {
        let rank = |precision: Self| (precision.unit(), matches!(precision, Self::Stated(_)));
        if rank(other) > rank(self) { other } else { self }
    }
}

/// What is known of a puzzle's numbers. Equality looks only at the precision.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rounding {
    pub(crate) precision: Precision,
    /// The rounded pieces that these exact ones stand for, and their lattice.
    source: Option<Arc<(Puzzle, Lattice)>>,
    /// Why these numbers, which are taken exactly, may not have the solutions that were meant.
    pub(crate) doubt: Option<String>,
}

impl PartialEq for Rounding {
    fn eq(&self, other: &Self) -> bool {
        self.precision == other.precision
    }
}

impl Eq for Rounding {}

impl From<Precision> for Rounding {
    fn from(precision: Precision) -> Self {
        Self { precision, ..Self::default() }
    }
}

/// How far apart two points may be that should coincide.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowance {
    pub(crate) tolerance: f64,
    /// The side of the square that has the pieces' area.
    pub(crate) size: f64,
    unit: f64,
    pub(crate) is_stated: bool,
}

impl Allowance {
    /// `None` if the numbers are exact.
    pub(crate) fn new(precision: Precision, size: impl FnOnce() -> f64) -> Option<Self> {
        let (unit, size) = (precision.unit()?, size());
        let tolerance = (TOLERANCE_IN_UNITS * unit).max(LEAST_TOLERANCE * size);
        Some(Self { tolerance, size, unit, is_stated: matches!(precision, Precision::Stated(_)) })
    }

    pub(crate) fn of(puzzle: &Puzzle, target: Option<&Target>) -> Option<Self> {
        let precision =
            puzzle.rounding.precision.coarser(target.map_or(Precision::Exact, |target| target.precision));
        Self::new(precision, || puzzle.size())
    }

    pub(crate) fn is_too_coarse(&self) -> bool {
        self.tolerance > MOST_TOLERANCE * self.size
    }

    /// The tolerance for joining shapes. Digits that are too few to count by must not distort them.
    pub(crate) fn for_welding(&self) -> f64 {
        if self.is_stated { self.tolerance } else { self.tolerance.min(MOST_TOLERANCE * self.size) }
    }

    /// Why there is no count, as a phrase that ends with the fix.
    pub(crate) fn doubt(&self, cause: &str) -> String {
        let unit = brief(self.unit, f64::round);
        match self.is_stated {
            true => {
                format!("the precision is {unit}, and {cause}; measure more finely, or change `precision`")
            }
            false => format!(
                "the digits are too few to tell: the numbers may be rounded to {unit}, and {cause}; give more digits, \
                 or set `precision`, where 0 means exact"
            ),
        }
    }
}

impl Puzzle {
    /// The unit of the last digit to which its coordinates are right, or `None` if they are exact. Pieces that have one
    /// are *measured*: a [`Solver`](crate::Solver) fits them within a [tolerance](crate::Tolerance), and proves nothing.
    pub fn precision(&self) -> Option<f64> {
        self.rounding.precision.unit()
    }

    /// The same puzzle with this [precision](Self::precision), where zero means exact.
    #[must_use]
    pub fn with_precision(mut self, unit: f64) -> Self {
        self.rounding = Precision::stated(unit).into();
        self
    }

    /// The same puzzle, whose digits suggest this [precision](Self::precision).
    #[doc(hidden)]
    #[must_use]
    pub fn with_digits(mut self, unit: f64) -> Self {
        self.rounding = Precision::Digits(unit).into();
        self
    }

    /// The same puzzle, of which nothing counts as proved, for this reason.
    #[doc(hidden)]
    #[must_use]
    pub fn with_doubt(mut self, doubt: String) -> Self {
        self.rounding.doubt = Some(doubt);
        self
    }

    /// Refuses measured pieces for `work`, such as "a census", which has no tolerance.
    #[doc(hidden)]
    pub fn need_exact(&self, work: &'static str) -> Result<(), SearchError> {
        self.precision().map_or(Ok(()), |_| Err(SearchError::NotExact(work)))
    }

    pub(crate) fn lies_on_a_lattice(&self) -> bool {
        Lattice::of(self).is_some()
    }

    pub(crate) fn size(&self) -> f64 {
        self.area().to_f64().sqrt()
    }

    /// The tolerance for joining its pieces, if they are measured.
    pub(crate) fn welding(&self) -> Option<f64> {
        Allowance::of(self, None).map(|allowance| allowance.for_welding())
    }

    /// The rounded pieces that these stand for, under the same rules.
    pub(crate) fn source(&self) -> Option<Self> {
        let names = self.pieces().iter().map(|piece| piece.name());
        let source = self.rounding.source.as_ref()?.0.only(names).ok()?;
        Some(source.with_flips(self.flips()).with_name(self.name()))
    }

    /// The square of a measured set's area.
    pub(crate) fn measured_square(&self) -> Option<Target> {
        let Allowance { size, tolerance, .. } = Allowance::of(self, None)?;
        let corners = [(0.0, 0.0), (size, 0.0), (size, size), (0.0, size)];
        let shape = Shape::from_ring(
            corners.map(|(x, y)| decimal_point(Vec2::new(x, y), tolerance.min(1e-4 * size))),
        )
        .ok()?;
        Some(Target::new("square", shape).at(self.rounding.precision))
    }

    /// The target for measured pieces that these rings enclose, where a hole runs clockwise. They are a drawing's,
    /// scaled to the pieces' area, and are right to `unit`.
    #[doc(hidden)]
    pub fn drawn_target(&self, rings: &[Vec<[f64; 2]>], unit: f64) -> Option<Target> {
        let precision = self.rounding.precision.coarser(Precision::Digits(unit));
        let tolerance = Allowance::new(precision, || self.size())?.for_welding();
        let exact = |ring: &Vec<[f64; 2]>| {
            Vec::from_iter(ring.iter().map(|&[x, y]| decimal_point(Vec2::new(x, y), tolerance)))
        };
        let rings: Vec<Vec<Point>> = rings.iter().map(exact).collect();
        let shape = outline::shape_of(&Vec::from_iter(rings.iter().map(Vec::as_slice)), tolerance)?;
        Some(Target::new("", shape).at(precision))
    }

    /// The target that measured pieces make in `arrangement`, once any gaps of less than `slack` between them are
    /// closed. That blurs the outline by another unit.
    #[doc(hidden)]
    pub fn figure_of(&self, arrangement: &Arrangement, slack: f64) -> Option<Target> {
        let (tolerance, precision) = (self.welding()?, self.rounding.precision);
        let closed = measured::closed_up(arrangement, slack, tolerance)?.shape().ok()?;
        let blurred = match precision {
            Precision::Stated(unit) => Precision::Stated(2.0 * unit),
            _ => Precision::Digits(2.0 * precision.unit()?),
        };
        // Pieces that meet exactly as they are typed keep their exact outline.
        let as_laid = Shape::union(arrangement.pieces().iter().map(PlacedPiece::outline)).ok();
        let uncracked = as_laid.filter(|shape| shape.sides().count() == closed.sides().count());
        Some(Target::new("", uncracked.unwrap_or(closed)).at(blurred))
    }
}

impl Target {
    /// As [`Puzzle::precision`].
    pub fn precision(&self) -> Option<f64> {
        self.precision.unit()
    }

    /// As [`Puzzle::with_precision`].
    #[must_use]
    pub fn with_precision(self, unit: f64) -> Self {
        self.at(Precision::stated(unit))
    }

    pub(crate) fn at(mut self, precision: Precision) -> Self {
        self.precision = precision;
        self
    }
}
