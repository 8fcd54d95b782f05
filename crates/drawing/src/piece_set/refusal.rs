//! Why a drawing is not a piece set.

use stomakhion_solver::Puzzle;
use thiserror::Error;

use super::{MAX_CORNERS, grid};

/// Why a drawing is not a piece set. Each message names the cause and the fix.
#[derive(Clone, Debug, Error, PartialEq)]
#[non_exhaustive]
pub enum PieceSetError {
    /// The drawing is not divided.
    #[error(
        "no separate pieces are drawn; in an SVG file, draw each as a closed shape, or cut one shape with lines"
    )]
    Undivided,
    /// There are too many pieces or corners.
    #[error("there are over {} shapes or {MAX_CORNERS} corners; draw only the pieces", Puzzle::MAX_PIECES)]
    TooMany,
    /// The corners lie on no square grid.
    #[error(
        "the corners do not lie on one square grid of up to {} cells across, so their exact places cannot be told; \
         redraw with snapping to a grid, or write the pieces as TOML",
        grid::MAX_CELLS
    )]
    OffGrid,
    /// The shape with a corner at this place is not a simple polygon.
    #[error("the shape with a corner at ({:.1}, {:.1}) is flat, or crosses or touches itself; redraw it", .0[0], .0[1])]
    NotSimple([f64; 2]),
    /// Two shapes overlap.
    #[error("two shapes overlap, or a piece has a hole; draw the pieces side by side")]
    Overlap,
}

/// A [`PieceSetError`] with a message that names the shapes at fault.
#[derive(Clone, Debug, Error, PartialEq)]
#[error("{message}")]
pub struct PieceSetRefusal {
    cause: PieceSetError,
    message: String,
}

impl PieceSetRefusal {
    pub(super) fn new(cause: PieceSetError, message: String) -> Self {
        Self { cause, message }
    }

    /// The kind of fault.
    pub fn cause(&self) -> &PieceSetError {
        &self.cause
    }
}

impl From<PieceSetError> for PieceSetRefusal {
    fn from(cause: PieceSetError) -> Self {
        Self { message: cause.to_string(), cause }
    }
}
