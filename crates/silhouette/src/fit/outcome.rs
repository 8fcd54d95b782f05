//! What fitting gives.

use geo::MultiPolygon;

use crate::Drawing;
use crate::finder::Match;
use crate::geometry::overlap;

/// The figures that were fitted to one picture.
#[derive(Clone, Debug)]
pub struct Fits {
    pub(super) variants: Vec<Fit>,
    pub(super) shape: Drawing,
    pub(super) has_closed_gaps: bool,
    pub(super) is_complete: bool,
}

impl Fits {
    /// The first of the [`variants`](Self::variants).
    pub fn best(&self) -> &Fit {
        &self.variants[0]
    }

    /// At least one figure, the best likeness first. Tidiness counts towards that, so overlaps need not fall in order.
    pub fn variants(&self) -> &[Fit] {
        &self.variants
    }

    /// The shape that was fitted and that overlaps are measured against: the picture, with any gaps closed.
    pub fn shape(&self) -> &Drawing {
        &self.shape
    }

    /// Whether [`shape`](Self::shape) differs from the picture.
    pub fn has_closed_gaps(&self) -> bool {
        self.has_closed_gaps
    }

    /// Whether the search ran to its end, and was not stopped.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }
}

/// An exact, verified figure of all the pieces, and how much of a picture it shares.
#[derive(Clone, Debug)]
pub struct Fit {
    figure: Match,
    overlap: f64,
    is_solution: bool,
}

impl Fit {
    pub(super) fn new(figure: Match, shape: &MultiPolygon, is_solution: bool) -> Self {
        Self { overlap: overlap(&figure.corrected().region(), shape), figure, is_solution }
    }

    /// The arrangement, its outline, and where they lie on the picture.
    pub fn figure(&self) -> &Match {
        &self.figure
    }

    /// The area that the figure and the fitted shape share, over the area that they cover together.
    pub fn overlap(&self) -> f64 {
        self.overlap
    }

    /// Whether the picture already showed this figure, so that the solver found it.
    pub fn is_solution(&self) -> bool {
        self.is_solution
    }
}
