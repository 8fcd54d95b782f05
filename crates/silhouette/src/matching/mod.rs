//! Finding the exact figure that a drawing shows.

mod laid_out;
pub(crate) mod nearly;
mod polish;
mod reading;
mod search;
mod widening;

use std::error::Error;
use std::fmt;

use stomakhion_exact::Point;
use stomakhion_solver::{Arrangement, Puzzle, Target, Watch};

use crate::Drawing;
use crate::geometry::{self, PieceTable, Ring, Similarity};
use crate::sketch::{Frame, Sketch};
use crate::snap::{ROUNDING, Snapped};
pub(crate) use laid_out::overlapping;
pub use reading::Interpretation;

/// Looks for a figure of a puzzle's pieces that is near a drawing, at any scale, place and angle.
#[derive(Clone, Debug)]
pub struct Matcher<'a> {
    puzzle: &'a Puzzle,
    tolerance: f64,
    steps: usize,
    watch: Watch,
}

impl<'a> Matcher<'a> {
    /// The greatest [`deviation`](Match::deviation) that is accepted unless another is asked for.
    pub const DEFAULT_TOLERANCE: f64 = 0.03;

    /// A matcher that has no time limit.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, tolerance: Self::DEFAULT_TOLERANCE, steps: usize::MAX, watch: Watch::new() }
    }

    /// The greatest [`deviation`](Match::deviation) to accept. Rounding is accepted whatever this is, and nothing
    /// beyond 0.1. A wider tolerance never gives a farther figure.
    #[must_use]
    pub fn tolerance(self, tolerance: f64) -> Self {
        Self { tolerance: tolerance.max(ROUNDING), ..self }
    }

    /// Lets `watch` stop the search. Without one it ends by itself, after a fixed amount of work.
    #[must_use]
    pub fn watch(self, watch: &Watch) -> Self {
        Self { watch: watch.clone(), ..self }
    }

    /// Ends each stage of the search after at most this many steps. A stage that is shortened does not go on to move
    /// corners.
    pub(crate) fn steps(self, steps: usize) -> Self {
        Self { steps, ..self }
    }

    /// A figure within the tolerance, with no crack, hole or part that the drawing does not show. Nearer figures are
    /// looked for first.
    ///
    /// # Errors
    ///
    /// If the search ends or is stopped without one.
    pub fn find(&self, drawing: &Drawing) -> Result<Match, Miss> {
        let table = PieceTable::of(self.puzzle);
        let sketch = Sketch::new(drawing);
        let snapped = widening::search(self, &table, drawing, &sketch)?;
        Ok(Match::new(self.puzzle, snapped, &sketch, drawing))
    }
}

/// An exact figure, and how it lies over a drawing.
#[derive(Clone, Debug)]
pub struct Match {
    arrangement: Arrangement,
    target: Target,
    deviation: f64,
    overlay: Similarity,
    frame: Frame,
    page: String,
}

impl Match {
    pub(crate) fn new(puzzle: &Puzzle, snapped: Snapped, sketch: &Sketch, drawing: &Drawing) -> Self {
        let Snapped { pieces, shape, overlay, deviation } = snapped;
        let named = puzzle.pieces().iter().zip(pieces);
        let placed = named.map(|(piece, (is_flipped, outline))| piece.placed(outline, is_flipped));
        let (arrangement, target) = (Arrangement::new(placed), Target::new("", shape));
        Self { arrangement, target, deviation, overlay, frame: sketch.frame, page: drawing.page().to_owned() }
    }

    /// The pieces, in the puzzle's order and units. With y upward, they look like the drawing.
    pub fn arrangement(&self) -> &Arrangement {
        &self.arrangement
    }

    /// The area that the pieces cover, with no name yet.
    pub fn target(&self) -> &Target {
        &self.target
    }

    /// The Hausdorff distance between the drawn area and the figure's, over the square root of the figure's area.
    ///
    /// It is an upper bound, usually within a hundredth of the true value.
    pub fn deviation(&self) -> f64 {
        self.deviation
    }

    /// Whether the deviation is no more than rounding explains: at most 0.0001.
    pub fn is_within_rounding(&self) -> bool {
        self.deviation <= ROUNDING
    }

    /// Where a point of the figure lies in the drawing's own coordinates.
    pub fn on_drawing(&self, point: &Point) -> [f64; 2] {
        self.frame.to_drawing(self.overlay.apply_to_exact(point))
    }

    /// Whether the two are congruent, or overlap each other on the drawing by at least this share.
    pub(crate) fn looks_like(&self, other: &Self, least_overlap: f64) -> bool {
        geometry::overlap(&self.corrected().region(), &other.corrected().region()) >= least_overlap
            || !self.target.shape().motions_onto(other.target.shape()).is_empty()
    }

    /// The figure's outline, in the drawing's place on the drawing's page.
    pub fn corrected(&self) -> Drawing {
        Drawing::of_placed_shape(self.target.shape(), &self.page, |point| self.on_drawing(point))
    }
}

/// Why no figure was found. Places are in the drawing's own coordinates.
#[derive(Clone, Debug)]
pub struct Miss {
    is_exhausted: bool,
    tolerance: f64,
    partial: Vec<Option<Ring>>,
    corner: Option<([f64; 2], f64)>,
    /// A piece for which the outline is everywhere too narrow.
    too_thick: Option<String>,
    /// The deviation of a figure that is beyond the tolerance.
    nearest: Option<f64>,
}

impl Miss {
    /// Whether the search did all its work, and was not stopped. That is no proof that there is no figure.
    pub fn is_exhausted(&self) -> bool {
        self.is_exhausted
    }

    /// The best partial filling: for each piece of the puzzle, its corners if it found a place.
    pub fn partial(&self) -> &[Option<Vec<[f64; 2]>>] {
        &self.partial
    }

    /// A corner of the outline that no piece fits, however much slack is given.
    pub fn corner(&self) -> Option<[f64; 2]> {
        self.corner.map(|(point, _)| point)
    }
}

impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = (100.0 * self.tolerance) as f32;
        if self.is_exhausted {
            write!(f, "the search found no figure within {percent}% of the outline")?;
        } else {
            write!(f, "the search was stopped before it found a figure within {percent}% of the outline")?;
        }
        if let Some(nearest) = self.nearest {
            return write!(f, "; the nearest that it found is {} away", stomakhion_text::percent(nearest));
        }
        if let Some(piece) = &self.too_thick {
            return write!(f, "; it is nowhere wide enough for piece {piece}");
        }
        match (self.corner, self.partial.iter().flatten().count()) {
            (Some(([x, y], degrees)), _) => {
                write!(f, "; no piece fits the corner of {degrees:.0}° at ({x:.1}, {y:.1})")
            }
            (None, 0) if !self.is_exhausted => Ok(()),
            (None, 0) => write!(f, "; it has no corner that a piece fits"),
            (None, placed) => write!(f, "; at best {placed} of the {} pieces fit", self.partial.len()),
        }
    }
}

impl Error for Miss {}
