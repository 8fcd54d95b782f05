//! Growing an area, to allow for the kerf or a clearance.

use geo::algorithm::buffer::{BufferStyle, LineJoin};
use geo::{Buffer, LineString, MultiPolygon};
use nalgebra::Point2;

use crate::ring::Ring;

/// A sharper corner than this, in radians, is cut off square instead of growing a long spike.
const SHARPEST_MITRE: f64 = 0.15;

/// The rings of an area after each side has moved out by `distance`: holes first, then outlines.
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
        area = area.buffer_with_style(BufferStyle::new(distance).line_join(LineJoin::Miter(SHARPEST_MITRE)));
    }
    let holes = area.iter().flat_map(geo::Polygon::interiors);
    let ring =
        |line: &LineString| Ring(line.lines().map(|side| Point2::new(side.start.x, -side.start.y)).collect());
    holes.chain(area.iter().map(geo::Polygon::exterior)).map(ring).collect()
}
