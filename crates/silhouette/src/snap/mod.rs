//! Snaps pieces that were placed in floating point to the exact figure that they most likely stand for.

mod approximate;
mod contacts;
mod equations;
mod projection;
mod rebuild;
mod solidity;
mod turns;

use std::cell::{Cell, OnceCell};

use kurbo::Vec2;
use stomakhion_exact::{Point, Polygon, Shape};

use crate::geometry::{self, PieceTable, Placement, Similarity};
use crate::sketch::Sketch;
use approximate::BaseLengths;
use rebuild::rebuild;
use solidity::Solidity;

/// The greatest deviation that counts as rounding.
pub(crate) const ROUNDING: f64 = 1e-4;

/// The true pieces, exactly placed and proved not to overlap.
pub(crate) struct Snapped {
    /// For each piece, whether it is flipped, and its outline.
    pub(crate) pieces: Vec<(bool, Polygon)>,
    pub(crate) shape: Shape,
    /// Lays the exact figure over the sketch.
    pub(crate) overlay: Similarity,
    pub(crate) deviation: f64,
}

impl Snapped {
    pub(crate) fn nearest(figures: impl Iterator<Item = Self>) -> Option<Self> {
        figures.min_by(|a, b| a.deviation.total_cmp(&b.deviation))
    }
}

pub(crate) struct Snapper<'a> {
    table: &'a PieceTable,
    sketch: &'a Sketch,
    base_lengths: BaseLengths,
    tolerance: f64,
    /// Worked out on first use, since a clean drawing never needs it.
    solidity: OnceCell<Solidity>,
    /// The nearest figure met that hangs by a point at a rather wide neck.
    last_resort: Cell<Option<Snapped>>,
}

/// Exact pieces that have not yet been checked for overlaps.
struct Draft {
    rings: Vec<Vec<Point>>,
    overlay: Similarity,
    deviation: f64,
}

impl<'a> Snapper<'a> {
    pub(crate) fn new(table: &'a PieceTable, sketch: &'a Sketch, tolerance: f64) -> Self {
        Self {
            table,
            sketch,
            base_lengths: BaseLengths::new(table),
            tolerance,
            solidity: OnceCell::new(),
            last_resort: Cell::new(None),
        }
    }

    /// Closing more gaps gives the figure that was meant; closing fewer stays nearer to what was drawn. This takes
    /// the most closed figure that is not much farther away than the nearest, and is as solid as the sketch.
    ///
    /// `placements` fill the sketch enlarged by `scale`, to within `slack`.
    pub(crate) fn snap(&self, placements: &[Placement], scale: f64, slack: f64) -> Option<Snapped> {
        let drawn: Vec<Vec2> = placements
            .iter()
            .flat_map(|placement| self.table.corners(placement))
            .map(|at| at / scale)
            .collect();
        let reaches: &[f64] = if slack < ROUNDING { &[1.5, 0.3] } else { &[2.5, 1.2, 0.5, 0.1] };
        let mut drafts = Vec::new();
        for slacks in reaches {
            let Some(draft) = self.draft(placements, &drawn, slacks * slack) else { continue };
            if draft.deviation <= ROUNDING.min(self.tolerance) {
                match self.verified(placements, &draft) {
                    Some(snapped) => return Some(snapped),
                    None => continue,
                }
            }
            let is_hopeless = draft.deviation > 3.0 * self.tolerance;
            drafts.push(draft);
            if is_hopeless {
                break;
            }
        }
        if let Some(nearest) = drafts.iter_mut().min_by(|a, b| a.deviation.total_cmp(&b.deviation))
            && (self.tolerance..1.4 * self.tolerance).contains(&nearest.deviation)
        {
            self.refine_overlay(nearest);
        }
        drafts.retain(|draft| draft.deviation <= self.tolerance);
        let nearest = drafts.iter().map(|draft| draft.deviation).fold(f64::INFINITY, f64::min);
        drafts.sort_by_key(|draft| draft.deviation > 2.0 * nearest);
        drafts.iter().find_map(|draft| self.if_solid(self.verified(placements, draft)?))
    }

    /// The figure, if it is as solid as the sketch.
    pub(crate) fn if_solid(&self, figure: Snapped) -> Option<Snapped> {
        let solidity = self.solidity.get_or_init(|| Solidity::of(self.sketch));
        if solidity.allows(&figure) {
            return Some(figure);
        }
        let tolerable = Some(figure).filter(|figure| solidity.allows_as_last_resort(figure));
        self.last_resort.set(Snapped::nearest(self.last_resort.take().into_iter().chain(tolerable)));
        None
    }

    /// Takes the best figure that [`if_solid`](Self::if_solid) refused but could tolerate.
    pub(crate) fn last_resort(&self) -> Option<Snapped> {
        self.last_resort.take()
    }

    /// The figure that `placements` make where they lie, once what is within `reach` of touching touches.
    pub(crate) fn snap_in_place(&self, placements: &[Placement], reach: f64) -> Option<Snapped> {
        let drawn: Vec<Vec2> =
            placements.iter().flat_map(|placement| self.table.corners(placement)).collect();
        self.verified(placements, &self.draft(placements, &drawn, reach)?)
    }

    fn draft(&self, placements: &[Placement], drawn: &[Vec2], reach: f64) -> Option<Draft> {
        let rings = rebuild(self.table, &self.base_lengths, placements, reach)?;
        let rough: Vec<Vec2> =
            rings.iter().flatten().map(|corner| geometry::vector(corner.to_f64())).collect();
        let overlay = Similarity::fitted(&rough, drawn);
        let is_finite = rough.iter().all(|&corner| overlay.apply(corner).length() < 1e9);
        is_finite.then(|| Draft { deviation: self.deviation(&rings, &overlay), rings, overlay })
    }

    fn deviation(&self, rings: &[Vec<Point>], overlay: &Similarity) -> f64 {
        let laid = |ring: &Vec<Point>| ring.iter().map(|corner| overlay.apply_to_exact(corner)).collect();
        self.sketch.deviation(&rings.iter().map(laid).collect::<Vec<_>>())
    }

    /// The overlay minimises the mean error, but the deviation is the greatest error. Small shifts, turns and changes
    /// of scale can therefore bring a near miss within the tolerance.
    fn refine_overlay(&self, draft: &mut Draft) {
        const MAX_MOVES: usize = 12;
        let mut step = self.tolerance / 6.0;
        for _ in 0..MAX_MOVES {
            let Similarity { turn, shift } = draft.overlay;
            let steps =
                [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)].map(|(x, y)| Vec2::new(x, y) * step);
            let overlays = steps.into_iter().flat_map(|delta| {
                let more = Vec2::new(1.0, 0.0) + delta;
                [
                    Similarity { turn, shift: shift + delta },
                    draft.overlay.then(Similarity { turn: more, shift: Vec2::ZERO }),
                ]
            });
            let mut measured = overlays.map(|overlay| (overlay, self.deviation(&draft.rings, &overlay)));
            match measured.find(|&(_, deviation)| deviation < draft.deviation - step / 10.0) {
                Some(nearer) => (draft.overlay, draft.deviation) = nearer,
                None => step /= 2.0,
            }
            if draft.deviation <= self.tolerance || 3.0 * step < draft.deviation - self.tolerance {
                return;
            }
        }
    }

    fn verified(&self, placements: &[Placement], draft: &Draft) -> Option<Snapped> {
        let outlines: Vec<Polygon> =
            draft.rings.iter().map(|ring| Polygon::new(ring.iter().cloned()).ok()).collect::<Option<_>>()?;
        let shape = Shape::union(&outlines).ok()?;
        let pieces = placements
            .iter()
            .map(|placement| self.table.forms[placement.form].is_flipped)
            .zip(outlines)
            .collect();
        Some(Snapped { pieces, shape, overlay: draft.overlay, deviation: draft.deviation })
    }
}
