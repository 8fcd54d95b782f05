//! Drops the corners that hardly bend a line.

use geo::{LineString, MultiPolygon, Polygon, Simplify};

use crate::geometry::Ring;

/// Douglas and Peucker's method takes quadratic time and linear stack on a zigzag, so it is given this much at a time.
const STRETCH: usize = 512;

/// A boundary with more corners than this is simplified first, by the least of `BLURS` that is enough.
pub(crate) const MOST_CORNERS: usize = 4000;
const BLURS: [f64; 5] = [2e-5, 8e-5, 3e-4, 1.2e-3, 5e-3];

/// The rings of an area with few enough corners, if that can be, and how far they may have moved.
pub(crate) fn smoothed(rings: &[Ring], area: f64) -> (Vec<Ring>, f64) {
    let mut smoothed = (rings.to_vec(), 0.0);
    for blur in BLURS {
        if smoothed.0.iter().map(Vec::len).sum::<usize>() > MOST_CORNERS {
            let simplified = |corners: &Ring| ring(corners, blur * area.sqrt());
            smoothed = (rings.iter().map(simplified).collect(), blur);
        }
    }
    smoothed
}

fn line(line: &LineString, tolerance: f64) -> LineString {
    let points = &line.0;
    if points.len() <= 2 * STRETCH {
        return Polygon::new(line.clone(), Vec::new()).simplify(tolerance).into_inner().0;
    }
    let stretch =
        |start: usize| LineString::new(points[start..points.len().min(start + STRETCH + 1)].to_vec());
    let stretches = (0..points.len() - 1).step_by(STRETCH).map(|start| stretch(start).simplify(tolerance));
    [points[0]].into_iter().chain(stretches.flat_map(|stretch| stretch.into_iter().skip(1))).collect()
}

pub(crate) fn ring(ring: &[[f64; 2]], tolerance: f64) -> Ring {
    let closed: LineString = ring.iter().chain(ring.first()).copied().collect();
    line(&closed, tolerance).coords().skip(1).map(|corner| [corner.x, corner.y]).collect()
}

pub(crate) fn region(region: &MultiPolygon, tolerance: f64) -> MultiPolygon {
    let part = |part: &Polygon| {
        let holes = part.interiors().iter().map(|hole| line(hole, tolerance));
        Polygon::new(line(part.exterior(), tolerance), holes.collect())
    };
    region.iter().map(part).collect()
}
