//! What every generator proposes: an exact figure, laid over the sketch.

use geo::MultiPolygon;
use kurbo::Vec2;
use stomakhion_exact::{Point, Shape};
use stomakhion_solver::{Arrangement, Puzzle, Solver, Target, Watch};

use crate::geometry::{self, Segment, Similarity, all_sides, region_of};
use crate::thresholds::{RESOLVED, ROUNDING};

/// The exact solver gets this many positions for a candidate that comes without its pieces.
const MOST_POSITIONS: u64 = 1_000_000;

/// What a figure keeps exactly of a drawing that it only looks like, the most first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kept {
    /// All but one or two corners, so that it is probably the figure that was meant.
    AllButCorners,
    /// The symmetry that the eye sees first.
    ChiefSymmetry,
    MinorSymmetry,
    Nothing,
}

#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub(crate) shape: Shape,
    /// The pieces, if the generator laid them. They are proved not to overlap.
    pub(crate) arrangement: Option<Arrangement>,
    /// Lays the shape over the sketch.
    pub(crate) overlay: Similarity,
    /// The shape's rings, so laid.
    pub(crate) rings: Vec<Vec<Vec2>>,
    pub(crate) deviation: f64,
    /// Whether the drawing shows all its details, since none is as fine as the deviation.
    pub(crate) is_resolved: bool,
    pub(crate) kept: Kept,
    /// Where each corner that moved was drawn and where it is now, in the sketch.
    pub(crate) moves: Vec<[Vec2; 2]>,
}

impl Candidate {
    pub(crate) fn new(shape: Shape, overlay: Similarity, deviation: f64) -> Self {
        let rings = laid(shape.rings(), overlay);
        let is_resolved = finest_detail(&rings) > ROUNDING.max(RESOLVED * deviation);
        Self {
            shape,
            arrangement: None,
            overlay,
            rings,
            deviation,
            is_resolved,
            kept: Kept::Nothing,
            moves: Vec::new(),
        }
    }

    /// Whether it is the drawing, corner for corner and to within rounding.
    pub(crate) fn is_clean(&self) -> bool {
        self.is_resolved && self.deviation <= ROUNDING
    }

    pub(crate) fn corners(&self) -> usize {
        self.rings.iter().map(Vec::len).sum()
    }

    pub(crate) fn region(&self) -> MultiPolygon {
        region_of(&self.rings)
    }

    pub(crate) fn is_congruent_to(&self, other: &Self) -> bool {
        self.corners() == other.corners() && !self.shape.motions_onto(&other.shape).is_empty()
    }

    /// With its pieces, unless it has none and the exact solver does not soon find them.
    pub(crate) fn solved(mut self, puzzle: &Puzzle, watch: &Watch) -> Option<Self> {
        if self.arrangement.is_none() {
            let target = Target::new("", self.shape.clone());
            self.arrangement = Some(Solver::new(puzzle, &target).watch(watch).any_within(MOST_POSITIONS)?);
        }
        Some(self)
    }
}

/// Exact rings where `overlay` lays them.
pub(crate) fn laid<'a>(rings: impl Iterator<Item = &'a [Point]>, overlay: Similarity) -> Vec<Vec<Vec2>> {
    rings
        .map(|ring| ring.iter().map(|corner| overlay.apply(geometry::vector(corner.to_f64()))).collect())
        .collect()
}

/// The least of the short sides, cracks, necks and slight bends.
fn finest_detail(rings: &[Vec<Vec2>]) -> f64 {
    /// Points that touch exactly are less far apart than this in floats.
    const TOUCHING: f64 = 1e-12;
    let all: Vec<Segment> = all_sides(rings).collect();
    let gaps = all.iter().flat_map(|side| all.iter().map(|other| other.distance(side.start)));
    let bends = rings.iter().flat_map(|ring| {
        let at = |index: usize| ring[index % ring.len()];
        (0..ring.len()).map(move |index| Segment::new(at(index), at(index + 2)).distance(at(index + 1)))
    });
    gaps.filter(|&gap| gap > TOUCHING).chain(bends).fold(f64::INFINITY, f64::min)
}
