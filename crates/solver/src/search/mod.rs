//! The search: fill the corner with the fewest candidates, cut the piece out, and repeat.
//!
//! `kernel` does the geometry, and `pieces` decides what to try. `state` joins them into one thread's position, `dfs`
//! recurses with the help of `memo` and `symmetry`, and `parallel` shares out the work. Puzzles that provably lie on a
//! lattice go to the engine in `lattice` instead.

mod counter;
mod dfs;
mod engine;
mod filler;
mod job;
mod kernel;
mod lattice;
mod mask;
mod memo;
mod outlines;
mod parallel;
mod pieces;
mod rationality;
mod state;
mod symmetry;
mod tables;
mod tally;
mod target;
#[cfg(test)]
mod tests;

use stomakhion_exact::{Motion, Shape};

use crate::{Obstacle, Puzzle, SearchError, Watch};
pub(crate) use counter::{CountingWorker, ShapeCounter};
use engine::Engine;
use job::Job;
pub(crate) use job::{Findings, Goal, Listing, Visitor};
pub(crate) use kernel::{Angle, Interner, Length};
use lattice::Lattice;
pub use outlines::{OutlineSearch, OutlineWorker};
pub(crate) use pieces::{Kinds, Stock, Tile};
pub(crate) use target::Counted;
use target::MeasuredTarget;

/// A puzzle and a target, ready to be searched any number of times.
pub(crate) struct Search {
    pub(crate) kinds: Kinds,
    target: MeasuredTarget,
    /// `None` if the areas rule out every tiling.
    engine: Option<Box<dyn Engine>>,
    /// If there is one it takes the jobs, and passes some on to `engine`.
    lattice: Option<Lattice>,
}

impl Search {
    /// Solutions are taken under `symmetries`, a group of the shape's with the identity first. With `some`, pieces may
    /// be left over. It will remember at most `memory` bytes.
    pub(crate) fn new(
        puzzle: &Puzzle,
        some: bool,
        shape: &Shape,
        symmetries: Vec<Motion>,
        memory: usize,
    ) -> Result<Self, SearchError> {
        let kinds = Kinds::new(puzzle)?;
        let target = MeasuredTarget::under(symmetries, shape, &kinds, some)?;
        let engine = target
            .outline
            .as_ref()
            .map(|outline| engine::new(&kinds, outline.extent, outline.diameter, memory));
        Ok(Self { engine: engine.transpose()?, lattice: None, kinds, target })
    }

    /// The same search, by the lattice engine if that suits the pieces and `shape`, the target.
    pub(crate) fn with_lattice(self, shape: &Shape, memory: usize) -> Self {
        Self { lattice: self.engine.as_ref().and_then(|_| Lattice::new(&self.kinds, shape, memory)), ..self }
    }

    /// The target's symmetries that take solutions to solutions, the identity first.
    pub(crate) fn symmetries(&self) -> &[Motion] {
        &self.target.symmetries
    }

    pub(crate) fn leaves_pieces(&self) -> bool {
        self.target.leaves_pieces
    }

    fn perform(&self, job: Job) -> Findings {
        match (self.engine.as_deref(), &self.lattice) {
            (Some(corners), Some(lattice)) => lattice.run(job, corners),
            (Some(corners), None) => corners.run(job),
            (None, _) => Findings::none(),
        }
    }

    /// With a `budget` it uses one thread and stops after that many positions, so whether it ends is repeatable.
    pub(crate) fn run(&self, goal: Goal, watch: &Watch, budget: Option<u64>) -> Findings {
        watch.start_again();
        self.target.job(goal, watch).map_or_else(Findings::none, |job| self.perform(Job { budget, ..job }))
    }

    /// Hands over every tiling as it is found. True if it came to the end.
    pub(crate) fn stream(&self, watch: &Watch, visit: Visitor) -> bool {
        watch.start_again();
        let job = self.target.job(Goal::List, watch).map(|job| Job { symmetries: &[], ..job });
        self.engine.as_deref().zip(job).is_none_or(|(corners, job)| match &self.lattice {
            Some(lattice) => lattice.stream(job, corners, visit),
            None => corners.stream(job, visit),
        })
    }

    pub(crate) fn count(&self, watch: &Watch) -> Counted {
        watch.start_again();
        self.target.count(&self.kinds, watch, |job| self.perform(job))
    }

    /// Whether what it remembers may depend on how threads shared an earlier search.
    pub(crate) fn has_run_long(&self) -> bool {
        self.engine.as_ref().is_some_and(|engine| engine.has_run_long())
    }

    /// What rules out every tiling of `shape`, the target, without any search.
    pub(crate) fn obstacle(&self, shape: &Shape) -> Option<Obstacle> {
        match &self.engine {
            Some(engine) => engine.obstacle(self.target.job(Goal::First, &Watch::new())?, shape),
            None if self.leaves_pieces() => Some(Obstacle::NoSubset { area: shape.area() }),
            None => Some(Obstacle::Area { target: shape.area(), pieces: self.kinds.area().clone() }),
        }
    }
}
