//! Finding the figure that looks most like any picture.
//!
//! A plain polygon has its corners moved. Any other picture is fitted piece by piece. That search works in floats and
//! only proposes layouts. Each is snapped to exact numbers and verified before it is offered.

mod anneal;
mod attachments;
mod beam;
mod boundary;
mod closing;
mod edge_frames;
mod field;
mod holes;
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
use stomakhion_solver::{Puzzle, Solver, Watch};

pub use outcome::{Fit, FitError, Fits};

use crate::Drawing;
use crate::corners::{self, CornerSearch, Wishes};
use crate::geometry::{PieceTable, enclosed, hole_count, overlap, simplify};
use crate::matching::{Match, Matcher};
use crate::sketch::Sketch;
use crate::snap::Snapper;
use layout::Layout;
use problem::Problem;

/// A picture that is this near to a figure is a picture of that figure.
const SOLVER_TOLERANCE: f64 = 0.02;
/// Counted in steps and not in time, so that the answer does not depend on the machine.
const SOLVER_STEPS: usize = 5000;
/// Two figures that overlap each other by more than this are one variant.
const SAME_FIGURE: f64 = 0.94;
/// Closing the gaps has changed nothing if the result overlaps the picture by this much.
const UNCHANGED: f64 = 0.995;
/// A polygon whose corners cannot be moved to this overlap is fitted piece by piece instead.
const PLAIN_OVERLAP: f64 = 0.7;
/// A figure for a plain polygon is charged for having more corners than this beyond the polygon's own.
const EXTRA_CORNERS: usize = 4;
/// How far snapping may move a piece. The first gives the shortest numbers; the last disturbs least.
const REACHES: [f64; 3] = [3e-3, 2e-4, 1e-6];
/// If the pieces have no more corners than this in all, a beam search is short. It is then left to finish after a stop,
/// so that there is an answer.
const FEW_CORNERS: usize = 150;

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
    seed: u64,
    effort: f64,
    variants: usize,
    closes_gaps: bool,
    is_symmetric: bool,
    most_corners: Option<usize>,
    is_unique: bool,
    watch: Watch,
    /// Reported to as well as `watch`, because clones share their progress even if they are given different watches.
    progress: Watch,
}

impl<'a> Fitter<'a> {
    /// The most pieces that can be fitted.
    pub const MAX_PIECES: usize = edge_frames::PieceMask::BITS as usize;
    /// The efforts that can be asked for.
    pub const EFFORTS: RangeInclusive<f64> = 0.001..=1000.0;

    /// A fitter that closes gaps, and looks for one figure with seed 0 and effort 1.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let (watch, progress, is_symmetric, most_corners, is_unique) = Default::default();
        Self {
            puzzle,
            seed: 0,
            effort: 1.0,
            variants: 1,
            closes_gaps: true,
            is_symmetric,
            most_corners,
            is_unique,
            watch,
            progress,
        }
    }

    /// Another seed gives other figures, if they are fitted piece by piece. Moving corners uses no random numbers.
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

    /// Whether the figure must have an exact symmetry: the picture's own, or else the mirror line that suits it best.
    /// That needs pieces whose corners lie on a square grid.
    #[must_use]
    pub fn symmetric(self, is_symmetric: bool) -> Self {
        Self { is_symmetric, ..self }
    }

    /// The most corners that the figure may have, with those of its holes.
    #[must_use]
    pub fn corners(self, most: Option<usize>) -> Self {
        Self { most_corners: most, ..self }
    }

    /// Whether the figure must have just one distinct solution.
    #[must_use]
    pub fn unique(self, is_unique: bool) -> Self {
        Self { is_unique, ..self }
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
    /// If the picture is noise, or the pieces are too many or cannot be joined exactly, or no figure is as asked.
    pub fn fit(&self, picture: &Drawing) -> Result<Fits, FitError> {
        self.watch.start_again();
        self.progress.start_again();
        self.refuse_hopeless(picture)?;
        let drawn = picture.region();
        let matcher = Matcher::new(self.puzzle).tolerance(SOLVER_TOLERANCE).watch(&self.watch);
        let solved = matcher.steps(SOLVER_STEPS).find(picture).ok().filter(|it| self.is_as_asked(it));

        let smooth = || enclosed(&simplify::smoothed(picture.rings(), picture.area()).0, FillRule::NonZero);
        let closed = (self.closes_gaps && solved.is_none()).then(|| closing::closed(&smooth()));
        let closed = closed.filter(|closed| overlap(closed, &drawn) < UNCHANGED);
        let shape = match &closed {
            Some(closed) => picture.with_region(closed).map_err(|_| FitError::Scattered)?,
            None => picture.clone(),
        };
        let region = closed.as_ref().unwrap_or(&drawn);
        let is_solution = solved.is_some();
        let mut figures = Vec::from_iter(solved);
        let is_complete = figures.len() == self.variants || {
            self.search(&shape, &mut figures)?;
            !self.watch.is_stopped()
        };
        if figures.is_empty() {
            return Err(if self.has_demands() { FitError::NoneAsAsked } else { FitError::NoFigure });
        }
        self.go_on(1.0);
        let fit = |(index, figure)| Fit::new(figure, region, is_solution && index == 0);
        let variants = figures.into_iter().enumerate().map(fit).collect();
        Ok(Fits { variants, shape, has_closed_gaps: closed.is_some(), is_complete })
    }

    /// The figures that are fitted piece by piece to the picture as it is, and have its holes.
    pub(crate) fn annealed(&self, picture: &Drawing) -> Result<Vec<Match>, FitError> {
        self.refuse_hopeless(picture)?;
        Ok(self.laid_edge_to_edge(picture)?.0)
    }

    fn refuse_hopeless(&self, picture: &Drawing) -> Result<(), FitError> {
        if self.puzzle.pieces().len() > Self::MAX_PIECES {
            return Err(FitError::TooManyPieces);
        }
        closing::refuse_noise(&picture.region())
    }

    fn has_demands(&self) -> bool {
        self.is_symmetric || self.most_corners.is_some() || self.is_unique
    }

    fn is_as_asked(&self, figure: &Match) -> bool {
        let shape = figure.target().shape();
        let counts = || Solver::new(self.puzzle, figure.target()).watch(&self.watch.unseen()).count();
        self.most_corners.is_none_or(|most| shape.sides().count() <= most)
            && (!self.is_symmetric || shape.symmetries().len() > 1)
            && (!self.is_unique || counts().is_ok_and(|counts| counts.complete && counts.distinct == 1))
    }

    /// Reports a further share of the work as done, and says whether to go on.
    fn go_on(&self, share: f64) -> bool {
        self.watch.advance_share(share);
        self.progress.advance_share(share);
        !self.watch.is_stopped()
    }

    /// Adds to `figures` from whichever search suits the shape, and from the other if that gives too few.
    fn search(&self, shape: &Drawing, figures: &mut Vec<Match>) -> Result<(), FitError> {
        let likeness = |figures: &[Match]| {
            figures.first().map_or(0.0, |best| overlap(&best.corrected().region(), &shape.region()))
        };
        let is_plain = self.is_symmetric || corners::plain_corners(&Sketch::new(shape)).is_some();
        let mut moved = if is_plain { self.with_corners_moved(shape) } else { Vec::new() };
        if self.is_symmetric || likeness(&moved) >= PLAIN_OVERLAP {
            self.add(figures, moved.drain(..));
        }
        if self.is_symmetric || figures.len() == self.variants {
            return Ok(());
        }
        let (laid, without_holes) = self.laid_edge_to_edge(shape)?;
        if !is_plain && (laid.is_empty() || self.most_corners.is_some()) {
            moved = self.with_corners_moved(shape);
        }
        let lists = if likeness(&moved) > likeness(&laid) { [moved, laid] } else { [laid, moved] };
        self.add(figures, lists.into_iter().flatten().chain(without_holes));
        Ok(())
    }

    /// Takes from `more` those that look unlike all of `figures`, until there are enough.
    fn add(&self, figures: &mut Vec<Match>, mut more: impl Iterator<Item = Match>) {
        while figures.len() < self.variants
            && let Some(figure) = more.next()
        {
            if !figures.iter().any(|known| known.looks_like(&figure, SAME_FIGURE)) {
                figures.push(figure);
            }
        }
    }

    fn with_corners_moved(&self, shape: &Drawing) -> Vec<Match> {
        let Self { is_symmetric, most_corners, is_unique, effort, .. } = *self;
        let (sketch, mut figures) = (Sketch::new(shape), Vec::new());
        if let Some(search) = CornerSearch::new(self.puzzle, &sketch, &self.watch) {
            let proposals =
                search.proposals(Wishes { is_symmetric, most_corners, wants_all: is_unique, effort });
            let exact = proposals.iter().filter_map(|proposal| search.figure(proposal));
            let exact = exact.map(|figure| Match::new(self.puzzle, figure, &sketch, shape));
            self.add(&mut figures, exact.filter(|figure| self.is_as_asked(figure)));
        }
        figures
    }

    /// The annealed figures that have as many holes as the shape, and then some that do not.
    fn laid_edge_to_edge(&self, shape: &Drawing) -> Result<(Vec<Match>, Vec<Match>), FitError> {
        let (table, sketch) = (PieceTable::of(self.puzzle), Sketch::new(shape));
        let tidy = || corners::plain_corners(&sketch).map(|drawn| drawn + EXTRA_CORNERS);
        let most_corners = self.most_corners.or_else(tidy).unwrap_or(usize::MAX);
        let corners: usize = self.puzzle.pieces().iter().map(|piece| piece.outline().corners().len()).sum();
        let watch = (corners > FEW_CORNERS).then(|| self.watch.clone());
        let problem = Problem { most_corners, watch, ..Problem::new(&table, &sketch)? };
        let layouts = anneal::search(&problem, self.seed, self.effort, &|share| self.go_on(share));

        let holes = sketch.holes().len();
        let snapper = Snapper::new(&table, &sketch, f64::INFINITY);
        let exact = layouts
            .iter()
            .take_while(|_| !problem.is_stopped())
            .filter_map(|layout| self.exact(layout, &snapper, &sketch, shape));
        let (mut kept, mut others) = (Vec::new(), Vec::new());
        for figure in exact.filter(|figure| self.is_as_asked(figure)) {
            let has_holes = hole_count(figure.target().shape()) == holes;
            self.add(if has_holes { &mut kept } else { &mut others }, std::iter::once(figure));
            if kept.len() == self.variants || (self.watch.is_stopped() && kept.len() + others.len() > 0) {
                break;
            }
        }
        Ok((kept, others))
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
        figure.arrangement().verify(self.puzzle, figure.target()).is_ok().then_some(figure)
    }
}
