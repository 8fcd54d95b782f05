//! One closed line of the boundary between the pieces laid and the empty space.
//!
//! A ring is its exact angles and lengths. Its floats serve only to show that things are apart, or that they cross.

use std::cmp::Ordering;

use num_complex::Complex64;

use super::arithmetic::Arithmetic;
use super::pieces::{Class, Pose};
use crate::search::{Angle, Length};

/// No shape is more than 1 across. Laying a piece adds less than 2⁻⁴² to the error of a direction, so among 128 pieces
/// directions and corners err by less than 2⁻³⁴, and a distance from a line by less than 2⁻³². This is about 2⁻³⁰.
pub(super) const MARGIN: f64 = 1e-9;

/// One end of an edge.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum End {
    Start,
    Finish,
}

impl End {
    pub(super) fn other(self) -> Self {
        if self == Self::Start { Self::Finish } else { Self::Start }
    }
}

/// A corner and the edge that leaves it, with the empty space on the left.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    /// The empty angle at the corner. If that is less than straight, the corner is a notch.
    pub(super) angle: Angle,
    pub(super) length: Length,
    pub(super) class: Class,
    /// Whether it was chosen to lie on the finished shape's outline.
    pub(super) is_outline: bool,
    /// Whether the last piece brought it, so that it may touch or cross others.
    pub(super) is_new: bool,
    pub(super) from: Complex64,
    pub(super) along: Complex64,
}

impl Edge {
    /// How far `point` lies to the left of the edge's line.
    #[inline]
    pub(super) fn offset(&self, point: Complex64) -> f64 {
        self.along.re * (point.im - self.from.im) - self.along.im * (point.re - self.from.re)
    }
}

pub(super) type Ring = Vec<Edge>;

#[inline]
pub(super) fn after(ring: &[Edge], index: usize) -> usize {
    if index + 1 == ring.len() { 0 } else { index + 1 }
}

#[inline]
pub(super) fn before(ring: &[Edge], index: usize) -> usize {
    if index == 0 { ring.len() - 1 } else { index - 1 }
}

/// Appends the ring round a pose that is turned by `turn` and has its first corner `at` a point. It starts there.
pub(super) fn trace(pose: &Pose, at: Complex64, turn: Complex64, ring: &mut Ring) {
    let mut corner = &pose.sides[0];
    ring.extend(pose.sides.iter().rev().map(|side| {
        let corner = std::mem::replace(&mut corner, side);
        Edge {
            angle: corner.outside,
            length: side.length,
            class: side.class,
            is_outline: false,
            is_new: true,
            from: at + turn * corner.from,
            along: -turn * side.along,
        }
    }));
}

/// Writes to `joined` the ring with a piece in one `corner`, flush with the edge that has its `end` there.
/// `None` if they overlap where they are joined.
pub(super) fn join(
    ring: &[Edge],
    corner: usize,
    end: End,
    piece: &[Edge],
    joined: &mut Ring,
    arithmetic: &mut Arithmetic,
) -> Option<()> {
    let rest = arithmetic.left_by_both(ring[corner].angle, piece[0].angle)?;
    joined.clear();
    joined.extend_from_slice(&ring[corner..]);
    joined.extend_from_slice(&ring[..corner]);
    joined.extend_from_slice(piece);
    let zero = arithmetic.zero;
    (joined[0].angle, joined[ring.len()].angle) = if end == End::Start { (zero, rest) } else { (rest, zero) };
    simplify(joined, arithmetic)
}

/// Cancels edges that run back along each other, and makes one of those that run straight on.
/// `None` if that shows an overlap, or covers an edge of the outline.
pub(super) fn simplify(ring: &mut Ring, arithmetic: &mut Arithmetic) -> Option<()> {
    while let Some(corner) = ring.iter().position(|edge| edge.angle == arithmetic.zero) {
        cancel(ring, corner, arithmetic)?;
    }
    while let Some(corner) = ring.iter().position(|edge| edge.angle == arithmetic.straight) {
        let (previous, second) = (before(ring, corner), ring[corner]);
        let first = &mut ring[previous];
        first.length = arithmetic.add_lengths(first.length, second.length);
        first.is_outline |= second.is_outline;
        first.is_new |= second.is_new;
        ring.remove(corner);
    }
    Some(())
}

/// Removes what the two edges at a corner of no angle have in common.
fn cancel(ring: &mut Ring, corner: usize, arithmetic: &mut Arithmetic) -> Option<()> {
    let (previous, next) = (before(ring, corner), after(ring, corner));
    let (arriving, leaving) = (ring[previous], ring[corner]);
    if arriving.is_outline || leaving.is_outline {
        return None;
    }
    match arithmetic.compare_lengths(arriving.length, leaving.length) {
        (Ordering::Less, length) => {
            let angle = arithmetic.past_straight(arriving.angle)?;
            ring[corner] = Edge { angle, length, from: arriving.from, ..leaving };
            ring.remove(previous);
        }
        (Ordering::Greater, length) => {
            ring[previous].length = length;
            ring[next].angle = arithmetic.past_straight(ring[next].angle)?;
            ring.remove(corner);
        }
        (Ordering::Equal, _) if previous == next => ring.clear(),
        (Ordering::Equal, _) => {
            ring[next].angle = arithmetic.left_by_both(arriving.angle, ring[next].angle)?;
            ring.remove(corner.max(previous));
            ring.remove(corner.min(previous));
        }
    }
    Some(())
}
