//! The colour of a piece.

use stomakhion_diagram::{Colour, Theme};
use stomakhion_solver::{PlacedPiece, Puzzle};

/// A piece's own colour if it has one, and which of a theme's it takes otherwise.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tint {
    own: Option<[u8; 3]>,
    palette_index: usize,
}

impl Tint {
    pub(crate) fn from_palette(palette_index: usize) -> Self {
        Self { own: None, palette_index }
    }

    /// Of the piece at `index` in a puzzle.
    pub(crate) fn of(puzzle: &Puzzle, index: usize) -> Self {
        let piece = &puzzle.pieces()[index];
        Self { own: piece.colour(), palette_index: piece.palette_index().unwrap_or(index) }
    }

    /// Of the piece at `index` in an arrangement.
    pub(crate) fn of_placed(piece: &PlacedPiece, index: usize) -> Self {
        Self { own: piece.colour(), palette_index: piece.palette_index().unwrap_or(index) }
    }

    pub(crate) fn colour(self, theme: Theme) -> Colour {
        theme.own_or_piece(self.own, self.palette_index)
    }
}
