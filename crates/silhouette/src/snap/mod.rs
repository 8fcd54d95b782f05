//! Snaps pieces that were placed in floating point to the exact figures that they may stand for.

mod approximate;
mod contacts;
mod equations;
mod projection;
mod rebuild;
mod turns;

use kurbo::Vec2;
use stomakhion_exact::{Point, Polygon, Shape};
use stomakhion_solver::Arrangement;
pub(crate) use turns::{WHOLE_TURN, standing_turn};

use crate::candidate::{Candidate, laid};
use crate::geometry::{self, PieceTable, Placement, Similarity};
use crate::sketch::Sketch;
use crate::thresholds::ROUNDING;
use approximate::BaseLengths;
use rebuild::rebuild;

/// A drawing's errors leave gaps between the pieces of up to about this many deviations.
const GAP: f64 = 4.0;

pub(crate) struct Snapper<'a> {
    table: &'a PieceTable,
    sketch: &'a Sketch,
    base_lengths: BaseLengths,
}

/// Exact pieces that have not yet been checked for overlaps.
struct Draft {
    rings: Vec<Vec<Point>>,
    overlay: Similarity,
    deviation: f64,
}

impl<'a> Snapper<'a> {
    pub(crate) fn new(table: &'a PieceTable, sketch: &'a Sketch) -> Self {
        Self { table, sketch, base_lengths: BaseLengths::new(table) }
    }

    /// Closing more gaps gives the figure that was meant; closing fewer stays nearer to what was drawn. This gives
    /// those of both kinds that are within `tolerance`.
    ///
    /// `placements` fill the sketch enlarged by `scale`, to within `slack`.
    pub(crate) fn snap(
        &self,
        placements: &[Placement],
        scale: f64,
        slack: f64,
        tolerance: f64,
    ) -> Vec<Candidate> {
        let slacks: &[f64] = if slack < ROUNDING { &[1.5, 0.3] } else { &[2.5, 1.2, 0.5, 0.1] };
        let mut drafts: Vec<Draft> = Vec::new();
        for reach in slacks.iter().map(|slacks| slacks * slack) {
            let Some(draft) = self.draft(placements, scale, reach, &drafts) else { continue };
            if GAP * draft.deviation <= reach.min(GAP * ROUNDING)
                && let Some(clean) = self.verified(placements, &draft).filter(Candidate::is_clean)
            {
                return vec![clean];
            }
            let is_hopeless = draft.deviation > 3.0 * tolerance;
            drafts.push(draft);
            if is_hopeless {
                break;
            }
        }
        let Some(nearest) = drafts.iter_mut().min_by(|a, b| a.deviation.total_cmp(&b.deviation)) else {
            return Vec::new();
        };
        if (tolerance..1.4 * tolerance).contains(&nearest.deviation) {
            self.refine_overlay(nearest, tolerance);
        }
        // A slack that is less than the drawing's errors can find the filling, but cannot close it.
        let reach = GAP * nearest.deviation;
        if (slacks[0] * slack..tolerance).contains(&reach) {
            drafts.extend(self.draft(placements, scale, reach, &drafts));
        }
        drafts.retain(|draft| draft.deviation <= tolerance);
        drafts.iter().filter_map(|draft| self.verified(placements, draft)).collect()
    }

    /// The figure that `placements` make where they lie, once what is within `reach` of touching touches.
    pub(crate) fn snap_in_place(&self, placements: &[Placement], reach: f64) -> Option<Candidate> {
        self.verified(placements, &self.draft(placements, 1.0, reach, &[])?)
    }

    /// `None` if it is one of the `known`, since measuring it is most of the work.
    fn draft(&self, placements: &[Placement], scale: f64, reach: f64, known: &[Draft]) -> Option<Draft> {
        let rings = rebuild(self.table, &self.base_lengths, placements, reach)
            .filter(|rings| known.iter().all(|draft| draft.rings != *rings))?;
        let drawn: Vec<Vec2> = placements
            .iter()
            .flat_map(|placement| self.table.corners(placement))
            .map(|at| at / scale)
            .collect();
        let rough: Vec<Vec2> =
            rings.iter().flatten().map(|corner| geometry::vector(corner.to_f64())).collect();
        let overlay = Similarity::fitted(&rough, &drawn);
        let is_finite = rough.iter().all(|&corner| overlay.apply(corner).length() < 1e9);
        is_finite.then(|| Draft { deviation: self.deviation(&rings, overlay), rings, overlay })
    }

    fn deviation(&self, rings: &[Vec<Point>], overlay: Similarity) -> f64 {
        self.sketch.deviation(&laid(rings.iter().map(Vec::as_slice), overlay))
    }

    /// The overlay minimises the mean error, but the deviation is the greatest error. Small shifts, turns and changes
    /// of scale can therefore bring a near miss within the tolerance.
    fn refine_overlay(&self, draft: &mut Draft, tolerance: f64) {
        const MAX_MOVES: usize = 12;
        let mut step = tolerance / 6.0;
        for _ in 0..MAX_MOVES {
            let steps =
                [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)].map(|(x, y)| Vec2::new(x, y) * step);
            let nudges = steps.into_iter().flat_map(|delta| {
                [
                    Similarity::nudge(Vec2::ZERO, 0.0, delta),
                    Similarity::new(Vec2::new(1.0, 0.0) + delta, Vec2::ZERO),
                ]
            });
            let overlays = nudges.map(|nudge| draft.overlay.then(nudge));
            let mut measured = overlays.map(|overlay| (overlay, self.deviation(&draft.rings, overlay)));
            match measured.find(|&(_, deviation)| deviation < draft.deviation - step / 10.0) {
                Some(nearer) => (draft.overlay, draft.deviation) = nearer,
                None => step /= 2.0,
            }
            if draft.deviation <= tolerance || 3.0 * step < draft.deviation - tolerance {
                return;
            }
        }
    }

    fn verified(&self, placements: &[Placement], draft: &Draft) -> Option<Candidate> {
        let outlines: Vec<Polygon> =
            draft.rings.iter().map(|ring| Polygon::new(ring.iter().cloned()).ok()).collect::<Option<_>>()?;
        let figure = Candidate::new(Shape::union(&outlines).ok()?, draft.overlay, draft.deviation);
        let placed = placements.iter().zip(outlines).map(|(placement, outline)| {
            let form = &self.table.forms[placement.form];
            self.table.puzzle.pieces()[form.piece].placed(outline, form.is_flipped)
        });
        Some(Candidate { arrangement: Some(Arrangement::new(placed)), ..figure })
    }
}
