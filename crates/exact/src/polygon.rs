//! Simple polygons.

use crate::ring::{moved_ring, sides, signed_area};
use crate::{Motion, Number, Point, Shape, ShapeError};

/// A polygon whose outline neither crosses nor touches itself.
///
/// Its corners run anticlockwise from the least, and none is straight, so two polygons are equal exactly when
/// they cover the same area.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Polygon {
    corners: Vec<Point>,
}

impl Polygon {
    /// The polygon inside `ring`, which may run either way, repeat points and have collinear ones.
    ///
    /// # Errors
    ///
    /// If the ring encloses nothing, or crosses or touches itself.
    pub fn new(ring: impl IntoIterator<Item = Point>) -> Result<Self, ShapeError> {
        Self::try_from(&Shape::from_ring(ring)?)
    }

    /// The corners, anticlockwise from the least.
    pub fn corners(&self) -> &[Point] {
        &self.corners
    }

    /// The sides, each from a corner to the next.
    #[doc(hidden)]
    pub fn sides(&self) -> impl Iterator<Item = [&Point; 2]> + Clone {
        sides(&self.corners)
    }

    /// The area.
    pub fn area(&self) -> Number {
        signed_area(&self.corners)
    }

    /// The polygon after `motion`. Its corners are numbered afresh.
    #[must_use]
    #[doc(hidden)]
    pub fn moved(&self, motion: &Motion) -> Self {
        Self { corners: moved_ring(&self.corners, motion) }
    }
}

/// Fails on a shape with a hole, several parts or a point where it touches itself.
impl TryFrom<&Shape> for Polygon {
    type Error = ShapeError;

    fn try_from(shape: &Shape) -> Result<Self, ShapeError> {
        let mut rings = shape.rings();
        let outline = rings.next().ok_or(ShapeError::Flat)?;
        match shape.pinches().first().or(rings.next().map(|second| &second[0])) {
            Some(point) => Err(ShapeError::NotSimple(point.to_f64())),
            None => Ok(Self { corners: outline.to_vec() }),
        }
    }
}

impl Shape {
    /// The area that `polygons` cover. They may touch.
    ///
    /// # Errors
    ///
    /// If any two overlap, or there are none.
    pub fn union<'a>(polygons: impl IntoIterator<Item = &'a Polygon>) -> Result<Self, ShapeError> {
        Self::covered(polygons.into_iter().flat_map(Polygon::sides))
    }
}

impl From<&Polygon> for Shape {
    fn from(polygon: &Polygon) -> Self {
        Self::simple(polygon.corners.clone())
    }
}
