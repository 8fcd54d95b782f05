//! The symmetries that a drawing was meant to have.

use std::f64::consts::{FRAC_PI_2, PI};

use kurbo::Vec2;
use stomakhion_solver::sorting::Order;

use super::{Segment, centroid, distance, overlap, region_of, simplify};

/// How far a drawing may be from a symmetry that it was meant to have.
const ASYMMETRY: f64 = 0.045;
/// A freehand drawing may be this far from its mirror image in places, if it overlaps that image by this much.
const ODD_DETAIL: f64 = 0.12;
const MIRRORED_OVERLAP: f64 = 0.9;
/// How many directions of mirror line are tried, and how many lines are kept.
const DIRECTIONS: i32 = 180;
const MAX_MIRRORS: usize = 3;
/// Mirror lines that are nearer than this, in radians, are one.
const SAME_LINE: f64 = 0.3;
const SMOOTHING: f64 = 0.008;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Symmetry {
    Mirror(Segment),
    HalfTurn(Vec2),
}

impl Symmetry {
    pub(crate) fn apply(&self, point: Vec2) -> Vec2 {
        match self {
            Self::Mirror(axis) => point - axis.direction.turn_90() * (2.0 * axis.left(point)),
            Self::HalfTurn(centre) => 2.0 * *centre - point,
        }
    }

    /// Those that take the rings nearly to themselves: mirrors, upright and level ones first, then a half turn.
    pub(crate) fn all(rings: &[Vec<Vec2>]) -> Vec<Self> {
        let (outline, mut lines) = (Smoothed::new(rings), Vec::<Segment>::new());
        for (_, axis) in outline.mirrors(ASYMMETRY) {
            if lines.len() < MAX_MIRRORS
                && lines.iter().all(|line| line.direction.cross(axis.direction).abs() > SAME_LINE)
            {
                lines.push(axis);
            }
        }
        let turn = Self::HalfTurn(outline.centre);
        lines.into_iter().map(Self::Mirror).chain(outline.error(turn, ASYMMETRY).map(|_| turn)).collect()
    }

    /// The mirror line that the eye sees first, even if a detail breaks it. If one `is_demanded`, it is the one that
    /// suits the rings best, however badly.
    pub(crate) fn chief_mirror(rings: &[Vec<Vec2>], is_demanded: bool) -> Option<Segment> {
        let outline = (!rings.is_empty()).then(|| Smoothed::new(rings))?;
        let best = |slack: f64| outline.mirrors(slack).first().map(|&(_, axis)| axis);
        let is_meant = |&axis: &Segment| {
            let image = |ring: &Vec<Vec2>| {
                ring.iter().rev().map(|&corner| Self::Mirror(axis).apply(corner)).collect()
            };
            overlap(&region_of(rings), &region_of(&Vec::from_iter(rings.iter().map(image))))
                >= MIRRORED_OVERLAP
        };
        best(ASYMMETRY).or_else(|| {
            best(if is_demanded { f64::INFINITY } else { ODD_DETAIL })
                .filter(|axis| is_demanded || is_meant(axis))
        })
    }
}

struct Smoothed {
    sides: Vec<Segment>,
    centre: Vec2,
}

impl Smoothed {
    fn new(rings: &[Vec<Vec2>]) -> Self {
        let smoothed = |ring: &Vec<Vec2>| simplify::sides(ring, SMOOTHING);
        Self { sides: rings.iter().flat_map(smoothed).collect(), centre: centroid(rings) }
    }

    /// How far the symmetry takes a corner or the middle of a side from the outline, unless that is over `slack`.
    fn error(&self, symmetry: Symmetry, slack: f64) -> Option<f64> {
        let mut points = self.sides.iter().flat_map(|side| [side.start, side.at(side.length / 2.0)]);
        points.try_fold(0.0, |worst: f64, point| {
            Some(worst.max(distance(&self.sides, symmetry.apply(point)))).filter(|&worst| worst <= slack)
        })
    }

    /// The best first. The eye looks for an upright line, and then for a level one, so their errors count for less.
    fn mirrors(&self, slack: f64) -> Vec<(f64, Segment)> {
        let mirror = |step: i32| {
            let direction = Vec2::from_angle(FRAC_PI_2 + PI * f64::from(step) / f64::from(DIRECTIONS));
            let axis = Segment { start: self.centre, direction, length: 1.0 };
            let share = match step {
                0 => 0.25,
                _ if 2 * step == DIRECTIONS => 0.4,
                _ => 1.0,
            };
            Some(((self.error(Symmetry::Mirror(axis), slack)? + SMOOTHING) * share, axis))
        };
        let mut mirrors: Vec<(f64, Segment)> = (0..DIRECTIONS).filter_map(mirror).collect();
        mirrors.order_by(|a, b| a.0.total_cmp(&b.0));
        mirrors
    }
}
