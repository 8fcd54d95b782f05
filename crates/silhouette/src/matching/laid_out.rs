//! Recognises a drawing that is made of the pieces themselves, so that no search is needed.

use kurbo::Vec2;

use crate::drawing::{Drawing, Outline};
use crate::geometry::simplify::MOST_CORNERS;
use crate::geometry::{self, Kit, Pose, Similarity, straight_sides};
use crate::sketch::Sketch;

/// How far a corner of a shape may be from that of the piece it is taken for.
const LIKENESS: f64 = 0.02;

/// Each piece where the drawing has it, and how far the shapes overlap or differ from the true pieces.
pub(crate) fn poses(kit: &Kit, drawing: &Drawing, sketch: &Sketch) -> Option<(Vec<Pose>, f64)> {
    let inward =
        |shape: &Outline| shape.ring.iter().map(|&corner| sketch.frame.inward(corner)).collect::<Vec<_>>();
    let shapes: Vec<Vec<Vec2>> = drawing.shapes.iter().map(inward).collect();
    if shapes.len() != kit.piece_count() || shapes.iter().any(|shape| shape.len() > MOST_CORNERS) {
        return None;
    }
    let mut poses: Vec<Pose> = Vec::new();
    let mut roughness: f64 = 0.0;
    for shape in shapes {
        let mut corners: Vec<Vec2> =
            straight_sides(&shape, LIKENESS / 4.0).iter().map(|side| side.start).collect();
        if geometry::area(&corners) < 0.0 {
            corners.reverse();
        }
        let is_free = |piece: usize| poses.iter().all(|pose| kit.forms[pose.form].piece != piece);
        let seats =
            (0..kit.piece_count()).filter(|&piece| is_free(piece)).flat_map(|piece| &kit.seats[piece]);
        let fits = seats.filter(|seat| kit.forms[seat.form].corners.len() == corners.len()).map(|seat| {
            let mut ours = kit.forms[seat.form].corners.clone();
            ours.rotate_left(seat.corner);
            let Similarity { turn, shift } = Similarity::fitted(&ours, &corners);
            let pose = Pose { form: seat.form, turn: turn.normalize(), centre: shift };
            (pose, ours.iter().zip(&corners).map(|(&a, &b)| (pose.place(a) - b).length()).fold(0.0, f64::max))
        });
        let (pose, misfit) =
            fits.filter(|&(_, misfit)| misfit <= LIKENESS).min_by(|a, b| a.1.total_cmp(&b.1))?;
        roughness = roughness.max(misfit);
        poses.push(pose);
    }
    poses.sort_by_key(|pose| pose.form);

    let pairs = (0..poses.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let roughness = pairs.map(|(a, b)| kit.overlap(&poses[a], &poses[b])).fold(roughness, f64::max);
    Some((poses, roughness))
}
