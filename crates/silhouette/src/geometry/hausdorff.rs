//! The Hausdorff distance between two filled areas, bounded from above.
//!
//! The farthest point may lie inside a side or over a hole, so each area's excess over the other is cut into
//! convex cells, and the cell that could hold the farthest point is halved until the bounds nearly agree.

use std::collections::BinaryHeap;

use geo::MultiPolygon;
use geo::bool_ops::FillRule;
use kurbo::Vec2;
use stomakhion_overlay::BooleanOps;

use crate::geometry::{self, Ranked, Segment, all_sides, polygon_of, ring_of, rings_of, sides};

/// The bound is at most this share above the distance, or else at most `ABSOLUTE_ERROR` above it.
const RELATIVE_ERROR: f64 = 0.005;
/// Also covers the rounding in cutting one area from the other.
const ABSOLUTE_ERROR: f64 = 2e-7;
const MAX_HALVINGS: usize = 4000;

/// A filled area about one unit across.
pub(crate) struct Region {
    area: MultiPolygon,
    sides: Vec<Segment>,
}

impl Region {
    /// The points around which `rings` wind.
    pub(crate) fn new(rings: &[Vec<Vec2>]) -> Self {
        Self {
            area: rings.iter().map(|ring| polygon_of(&ring_of(ring))).collect(),
            sides: all_sides(rings).collect(),
        }
    }

    /// Whether `point` is inside, or at most `margin` outside.
    pub(crate) fn is_within(&self, point: Vec2, margin: f64) -> bool {
        let winding =
            |side: &Segment| match (side.start.y <= point.y, side.end().y <= point.y, side.left(point) > 0.0)
            {
                (true, false, true) => 1,
                (false, true, false) => -1,
                _ => 0,
            };
        self.sides.iter().map(winding).sum::<i32>() != 0
            || self.sides.iter().any(|side| side.distance(point) <= margin)
    }

    /// Never less than the Hausdorff distance.
    pub(crate) fn distance(&self, other: &Self) -> f64 {
        other.directed_distance(self, self.directed_distance(other, 0.0)) + ABSOLUTE_ERROR
    }

    /// How far a point of this area can be from `other`, or `least` if that is more.
    fn directed_distance(&self, other: &Self, least: f64) -> f64 {
        let mut known = least;
        let mut cells: BinaryHeap<Cell> = BinaryHeap::new();
        for part in self.area.difference_with_fill_rule(&other.area, FillRule::NonZero) {
            let rings = rings_of(&part.into());
            let points = rings.concat();
            let ends: Vec<usize> =
                (1..rings.len()).map(|count| rings[..count].iter().map(Vec::len).sum()).collect();
            let mut numbers = Vec::new();
            earcut::Earcut::new().earcut(points.iter().copied(), &ends, &mut numbers);
            let triangles = numbers
                .as_chunks::<3>()
                .0
                .iter()
                .map(|three| three.map(|at| geometry::vector(points[at])).to_vec());
            cells.extend(triangles.map(|corners| Cell::new(corners, &other.sides, &mut known)));
        }
        for _ in 0..MAX_HALVINGS {
            if cells.peek().is_none_or(|cell| cell.rank <= known * (1.0 + RELATIVE_ERROR) + ABSOLUTE_ERROR) {
                break;
            }
            let halves = cells.pop().into_iter().flat_map(|cell| cell.halves());
            cells.extend(halves.map(|corners| Cell::new(corners, &other.sides, &mut known)));
        }
        cells.peek().map_or(known, |cell| cell.rank.max(known))
    }
}

/// A convex ring outside an area, ranked by the farthest that any point of it can be from the area's sides.
type Cell = Ranked<Vec<Vec2>>;

impl Cell {
    /// Raises `known` to the distance of any point measured on the way.
    fn new(corners: Vec<Vec2>, sides: &[Segment], known: &mut f64) -> Self {
        let centre = geometry::mean(&corners);
        let radius = corners.iter().map(|&corner| (corner - centre).length()).fold(0.0, f64::max);
        let squared: Vec<f64> =
            sides.iter().map(|side| (centre - side.nearest(centre)).length_squared()).collect();
        let nearest = squared.iter().copied().fold(f64::INFINITY, f64::min).sqrt();
        let near = sides
            .iter()
            .zip(&squared)
            .filter(|&(_, &squared)| squared <= (nearest + 2.0 * radius + ABSOLUTE_ERROR).powi(2));
        let distances: Vec<f64> =
            near.flat_map(|(side, _)| corners.iter().map(|&corner| side.distance(corner))).collect();
        let by_side = || distances.chunks(corners.len());
        let of_corner = |corner: usize| by_side().map(|side| side[corner]).fold(f64::INFINITY, f64::min);
        *known = (0..corners.len()).map(of_corner).fold(known.max(nearest), f64::max);

        // The distance to a side is convex, so it is greatest at a corner. So is the mean distance to two sides,
        // which gives a tight bound inside a crack.
        let greatest_mean =
            |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| (a + b) / 2.0).fold(0.0, f64::max);
        let best = by_side().min_by(|a, b| greatest_mean(a, a).total_cmp(&greatest_mean(b, b)));
        let means = best.into_iter().flat_map(|best| by_side().map(move |other| greatest_mean(best, other)));
        Self { rank: means.fold(nearest + radius, f64::min), item: corners }
    }

    /// Cut square to its longest side, so that a sliver soon becomes short.
    fn halves(self) -> impl Iterator<Item = Vec<Vec2>> {
        let longest = sides(&self.item).max_by(|a, b| a.length.total_cmp(&b.length));
        let half = move |(line, sign): (Segment, f64)| {
            let direction = -sign * line.direction.turn_90();
            geometry::left_part(&self.item, &Segment { start: line.at(line.length / 2.0), direction, ..line })
        };
        longest
            .into_iter()
            .flat_map(|line| [(line, 1.0), (line, -1.0)])
            .map(half)
            .filter(|kept| !kept.is_empty())
    }
}
