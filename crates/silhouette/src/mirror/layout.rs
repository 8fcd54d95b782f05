//! Halves of groups, laid on the right of the mirror line, and the places where one more could go.

use std::hash::BuildHasher;

use kurbo::Vec2;
use rustc_hash::FxBuildHasher;

use super::halves::Half;
use super::stock::Stock;
use crate::geometry::{Segment, Similarity, reflected};
use crate::laying::{Field, LaidPiece};
use crate::likeness::{Boundary, CELL, EPSILON, Side, TINY_SIDE, coincide};

/// The mirror line, as a side that has the left half of the figure behind it.
pub(super) const MIRROR_LINE: Segment =
    Segment { start: Vec2::new(0.0, -64.0), direction: Vec2::new(0.0, 1.0), length: 128.0 };
/// The least length along which a half must rest on those before it.
const LEAST_CONTACT: f64 = 0.9 * CELL;

#[derive(Clone)]
pub(super) struct Layout<'k> {
    pub(super) laid: Vec<LaidPiece<'k>>,
    pub(super) unused: Stock,
    /// With what is bare of the mirror line.
    boundary: Boundary,
}

/// Where a half may be laid.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) motion: Similarity,
    /// The lengths of the steps in the outline at the two ends of the side that it rests on.
    pub(super) steps: [f64; 2],
}

impl Place {
    /// With the start of the half's edge at `along` on a side, and that edge running back along it.
    pub(super) fn motion(side: &Segment, along: f64) -> Similarity {
        Similarity::rigid(-side.direction, side.at(along))
    }

    /// `edge` is one of the half's, before the motion, and runs back along the line of `side`.
    fn resting(motion: Similarity, edge: &Segment, side: &Segment) -> Option<Self> {
        let far = side.along(motion.apply(edge.start));
        let contact = far.min(side.length) - (far - edge.length).max(0.0);
        let steps = [(far - edge.length).abs(), (far - side.length).abs()];
        (contact > LEAST_CONTACT).then_some(Self { motion, steps })
    }
}

pub(super) fn is_on_mirror_line(side: &Segment) -> bool {
    side.start.x + side.end().x < EPSILON
}

impl<'k> Layout<'k> {
    pub(super) fn empty(unused: Stock) -> Self {
        Self { laid: Vec::new(), unused, boundary: Boundary::default().with([Side::new(MIRROR_LINE, 0)]) }
    }

    pub(super) fn with(&self, laid: LaidPiece<'k>, unused: Stock) -> Self {
        let boundary = self.boundary.with(laid.sides());
        Self { laid: self.laid.iter().cloned().chain([laid]).collect(), unused, boundary }
    }

    /// The right half of the outline.
    pub(super) fn sides(&self) -> impl Iterator<Item = Segment> {
        self.boundary.lines().filter(|side| !is_on_mirror_line(side))
    }

    /// The whole outline.
    pub(super) fn outline(&self) -> Boundary {
        let image = |side: Segment| Segment {
            start: reflected(side.end()),
            direction: -reflected(side.direction),
            ..side
        };
        Boundary::of_sides(self.sides().flat_map(|side| [side, image(side)]))
    }

    /// Seldom the same for two outlines, unless they differ only in height.
    pub(super) fn shape(&self) -> i64 {
        self.sides().map(|side| (side.length * (4.0 + side.start.x + side.direction.y) * 1e5) as i64).sum()
    }

    /// Seldom the same for two groups, or for two places as seen from the first. Until the layout is whole, its rough
    /// height counts too, since one group may stand for different parts of the picture.
    pub(super) fn fingerprint_of(&self, laid: &LaidPiece, unused: Stock) -> u64 {
        let (centre, first) = (laid.centre(), self.laid.first().unwrap_or(laid).centre());
        let height = if unused == Stock::NONE { 0.0 } else { (first.y / (3.0 * CELL)).floor() };
        let lean = laid.sides().map(|side| side.length * side.direction.y * side.direction.x.abs()).sum();
        let measures =
            [centre.x, centre.y - first.y, lean, height].map(|measure| (measure * 9973.0).round() as i64);
        FxBuildHasher.hash_one((laid.frame.piece, measures))
    }

    pub(super) fn is_tidy(&self) -> bool {
        self.outline().sides().iter().all(|side| side.length > TINY_SIDE)
    }

    /// Slid along the mirror line to where it covers the picture best.
    pub(super) fn aligned(self, field: &Field) -> Self {
        let shifts = (-8..=8).map(|steps| {
            Similarity::rigid(Vec2::new(1.0, 0.0), Vec2::new(0.0, f64::from(steps) * 0.2 * CELL))
        });
        let sides = || self.laid.iter().flat_map(LaidPiece::sides);
        let covered =
            shifts.map(|shift| (field.integrate_all(sides().map(|side| side.moved(shift))).flux, shift));
        let Some((_, shift)) = covered.max_by(|a, b| a.0.total_cmp(&b.0)) else { return self };
        self.laid
            .iter()
            .fold(Self::empty(self.unused), |layout, laid| layout.with(laid.moved(shift), self.unused))
    }

    pub(super) fn has_room_for(&self, laid: &LaidPiece) -> bool {
        // Sides that cross are the commonest fault, and the cheapest to find.
        let straddles = |a: &Segment, b: &Segment| a.left(b.start) * a.left(b.end()) < -EPSILON;
        !laid.sides().any(|ours| {
            self.boundary.sides().iter().any(|side| straddles(&ours, side) && straddles(side, &ours))
        }) && !self.laid.iter().any(|other| laid.overlaps(other))
    }

    /// With the half's edge on the mirror line, and another edge resting on a side.
    pub(super) fn places_on_line(&self, half: &Half, visit: &mut impl FnMut(Place)) {
        if let (Some(lowest), Some(highest)) = (half.heights.first(), half.heights.last()) {
            self.stops(half, &MIRROR_LINE, &mut |along, edge, side| {
                if (lowest..=highest).contains(&&MIRROR_LINE.at(along).y) {
                    Place::resting(Place::motion(&MIRROR_LINE, along), edge, side)
                        .into_iter()
                        .for_each(&mut *visit);
                }
            });
        }
    }

    /// With the half's edge on `side`: flush with either end, in the middle, at whole steps, or also resting on another.
    /// Each can be made exact from its contacts and the lengths of the pieces' sides.
    pub(super) fn places_on(&self, side: &Segment, half: &Half, step: f64, visit: &mut impl FnMut(Place)) {
        let base = &half.frame.edges[0];
        let mut at = |along: f64| {
            Place::resting(Place::motion(side, along), base, side).into_iter().for_each(&mut *visit)
        };
        let spare = side.length - base.length;
        at(base.length);
        if spare.abs() > EPSILON {
            at(side.length);
        }
        if spare.abs() > 2.0 * CELL {
            at(base.length + spare / 2.0);
        }
        let step = step * (1.3 * CELL / step).ceil();
        (1..((spare - CELL) / step).ceil() as i32)
            .for_each(|steps| at(base.length + f64::from(steps) * step));
        self.stops(half, side, &mut |along, _, _| {
            if (along - base.length).abs().min((along - side.length).abs()) > EPSILON {
                at(along);
            }
        });
    }

    /// How far along `track` the half must slide for each of its other edges to come into line against each side.
    #[inline]
    fn stops(&self, half: &Half, track: &Segment, visit: &mut impl FnMut(f64, &Segment, &Segment)) {
        let motion = Place::motion(track, 0.0);
        for edge in &half.frame.edges[1..] {
            let moved = edge.moved(motion);
            for side in self.boundary.sides().iter().filter(|side| coincide(side.direction, -moved.direction))
            {
                let rate = side.direction.cross(track.direction);
                if rate.abs() > EPSILON {
                    visit(-side.left(moved.start) / rate, edge, side);
                }
            }
        }
    }
}
