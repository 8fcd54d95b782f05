//! Hides the width of a set of poses, which is chosen here.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

use stomakhion_exact::{Number, Shape};

use super::dfs::Dfs;
use super::filler::{AnyFiller, Filler};
use super::job::{Findings, Job, Visitor};
use super::parallel;
use super::pieces::{Kinds, Misfit};
use super::state::State;
use super::tables::Tables;
use crate::{Obstacle, SearchError};

/// Outside these sizes floats could overflow or underflow.
const SIZES: Range<f64> = 1e-100..1e100;

/// An engine for targets within `extent` of both axes and at most `diameter` across, which remembers `memory` bytes.
pub(super) fn new(
    kinds: &Kinds,
    extent: f64,
    diameter: f64,
    memory: usize,
) -> Result<Box<dyn Engine>, SearchError> {
    if !(SIZES.contains(&extent) && SIZES.contains(&kinds.inventory.reach)) {
        return Err(SearchError::Scale);
    }
    Ok(match kinds.inventory.poses.len() {
        0..=128 => Box::new(Tables::<2>::new(kinds, extent, diameter, memory)),
        129..=256 => Box::new(Tables::<4>::new(kinds, extent, diameter, memory)),
        257..=2048 => Box::new(Tables::<32>::new(kinds, extent, diameter, memory)),
        _ => return Err(SearchError::TooManyCorners),
    })
}

/// The corner search, on `Tables` of any width.
pub(super) trait Engine: Send + Sync {
    /// Uses all threads, if the job is long and has no budget.
    fn run(&self, job: Job) -> Findings;
    /// Hands over every tiling, on this thread and in the order of the search. True if it came to the end.
    fn stream(&self, job: Job, visit: Visitor) -> bool;
    /// Whether any job was long enough to share among threads, however many there were.
    fn has_run_long(&self) -> bool;
    fn obstacle(&self, job: Job, shape: &Shape) -> Option<Obstacle>;
    fn state(&self) -> Box<dyn AnyState + '_>;
    fn filler(&self, unit: &Number) -> Box<dyn AnyFiller + '_>;
}

/// A `State` of any width, for one thread that has many small jobs.
pub(super) trait AnyState {
    fn run(&mut self, job: Job) -> Findings;
}

impl<const W: usize> Engine for Tables<W> {
    fn run(&self, job: Job) -> Findings {
        parallel::run(self, job)
    }

    fn stream(&self, job: Job, visit: Visitor) -> bool {
        let mut state = State::new(self);
        let mut dfs = Dfs::new(&mut state, job);
        dfs.visitor = Some(visit);
        dfs.run().is_complete
    }

    fn has_run_long(&self) -> bool {
        self.has_run_long.load(Relaxed)
    }

    fn obstacle(&self, job: Job, shape: &Shape) -> Option<Obstacle> {
        let mut state = State::new(self);
        state.start(job);
        let side = |index| shape.sides().nth(index).expect("an edge for each side").map(Clone::clone);
        match state.misfit() {
            Some(Misfit::Corner(index)) => {
                let [at, _] = side(index);
                Some(Obstacle::Corner { at, degrees: state.radians(index).to_degrees() })
            }
            Some(Misfit::Side(index)) => Some(Obstacle::Side { ends: Box::new(side(index)) }),
            None => {
                state.misfit_part().map(|index| Obstacle::Part { index, area: shape.parts()[index].area() })
            }
        }
    }

    fn filler(&self, unit: &Number) -> Box<dyn AnyFiller + '_> {
        Box::new(Filler::new(self, unit))
    }

    fn state(&self) -> Box<dyn AnyState + '_> {
        Box::new(State::new(self))
    }
}

impl<const W: usize> AnyState for State<'_, W> {
    fn run(&mut self, job: Job) -> Findings {
        Dfs::new(self, job).run()
    }
}
