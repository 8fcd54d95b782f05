//! Recognises a drawing that is made of the pieces themselves, so that no search is needed.

use kurbo::Vec2;

use crate::drawing::{Drawing, Outline};
use crate::geometry::simplify::MOST_CORNERS;
use crate::geometry::{self, PieceTable, Placement, Similarity, straight_sides};
use crate::sketch::Sketch;

/// How far a corner of a shape may be from that of the piece it is taken for.
const MAX_MISFIT: f64 = 0.02;

/// Each piece where the drawing has it, and how far the shapes overlap or differ from the true pieces.
pub(crate) fn placements(
    table: &PieceTable,
    drawing: &Drawing,
    sketch: &Sketch,
) -> Option<(Vec<Placement>, f64)> {
    let to_sketch =
        |shape: &Outline| shape.ring.iter().map(|&corner| sketch.frame.to_sketch(corner)).collect::<Vec<_>>();
    let shapes: Vec<Vec<Vec2>> = drawing.shapes.iter().map(to_sketch).collect();
    if shapes.len() != table.piece_count() || shapes.iter().any(|shape| shape.len() > MOST_CORNERS) {
        return None;
    }
    let mut placements: Vec<Placement> = Vec::new();
    let mut roughness: f64 = 0.0;
    for shape in shapes {
        let mut corners: Vec<Vec2> =
            straight_sides(&shape, MAX_MISFIT / 4.0).iter().map(|side| side.start).collect();
        if geometry::area(&corners) < 0.0 {
            corners.reverse();
        }
        let is_free =
            |piece: usize| placements.iter().all(|placement| table.forms[placement.form].piece != piece);
        let anchors =
            (0..table.piece_count()).filter(|&piece| is_free(piece)).flat_map(|piece| &table.anchors[piece]);
        let fits =
            anchors.filter(|anchor| table.forms[anchor.form].corners.len() == corners.len()).map(|anchor| {
                let mut ours = table.forms[anchor.form].corners.clone();
                ours.rotate_left(anchor.corner);
                let placement =
                    Placement { form: anchor.form, motion: Similarity::fitted(&ours, &corners).rigid() };
                (
                    placement,
                    ours.iter()
                        .zip(&corners)
                        .map(|(&a, &b)| (placement.motion.apply(a) - b).length())
                        .fold(0.0, f64::max),
                )
            });
        let (placement, misfit) =
            fits.filter(|&(_, misfit)| misfit <= MAX_MISFIT).min_by(|a, b| a.1.total_cmp(&b.1))?;
        roughness = roughness.max(misfit);
        placements.push(placement);
    }
    placements.sort_by_key(|placement| placement.form);

    let pairs = (0..placements.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let roughness =
        pairs.map(|(a, b)| table.overlap(&placements[a], &placements[b])).fold(roughness, f64::max);
    Some((placements, roughness))
}
