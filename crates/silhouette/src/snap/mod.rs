//! From a rough filling to the exact figure that it most likely stands for.

mod bodies;
mod contacts;
mod projection;
mod rebuild;
mod simple;
mod turns;

use kurbo::Vec2;
use stomakhion_exact::{Point, Polygon, Shape};

use crate::geometry::{self, Kit, Pose, Similarity, turned};
use crate::sketch::Sketch;
use rebuild::rebuild;
use simple::Measures;

/// The greatest deviation that counts as rounding.
pub(crate) const ROUNDING: f64 = 1e-4;

/// The true pieces, exactly placed and proved not to overlap.
pub(crate) struct Settled {
    /// For each piece, whether it is flipped, and its outline.
    pub(crate) pieces: Vec<(bool, Polygon)>,
    pub(crate) shape: Shape,
    /// Lays the exact figure over the sketch.
    pub(crate) overlay: Similarity,
    pub(crate) deviation: f64,
}

pub(crate) struct Settler<'a> {
    kit: &'a Kit,
    sketch: &'a Sketch,
    measures: Measures,
    tolerance: f64,
}

struct Draft {
    rings: Vec<Vec<Point>>,
    overlay: Similarity,
    deviation: f64,
}

impl<'a> Settler<'a> {
    pub(crate) fn new(kit: &'a Kit, sketch: &'a Sketch, tolerance: f64) -> Self {
        Self { kit, sketch, measures: Measures::new(kit), tolerance }
    }

    /// Closing more gaps gives the figure that was meant; closing fewer stays nearer to what was drawn. This takes
    /// the most closed figure that is not much farther away than the nearest.
    pub(crate) fn settle(&self, poses: &[Pose], scale: f64, slack: f64) -> Option<Settled> {
        let drawn: Vec<Vec2> =
            poses.iter().flat_map(|pose| self.kit.corners(pose)).map(|at| at / scale).collect();
        let reaches: &[f64] = if slack < ROUNDING { &[1.5, 0.3] } else { &[2.5, 1.2, 0.5, 0.1] };
        let mut drafts = Vec::new();
        for slacks in reaches {
            let Some(draft) = self.draft(poses, &drawn, slacks * slack) else { continue };
            if draft.deviation <= ROUNDING.min(self.tolerance) {
                match self.proved(poses, &draft) {
                    Some(settled) => return Some(settled),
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
            self.coax(nearest);
        }
        drafts.retain(|draft| draft.deviation <= self.tolerance);
        let nearest = drafts.iter().map(|draft| draft.deviation).fold(f64::INFINITY, f64::min);
        drafts.sort_by_key(|draft| draft.deviation > 2.0 * nearest);
        drafts.iter().find_map(|draft| self.proved(poses, draft))
    }

    /// The figure that `poses` make where they lie, once what is within `reach` of touching touches.
    pub(crate) fn rebuilt(&self, poses: &[Pose], reach: f64) -> Option<Settled> {
        let drawn: Vec<Vec2> = poses.iter().flat_map(|pose| self.kit.corners(pose)).collect();
        self.proved(poses, &self.draft(poses, &drawn, reach)?)
    }

    fn draft(&self, poses: &[Pose], drawn: &[Vec2], reach: f64) -> Option<Draft> {
        let rings = rebuild(self.kit, &self.measures, poses, reach)?;
        let rough: Vec<Vec2> =
            rings.iter().flatten().map(|corner| geometry::vector(corner.to_f64())).collect();
        let overlay = Similarity::fitted(&rough, drawn);
        let is_finite = rough.iter().all(|&corner| overlay.apply(corner).length() < 1e9);
        is_finite.then(|| Draft { deviation: self.deviation(&rings, &overlay), rings, overlay })
    }

    fn deviation(&self, rings: &[Vec<Point>], overlay: &Similarity) -> f64 {
        let laid = |ring: &Vec<Point>| {
            ring.iter().map(|corner| overlay.apply(geometry::vector(corner.to_f64()))).collect()
        };
        self.sketch.deviation(&rings.iter().map(laid).collect::<Vec<_>>())
    }

    /// The overlay is the best on average, but the deviation is the worst place. Moving the whole figure towards that
    /// place can bring a near miss within the tolerance.
    fn coax(&self, draft: &mut Draft) {
        const MOST_MOVES: usize = 12;
        let mut step = self.tolerance / 6.0;
        for _ in 0..MOST_MOVES {
            let Similarity { turn, shift } = draft.overlay;
            let ways =
                [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)].map(|(x, y)| Vec2::new(x, y) * step);
            let overlays = ways.into_iter().flat_map(|way| {
                let more = Vec2::new(1.0, 0.0) + way;
                [
                    Similarity { turn, shift: shift + way },
                    Similarity { turn: turned(turn, more), shift: turned(shift, more) },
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

    fn proved(&self, poses: &[Pose], draft: &Draft) -> Option<Settled> {
        let outlines: Vec<Polygon> =
            draft.rings.iter().map(|ring| Polygon::new(ring.iter().cloned()).ok()).collect::<Option<_>>()?;
        let shape = Shape::union(&outlines).ok()?;
        let pieces = poses.iter().map(|pose| self.kit.forms[pose.form].is_flipped).zip(outlines).collect();
        Some(Settled { pieces, shape, overlay: draft.overlay, deviation: draft.deviation })
    }
}
