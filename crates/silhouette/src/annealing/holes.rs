//! The holes of a picture. A layout is rewarded for enclosing each, since overlap alone would leave them open.

use kurbo::Vec2;

use super::boundary::{Boundary, Side};
use super::measure::{CELL_AREA, coincide};
use crate::geometry;
use crate::sketch::Sketch;

/// The reward for enclosing a hole.
const REWARD: f64 = 14.0 * CELL_AREA;

/// The middle and the area of each.
#[derive(Debug)]
pub(super) struct Holes(Vec<(Vec2, f64)>);

impl Holes {
    pub(super) fn of(sketch: &Sketch) -> Self {
        let measured =
            |ring: &Vec<Vec2>| (geometry::centroid(std::slice::from_ref(ring)), -geometry::area(ring));
        Self(sketch.holes().iter().map(measured).collect())
    }

    /// The reward for the holes that `figure` has too.
    pub(super) fn matched(&self, figure: &Boundary) -> f64 {
        let is_enclosed = |&&(middle, area): &&(Vec2, f64)| {
            let sides = figure.sides();
            let nearest = sides.iter().min_by(|a, b| a.distance(middle).total_cmp(&b.distance(middle)));
            nearest.and_then(|first| ring_area(sides, first)).is_some_and(|own| -own > area / 3.0)
        };
        REWARD * self.0.iter().filter(is_enclosed).count() as f64
    }
}

/// The signed area of the ring that a side is part of, unless it touches itself or another.
fn ring_area(sides: &[Side], first: &Side) -> Option<f64> {
    let (mut side, mut area) = (first, 0.0);
    for _ in sides {
        let end = side.end();
        area += side.start.cross(end) / 2.0;
        let mut following = sides.iter().filter(|next| coincide(next.start, end));
        side = following.next().filter(|_| following.next().is_none())?;
        if std::ptr::eq(side, first) {
            return Some(area);
        }
    }
    None
}
