//! Every convex shape that the pieces can make on their grid.

mod candidates;
mod lattice;
mod supply;

use std::ops::RangeInclusive;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use stomakhion_exact::{Number, Point, Polygon};

use crate::search::{GridSearch, GridWorker};
use crate::solver::DEFAULT_MEMORY;
use crate::{Counts, Puzzle, SearchError, Watch};
use candidates::{Candidates, Joiner};
use lattice::{Lattice, Step, corners, cross, moved};

/// Outlines with no more sides than this are quick to list.
const FEW_SIDES: usize = 4;

/// Finds every convex shape that a puzzle's pieces can make while all lie on their grid: at whole offsets, quarter
/// turns and mirrorings of how they lie in their file. Shapes that need a piece off the grid are not searched.
#[derive(Clone, Debug)]
pub struct Census<'a> {
    puzzle: &'a Puzzle,
    flips: bool,
    max_sides: usize,
    watch: Watch,
}

/// What a [`Census`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ConvexShapes {
    /// The shapes, no two congruent, by their number of sides and then their sides' lengths.
    pub shapes: Vec<ConvexShape>,
    /// False if the census was stopped, and shapes may be missing.
    pub complete: bool,
}

/// A convex shape that the pieces can make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ConvexShape {
    /// The shape, on the grid.
    pub outline: Polygon,
    /// All its solutions, on the grid or off it.
    pub counts: Counts,
}

impl<'a> Census<'a> {
    /// A census that may flip pieces, and has no limit on sides or time.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, flips: true, max_sides: usize::MAX, watch: Watch::new() }
    }

    /// Sets whether pieces may be turned over. A shape and its mirror image count as one either way.
    #[must_use]
    pub fn flips(self, flips: bool) -> Self {
        Self { flips, ..self }
    }

    /// Leaves out shapes with more sides than this.
    #[must_use]
    pub fn max_sides(self, max_sides: usize) -> Self {
        Self { max_sides, ..self }
    }

    /// Lets `watch` follow and stop the census. Its positions are the outlines tried.
    #[must_use]
    pub fn watch(self, watch: &Watch) -> Self {
        Self { watch: watch.clone(), ..self }
    }

    /// Takes the census, on the current rayon thread pool.
    ///
    /// # Errors
    ///
    /// If the pieces' coordinates are not rational, or their grid is so fine that the outlines are too many to list.
    pub fn run(&self) -> Result<ConvexShapes, SearchError> {
        let lattice = Lattice::new(self.puzzle, self.flips)?;
        let (unit, diameter) = (lattice.unit.clone(), lattice.diameter());
        let search = GridSearch::new(self.puzzle, self.flips, unit, diameter, DEFAULT_MEMORY)?;
        let rounds = [3..=FEW_SIDES.min(self.max_sides), FEW_SIDES + 1..=self.max_sides];
        let rounds: Vec<Round> =
            rounds.into_iter().filter(|sides| !sides.is_empty()).map(Round::new).collect();

        let share = |thread: usize| {
            // Listing takes one thread, so the others make a start on the outlines with few sides meanwhile.
            if let (1, Some(last)) = (thread, rounds.last()) {
                last.candidates(&lattice, &self.watch)?;
            }
            let (mut worker, mut found) = (search.worker(&self.watch), Vec::new());
            for round in &rounds {
                if let Some(candidates) = round.candidates(&lattice, &self.watch)? {
                    found.extend(self.try_batches(candidates, &round.next_batch, &lattice, &mut worker)?);
                }
            }
            Ok(found)
        };
        let shares: Vec<Vec<_>> =
            (0..rayon::current_num_threads()).into_par_iter().map(share).collect::<Result<_, _>>()?;
        let complete = !self.watch.is_stopped();

        let mut found: Vec<(Form, ConvexShape)> =
            shares.into_iter().flatten().filter(|(_, shape)| shape.counts.complete).collect();
        found.sort_by(|a, b| (a.0.len(), &a.0, &a.1.outline).cmp(&(b.0.len(), &b.0, &b.1.outline)));
        found.dedup_by(|a, b| a.0 == b.0);
        Ok(ConvexShapes { shapes: found.into_iter().map(|(_, shape)| shape).collect(), complete })
    }

    /// Takes batches until none is left, and counts the solutions of each outline that the pieces fill.
    fn try_batches(
        &self,
        candidates: &Candidates,
        next: &AtomicUsize,
        lattice: &Lattice,
        worker: &mut GridWorker,
    ) -> Result<Vec<(Form, ConvexShape)>, SearchError> {
        let (mut joiner, mut found) = (Joiner::default(), Vec::new());
        let batches = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for batch in batches.take_while(|&batch| batch < candidates.batches() && !self.watch.is_stopped()) {
            let (mut tried, mut filled) = (0_u64, Vec::new());
            candidates.visit(batch, &mut joiner, |sides| {
                filled.extend(worker.fills(sides).then(|| sides.to_vec()));
                tried += 1;
                !(tried.is_multiple_of(64) && self.watch.is_stopped())
            });
            self.watch.advance(tried, filled.len() as u64);
            for sides in filled {
                let outline = upright(&sides, lattice);
                found
                    .push((form(&sides), ConvexShape { counts: worker.count(&(&outline).into())?, outline }));
            }
        }
        Ok(found)
    }
}

/// The outlines with some numbers of sides. The first thread to need them lists them.
struct Round<'a> {
    sides: RangeInclusive<usize>,
    candidates: OnceLock<Result<Candidates<'a>, SearchError>>,
    next_batch: AtomicUsize,
}

impl<'a> Round<'a> {
    fn new(sides: RangeInclusive<usize>) -> Self {
        Self { sides, candidates: OnceLock::new(), next_batch: AtomicUsize::new(0) }
    }

    /// `None` if the watch stopped the listing.
    fn candidates(
        &self,
        lattice: &'a Lattice,
        watch: &Watch,
    ) -> Result<Option<&Candidates<'a>>, SearchError> {
        match self.candidates.get_or_init(|| Candidates::new(lattice, self.sides.clone(), watch)) {
            Ok(candidates) => Ok(Some(candidates)),
            Err(SearchError::Stopped) => Ok(None),
            Err(error) => Err(error.clone()),
        }
    }
}

/// For each side its squared length and its dot product with the next, read from the corner and in the direction
/// that make the list least. Two convex polygons are congruent exactly when these are equal.
type Form = Vec<[i64; 2]>;

fn form(sides: &[Step]) -> Form {
    let dot = |a: Step, b: Step| cross(a, moved(b, 1));
    let count = sides.len();
    let reading = |start: usize, stride: usize| {
        let side = |index: usize| sides[(start + index * stride) % count];
        (0..count).map(|index| [dot(side(index), side(index)), dot(side(index), side(index + 1))]).collect()
    };
    (0..count).flat_map(|start| [reading(start, 1), reading(start, count - 1)]).min().unwrap_or_default()
}

/// The polygon as low as the grid's motions make it, on its broadest base, and touching both axes.
fn upright(sides: &[Step], lattice: &Lattice) -> Polygon {
    let images = (0..lattice.motions).map(|motion| {
        let image: Vec<Step> = corners(sides).map(|corner| moved(corner, motion)).collect();
        let [left, bottom] = [0, 1].map(|axis| image.iter().map(|corner| corner[axis]).min().unwrap_or(0));
        image.iter().map(|[x, y]| [x - left, y - bottom]).collect::<Vec<Step>>()
    });
    let stance = |image: &Vec<Step>| {
        let mut by_height: Vec<Step> = image.iter().map(|&[x, y]| [y, x]).collect();
        by_height.sort_unstable();
        let base = if by_height[1][0] == 0 { by_height[1][1] - by_height[0][1] } else { 0 };
        (by_height[image.len() - 1][0], -base, by_height)
    };
    let point = |[x, y]: Step| Point::new(Number::from(x) * &lattice.unit, Number::from(y) * &lattice.unit);
    Polygon::new(images.min_by_key(stance).into_iter().flatten().map(point))
        .expect("a candidate is a convex polygon")
}
