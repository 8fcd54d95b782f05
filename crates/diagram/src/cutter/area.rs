//! Paths as areas with straight sides, which can be merged and offset.

use geo::algorithm::buffer::{BufferStyle, LineJoin};
use geo::bool_ops::FillRule;
use geo::{LineString, MultiPolygon, Polygon};
use stomakhion_overlay::{BooleanOps, Buffer, unary_union};

use crate::Path;

/// A sharper corner than this, in radians, is cut off square instead of growing a long spike.
const SHARPEST_MITRE: f64 = 0.15;

/// What lies inside an odd number of these rings.
pub(super) fn enclosed(rings: &[Path]) -> MultiPolygon {
    filled(&rings.iter().cloned().collect(), FillRule::EvenOdd)
}

/// All that any of these paths fills, as polygons that do not overlap.
pub(super) fn merged(fills: &[Path]) -> MultiPolygon {
    unary_union(&Vec::from_iter(fills.iter().map(|path| filled(path, FillRule::NonZero))))
}

fn filled(path: &Path, rule: FillRule) -> MultiPolygon {
    let runs = path.flattened().into_iter().map(|(points, _)| Polygon::new(points.into(), Vec::new()));
    MultiPolygon::from_iter(runs).union_with_fill_rule(&MultiPolygon::empty(), rule)
}

/// The area with each side moved out by `distance`, or in if that is negative.
pub(super) fn grown(area: &MultiPolygon, distance: f64) -> MultiPolygon {
    if distance == 0.0 {
        return area.clone();
    }
    area.buffer_with_style(BufferStyle::new(distance).line_join(LineJoin::Miter(SHARPEST_MITRE)))
}

/// The outline of a polygon, and then its holes.
pub(super) fn rings(polygon: &Polygon) -> impl Iterator<Item = &LineString> {
    [polygon.exterior()].into_iter().chain(polygon.interiors())
}

/// One path for each polygon, with its holes.
pub(super) fn paths(area: &MultiPolygon) -> Vec<Path> {
    let run = |ring: &LineString| Path::polygon(ring.lines().map(|side| side.start.into()));
    area.iter().map(|polygon| rings(polygon).map(run).collect()).collect()
}
