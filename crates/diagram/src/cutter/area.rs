//! Paths as areas with straight sides, which can be merged and offset.

use geo::bool_ops::FillRule;
use geo::{LineString, MultiPolygon, Polygon};
use stomakhion_overlay::{BooleanOps, Buffer, SHARPEST_TIP, lines_of, unary_union};

use crate::Path;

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
    area.mitred(distance, SHARPEST_TIP)
}

/// One path for each polygon, with its holes.
pub(super) fn paths(area: &MultiPolygon) -> Vec<Path> {
    let run = |ring: &LineString| Path::polygon(ring.lines().map(|side| side.start.into()));
    area.iter().map(|polygon| lines_of(polygon).map(run).collect()).collect()
}
