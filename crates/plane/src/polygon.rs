//! Measurements of polygons, each given as its corners in order.

use kurbo::{Rect, Vec2};

use super::Segment;

#[inline]
pub fn sides(ring: &[Vec2]) -> impl Iterator<Item = Segment> {
    (0..ring.len()).map(|index| Segment::new(ring[index], ring[(index + 1) % ring.len()]))
}

/// The sides of each ring in turn.
#[inline]
pub fn all_sides(rings: &[Vec<Vec2>]) -> impl Iterator<Item = Segment> {
    rings.iter().flat_map(|ring| sides(ring))
}

/// The length of all its sides.
pub fn perimeter(ring: &[Vec2]) -> f64 {
    sides(ring).map(|side| side.length).sum()
}

pub fn area(ring: &[Vec2]) -> f64 {
    ring.windows(2).map(|pair| (pair[0] - ring[0]).cross(pair[1] - ring[0])).sum::<f64>() / 2.0
}

/// The centre of the area that the rings enclose, where a hole runs clockwise.
pub fn centroid(rings: &[Vec<Vec2>]) -> Vec2 {
    let pairs = rings.iter().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)));
    let moment: Vec2 = pairs.map(|(&a, &b)| (a + b) * a.cross(b)).sum();
    moment / (6.0 * rings.iter().map(|ring| area(ring)).sum::<f64>())
}

/// How far `point` is from the nearest of `sides`.
#[inline]
pub fn distance(sides: &[Segment], point: Vec2) -> f64 {
    sides
        .iter()
        .map(|side| (point - side.nearest(point)).length_squared())
        .fold(f64::INFINITY, f64::min)
        .sqrt()
}

/// The side of the convex ring `a` beyond which `b` lies farthest, and how far; negative if they overlap.
#[inline]
pub fn separation(a: &[Vec2], b: &[Vec2]) -> (usize, f64) {
    let beyond = |side: Segment| b.iter().map(|&point| -side.left(point)).fold(f64::INFINITY, f64::min);
    sides(a).map(beyond).enumerate().max_by(|x, y| x.1.total_cmp(&y.1)).unwrap_or_default()
}

/// The bounding box, which has no area if there are no points.
#[inline]
pub fn bounds<'a>(points: impl IntoIterator<Item = &'a Vec2>) -> Rect {
    let nothing = Rect::new(f64::MAX, f64::MAX, f64::MIN, f64::MIN);
    points.into_iter().fold(nothing, |so_far, point| so_far.union_pt(point.to_point()))
}
