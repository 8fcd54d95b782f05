//! A target measured for the search.

use stomakhion_exact::{Motion, Number, Point, Shape, Vector};

use super::points::PointTable;
use super::region::Region;
use crate::SearchError;

/// A target this many times further from the origin than it is wide is moved to the origin, where floats can decide more.
const FAR: f64 = 100.0;

pub(crate) struct Outline {
    /// Each corner, with the direction and length of the side that leaves it.
    rings: Vec<Vec<(Point, Vector, Number)>>,
    /// From the search's coordinates to the target's.
    pub(crate) shift: Vector,
    /// No coordinate is larger.
    pub(crate) extent: f64,
    /// No two points are further apart.
    pub(crate) diameter: f64,
}

impl Outline {
    pub(crate) fn new(shape: &Shape) -> Result<Self, SearchError> {
        let first = &shape.parts()[0].outline()[0];
        let offsets: Vec<[f64; 2]> =
            shape.rings().flatten().map(|corner| (corner - first).to_f64()).collect();
        let [width, height] = [0, 1].map(|axis| {
            let values = || offsets.iter().map(|offset| offset[axis]);
            values().fold(0.0, f64::max) - values().fold(0.0, f64::min)
        });
        let (diameter, [x, y]) = (width.hypot(height), first.to_f64());
        let (shift, distance) = match x.abs().max(y.abs()) {
            distance if distance < FAR * diameter => (Vector::default(), distance),
            _ => (first.to_vector(), 0.0),
        };
        let to_origin = -&shift;
        let side = |from: &Point, to: &Point| {
            let along = to - from;
            let measured = along
                .length()
                .and_then(|length| Some((from + &to_origin, along.checked_div(&length)?, length)));
            measured.ok_or_else(|| SearchError::NestedRoot(format!("the side from {from} to {to}")))
        };
        let ring = |ring: &[Point]| {
            ring.iter().zip(ring.iter().cycle().skip(1)).map(|(from, to)| side(from, to)).collect()
        };
        let rings = shape.rings().map(ring).collect::<Result<_, _>>()?;
        Ok(Self { rings, shift, extent: distance + diameter, diameter })
    }

    pub(crate) fn corners(&self) -> impl Iterator<Item = &Point> {
        self.rings.iter().flatten().map(|(corner, ..)| corner)
    }

    /// A symmetry of the target, in the search's coordinates.
    pub(crate) fn to_search_frame(&self, symmetry: &Motion) -> Motion {
        Motion::shifting(self.shift.clone()).then(symmetry).then(&Motion::shifting(-&self.shift))
    }

    /// The reverse of `to_search_frame`.
    pub(crate) fn to_target_frame(&self, symmetry: &Motion) -> Motion {
        Motion::shifting(-&self.shift).then(symmetry).then(&Motion::shifting(self.shift.clone()))
    }

    /// The edges come in the order of `Shape::sides`.
    pub(crate) fn trace(&self, region: &mut Region, points: &mut PointTable) {
        for ring in &self.rings {
            let corners: Vec<_> = ring
                .iter()
                .map(|(at, unit, _)| (points.point(at.clone()), points.directions.direction(unit.clone())))
                .collect();
            for (index, &(from, along)) in corners.iter().enumerate() {
                let to = corners[(index + 1) % ring.len()].0;
                let back = corners[(index + ring.len() - 1) % ring.len()].1.opposite();
                points.record(from, to, along, points.interner.length(ring[index].2.clone()));
                region.edges.push(points.edge(from, to, along, back));
            }
            region.close_ring();
        }
        region.look_for_holes(&points.directions);
    }
}
