//! Some or all of the pieces, laid edge to edge, and how good a likeness they make.

use kurbo::Vec2;

use super::boundary::Boundary;
use super::edge_frames::{EdgeFrames, PieceMask, mask_of};
use super::field::{Field, Integrals};
use super::laid_piece::LaidPiece;
use super::measure::{CELL, CELL_AREA};
use super::problem::Problem;
use crate::geometry::{self, Placement, Segment, Similarity};

/// The cost of a unit of outline that lies away from the picture's edge.
const STRAY_COST: f64 = 0.25 * CELL;
/// The cost of each corner more than was asked for.
const EXCESS_COST: f64 = 2.5 * CELL_AREA;

#[derive(Clone, Debug)]
pub(super) struct Layout<'k> {
    pub(super) pieces: Vec<LaidPiece<'k>>,
    pub(super) unused: PieceMask,
    pub(super) boundary: Boundary,
}

fn likeness(integrals: Integrals) -> f64 {
    integrals.flux - STRAY_COST * integrals.stray
}

impl<'k> Layout<'k> {
    pub(super) fn new(frames: &EdgeFrames, pieces: Vec<LaidPiece<'k>>) -> Self {
        Self {
            unused: frames.all() & !mask_of(pieces.iter().map(|laid| laid.frame.piece)),
            boundary: Boundary::default().with(pieces.iter().flat_map(LaidPiece::sides)),
            pieces,
        }
    }

    pub(super) fn with(&self, laid: LaidPiece<'k>) -> Self {
        Self {
            unused: self.unused & !(1 << laid.frame.piece),
            boundary: self.boundary.with(laid.sides()),
            pieces: self.pieces.iter().cloned().chain([laid]).collect(),
        }
    }

    pub(super) fn fingerprint(&self) -> u64 {
        self.pieces.iter().map(LaidPiece::fingerprint).fold(0, u64::wrapping_add)
    }

    /// Higher is better, in units of area.
    pub(super) fn score(&self, problem: &Problem) -> f64 {
        let integrals = problem.field.integrate_all(self.boundary.lines());
        likeness(integrals)
            + problem.landmarks.matched(&self.boundary)
            + problem.holes.matched(&self.boundary)
            - EXCESS_COST * self.boundary.sides().len().saturating_sub(problem.most_corners) as f64
            - self.boundary.roughness()
            - self.boundary.narrowness()
    }

    /// In the order of the pieces.
    pub(super) fn placements(&self) -> Vec<Placement> {
        let mut placements: Vec<Placement> =
            self.pieces.iter().map(|laid| laid.frame.placement(laid.motion)).collect();
        placements.sort_by_key(|placement| placement.form);
        placements
    }

    pub(super) fn bodies(&self) -> Vec<usize> {
        let mut bodies: Vec<_> = self.pieces.iter().map(|laid| laid.body).collect();
        bodies.sort_unstable();
        bodies.dedup();
        bodies
    }

    /// The layout with one body moved, unless that runs it into another.
    fn moved(&self, frames: &EdgeFrames, body: usize, motion: Similarity) -> Option<Self> {
        let moved = |laid: &LaidPiece<'k>| if laid.body == body { laid.moved(motion) } else { laid.clone() };
        let pieces: Vec<_> = self.pieces.iter().map(moved).collect();
        let collides =
            |ours: &LaidPiece| pieces.iter().any(|other| other.body != body && ours.overlaps(other));
        (!pieces.iter().filter(|laid| laid.body == body).any(collides)).then(|| Self::new(frames, pieces))
    }

    /// Shifts and turns each body to where it lies best on the picture.
    pub(super) fn aligned(self, frames: &EdgeFrames, field: &Field) -> Self {
        self.bodies().into_iter().fold(self, |layout, body| {
            let sides: Vec<_> =
                layout.boundary.sides().iter().filter(|side| side.body == body).map(|side| **side).collect();
            layout.moved(frames, body, best_motion(&sides, field)).unwrap_or(layout)
        })
    }
}

/// Hill climbing, with a coarse step and then a fine one.
fn best_motion(sides: &[Segment], field: &Field) -> Similarity {
    const NUDGES: [f64; 2] = [0.2 * CELL, 0.07 * CELL];
    const MAX_SWEEPS: usize = 4;
    /// Roughly how far a figure's outline lies from its middle.
    const LEVER: f64 = 7.0 * CELL;

    let pivot = geometry::mean(&sides.iter().map(|side| side.start).collect::<Vec<_>>());
    let value = |motion| likeness(field.integrate_all(sides.iter().map(|side| side.moved(motion))));
    let shift = |x, y| Similarity::nudge(pivot, 0.0, Vec2::new(x, y));
    let mut best = (shift(0.0, 0.0), value(shift(0.0, 0.0)));
    for size in NUDGES {
        let nudges = [size, -size].map(|size| {
            [shift(size, 0.0), shift(0.0, size), Similarity::nudge(pivot, size / LEVER, Vec2::ZERO)]
        });
        for _ in 0..MAX_SWEEPS {
            let before = best.1;
            for &nudge in nudges.as_flattened() {
                let motion = best.0.then(nudge);
                let value = value(motion);
                if value > best.1 {
                    best = (motion, value);
                }
            }
            if best.1 == before {
                break;
            }
        }
    }
    best.0
}
