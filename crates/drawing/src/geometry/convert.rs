//! Conversions to and from the coordinate pairs of the public API, and `geo`'s polygons.

use geo::bool_ops::FillRule;
use geo::orient::Direction;
use geo::{Area, LineString, MultiPolygon, Orient, Polygon};
use kurbo::Vec2;
use stomakhion_overlay::BooleanOps;

/// The corners of a closed line, each listed once.
pub type Ring = Vec<[f64; 2]>;

pub fn ring_of(corners: &[Vec2]) -> Ring {
    corners.iter().map(|corner| [corner.x, corner.y]).collect()
}

/// A closed line ends where it began, so its first point is left out.
pub(crate) fn corners_of(line: &LineString) -> Ring {
    line.coords().skip(1).map(|corner| [corner.x, corner.y]).collect()
}

/// Outlines with a positive area, holes with a negative one.
pub fn rings_of(region: &MultiPolygon) -> Vec<Ring> {
    boundary_of(&region.orient(Direction::Default)).map(corners_of).collect()
}

/// The outline and the holes of each part.
pub fn boundary_of(region: &MultiPolygon) -> impl Iterator<Item = &LineString> {
    region.iter().flat_map(stomakhion_overlay::lines_of)
}

pub fn polygon_of(ring: &[[f64; 2]]) -> Polygon {
    Polygon::new(ring.iter().copied().collect(), Vec::new())
}

/// The area inside `rings`, which may cross themselves and each other.
pub fn enclosed(rings: &[Ring], rule: FillRule) -> MultiPolygon {
    let all: MultiPolygon = rings.iter().filter(|ring| ring.len() > 2).map(|ring| polygon_of(ring)).collect();
    all.union_with_fill_rule(&MultiPolygon::empty(), rule)
}

/// The area that `rings` wind round.
pub fn region_of(rings: &[Vec<Vec2>]) -> MultiPolygon {
    enclosed(&rings.iter().map(|ring| ring_of(ring)).collect::<Vec<_>>(), FillRule::NonZero)
}

/// Intersection over union.
pub fn overlap(a: &MultiPolygon, b: &MultiPolygon) -> f64 {
    let shared = a.intersection(b).unsigned_area();
    (shared / (a.unsigned_area() + b.unsigned_area() - shared)).min(1.0)
}
