//! Rings of corners in floats: laying one on another, dropping straight corners, and going to and from exact points.

use stomakhion_exact::{Number, Point, Polygon};
use stomakhion_plane::{Segment, Similarity, Vec2, reflected, sides, vector};

use super::range::{Question, Range};

pub(crate) type Ring = Vec<Vec2>;

pub(crate) fn floats(corners: &[Point]) -> Ring {
    corners.iter().map(|corner| vector(corner.to_f64())).collect()
}

/// The nearest decimal whose last place is at most `step`.
pub fn decimal(value: f64, step: f64) -> Number {
    let exponent = (step.log10() + 1e-9).floor() as i32;
    let digits = (value / 10_f64.powi(exponent)).round();
    format!("{digits:.0}e{exponent}").parse().unwrap_or_default()
}

/// A point as decimals that are fine enough to add nothing to a misfit.
pub(crate) fn decimal_point(point: Vec2, tolerance: f64) -> Point {
    Point::new(decimal(point.x, tolerance / 100.0), decimal(point.y, tolerance / 100.0))
}

pub(super) fn moved(ring: &[Vec2], motion: Similarity) -> Ring {
    ring.iter().map(|&corner| motion.apply(corner)).collect()
}

/// The mirror image, which runs the same way round.
pub(super) fn mirrored(ring: &[Vec2]) -> Ring {
    ring.iter().rev().copied().map(reflected).collect()
}

pub(super) fn starting_at(ring: &[Vec2], corner: usize) -> Ring {
    [&ring[corner..], &ring[..corner]].concat()
}

/// The rigid motion that takes each point of `from` nearest to its match in `onto`, by least squares.
#[derive(Clone, Copy)]
pub(crate) struct Laying {
    pub(crate) motion: Similarity,
    /// The farthest that a point then is from its match.
    pub(crate) misfit: f64,
}

impl Laying {
    pub(crate) fn new(from: &[Vec2], onto: &[Vec2]) -> Self {
        let motion = Similarity::fitted_rigidly(from, onto);
        Self { motion, misfit: motion.misfit(from, onto) }
    }

    /// The best laying of one ring on another, and the corner of `from` that goes to the first of `onto`.
    pub(super) fn best(from: &[Vec2], onto: &[Vec2]) -> Option<(Self, usize)> {
        let corners = (0..from.len()).filter(|_| from.len() == onto.len());
        let layings = corners.map(|corner| (Self::new(&starting_at(from, corner), onto), corner));
        layings.min_by(|a, b| a.0.misfit.total_cmp(&b.0.misfit))
    }
}

/// The ring without the corners that bend it by no more than the tolerance, except those that `must_stay`.
pub(super) fn straightened(mut ring: Ring, range: &mut Range, must_stay: impl Fn(Vec2) -> bool) -> Ring {
    while ring.len() > 3 {
        let at = |index: usize| ring[index % ring.len()];
        let bend = |index: usize| Segment::new(at(index + ring.len() - 1), at(index + 1)).distance(at(index));
        let bends =
            (0..ring.len()).filter(|&index| !must_stay(ring[index])).map(|index| (bend(index), index));
        match bends.min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((bend, index)) if range.accepts(bend, Question::Straight) => ring.remove(index),
            _ => break,
        };
    }
    ring
}

/// The least distance from a corner of the ring to a side that does not end there.
pub(super) fn thinnest(ring: &[Vec2]) -> f64 {
    let from_side = |(index, side): (usize, Segment)| {
        (2..ring.len()).map(move |step| side.distance(ring[(index + step) % ring.len()]))
    };
    sides(ring).enumerate().flat_map(from_side).fold(f64::INFINITY, f64::min)
}

/// The corners of a polygon that bend it by more than the tolerance.
pub(crate) fn corners_within(polygon: &Polygon, tolerance: f64) -> Ring {
    straightened(floats(polygon.corners()), &mut Range::new(tolerance), |_| false)
}
