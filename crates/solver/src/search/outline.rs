//! A target measured for the search.

use stomakhion_exact::{Motion, Number, Point, Shape, Vector};

use super::measures::Measures;
use super::plane::Plane;
use super::region::Region;
use crate::SearchError;

/// A target this many times further from the origin than it is wide is searched nearer home, where floats help.
const FAR: f64 = 100.0;

pub(super) struct Outline {
    /// Each corner, with the direction and length of the side that leaves it.
    rings: Vec<Vec<(Point, Vector, Number)>>,
    /// From the search's coordinates to the target's.
    pub(super) shift: Vector,
    /// No coordinate is larger.
    pub(super) extent: f64,
    /// No two points are further apart.
    pub(super) diameter: f64,
}

impl Outline {
    pub(super) fn new(shape: &Shape) -> Result<Self, SearchError> {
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
        let home = -&shift;
        let side = |from: &Point, to: &Point| {
            let along = to - from;
            let measured =
                along.length().and_then(|length| Some((from + &home, along.checked_div(&length)?, length)));
            measured.ok_or_else(|| SearchError::NestedRoot(format!("the side from {from} to {to}")))
        };
        let ring = |ring: &[Point]| {
            ring.iter().zip(ring.iter().cycle().skip(1)).map(|(from, to)| side(from, to)).collect()
        };
        let rings = shape.rings().map(ring).collect::<Result<_, _>>()?;
        Ok(Self { rings, shift, extent: distance + diameter, diameter })
    }

    /// A symmetry of the target, in the search's coordinates.
    pub(super) fn brought_home(&self, symmetry: &Motion) -> Motion {
        Motion::shifting(self.shift.clone()).then(symmetry).then(&Motion::shifting(-&self.shift))
    }

    /// The edges come in the order of `Shape::sides`.
    pub(super) fn trace(&self, region: &mut Region, plane: &mut Plane, measures: &Measures) {
        for ring in &self.rings {
            let corners: Vec<_> = ring
                .iter()
                .map(|(at, unit, _)| (plane.point(at.clone()), plane.compass.direction(unit.clone())))
                .collect();
            for (index, &(from, along)) in corners.iter().enumerate() {
                let to = corners[(index + 1) % ring.len()].0;
                let back = corners[(index + ring.len() - 1) % ring.len()].1.opposite();
                plane.record(from, to, along, measures.length(ring[index].2.clone()));
                region.edges.push(plane.edge(from, to, along, back));
            }
            region.close_ring();
        }
        region.look_for_holes(&plane.compass);
    }
}
