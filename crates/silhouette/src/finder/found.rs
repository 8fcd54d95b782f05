//! What the finder gives: a figure, or why there is none.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt;

use stomakhion_exact::{Point, Shape};
use stomakhion_solver::{Arrangement, Counts, Puzzle, Solver, Target, Watch};
use stomakhion_text::{grouped, percent};

use crate::Drawing;
use crate::candidate::Candidate;
use crate::filling::Failure;
use crate::geometry::vector;
use crate::sketch::{Frame, Sketch};
use crate::thresholds::ROUNDING;

/// An exact figure, and how it lies over a drawing.
#[derive(Clone, Debug)]
pub struct Match {
    pub(crate) candidate: Candidate,
    pub(crate) frame: Frame,
    /// The other figures that are as near and as simple.
    pub(super) rivals: Vec<Shape>,
    pub(super) doubt: Option<String>,
    pub(super) target: Target,
    pub(super) page: String,
}

impl Match {
    /// The candidate must have its pieces.
    pub(super) fn new(candidate: Candidate, sketch: &Sketch, drawing: &Drawing) -> Self {
        let (target, page) = (Target::new("", candidate.shape.clone()), drawing.page().to_owned());
        Self { candidate, frame: sketch.frame, rivals: Vec::new(), doubt: None, target, page }
    }

    /// Says why the figure's counts may not be those of the figure that was meant, if there is cause to think so.
    pub(crate) fn with_rivals_counted(self, puzzle: &Puzzle, watch: &Watch) -> Self {
        let count = |target: &Target| complete_counts(puzzle, target, watch);
        let own = (!self.rivals.is_empty()).then(|| count(&self.target)).flatten();
        let rivals = self.rivals.iter().map(|shape| count(&Target::new("", shape.clone())));
        let others: Vec<_> = rivals.filter(|counts| counts.is_none() || *counts != own).collect();
        let numbers = BTreeSet::from_iter(others.iter().flatten().map(|counts| &counts.distinct));
        let numbers = Vec::from_iter(numbers.into_iter().map(grouped)).join(" or ");
        let cause = match others.is_empty() {
            true if self.candidate.is_resolved => return self,
            true => "the figure has details finer than the drawing shows".to_owned(),
            false if numbers.is_empty() => "another figure is as near and as simple".to_owned(),
            false => format!("another figure is as near and as simple, and its solutions number {numbers}"),
        };
        Self { doubt: Some(cause + ", so the counts may not be those of the figure that was meant"), ..self }
    }

    /// The same match, with an outline for the figure that allows for the rounding of its pieces.
    pub(crate) fn with_target(self, target: Target) -> Self {
        Self { target, ..self }
    }

    /// The pieces, in the puzzle's order and units. With y upward, they look like the drawing.
    pub fn arrangement(&self) -> &Arrangement {
        self.candidate.arrangement.as_ref().expect("a candidate is solved before it is chosen")
    }

    /// The area that the pieces cover, with no name yet.
    pub fn target(&self) -> &Target {
        &self.target
    }

    /// The Hausdorff distance between the drawn area and the figure's, over the square root of the figure's area.
    ///
    /// It is an upper bound, usually within a hundredth of the true value.
    pub fn deviation(&self) -> f64 {
        self.candidate.deviation
    }

    /// Whether the deviation is no more than rounding explains: at most 0.0001.
    pub fn is_within_rounding(&self) -> bool {
        self.candidate.deviation <= ROUNDING
    }

    /// Where a point of the figure lies in the drawing's own coordinates.
    pub fn on_drawing(&self, point: &Point) -> [f64; 2] {
        self.frame.to_drawing(self.candidate.overlay.apply(vector(point.to_f64())))
    }

    /// If the drawing is too rough to settle the figure's counts, a phrase that says why.
    pub fn doubt(&self) -> Option<&str> {
        self.doubt.as_deref()
    }

    /// The figure's outline, in the drawing's place on the drawing's page.
    pub fn corrected(&self) -> Drawing {
        Drawing::of_placed_shape(self.target.shape(), &self.page, |point| self.on_drawing(point))
    }
}

/// `None` unless they take no more than the usual work.
pub(super) fn complete_counts(puzzle: &Puzzle, target: &Target, watch: &Watch) -> Option<Counts> {
    let watch = watch.unseen().with_usual_work_limit();
    Solver::new(puzzle, target).watch(&watch).count().ok().filter(|counts| counts.complete)
}

/// Why no figure was found. Places are in the drawing's own coordinates.
#[derive(Clone, Debug)]
pub struct Miss {
    pub(super) is_exhausted: bool,
    pub(super) tolerance: f64,
    /// The deviation of a figure that is beyond the tolerance.
    pub(super) nearest: Option<f64>,
    pub(super) failure: Box<Failure>,
}

impl Miss {
    /// Whether the search did all its work, and was not stopped. That is no proof that there is no figure.
    pub fn is_exhausted(&self) -> bool {
        self.is_exhausted
    }

    /// The best partial filling: for each piece of the puzzle, its corners if it found a place.
    pub(crate) fn partial(&self) -> &[Option<Vec<[f64; 2]>>] {
        &self.failure.partial
    }

    /// A corner of the outline that no piece fits, however much slack is given.
    pub fn corner(&self) -> Option<[f64; 2]> {
        self.failure.corner.map(|(point, _)| point)
    }
}

impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let within = (100.0 * self.tolerance) as f32;
        if self.is_exhausted {
            write!(f, "the search found no figure within {within}% of the outline")?;
        } else {
            write!(f, "the search was stopped before it found a figure within {within}% of the outline")?;
        }
        if let Some(nearest) = self.nearest {
            return write!(f, "; the nearest that it found is {} away", percent(nearest));
        }
        if let Some(piece) = &self.failure.too_thick {
            return write!(f, "; it is nowhere wide enough for piece {piece}");
        }
        match (self.failure.corner, self.failure.partial.iter().flatten().count()) {
            (Some(([x, y], degrees)), _) => {
                write!(f, "; no piece fits the corner of {degrees:.0}° at ({x:.1}, {y:.1})")
            }
            (None, 0) if !self.is_exhausted => Ok(()),
            (None, 0) => write!(f, "; it has no corner that a piece fits"),
            (None, placed) => {
                write!(f, "; at best {placed} of the {} pieces fit", self.failure.partial.len())
            }
        }
    }
}

impl Error for Miss {}
