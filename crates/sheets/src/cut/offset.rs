//! Growing an area, to allow for the kerf or a clearance.

use geo::{LineString, MultiPolygon};
use nalgebra::Point2;
use stomakhion_overlay::{Buffer, SHARPEST_TIP};

use crate::ring::{Ring, innermost_first};

/// A point this near the line through its neighbours, in millimetres, is no corner.
const STRAIGHT: f64 = 1e-4;

/// The rings of an area after each side has moved out by `distance`: the innermost first.
///
/// Each hole must follow its own outline in `rings`.
pub(super) fn grown(rings: &[Ring], distance: f64) -> Vec<Ring> {
    let mut parts: Vec<geo::Polygon> = Vec::new();
    for ring in rings {
        // geo takes `y` upward, where outlines run anticlockwise.
        let line: LineString = ring.points().map(|[x, y]| [x, -y]).collect();
        match parts.last_mut().filter(|_| ring.area() < 0.0) {
            Some(part) => part.interiors_push(line),
            None => parts.push(geo::Polygon::new(line, Vec::new())),
        }
    }
    let mut area = MultiPolygon::new(parts);
    if distance != 0.0 {
        area = area.mitred(distance, SHARPEST_TIP);
    }
    let lines = area.iter().flat_map(|part| part.interiors().iter().chain([part.exterior()]));
    innermost_first(lines.map(without_straight_corners).filter(|ring| ring.0.len() > 2).collect())
}

/// Offsetting leaves a point where each side used to end, all but in line with its neighbours.
fn without_straight_corners(line: &LineString) -> Ring {
    let points: Vec<Point2<f64>> =
        line.lines().map(|side| Point2::new(side.start.x, -side.start.y)).collect();
    let mut corners: Vec<Point2<f64>> = Vec::new();
    for (index, &point) in points.iter().enumerate() {
        let before = *corners.last().unwrap_or(&points[points.len() - 1]);
        let after = *points.get(index + 1).or(corners.first()).unwrap_or(&point);
        let (arriving, leaving) = (point - before, after - point);
        if arriving.dot(&leaving) < 0.0 || arriving.perp(&leaving).abs() > STRAIGHT * (after - before).norm()
        {
            corners.push(point);
        }
    }
    Ring(corners)
}
