//! Finds the exact figure that a drawing shows, and chooses among its readings by asking which the pieces fill.

use std::sync::Arc;

use stomakhion_drawing::Readings;
use stomakhion_solver::{Puzzle, Watch};

use crate::Drawing;
use crate::finder::{FULL_STEPS, Finder, Match, Miss};
use crate::geometry::PieceTable;
use crate::thresholds::{CONVINCING_READING, PIXEL, ROUNDING, USUAL_TOLERANCE};

/// The steps that a reading gets in each round, and how many readings take part.
const ROUNDS: [(usize, usize); 2] = [(2000, 12), (20_000, 3)];
/// The steps that each of several figures gets, and how many are tried.
const STEPS_ALONE: usize = 6000;
const MOST_ALONE: usize = 24;
/// Enough steps for nearly every drawing that is a figure to within rounding.
const CLEAN_STEPS: usize = 2000;

/// Looks for the figure of a puzzle's pieces that a drawing shows, at any scale, place and angle.
#[derive(Clone, Debug)]
pub struct Matcher {
    table: Arc<PieceTable>,
    tolerance: f64,
    steps: usize,
    watch: Watch,
}

impl Matcher {
    /// The greatest [`deviation`](Match::deviation) that is accepted unless another is asked for.
    pub const DEFAULT_TOLERANCE: f64 = USUAL_TOLERANCE;

    /// A matcher for these pieces. It takes measured ones as they are typed: see [`MeasuredOutline`](crate::MeasuredOutline).
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            table: PieceTable::of(&puzzle.clone().with_precision(0.0)).into(),
            tolerance: USUAL_TOLERANCE,
            steps: usize::MAX,
            watch: Watch::new(),
        }
    }

    /// The greatest [`deviation`](Match::deviation) to accept. Rounding is accepted whatever this is, and nothing
    /// beyond 0.1. A wider tolerance never changes a figure that a narrower one accepts.
    #[must_use]
    pub fn tolerance(self, tolerance: f64) -> Self {
        Self { tolerance: tolerance.max(ROUNDING), ..self }
    }

    /// Lets `watch` stop the search. Without one it ends by itself, after a fixed amount of work.
    #[must_use]
    pub fn watch(self, watch: &Watch) -> Self {
        Self { watch: watch.clone(), ..self }
    }

    /// Ends each stage of the search after at most this many steps.
    pub(crate) fn steps(&self, steps: usize) -> Self {
        Self { steps: steps.min(self.steps), ..self.clone() }
    }

    pub(crate) fn finder<'a>(&'a self, drawing: &'a Drawing) -> Finder<'a> {
        Finder::new(&self.table, drawing, &self.watch)
    }

    /// The simplest figure within the drawing's precision: that of the fewest parts, then the fewest corners, then the
    /// most symmetry. It has no crack, hole or part that the drawing does not show.
    ///
    /// # Errors
    ///
    /// If the search ends without one within the tolerance, or is stopped before it has settled on one.
    pub fn find(&self, drawing: &Drawing) -> Result<Match, Miss> {
        Ok(self
            .finder(drawing)
            .shown(self.tolerance, self.steps)?
            .with_rivals_counted(&self.table.puzzle, &self.watch))
    }

    /// Chooses the reading of a drawing that is to be judged.
    ///
    /// What is drawn besides the figure, such as a caption, a frame or squared paper, can often be taken in more than
    /// one way. Each way gets a short search, and the result is one that the pieces fill, or else the likeliest.
    pub fn interpret(&self, drawing: &Drawing) -> Interpretation {
        let Readings { all, likeliest } = drawing.readings(&self.table.puzzle);
        let has_choice = all.len() != 1 || likeliest.each_figure().next().is_some();
        let mut missed = None;
        let mut on_full_miss = |reading: &Drawing, miss| {
            if (reading.rings(), reading.notes()) == (likeliest.rings(), likeliest.notes()) {
                missed = Some(Err(miss));
            }
        };
        let (drawing, found) =
            match has_choice.then(|| self.filled(&all, drawing, &mut on_full_miss)).flatten() {
                Some((reading, found)) => {
                    let is_near = drawing.is_picture() && found.deviation() <= PIXEL;
                    let is_final = found.candidate.is_clean() || (is_near && found.candidate.is_resolved);
                    (reading.clone(), is_final.then_some(Ok(found)))
                }
                None if self.steps < STEPS_ALONE => (likeliest, missed),
                None => (self.with_solvable_figures(likeliest), missed),
            };
        Interpretation { matcher: self.clone(), drawing, found }
    }

    fn short_search(&self, reading: &Drawing, steps: usize) -> Result<Match, Miss> {
        self.finder(reading).shown(self.tolerance, steps.min(self.steps))
    }

    /// The reading that the pieces fill best in a short search, and its figure. `on_full_miss` is shown those whose search
    /// failed although it was not shortened.
    fn filled<'r>(
        &self,
        readings: &'r [Drawing],
        drawing: &Drawing,
        on_full_miss: &mut dyn FnMut(&Drawing, Miss),
    ) -> Option<(&'r Drawing, Match)> {
        let round = |(steps, most): (usize, usize)| {
            let mut filled = Vec::new();
            for reading in readings.iter().take(most).take_while(|_| !self.watch.is_stopped()) {
                // In an SVG file the union of the fills is meant if it can be made at all, so it gets longer.
                let is_union = !drawing.is_picture() && reading.rings() == drawing.rings();
                let steps = if is_union { 3 * steps } else { steps };
                match self.short_search(reading, steps) {
                    Ok(found) if is_union || found.deviation() <= CONVINCING_READING => {
                        return Some((reading, found));
                    }
                    Ok(found) => filled.push((reading, found)),
                    Err(miss) if steps >= self.steps.min(FULL_STEPS) => on_full_miss(reading, miss),
                    Err(_) => {}
                }
            }
            filled.into_iter().min_by(|a, b| a.1.deviation().total_cmp(&b.1.deviation()))
        };
        ROUNDS.into_iter().filter(|&(steps, _)| steps <= self.steps).find_map(round)
    }

    /// Adds a note on which of the drawing's several figures the pieces fill alone.
    fn with_solvable_figures(&self, mut drawing: Drawing) -> Drawing {
        let is_filled = |figure: &Drawing| {
            let readings = figure.readings(&self.table.puzzle).all;
            readings.iter().take(3).any(|reading| self.short_search(reading, STEPS_ALONE).is_ok())
        };
        let count = drawing.each_figure().count();
        let tried = drawing.each_figure().take(MOST_ALONE).take_while(|_| !self.watch.is_stopped());
        let names: Vec<String> =
            tried.filter(|(_, figure)| is_filled(figure)).map(|(name, _)| format!("{name:?}")).collect();
        let all = if count > MOST_ALONE { format!("the first {MOST_ALONE}") } else { format!("the {count}") };
        match names.len() {
            _ if count == 0 || self.watch.is_stopped() => {}
            0 => drawing.add_note(format!("a short search filled none of {all} figures alone")),
            filled => drawing.add_note(format!(
                "a short search filled {filled} of {all} figures alone: {}",
                names.join(", ")
            )),
        }
        drawing
    }
}

/// The reading of a drawing that [`Matcher::interpret`] chose.
#[derive(Clone, Debug)]
pub struct Interpretation {
    matcher: Matcher,
    drawing: Drawing,
    /// What a search has already come to, if a full one would not better it.
    found: Option<Result<Match, Miss>>,
}

impl Interpretation {
    /// The reading, with notes on what it leaves out. It has no other readings.
    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    /// As [`Matcher::find`] on the reading.
    ///
    /// # Errors
    ///
    /// If the search ends or is stopped without a figure.
    pub fn find(&self) -> Result<Match, Miss> {
        let Self { matcher, drawing, found } = self;
        let counted = |found: Match| Ok(found.with_rivals_counted(&matcher.table.puzzle, &matcher.watch));
        found.clone().map_or_else(|| matcher.find(drawing), |found| found.and_then(counted))
    }

    /// Whether a short search finds a figure to within rounding. It is kept for [`find`](Self::find).
    pub(crate) fn try_clean(&mut self) -> bool {
        let is_clean = |found: &Result<Match, Miss>| found.as_ref().is_ok_and(|it| it.candidate.is_clean());
        if self.found.is_none() {
            self.found = Some(self.matcher.clone().tolerance(0.0).short_search(&self.drawing, CLEAN_STEPS))
                .filter(is_clean);
        }
        self.found.as_ref().is_some_and(is_clean)
    }
}
