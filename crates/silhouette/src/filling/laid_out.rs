//! Recognises a drawing that is made of the pieces themselves, so that no search is needed.

use kurbo::Vec2;
use stomakhion_solver::Puzzle;
use stomakhion_solver::sorting::Order;

use crate::Drawing;
use crate::geometry::simplify::MOST_CORNERS;
use crate::geometry::{self, Anchor, PieceTable, Placement, Similarity, straight_sides};
use crate::sketch::Sketch;

/// How far a corner of a shape may be from that of the piece it is taken for.
const MAX_MISFIT: f64 = 0.02;

/// Pieces that overlap by less than this were meant to touch.
const SLIGHT_OVERLAP: f64 = 0.015;

fn shapes(drawing: &Drawing, sketch: &Sketch) -> Vec<Vec<Vec2>> {
    drawing
        .shapes()
        .map(|(_, ring)| ring.iter().map(|&corner| sketch.frame.to_sketch(corner)).collect())
        .collect()
}

/// Each two pieces, and how deeply they overlap.
fn overlaps(table: &PieceTable, placements: &[Placement]) -> impl Iterator<Item = (f64, [usize; 2])> {
    let pairs = (0..placements.len()).flat_map(move |a| (a + 1..placements.len()).map(move |b| [a, b]));
    pairs.map(move |[a, b]| (table.overlap(&placements[a], &placements[b]), [a, b]))
}

/// Each piece where the drawing has it, and how far the shapes overlap or differ from the true pieces.
pub(crate) fn placements(
    table: &PieceTable,
    drawing: &Drawing,
    sketch: &Sketch,
) -> Option<(Vec<Placement>, f64)> {
    let (mut placements, misfit) = recognised(table, shapes(drawing, sketch))?;
    placements.order_by_key(|placement| placement.form);
    let roughness = overlaps(table, &placements).map(|(depth, _)| depth).fold(misfit, f64::max);
    Some((placements, roughness))
}

/// If the drawing is made of the pieces: the names of each two that clearly overlap, the deepest first.
pub(crate) fn overlapping(puzzle: &Puzzle, drawing: &Drawing) -> Vec<[String; 2]> {
    let labels: Vec<&str> = drawing.shapes().map(|(label, _)| label).collect();
    if labels.len() != puzzle.pieces().len() {
        return Vec::new();
    }
    let (table, mut shapes) =
        (PieceTable::of(&puzzle.clone().with_flips(true)), shapes(drawing, &Sketch::new(drawing)));
    // The sketch's scale comes from the union, which overlaps make too small.
    let side = shapes.iter().map(|shape| geometry::area(shape).abs()).sum::<f64>().sqrt();
    shapes.iter_mut().flatten().for_each(|corner| *corner /= side);
    let Some((placements, _)) = recognised(&table, shapes) else { return Vec::new() };
    // Twins can be told apart only by their labels.
    let is_labelled = labels.iter().all(|&label| puzzle.pieces().iter().any(|piece| piece.name() == label));
    let name = |index: usize| match is_labelled {
        true => labels[index].to_owned(),
        false => puzzle.pieces()[table.forms[placements[index].form].piece].name().to_owned(),
    };
    let mut deep: Vec<_> =
        overlaps(&table, &placements).filter(|&(depth, _)| depth > SLIGHT_OVERLAP).collect();
    deep.order_by(|a, b| b.0.total_cmp(&a.0));
    deep.into_iter().map(|(_, pair)| pair.map(name)).collect()
}

/// The piece that each shape is, and the most by which any differs from it.
pub(crate) fn recognised(table: &PieceTable, shapes: Vec<Vec<Vec2>>) -> Option<(Vec<Placement>, f64)> {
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
        let fits = anchors.filter_map(|&anchor| laid_on(table, anchor, &corners));
        let (placement, misfit) =
            fits.filter(|&(_, misfit)| misfit <= MAX_MISFIT).min_by(|a, b| a.1.total_cmp(&b.1))?;
        roughness = roughness.max(misfit);
        placements.push(placement);
    }
    Some((placements, roughness))
}

/// A form laid on as many `corners`, its anchor on the first, and the most by which it misses any.
fn laid_on(table: &PieceTable, anchor: Anchor, corners: &[Vec2]) -> Option<(Placement, f64)> {
    let mut ours =
        Some(&table.forms[anchor.form].corners).filter(|ours| ours.len() == corners.len())?.clone();
    ours.rotate_left(anchor.corner);
    let fitted = Similarity::fitted(&ours, corners);
    let motion = Similarity::rigid(fitted.direction(), fitted.shift());
    Some((Placement { form: anchor.form, motion }, motion.misfit(&ours, corners)))
}
