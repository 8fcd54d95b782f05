//! What all threads share, and the one place where the width of a set of poses is chosen.

use std::ops::Range;
use std::sync::Arc;

use stomakhion_exact::Shape;

use super::board::Board;
use super::choice::Misfit;
use super::fit::Tables;
use super::grid::{self, Grid};
use super::inventory::Inventory;
use super::measures::Measures;
use super::memory::Memory;
use super::worker::Worker;
use super::{Findings, Job, Kinds, parallel};
use crate::{Obstacle, SearchError, Watch};

/// Outside these sizes floats could overflow or underflow.
const SIZES: Range<f64> = 1e-100..1e100;

pub(super) struct Engine<const W: usize> {
    pub(super) inventory: Arc<Inventory>,
    pub(super) measures: Arc<Measures>,
    pub(super) tables: Tables<W>,
    pub(super) memory: Memory,
    /// No piece that is tried has a larger coordinate.
    pub(super) extent: f64,
}

/// An engine for targets within `extent` of both axes and at most `diameter` across, which remembers `memory` bytes.
pub(super) fn new(
    kinds: &Kinds,
    extent: f64,
    diameter: f64,
    memory: usize,
) -> Result<Box<dyn AnyEngine>, SearchError> {
    fn of_width<const W: usize>(
        kinds: Kinds,
        extent: f64,
        diameter: f64,
        memory: usize,
    ) -> Box<dyn AnyEngine> {
        let Kinds { inventory, measures, .. } = kinds;
        let (tables, extent) = (Tables::new(&inventory, &measures, diameter), extent + inventory.reach);
        Box::new(Engine::<W> { inventory, measures, tables, memory: Memory::new(memory), extent })
    }
    if !(SIZES.contains(&extent) && SIZES.contains(&kinds.inventory.reach)) {
        return Err(SearchError::Scale);
    }
    let engine = match kinds.inventory.poses.len() {
        0..=128 => of_width::<2>,
        129..=256 => of_width::<4>,
        257..=2048 => of_width::<32>,
        _ => return Err(SearchError::TooManyCorners),
    };
    Ok(engine(kinds.clone(), extent, diameter, memory))
}

/// An `Engine` of any width.
pub(super) trait AnyEngine: Send + Sync {
    /// Uses all threads, if the job is long and has no budget.
    fn run(&self, job: Job) -> Findings;
    fn obstacle(&self, job: Job, shape: &Shape) -> Option<Obstacle>;
    fn board(&self) -> Box<dyn AnyBoard + '_>;
}

/// A `Board` of any width, for one thread that has many small jobs.
pub(super) trait AnyBoard {
    fn run(&mut self, job: Job) -> Findings;
    fn fills_on_grid(&mut self, grid: &Grid, sides: &[[i32; 2]], watch: &Watch) -> bool;
}

impl<const W: usize> AnyEngine for Engine<W> {
    fn run(&self, job: Job) -> Findings {
        parallel::run(self, job)
    }

    fn obstacle(&self, job: Job, shape: &Shape) -> Option<Obstacle> {
        let mut board = Board::new(self);
        board.start(job);
        let side = |index| shape.sides().nth(index).expect("an edge for each side").map(Clone::clone);
        match board.survey() {
            Err(Misfit::Corner(index)) => {
                let [at, _] = side(index);
                Some(Obstacle::Corner { at, degrees: board.radians(index).to_degrees() })
            }
            Err(Misfit::Side(index)) => Some(Obstacle::Side { ends: Box::new(side(index)) }),
            Ok(()) => {
                board.misfit_part().map(|index| Obstacle::Part { index, area: shape.parts()[index].area() })
            }
        }
    }

    fn board(&self) -> Box<dyn AnyBoard + '_> {
        Box::new((Board::new(self), grid::Sides::default()))
    }
}

impl<const W: usize> AnyBoard for (Board<'_, W>, grid::Sides) {
    fn run(&mut self, job: Job) -> Findings {
        Worker::new(&mut self.0, job).run()
    }

    fn fills_on_grid(&mut self, grid: &Grid, sides: &[[i32; 2]], watch: &Watch) -> bool {
        grid.fills(&mut self.0, &mut self.1, sides, watch)
    }
}
