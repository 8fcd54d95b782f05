//! Lays the pieces edge to edge so that they look like any picture.
//!
//! The search works in floats and only proposes layouts. Each is snapped to exact numbers before it is offered.

mod attachments;
mod beam;
mod boundary;
mod chains;
mod edge_frames;
mod field;
mod holes;
mod laid_piece;
mod landmarks;
mod layout;
mod measure;
mod problem;
mod sample_grid;

use stomakhion_solver::Watch;

use crate::candidate::Candidate;
use crate::error::{FitError, MAX_PIECES};
use crate::geometry::PieceTable;
use crate::sketch::Sketch;
use crate::snap::Snapper;
use crate::wishes::Wishes;
use problem::Problem;

/// How far snapping may move a piece. The first gives the shortest numbers; the last disturbs least.
const REACHES: [f64; 3] = [3e-3, 2e-4, 1e-6];
/// If the pieces have no more corners than this in all, a beam search is short. It is then left to finish after a stop,
/// so that there is an answer.
const FEW_CORNERS: usize = 150;

/// The figures by the search's own score, the best first. Each is made exact only when it is asked for.
pub(crate) fn figures<'a>(
    table: &'a PieceTable,
    sketch: &'a Sketch,
    wishes: Wishes,
    watch: &Watch,
) -> Result<impl Iterator<Item = Candidate> + use<'a>, FitError> {
    if table.piece_count() > MAX_PIECES {
        return Err(FitError::TooManyPieces);
    }
    let problem = Problem {
        most_corners: wishes.most_corners.unwrap_or(usize::MAX),
        watch: (wishes.is_quick || table.side_count() > FEW_CORNERS).then(|| watch.clone()),
        ..Problem::new(table, sketch)?
    };
    let go_on = |share| {
        watch.advance_share(share);
        !watch.is_stopped()
    };
    let layouts = chains::search(&problem, wishes.seed, wishes.effort, &go_on).into_iter();
    let layouts: Vec<_> = layouts
        .map(|layout| (layout.placements(), layout.bodies().len(), layout.boundary.sides().len()))
        .collect();
    let snapper = Snapper::new(table, sketch);
    Ok(layouts.into_iter().take_while(move |_| !problem.is_stopped()).filter_map(
        move |(placements, parts, corners)| {
            // No joint may open on the way.
            let mut snapped = REACHES.iter().filter_map(|&reach| snapper.snap_in_place(&placements, reach));
            snapped.find(|figure| figure.shape.parts().len() == parts && figure.corners() <= corners)
        },
    ))
}
