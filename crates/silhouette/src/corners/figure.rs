//! From a polygon on the grid to an exact figure.

use kurbo::Vec2;
use stomakhion_exact::{Motion, Number, Point, Shape, Vector};
use stomakhion_solver::{Solver, Target};

use super::whole::{Whole, float, is_hole};
use super::{CornerSearch, Proposal};
use crate::geometry::{self, Similarity};
use crate::snap::Snapped;

impl CornerSearch<'_> {
    /// The proposal as an exact figure with a verified arrangement. It is short work, which the watch does not stop.
    pub(crate) fn figure(&self, proposal: &Proposal) -> Option<Snapped> {
        let exact = |corner: &Whole| {
            Point::new(Number::from(corner[0]) * &self.unit, Number::from(corner[1]) * &self.unit)
        };
        let (mut parts, mut holes) = (Vec::new(), Vec::new());
        for ring in &proposal.rings {
            (if is_hole(ring) { &mut holes } else { &mut parts })
                .push(Shape::from_ring(ring.iter().map(exact)).ok()?);
        }
        let shape =
            holes.iter().try_fold(Shape::join(&parts).ok()?, |shape, hole| shape.without(hole)).ok()?;
        let on_grid = Target::new("", shape);
        let arrangement = Solver::new(self.puzzle, &on_grid).any().ok()??;

        let motion = self.levelling(on_grid.shape(), proposal.overlay.turn)?;
        let (arrangement, target) =
            (arrangement.moved(&motion), Target::new("", on_grid.shape().moved(&motion)));
        arrangement.verify(self.puzzle, &target).ok()?;
        let corners = proposal.rings.concat();
        let levelled: Vec<Vec2> =
            corners.iter().map(|at| geometry::vector(motion.apply(&exact(at)).to_f64())).collect();
        let laid: Vec<Vec2> = corners.iter().map(|&at| proposal.overlay.apply(float(at))).collect();
        Some(Snapped {
            pieces: arrangement
                .pieces()
                .iter()
                .map(|piece| (piece.is_flipped(), piece.outline().clone()))
                .collect(),
            shape: target.shape().clone(),
            overlay: Similarity::fitted(&levelled, &laid),
            deviation: proposal.deviation,
        })
    }

    /// The exact motion that turns a shape by nearly `turn`, making a direction of the grid level, and brings it to
    /// the origin.
    fn levelling(&self, shape: &Shape, turn: Vec2) -> Option<Motion> {
        let levelness = |step: &Whole| geometry::turned(float(*step), turn).normalize().x;
        let steps = self.grid.directions.iter().map(|direction| direction.step);
        let [x, y] = steps.max_by(|a, b| levelness(a).total_cmp(&levelness(b)))?;
        let turning = Motion::turning(&Vector::new(x, y), &Vector::new(1, 0))?;
        let corners = || shape.rings().flatten().map(|corner| turning.apply(corner));
        let least =
            Vector::new(corners().map(|corner| corner.x).min()?, corners().map(|corner| corner.y).min()?);
        Some(turning.then(&Motion::shifting(least).inverse()))
    }
}
