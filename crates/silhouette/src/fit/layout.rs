//! Some or all of the pieces, laid edge to edge, and how good a likeness they make.

use kurbo::Vec2;

use super::field::{Field, Reading};
use super::geometry::{composed, shifting, turning};
use super::grips::{Grips, PieceSet, set_of};
use super::laid::Laid;
use super::outline::Outline;
use super::problem::Problem;
use crate::geometry::{self, Pose, Segment, Similarity};

/// The price of a unit of outline that lies away from the picture's edge.
const STRAY_COST: f64 = 0.25;

#[derive(Clone, Debug)]
pub(super) struct Layout<'k> {
    pub(super) pieces: Vec<Laid<'k>>,
    pub(super) unused: PieceSet,
    pub(super) outline: Outline,
}

fn likeness(reading: Reading) -> f64 {
    reading.worth - STRAY_COST * reading.stray
}

impl<'k> Layout<'k> {
    pub(super) fn new(grips: &Grips, pieces: Vec<Laid<'k>>) -> Self {
        Self {
            unused: grips.all() & !set_of(pieces.iter().map(|laid| laid.grip.piece)),
            outline: Outline::default().with(pieces.iter().flat_map(Laid::sides)),
            pieces,
        }
    }

    pub(super) fn with(&self, laid: Laid<'k>) -> Self {
        Self {
            unused: self.unused & !(1 << laid.grip.piece),
            outline: self.outline.with(laid.sides()),
            pieces: self.pieces.iter().cloned().chain([laid]).collect(),
        }
    }

    pub(super) fn fingerprint(&self) -> u64 {
        self.pieces.iter().map(Laid::fingerprint).fold(0, u64::wrapping_add)
    }

    /// Higher is better, in units of area.
    pub(super) fn score(&self, problem: &Problem) -> f64 {
        let reading = problem.field.read_all(self.outline.lines());
        likeness(reading) + problem.landmarks.matched(&self.outline)
            - self.outline.roughness()
            - self.outline.narrowness()
    }

    /// In the order of the pieces.
    pub(super) fn poses(&self) -> Vec<Pose> {
        let mut poses: Vec<Pose> = self.pieces.iter().map(|laid| laid.grip.pose(laid.motion)).collect();
        poses.sort_by_key(|pose| pose.form);
        poses
    }

    pub(super) fn bodies(&self) -> Vec<usize> {
        let mut bodies: Vec<_> = self.pieces.iter().map(|laid| laid.body).collect();
        bodies.sort_unstable();
        bodies.dedup();
        bodies
    }

    /// The layout with one body moved, unless that runs it into another.
    fn moved(&self, grips: &Grips, body: usize, motion: Similarity) -> Option<Self> {
        let moved = |laid: &Laid<'k>| if laid.body == body { laid.moved(motion) } else { laid.clone() };
        let pieces: Vec<_> = self.pieces.iter().map(moved).collect();
        let collides = |ours: &Laid| pieces.iter().any(|other| other.body != body && ours.overlaps(other));
        (!pieces.iter().filter(|laid| laid.body == body).any(collides)).then(|| Self::new(grips, pieces))
    }

    /// Shifts and turns each body to where it lies best on the picture.
    pub(super) fn settled(self, grips: &Grips, field: &Field) -> Self {
        self.bodies().into_iter().fold(self, |layout, body| {
            let sides: Vec<_> =
                layout.outline.sides().iter().filter(|side| side.body == body).map(|side| **side).collect();
            layout.moved(grips, body, best_motion(&sides, field)).unwrap_or(layout)
        })
    }
}

/// Climbs by ever smaller nudges.
fn best_motion(sides: &[Segment], field: &Field) -> Similarity {
    const NUDGES: [f64; 2] = [0.2, 0.07];
    const MAX_SWEEPS: usize = 4;
    /// Roughly how far a figure's outline lies from its middle.
    const LEVER: f64 = 7.0;

    let pivot = geometry::mean(&sides.iter().map(|side| side.start).collect::<Vec<_>>());
    let value = |motion| likeness(field.read_all(sides.iter().map(|side| side.moved(motion))));
    let shift = |x, y| shifting(Vec2::new(x, y));
    let mut best = (shift(0.0, 0.0), value(shift(0.0, 0.0)));
    for size in NUDGES {
        let nudges =
            [size, -size].map(|size| [shift(size, 0.0), shift(0.0, size), turning(pivot, size / LEVER)]);
        for _ in 0..MAX_SWEEPS {
            let before = best.1;
            for &nudge in nudges.as_flattened() {
                let motion = composed(best.0, nudge);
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
