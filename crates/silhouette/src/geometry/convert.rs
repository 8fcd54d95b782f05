//! Conversions to and from `geo`, which does the Boolean operations and buffering.

use geo::bool_ops::FillRule;
use geo::orient::Direction;
use geo::{BooleanOps, LineString, MultiPolygon, Orient, Polygon};

/// The corners of a closed line, each listed once.
pub(crate) type Ring = Vec<[f64; 2]>;

/// Outlines with a positive area, holes with a negative one.
pub(crate) fn rings_of(region: &MultiPolygon) -> Vec<Ring> {
    let corners = |line: &LineString| line.coords().skip(1).map(|corner| [corner.x, corner.y]).collect();
    let region = region.orient(Direction::Default);
    region
        .iter()
        .flat_map(|part| [part.exterior()].into_iter().chain(part.interiors()))
        .map(corners)
        .collect()
}

pub(crate) fn polygon_of(ring: &[[f64; 2]]) -> Polygon {
    Polygon::new(ring.iter().copied().collect(), Vec::new())
}

/// The area inside `rings`, which may cross themselves and each other.
pub(crate) fn enclosed(rings: &[Ring], rule: FillRule) -> MultiPolygon {
    let all: MultiPolygon = rings.iter().filter(|ring| ring.len() > 2).map(|ring| polygon_of(ring)).collect();
    all.union_with_fill_rule(&MultiPolygon::empty(), rule)
}
