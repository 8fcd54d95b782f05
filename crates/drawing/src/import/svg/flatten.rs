//! Turns a curve into straight steps.

use kurbo::{CubicBez, PathEl, Point};

/// How far the steps may stray from the curve, as a share of the length of its control polygon.
const TOLERANCE: f64 = 5e-4;
/// A curve whose control points lie this near its chord, as such a share, is a straight line.
const STRAIGHT_TOLERANCE: f64 = 1e-4;

/// Appends the end of each step to `line`.
pub(super) fn flatten(curve: CubicBez, line: &mut Vec<Point>) {
    let CubicBez { p0, p1, p2, p3 } = curve;
    let (chord, length) = (p3 - p0, p0.distance(p1) + p1.distance(p2) + p2.distance(p3));
    let is_near_chord =
        |point: Point| (point - p0).cross(chord).abs() <= STRAIGHT_TOLERANCE * length * chord.length();
    let is_straight = is_near_chord(p1) && is_near_chord(p2) && length <= 3.0 * chord.length();
    // Outside this range, squares of lengths may overflow or vanish, and kurbo would take endless steps.
    if is_straight || !(1e-100..1e100).contains(&length) {
        return line.push(p3);
    }
    kurbo::flatten([PathEl::MoveTo(p0), PathEl::CurveTo(p1, p2, p3)], TOLERANCE * length, |step| {
        if let PathEl::LineTo(point) = step {
            line.push(point);
        }
    });
}
