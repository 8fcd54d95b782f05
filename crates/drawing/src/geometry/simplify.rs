//! Drops the corners that hardly bend a line.

use geo::{LineString, MultiPolygon, Polygon, Simplify};
use kurbo::Vec2;

use super::{Ring, Segment, corners_of, ring_of, vector};

/// Douglas and Peucker's method takes quadratic time and linear stack on a zigzag, so it gets this many corners at a time.
const CHUNK: usize = 512;

/// A boundary with more corners than this is simplified first, by the least of `TOLERANCES` that is enough.
pub const MOST_CORNERS: usize = 4000;
const TOLERANCES: [f64; 5] = [2e-5, 8e-5, 3e-4, 1.2e-3, 5e-3];

/// The rings simplified to at most `MOST_CORNERS` if possible, and how far they may have moved, over the root of `area`.
pub fn smoothed(rings: &[Ring], area: f64) -> (Vec<Ring>, f64) {
    let mut smoothed = (rings.to_vec(), 0.0);
    for tolerance in TOLERANCES {
        if smoothed.0.iter().map(Vec::len).sum::<usize>() > MOST_CORNERS {
            let simplified = |corners: &Ring| ring(corners, tolerance * area.sqrt());
            smoothed = (rings.iter().map(simplified).collect(), tolerance);
        }
    }
    smoothed
}

fn line(line: &LineString, tolerance: f64) -> LineString {
    let points = &line.0;
    if points.len() <= 2 * CHUNK {
        return Polygon::new(line.clone(), Vec::new()).simplify(tolerance).into_inner().0;
    }
    let chunk = |start: usize| LineString::new(points[start..points.len().min(start + CHUNK + 1)].to_vec());
    let chunks = (0..points.len() - 1).step_by(CHUNK).map(|start| chunk(start).simplify(tolerance));
    [points[0]].into_iter().chain(chunks.flat_map(|chunk| chunk.into_iter().skip(1))).collect()
}

pub fn ring(ring: &[[f64; 2]], tolerance: f64) -> Ring {
    let closed: LineString = ring.iter().chain(ring.first()).copied().collect();
    corners_of(&line(&closed, tolerance))
}

pub fn corners(corners: &[Vec2], tolerance: f64) -> Vec<Vec2> {
    ring(&ring_of(corners), tolerance).into_iter().map(vector).collect()
}

/// The sides between those [`corners`].
pub fn sides(ring: &[Vec2], tolerance: f64) -> Vec<Segment> {
    super::sides(&corners(ring, tolerance)).collect()
}

pub fn region(region: &MultiPolygon, tolerance: f64) -> MultiPolygon {
    let part = |part: &Polygon| {
        let holes = part.interiors().iter().map(|hole| line(hole, tolerance));
        Polygon::new(line(part.exterior(), tolerance), holes.collect())
    };
    region.iter().map(part).collect()
}
