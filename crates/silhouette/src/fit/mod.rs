//! Finding the figure that looks most like any picture.
//!
//! The search works in floats and only proposes layouts. Each is snapped to exact numbers and verified before it is offered.

mod anneal;
mod attachments;
mod beam;
mod boundary;
mod closing;
mod edge_frames;
mod field;
mod laid_piece;
mod landmarks;
mod layout;
mod measure;
mod outcome;
mod problem;
mod sample_grid;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use geo::bool_ops::FillRule;
use geo::{Area, BooleanOps, MultiPolygon};
use stomakhion_solver::{Piece, Puzzle, Watch};

pub use outcome::{Fit, FitError, Fits};

use crate::drawing::Drawing;
use crate::geometry::{PieceTable, enclosed, simplify};
use crate::matching::{Match, Matcher};
use crate::sketch::Sketch;
use crate::snap::Snapper;
use layout::Layout;
use problem::Problem;

/// A picture that is this near to a figure is a picture of that figure.
const SOLVER_TOLERANCE: f64 = 0.02;
/// Counted in steps and not in time, so that the answer does not depend on the machine.
const SOLVER_STEPS: usize = 12_000;
/// Two figures that overlap each other by more than this are one variant.
const SAME_FIGURE: f64 = 0.94;
/// How far snapping may move a piece. The first gives the shortest numbers; the last disturbs least.
const REACHES: [f64; 3] = [3e-3, 2e-4, 1e-6];

/// Lays all of a puzzle's pieces edge to edge so that they look like a picture.
///
/// The same settings give the same figures on any number of threads, unless the watch stops the search.
///
/// ```
/// use stomakhion_silhouette::{Drawing, Fitter};
/// use stomakhion_solver::Puzzle;
///
/// let dominoes = Puzzle::from_toml(
///     "[[piece]]\nname = 'A'\noutline = [[0, 0], [2, 0], [2, 1], [0, 1]]\ncount = 4",
/// )?;
/// let oval = Drawing::read(br#"<svg><ellipse cx="50" cy="50" rx="40" ry="20"/></svg>"#)?;
/// let fits = Fitter::new(&dominoes).effort(0.02).fit(&oval)?;
///
/// assert!(fits.best().overlap() > 0.8);
/// assert_eq!(fits.best().figure().target().shape().area(), dominoes.area());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Fitter<'a> {
    puzzle: &'a Puzzle,
    flips: bool,
    seed: u64,
    effort: f64,
    variants: usize,
    closes_gaps: bool,
    watch: Watch,
    /// Reported to as well as `watch`, because clones share their progress even if they are given different watches.
    progress: Watch,
}

impl<'a> Fitter<'a> {
    /// The most pieces that can be fitted.
    pub const MAX_PIECES: usize = edge_frames::PieceMask::BITS as usize;
    /// The efforts that can be asked for.
    pub const EFFORTS: RangeInclusive<f64> = 0.001..=1000.0;

    /// A fitter that allows flips, closes gaps, and looks for one figure with seed 0 and effort 1.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let (watch, progress) = Default::default();
        Self { puzzle, flips: true, seed: 0, effort: 1.0, variants: 1, closes_gaps: true, watch, progress }
    }

    /// Whether a piece may be turned over, as the picture is seen.
    #[must_use]
    pub fn flips(self, flips: bool) -> Self {
        Self { flips, ..self }
    }

    /// Another seed gives other figures.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// How much work to do, as a multiple of the usual. It is kept within [`EFFORTS`](Self::EFFORTS).
    #[must_use]
    pub fn effort(self, effort: f64) -> Self {
        Self { effort: effort.max(*Self::EFFORTS.start()).min(*Self::EFFORTS.end()), ..self }
    }

    /// How many visibly different figures to offer, if the search finds so many. The first does not depend on this.
    #[must_use]
    pub fn variants(self, variants: usize) -> Self {
        Self { variants: variants.max(1), ..self }
    }

    /// Whether to close eyes and thin gaps, and fill line drawings, before fitting.
    #[must_use]
    pub fn closes_gaps(self, closes_gaps: bool) -> Self {
        Self { closes_gaps, ..self }
    }

    /// Lets `watch` stop the search, which then gives the best so far, and see the [share done](Watch::share_done).
    #[must_use]
    pub fn watch(self, watch: &Watch) -> Self {
        Self { watch: watch.clone(), ..self }
    }

    /// The share of the work that the running search has done, for another thread to show. Clones share it.
    pub fn progress(&self) -> f64 {
        self.progress.share_done()
    }

    /// The best figures found. If the picture shows a figure that the pieces make, that comes first.
    ///
    /// # Errors
    ///
    /// If the picture is noise, or the pieces are too many or cannot be joined exactly.
    pub fn fit(&self, picture: &Drawing) -> Result<Fits, FitError> {
        if self.puzzle.pieces().len() > Self::MAX_PIECES {
            return Err(FitError::TooManyPieces);
        }
        self.watch.start_again();
        self.progress.start_again();
        let drawn = picture.region();
        closing::refuse_noise(&drawn)?;
        let matcher =
            Matcher::new(self.puzzle).flips(self.flips).tolerance(SOLVER_TOLERANCE).watch(&self.watch);
        let solved = matcher.steps(SOLVER_STEPS).find(picture).ok();

        let smooth = || enclosed(&simplify::smoothed(picture.rings(), picture.area()).0, FillRule::NonZero);
        let closed = (self.closes_gaps && solved.is_none()).then(|| closing::closed(&smooth()));
        let closed = closed.filter(|closed| overlap(closed, &drawn) < 0.995);
        let shape = match &closed {
            Some(closed) => picture.with_region(closed).map_err(|_| FitError::Scattered)?,
            None => picture.clone(),
        };
        let region = closed.as_ref().unwrap_or(&drawn);
        let mut variants = Vec::from_iter(solved.map(|figure| Fit::new(figure, region, true)));
        let is_complete = variants.len() == self.variants || self.search(&shape, region, &mut variants)?;
        if variants.is_empty() {
            return Err(FitError::NoFigure);
        }
        Ok(Fits { variants, shape, has_closed_gaps: closed.is_some(), is_complete })
    }

    /// Adds to `variants`, and says whether the search ran to its end.
    fn search(
        &self,
        shape: &Drawing,
        region: &MultiPolygon,
        variants: &mut Vec<Fit>,
    ) -> Result<bool, FitError> {
        let table = PieceTable::new(self.puzzle.pieces().iter().map(Piece::outline), self.flips);
        let sketch = Sketch::new(shape);
        let problem = Problem::new(&table, &sketch)?;
        let go_on = |share: f64| {
            self.watch.advance_share(share);
            self.progress.advance_share(share);
            !self.watch.is_stopped()
        };
        let layouts = anneal::search(&problem, self.seed, self.effort, &go_on);
        let is_complete = !self.watch.is_stopped();

        let snapper = Snapper::new(&table, &sketch, f64::INFINITY);
        for figure in layouts.iter().filter_map(|layout| self.exact(layout, &snapper, &sketch, shape)) {
            let outline = figure.corrected().region();
            if variants
                .iter()
                .all(|known| overlap(&known.figure().corrected().region(), &outline) < SAME_FIGURE)
            {
                variants.push(Fit::new(figure, region, false));
            }
            if variants.len() == self.variants {
                break;
            }
        }
        Ok(is_complete)
    }

    /// The layout in exact numbers, provided that no joint opens on the way and the verifier accepts it.
    fn exact(&self, layout: &Layout, snapper: &Snapper, sketch: &Sketch, shape: &Drawing) -> Option<Match> {
        let placements = layout.placements();
        let snapped = REACHES.iter().filter_map(|&reach| snapper.snap_in_place(&placements, reach)).find(
            |snapped| {
                snapped.shape.parts().len() == layout.bodies().len()
                    && snapped.shape.sides().count() <= layout.boundary.sides().len()
            },
        )?;
        let figure = Match::new(self.puzzle, snapped, sketch, shape);
        figure.arrangement().verify(self.puzzle, figure.target(), self.flips).is_ok().then_some(figure)
    }
}

/// Intersection over union.
fn overlap(a: &MultiPolygon, b: &MultiPolygon) -> f64 {
    let shared = a.intersection(b).unsigned_area();
    (shared / (a.unsigned_area() + b.unsigned_area() - shared)).min(1.0)
}
