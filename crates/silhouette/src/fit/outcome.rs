//! What fitting gives.

use geo::MultiPolygon;

use super::Fitter;
use crate::Drawing;
use crate::geometry::overlap;
use crate::matching::Match;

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

/// Why nothing was fitted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FitError {
    /// The picture is noise, or is made of parts too small or too many for the pieces.
    #[error(
        "the picture is noise or scattered specks, not a silhouette; use one bold figure on a plain ground"
    )]
    Scattered,
    /// The puzzle has more than [`Fitter::MAX_PIECES`].
    #[error("at most {} pieces can be fitted; use a smaller set", Fitter::MAX_PIECES)]
    TooManyPieces,
    /// No layout could be made exact, as when the pieces' sides need nested roots.
    #[error(
        "no figure that was found could be joined exactly; try another seed, or pieces with simpler sides"
    )]
    NoFigure,
    /// No figure that was found is as symmetric, as plain or as unique as was asked. That is no proof that there is none.
    #[error("the search found no figure of the kind asked for; ask for less, or try more effort")]
    NoneAsAsked,
}
