//! Whether a figure is as solid as the drawing that it is near.
//!
//! With enough slack the pieces can be packed loosely into almost any compact outline. Such a packing is full of
//! cracks, and is not what anyone drew.

use std::ops::RangeInclusive;

use geo::{Area, Buffer, MultiPolygon};
use stomakhion_exact::Point;

use super::Snapped;
use crate::geometry::{self, Segment, sides, simplify};
use crate::sketch::Sketch;

/// Half the width of the widest neck, or gap, that may stand for a point of contact.
const NECK: f64 = 0.015;
/// The same as a last resort, since pieces that were drawn overlapping widen the neck between them.
const WIDE_NECK: f64 = 0.05;
/// The greatest deviation of a figure that may hang by a point at such a neck.
const WIDE_NECK_DEVIATION: f64 = 0.02;
/// What shrinking leaves with less area than this is no part.
const CRUMB: f64 = 1e-5;
/// How much deeper than twice the deviation a notch may go. A rough drawing blunts the tip of a sharp one.
const NOTCH: f64 = 0.03;

pub(super) struct Solidity {
    /// Counting narrow necks, and counting wide ones too.
    most_parts: [usize; 2],
    /// Any number, if the drawing has a narrow neck, since its parts may then enclose a gap or not.
    holes: RangeInclusive<usize>,
    sides: Vec<Segment>,
}

impl Solidity {
    pub(super) fn of(sketch: &Sketch) -> Self {
        let drawn = simplify::region(&sketch.region(), NECK / 20.0);
        let holes = |region: &MultiPolygon| region.iter().map(|part| part.interiors().len()).sum::<usize>();
        let (shrunk, grown) = (drawn.buffer(-NECK), holes(&drawn.buffer(NECK)));
        let parts = |region: &MultiPolygon| region.iter().filter(|part| part.unsigned_area() > CRUMB).count();
        let most_parts = [parts(&shrunk).max(drawn.0.len()), parts(&drawn.buffer(-WIDE_NECK))];
        let has_neck = most_parts[0] > 1 || holes(&shrunk) < holes(&drawn);
        let holes =
            if has_neck { 0..=usize::MAX } else { holes(&drawn).min(grown)..=holes(&drawn).max(grown) };
        Self { most_parts, holes, sides: sketch.rings.iter().flat_map(|ring| sides(ring)).collect() }
    }

    pub(super) fn allows(&self, figure: &Snapped) -> bool {
        self.allows_parts(figure, self.most_parts[0])
    }

    pub(super) fn allows_as_last_resort(&self, figure: &Snapped) -> bool {
        figure.deviation <= WIDE_NECK_DEVIATION && self.allows_parts(figure, self.most_parts[1])
    }

    fn allows_parts(&self, figure: &Snapped, most_parts: usize) -> bool {
        let depth = |ends: [&Point; 2]| {
            let [from, to] = ends.map(|end| figure.overlay.apply_to_exact(end));
            (0..4).map(move |step| geometry::distance(&self.sides, from.lerp(to, f64::from(step) / 4.0)))
        };
        figure.shape.parts().len() <= most_parts
            && self.holes.contains(&geometry::hole_count(&figure.shape))
            && figure.shape.sides().flat_map(depth).all(|depth| depth <= 2.0 * figure.deviation + NOTCH)
    }
}
