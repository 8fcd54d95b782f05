//! Recovers a piece set from a drawing of its pieces.

mod cells;
mod correction;
mod cuts;
mod error;
mod grid;
mod outlines;
mod shape;
mod sorting;

use kurbo::Vec2;
use stomakhion_exact::{self as exact, Polygon};
use stomakhion_solver::{Piece, Puzzle};

pub use error::PieceSetError;

use crate::drawing::Drawing;
use correction::Correction;
use outlines::{Outlines, corners};
use shape::{STRAIGHT_TOLERANCE, Shape};

const MAX_CORNERS: usize = 2000;

impl Drawing {
    /// The puzzle whose pieces are this drawing's shapes, or the parts into which lines cut them, and a phrase
    /// for each thing that was ignored or corrected.
    ///
    /// The unit is the cell of the coarsest square or triangular grid that has every corner on it, and y runs upward.
    /// Pieces that share no grid may each have their own, and then have no [home](Puzzle::home). Any others are
    /// [measured](Puzzle::precision), in the drawing's units. Pieces keep their labels or ids if the author chose them,
    /// and are otherwise lettered.
    ///
    /// # Errors
    ///
    /// If there are no such pieces, or they are curved or overlap.
    pub fn to_piece_set(&self, name: &str) -> Result<(Puzzle, Vec<String>), PieceSetError> {
        if self.is_picture() {
            return Err(PieceSetError::Picture);
        }
        let mut notes = Vec::new();
        let (shapes, last_digit) = sorting::pieces(self, &mut notes)?;
        if shapes.len() < 2 {
            return Err(PieceSetError::Undivided);
        }
        let too_many_pieces = PieceSetError::TooMany(Puzzle::MAX_PIECES, "shapes");
        let too_many_corners = PieceSetError::TooMany(MAX_CORNERS, "corners");
        if shapes.len() > Puzzle::MAX_PIECES {
            return Err(too_many_pieces);
        }
        if shapes.iter().any(|shape| shape.outline.ring.len() > MAX_CORNERS) {
            return Err(too_many_corners);
        }
        let size = shapes.iter().map(|shape| shape.area).sum::<f64>().sqrt();
        let stated = self.kerf.map_or(Correction::None, |kerf| Correction::Offset(kerf / 2.0));
        let rings: Vec<Vec<Vec2>> =
            shapes.iter().map(|shape| corners(&shape.outline.ring, STRAIGHT_TOLERANCE * size)).collect();
        if rings.iter().map(Vec::len).sum::<usize>() > MAX_CORNERS {
            return Err(too_many_corners);
        }
        if let Some(flat) = rings.iter().position(|ring| ring.len() < 3) {
            return Err(PieceSetError::NotSimple(shapes[flat].description()));
        }
        // A slight overlap may be a kerf, which the grid will undo.
        refuse_overlap(&shapes, 0.1)?;
        let outlines = Outlines::new(&shapes, &rings, size, last_digit, stated, &mut notes)?;
        let mut pieces = Vec::new();
        for ((shape, ring), name) in shapes.iter().zip(&outlines.rings).zip(names(&shapes)) {
            let outline =
                Polygon::new(ring.clone()).map_err(|_| PieceSetError::NotSimple(shape.description()))?;
            pieces.push(Piece::new(name, outline));
        }
        if !outlines.are_measured() && exact::Shape::union(pieces.iter().map(Piece::outline)).is_err() {
            refuse_overlap(&shapes, 1e-3)?;
            return Err(PieceSetError::Overlap("one shape".to_owned(), "another".to_owned()));
        }
        let puzzle = outlines.marked(Puzzle::new(name, pieces).map_err(|_| too_many_pieces)?);
        // Pieces that all lie apart, as in some of our own cut files, make no figure.
        let are_apart = puzzle.home().is_some_and(|home| {
            home.shape().parts().len() == shapes.len() && home.shape().pinches().is_empty()
        });
        Ok((if are_apart { puzzle.without_home() } else { puzzle }, notes))
    }
}

/// Refuses two shapes that have more than `share` of the smaller in common.
fn refuse_overlap(shapes: &[Shape], share: f64) -> Result<(), PieceSetError> {
    let mut pairs =
        shapes.iter().enumerate().flat_map(|(index, b)| shapes[..index].iter().map(move |a| (a, b)));
    let Some((a, b)) = pairs.find(|(a, b)| a.shared_area(b) > share * a.area.min(b.area)) else {
        return Ok(());
    };
    if a.shares_path(b) {
        return Err(PieceSetError::Hole(a.description()));
    }
    Err(PieceSetError::Overlap(a.description(), b.description()))
}

/// The shapes' own names if all differ and none was made up by an editor, and otherwise A to Z, AA and so on.
fn names(shapes: &[Shape]) -> Vec<String> {
    const EDITOR_PREFIXES: [&str; 8] = ["", "path", "polygon", "polyline", "rect", "g", "use", "vector"];
    let is_chosen = |(index, shape): (usize, &Shape)| {
        let stem = shape.outline.name.trim_end_matches(|letter: char| !letter.is_alphabetic());
        let is_numbered = stem.len() < shape.outline.name.len() || stem.is_empty();
        !(is_numbered && EDITOR_PREFIXES.contains(&stem.to_lowercase().as_str()))
            && shapes[..index].iter().all(|other| other.outline.name != shape.outline.name)
    };
    if shapes.iter().enumerate().all(is_chosen) {
        return shapes.iter().map(|shape| shape.outline.name.clone()).collect();
    }
    let letter = |index: usize| char::from(b'A' + (index % 26) as u8);
    let name =
        |index: usize| (index / 26).checked_sub(1).map(letter).into_iter().chain([letter(index)]).collect();
    (0..shapes.len()).map(name).collect()
}
