//! Whether a figure is as solid and as straight as the drawing that it is near.
//!
//! With enough slack the pieces can be packed loosely into almost any compact outline. Such a packing is full of
//! cracks, and is not what anyone drew.

use std::ops::RangeInclusive;

use geo::{Area, MultiPolygon};
use stomakhion_overlay::Buffer;

use crate::candidate::Candidate;
use crate::geometry::{self, Segment, all_sides, simplify, straight_sides};
use crate::sketch::Sketch;
use crate::thresholds::{CONVINCING_FIGURE, CORNERS_FOR_AN_EXTRA, DRAWN_CORNER, NECK, NOTCH, WIDE_NECK};

/// What shrinking leaves with less area than this is no part.
const CRUMB: f64 = 1e-5;

pub(super) struct Solidity<'a> {
    sketch: &'a Sketch,
    /// Counting narrow necks, and counting wide ones too.
    most_parts: [usize; 2],
    /// Any number, if the drawing has a narrow neck, since its parts may then enclose a gap or not.
    holes: RangeInclusive<usize>,
    sides: Vec<Segment>,
}

impl<'a> Solidity<'a> {
    pub(super) fn of(sketch: &'a Sketch) -> Self {
        let drawn = simplify::region(sketch.region(), NECK / 20.0);
        let holes = |region: &MultiPolygon| region.iter().map(|part| part.interiors().len()).sum::<usize>();
        let (shrunk, grown) = (drawn.buffer(-NECK), holes(&drawn.buffer(NECK)));
        let parts = |region: &MultiPolygon| region.iter().filter(|part| part.unsigned_area() > CRUMB).count();
        let most_parts = [parts(&shrunk).max(drawn.0.len()), parts(&drawn.buffer(-WIDE_NECK))];
        let has_neck = most_parts[0] > 1 || holes(&shrunk) < holes(&drawn);
        let holes =
            if has_neck { 0..=usize::MAX } else { holes(&drawn).min(grown)..=holes(&drawn).max(grown) };
        Self { sketch, most_parts, holes, sides: all_sides(&sketch.rings).collect() }
    }

    pub(super) fn allows(&self, figure: &Candidate) -> bool {
        self.allows_parts(figure, self.most_parts[0])
    }

    pub(super) fn allows_as_last_resort(&self, figure: &Candidate) -> bool {
        figure.deviation <= CONVINCING_FIGURE && self.allows_parts(figure, self.most_parts[1])
    }

    fn most_corners(&self, figure: &Candidate) -> usize {
        let sides = |ring: &Vec<_>| straight_sides(ring, DRAWN_CORNER * figure.deviation).len();
        let drawn: usize = self.sketch.rings.iter().map(sides).sum();
        // Where a corner touches a side, that side may count as two.
        drawn + drawn / CORNERS_FOR_AN_EXTRA + figure.shape.pinches().len()
    }

    fn allows_parts(&self, figure: &Candidate, most_parts: usize) -> bool {
        let depths = |side: Segment| {
            (0..4).map(move |step| {
                geometry::distance(&self.sides, side.at(side.length * f64::from(step) / 4.0))
            })
        };
        figure.shape.parts().len() <= most_parts
            && (figure.is_resolved || figure.corners() <= self.most_corners(figure))
            && self.holes.contains(&geometry::hole_count(&figure.shape))
            && all_sides(&figure.rings).flat_map(depths).all(|depth| depth <= 2.0 * figure.deviation + NOTCH)
    }
}
