//! The symmetries that a drawing was meant to have.

use std::f64::consts::{FRAC_PI_2, PI};

use kurbo::Vec2;
use stomakhion_solver::sorting::Order;

use super::{Segment, centroid, distance, sides, simplify};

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

    /// Those that take the rings to within `slack` of themselves: mirrors, upright and level ones first, then a half turn.
    pub(crate) fn all(rings: &[Vec<Vec2>], slack: f64) -> Vec<Self> {
        let (outline, mut lines) = (Smoothed::new(rings), Vec::<Segment>::new());
        for (_, axis) in outline.mirrors(slack) {
            if lines.len() < MAX_MIRRORS
                && lines.iter().all(|line| line.direction.cross(axis.direction).abs() > SAME_LINE)
            {
                lines.push(axis);
            }
        }
        let turn = Self::HalfTurn(outline.centre);
        lines.into_iter().map(Self::Mirror).chain(outline.error(turn, slack).map(|_| turn)).collect()
    }

    /// The mirror that suits the rings best, however badly.
    pub(crate) fn nearest_mirror(rings: &[Vec<Vec2>]) -> Option<Self> {
        Smoothed::new(rings).mirrors(f64::INFINITY).first().map(|&(_, axis)| Self::Mirror(axis))
    }
}

struct Smoothed {
    sides: Vec<Segment>,
    centre: Vec2,
}

impl Smoothed {
    fn new(rings: &[Vec<Vec2>]) -> Self {
        let smoothed = |ring: &Vec<Vec2>| sides(&simplify::corners(ring, SMOOTHING)).collect::<Vec<_>>();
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
