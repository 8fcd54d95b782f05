//! The polygons of few corners that stand for a drawing.

use kurbo::Vec2;
use stomakhion_solver::sorting::Order;

use crate::geometry::{self, Segment, Symmetry, sides, simplify};

/// Corners that stand out by less than this come from an unsteady hand.
const NOISE: f64 = 0.012;
/// A side within this sine of square to a mirror line crosses it, and makes no corner there.
const CROSSING: f64 = 0.1;
/// With more corners than this, even after smoothing, a drawing is no simple polygon.
const MAX_SMOOTHED: usize = 200;
/// How many polygons to keep for each symmetry.
const KEPT: usize = 3;
/// In choosing those, each corner counts as this much error.
const CORNER_ERROR: f64 = 0.008;

/// A drawing's rings with few corners, the longest first.
///
/// If it has a symmetry, each ring is only half of one: a path, which a mirror line meets at both ends.
#[derive(Clone)]
pub(super) struct Outline {
    pub(super) symmetry: Option<Symmetry>,
    pub(super) rings: Vec<Vec<Vec2>>,
    /// How far it is from the rings that it stands for.
    pub(super) error: f64,
}

impl Outline {
    /// The best few with at most `most_corners` and at most `most_error`. The drawing's own polygon is one if it can be.
    pub(super) fn all(
        rings: &[Vec<Vec2>],
        symmetry: Option<Symmetry>,
        most_corners: usize,
        most_error: f64,
    ) -> Vec<Self> {
        let Some(drawn) = Self::new(rings, symmetry) else { return Vec::new() };
        let mut stages: Vec<Self> = std::iter::successors(Some(drawn.clone()), Self::simpler).collect();
        stages.retain(|stage| stage.corners() <= most_corners);
        stages.iter_mut().for_each(|stage| stage.error = stage.distance(&drawn));
        let own = stages.iter().rposition(|stage| stage.error <= NOISE);
        stages.drain(..own.unwrap_or(0));
        let own = own.map(|_| stages.remove(0));
        let badness = |stage: &Self| stage.error + CORNER_ERROR * stage.corners() as f64;
        stages.retain(|stage| stage.error <= most_error);
        stages.order_by(|a, b| badness(a).total_cmp(&badness(b)));
        own.into_iter().chain(stages).filter(|stage| stage.area() > 0.5).take(KEPT).collect()
    }

    fn new(rings: &[Vec<Vec2>], symmetry: Option<Symmetry>) -> Option<Self> {
        let whole = rings.iter().map(|ring| simplify::corners(ring, NOISE / 3.0));
        let rings: Vec<Vec<Vec2>> = match symmetry {
            None => whole.collect(),
            Some(Symmetry::Mirror(axis)) => {
                whole.map(|ring| half_beside(&ring, &axis)).collect::<Option<_>>()?
            }
            Some(Symmetry::HalfTurn(_)) if rings.len() > 1 => return None,
            Some(Symmetry::HalfTurn(centre)) => whole.map(|ring| half_about(&ring, centre)).collect(),
        };
        let is_usable = rings.iter().all(|ring| ring.len() > 2) && rings.concat().len() <= MAX_SMOOTHED;
        is_usable.then_some(Self { symmetry, rings, error: 0.0 })
    }

    /// Whether a ring's side at its start, or at its end, goes straight on across the mirror line.
    pub(super) fn crossings(&self, ring: &[Vec2]) -> [bool; 2] {
        let Some(Symmetry::Mirror(axis)) = self.symmetry else { return [false; 2] };
        [0, ring.len() - 2]
            .map(|at| (ring[at + 1] - ring[at]).normalize().dot(axis.direction).abs() < CROSSING)
    }

    /// A ring with its other half. A side that crosses the mirror line keeps its middle point.
    pub(super) fn unfolded(&self, ring: &[Vec2]) -> Vec<Vec2> {
        let (last, inner) = (ring.len() - 1, ring[1..ring.len() - 1].iter());
        let other: Vec<Vec2> = match self.symmetry {
            None => Vec::new(),
            Some(mirror @ Symmetry::Mirror(_)) => inner.rev().map(|&point| mirror.apply(point)).collect(),
            Some(Symmetry::HalfTurn(_)) => inner.map(|&point| ring[0] + ring[last] - point).collect(),
        };
        [ring, &other].concat()
    }

    pub(super) fn corners(&self) -> usize {
        let count = |ring: &Vec<Vec2>| match self.symmetry {
            None => ring.len(),
            Some(_) => 2 * ring.len() - 2 - self.crossings(ring).into_iter().filter(|&is_so| is_so).count(),
        };
        self.rings.iter().map(count).sum()
    }

    pub(super) fn area(&self) -> f64 {
        self.rings.iter().map(|ring| geometry::area(&self.unfolded(ring))).sum()
    }

    /// The farthest that a corner of either is from the other's sides.
    fn distance(&self, other: &Self) -> f64 {
        let directed = |from: &Self, to: &Self| {
            let sides: Vec<Segment> =
                to.rings.iter().flat_map(|ring| sides(&to.unfolded(ring)).collect::<Vec<_>>()).collect();
            from.rings.iter().flatten().map(|&point| geometry::distance(&sides, point)).fold(0.0, f64::max)
        };
        directed(self, other).max(directed(other, self))
    }

    /// With one corner less, or one pair, in the way that changes least area.
    fn simpler(&self) -> Option<Self> {
        let cuts = self.rings.iter().enumerate();
        let cuts = cuts.flat_map(|(index, ring)| self.cuts(ring).into_iter().map(move |cut| (index, cut)));
        let (index, cut) = cuts.min_by(|a, b| a.1.area.total_cmp(&b.1.area))?;
        let mut simpler = self.clone();
        let ring = &mut simpler.rings[index];
        if let Some((corner, to)) = cut.moved {
            ring[corner] = to;
        }
        if let Some(corner) = cut.dropped {
            ring.remove(corner);
        }
        Some(simpler)
    }

    fn cuts(&self, ring: &[Vec2]) -> Vec<Cut> {
        let (count, is_half) = (ring.len(), self.symmetry.is_some());
        let at = |index: usize| ring[index % count];
        let triangle = |corners: [Vec2; 3]| geometry::area(&corners).abs();
        let mut cuts = Vec::new();
        for index in (0..count).filter(|&index| count > 3 && (!is_half || (1..count - 1).contains(&index))) {
            let [before, here, next, beyond] = [count - 1, 0, 1, 2].map(|ahead| at(index + ahead));
            cuts.push(Cut { area: triangle([before, here, next]), dropped: Some(index), moved: None });
            // A rounded or bevelled corner is made sharp again by extending the sides beside it.
            let (arriving, leaving) = (Segment::new(before, here), Segment::new(next, beyond));
            let along = leaving.left(before) / arriving.direction.cross(leaving.direction);
            let tip = arriving.at(along);
            let is_near = along > 0.0 && (tip - here).length() < 2.0 * (next - here).length();
            if is_near && leaving.along(tip) < leaving.length && (!is_half || index + 2 < count) {
                let moved = Some(((index + 1) % count, tip));
                cuts.push(Cut { area: triangle([here, tip, next]), dropped: Some(index), moved });
            }
        }
        if let Some(Symmetry::Mirror(axis)) = self.symmetry {
            for ((end, next), is_crossing) in
                [(0, 1), (count - 1, count - 2)].into_iter().zip(self.crossings(ring))
            {
                let level = axis.at(axis.along(ring[next]));
                let area = 2.0 * triangle([ring[end], level, ring[next]]);
                let is_slight = (level - ring[end]).length() < (level - ring[next]).length();
                cuts.extend((is_slight && !is_crossing).then_some(Cut {
                    area,
                    dropped: None,
                    moved: Some((end, level)),
                }));
            }
        }
        cuts
    }
}

/// A way to lose a corner, and the area that it changes.
struct Cut {
    area: f64,
    dropped: Option<usize>,
    moved: Option<(usize, Vec2)>,
}

/// The part of a ring on the left of a line, if it crosses the line just twice.
fn half_beside(ring: &[Vec2], axis: &Segment) -> Option<Vec<Vec2>> {
    let at = |index: usize| ring[index % ring.len()];
    let crossing = |index: usize| Some((index, axis.at(axis.crossing(at(index), at(index + 1))?)));
    let mut crossings: Vec<(usize, Vec2)> = (0..ring.len()).filter_map(crossing).collect();
    crossings.order_by_key(|&(index, _)| axis.left(ring[index]) > 0.0);
    let [(first, start), (last, end)] = crossings[..] else { return None };
    let inner = (1..=(last + ring.len() - first) % ring.len()).map(|ahead| at(first + ahead));
    let inner = inner.filter(|&point| (point - start).length().min((point - end).length()) > NOISE);
    Some([start].into_iter().chain(inner).chain([end]).collect())
}

/// Half of a ring, from its farthest corner to the opposite one.
fn half_about(ring: &[Vec2], centre: Vec2) -> Vec<Vec2> {
    let by = |measure: &dyn Fn(Vec2) -> f64| {
        (0..ring.len()).min_by(|&a, &b| measure(ring[a]).total_cmp(&measure(ring[b]))).unwrap_or(0)
    };
    let first = by(&|point| -(point - centre).length());
    let last = by(&|point| (point + ring[first] - 2.0 * centre).length());
    ring.iter().cycle().skip(first).take((last + ring.len() - first) % ring.len() + 1).copied().collect()
}
