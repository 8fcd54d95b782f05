//! Pieces that are already placed, and the smaller problem that they leave.

use stomakhion_exact::{Motion, Shape};

use crate::{Arrangement, PlacedPiece, Puzzle, SearchError};

/// The space and the pieces that are left, or `None` if there is none of one of them. `given` must be verified.
pub(crate) fn remainder(given: &Arrangement, puzzle: &Puzzle, shape: &Shape) -> Option<(Puzzle, Shape)> {
    Some((puzzle.only(given.left_over(puzzle)).ok()?, shape.without(&given.shape().ok()?).ok()?))
}

/// The symmetries of `shape` that take each given piece to a place where it or a twin is given.
pub(crate) fn symmetries(given: &Arrangement, shape: &Shape) -> Vec<Motion> {
    let mut symmetries = shape.symmetries();
    symmetries.retain(|symmetry| first_moved(&given.moved(symmetry), given).is_none());
    symmetries
}

/// The first given piece that is not in its place in `arrangement`. A twin may stand for it.
pub(crate) fn first_moved<'a>(given: &'a Arrangement, arrangement: &Arrangement) -> Option<&'a PlacedPiece> {
    let is_alike = |a: &PlacedPiece, b: &PlacedPiece| a.outline() == b.outline() && a.colour() == b.colour();
    given.pieces().iter().find(|piece| !arrangement.pieces().iter().any(|other| is_alike(piece, other)))
}

/// Some given pieces to take away so that the rest can be completed, none of which could be put back; `None` if
/// even taking all would not help. `given` itself must have no completion.
pub(crate) fn enough_to_lift(
    given: &[PlacedPiece],
    mut has_completion: impl FnMut(&[PlacedPiece]) -> Result<bool, SearchError>,
) -> Result<Option<Vec<&PlacedPiece>>, SearchError> {
    // The more pieces stay, the shorter the search, so they are lifted from the end and then put back.
    for staying in (0..given.len()).rev() {
        if !has_completion(&given[..staying])? {
            continue;
        }
        let (mut kept, mut lifted) = (given[..staying].to_vec(), vec![&given[staying]]);
        for piece in &given[staying + 1..] {
            kept.push(piece.clone());
            if !has_completion(&kept)? {
                kept.pop();
                lifted.push(piece);
            }
        }
        return Ok(Some(lifted));
    }
    Ok(None)
}
