//! Many small searches with one set of pieces: can they fill a polygon while keeping to their grid, and if so, in
//! how many ways on it or off it?

use stomakhion_exact::{Number, Polygon, Shape};

use super::engine::{self, AnyState, Engine};
use super::grid_poses::{GridPoses, grid_motions, sides};
use super::pieces::Kinds;
use super::target::MeasuredTarget;
use crate::{Counts, Puzzle, SearchError, Watch};

pub(crate) struct GridSearch {
    grid: GridPoses,
    on_grid: Box<dyn Engine>,
    kinds: Kinds,
    free: Box<dyn Engine>,
}

impl GridSearch {
    /// For polygons with a corner at the origin and at most `diameter` across, on a grid of cells `unit` wide.
    pub(crate) fn new(
        puzzle: &Puzzle,
        flips: bool,
        unit: Number,
        diameter: f64,
        memory: usize,
    ) -> Result<Self, SearchError> {
        let is_same_on_grid = |a: &Polygon, b: &Polygon| {
            grid_motions(flips).any(|motion| sides(&a.moved(&motion)).eq(sides(b)))
        };
        let on_grid = Kinds::new(puzzle, flips, is_same_on_grid)?;
        let kinds = Kinds::new(puzzle, flips, |_, _| true)?;
        Ok(Self {
            grid: GridPoses::new(&on_grid, unit),
            on_grid: engine::new(&on_grid, diameter, diameter, 0)?,
            free: engine::new(&kinds, diameter, diameter, memory)?,
            kinds,
        })
    }

    pub(crate) fn worker(&self, watch: &Watch) -> GridWorker<'_> {
        GridWorker {
            search: self,
            on_grid: self.on_grid.state(),
            free: self.free.state(),
            watch: watch.unseen(),
        }
    }
}

/// One thread's state for these searches.
pub(crate) struct GridWorker<'a> {
    search: &'a GridSearch,
    on_grid: Box<dyn AnyState + 'a>,
    free: Box<dyn AnyState + 'a>,
    watch: Watch,
}

impl GridWorker<'_> {
    /// Whether the pieces, on their grid, fill the polygon with these sides. False too if the watch stops it.
    pub(crate) fn fills(&mut self, sides: &[[i32; 2]]) -> bool {
        self.on_grid.fills_on_grid(&self.search.grid, sides, &self.watch)
    }

    /// Counts all solutions, on the grid or off it.
    pub(crate) fn count(&mut self, shape: &Shape) -> Result<Counts, SearchError> {
        Ok(MeasuredTarget::new(shape, &self.search.kinds)?
            .count(&self.search.kinds, &self.watch, |job| self.free.run(job)))
    }
}
