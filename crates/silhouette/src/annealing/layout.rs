//! Some or all of the pieces, laid edge to edge.

use kurbo::Vec2;

use super::problem::Problem;
use crate::geometry::{self, PieceTable, Placement, Segment, Similarity, turn_between};
use crate::laying::{Draft, EdgeFrames, Field, LaidPiece, PieceMask, mask_of};
use crate::likeness::{Boundary, CELL, View};

/// In aligning a body with the picture, the area that a unit of outline costs if it lies away from the picture's edge.
const STRAY_COST: f64 = 0.25 * CELL;
/// A side within this sine of level or upright may have been meant to be so.
const NEARLY_LEVEL: f64 = 0.1;

#[derive(Clone, Debug)]
pub(super) struct Layout<'k> {
    pub(super) pieces: Vec<LaidPiece<'k>>,
    pub(super) unused: PieceMask,
    pub(super) boundary: Boundary,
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

    pub(super) fn draft(self, table: &PieceTable) -> Draft {
        let mut placements: Vec<Placement> =
            self.pieces.iter().map(|laid| laid.frame.placement(laid.motion)).collect();
        placements.sort_by_key(|placement| placement.form);
        let rings = placements.iter().map(|placement| table.corners(placement)).collect();
        Draft { rings, placements, parts: self.bodies().len(), outline: self.boundary, is_mirrored: false }
    }

    fn bodies(&self) -> Vec<usize> {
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
    fn aligned(self, frames: &EdgeFrames, field: &Field) -> Self {
        self.bodies().into_iter().fold(self, |layout, body| {
            let sides: Vec<_> =
                layout.boundary.sides().iter().filter(|side| side.body == body).map(|side| **side).collect();
            layout.moved(frames, body, best_motion(&sides, field)).unwrap_or(layout)
        })
    }

    /// Turned a little, so that its longest side that was nearly level or upright is quite so.
    fn levelled(&self, frames: &EdgeFrames) -> Option<Self> {
        let nearly = self
            .boundary
            .sides()
            .iter()
            .filter(|side| (side.direction.x * side.direction.y).abs() < NEARLY_LEVEL);
        let side = nearly.max_by(|a, b| a.length.total_cmp(&b.length))?;
        let (turn, pivot) =
            (turn_between(side.direction, side.direction.round()), side.at(side.length / 2.0) / 2.0);
        let motion = Similarity::rigid(turn, pivot - geometry::turned(pivot, turn));
        Some(Self::new(frames, self.pieces.iter().map(|laid| laid.moved(motion)).collect()))
    }

    /// Where it looks most like the picture, and its cost there.
    pub(super) fn placed(self, problem: &Problem, view: View) -> (f64, Self) {
        let cost = |layout: Self| (problem.cost(&layout.boundary, view), layout);
        let aligned = cost(self.aligned(&problem.frames, &problem.field));
        aligned.1.levelled(&problem.frames).map(cost).filter(|level| level.0 < aligned.0).unwrap_or(aligned)
    }
}

/// Hill climbing, with a coarse step and then a fine one.
fn best_motion(sides: &[Segment], field: &Field) -> Similarity {
    const NUDGES: [f64; 2] = [0.2 * CELL, 0.07 * CELL];
    const MAX_SWEEPS: usize = 4;
    /// Roughly how far a figure's outline lies from its middle.
    const LEVER: f64 = 7.0 * CELL;

    let pivot = geometry::mean(&sides.iter().map(|side| side.start).collect::<Vec<_>>());
    let value = |motion| {
        let integrals = field.integrate_all(sides.iter().map(|side| side.moved(motion)));
        integrals.flux - STRAY_COST * integrals.stray
    };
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
