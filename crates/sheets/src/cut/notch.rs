//! A half circle cut into a tray's frame, where a finger can lift a piece.

use std::f64::consts::PI;

use geo::{Distance, Euclidean};
use nalgebra::{Point2, Vector2};
use stomakhion_solver::sorting::Order;

use crate::ring::Ring;

/// With this many, the arc is within 0.02 mm of a circle.
const CHORDS: u32 = 32;
/// The least material left between the notch and another side, in millimetres.
const WEB: f64 = 3.0;

/// The rings of an opening with a notch in its longest outer side that has room, or `None` if none has.
pub(super) fn added(mut rings: Vec<Ring>, radius: f64) -> Option<Vec<Ring>> {
    let mut sides: Vec<([usize; 2], [Point2<f64>; 2])> = Vec::new();
    for (index, ring) in rings.iter().enumerate() {
        sides.extend(ring.sides().enumerate().map(|(side, ends)| ([index, side], ends)));
    }
    // Of equal sides the highest comes first, since the title goes below.
    sides
        .order_by_key(|(_, [from, to])| (-(to - from).norm().round() as i64, (from.y + to.y).round() as i64));
    let line = |[from, to]: [Point2<f64>; 2]| geo::Line::new((from.x, from.y), (to.x, to.y));

    let outer = sides.iter().filter(|([ring, _], _)| rings[*ring].area() > 0.0);
    let mut long = outer.filter(|(_, [from, to])| (to - from).norm() >= 2.0 * (radius + WEB));
    let ([ring, side], arc) = long.find_map(|&(place, [from, to])| {
        let along = (to - from).normalize() * radius;
        let (middle, outward) = (nalgebra::center(&from, &to), Vector2::new(-along.y, along.x));
        let angles = (0..=CHORDS).map(|step| PI * f64::from(step) / f64::from(CHORDS));
        let arc = Ring(angles.map(|angle| middle - along * angle.cos() + outward * angle.sin()).collect());
        let disc = arc.to_geo();
        let mut others = sides.iter().filter(|(other, _)| *other != place);
        others.all(|&(_, ends)| Euclidean.distance(&line(ends), &disc) >= WEB).then_some((place, arc))
    })?;
    rings[ring].0.splice(side + 1..side + 1, arc.0);
    Some(rings)
}
