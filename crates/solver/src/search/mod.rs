//! The search: fill the corner with the fewest candidates, cut the piece out, and repeat.
//!
//! `inventory`, `sums` and `choice` decide what to try, from tables. `plane`, `placement` and `cut` do the
//! geometry. `board` joins them, `worker` recurses with the help of `memory`, and `parallel` shares out the work.

mod board;
mod bounds;
mod choice;
mod compass;
mod copies;
mod cut;
mod engine;
mod fit;
mod grid;
mod inventory;
mod kinds;
mod mask;
mod measures;
mod memory;
mod outline;
mod parallel;
mod placement;
mod plane;
mod region;
mod sums;
mod ways;
mod worker;

use std::sync::Arc;

use stomakhion_exact::{Motion, Polygon, Shape};

use crate::{Count, Counts, Obstacle, Puzzle, SearchError, Watch};
use engine::AnyEngine;
pub(crate) use grid::{GridDesk, GridSearch};
pub(crate) use kinds::Kinds;
use outline::Outline;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    Count,
    List,
    First,
}

/// A piece in a tiling.
#[derive(Clone)]
pub(crate) struct Laid {
    pub(crate) outline: Arc<Polygon>,
    pose: usize,
}

/// Tilings one after another, each as places in `pieces`. The same piece may stand there more than once.
#[derive(Default)]
pub(crate) struct Listing {
    pub(crate) pieces: Vec<Laid>,
    pub(crate) tilings: Vec<u32>,
}

impl Listing {
    fn append(&mut self, other: Self) {
        let offset = self.pieces.len() as u32;
        self.pieces.extend(other.pieces);
        self.tilings.extend(other.tilings.iter().map(|piece| piece + offset));
    }
}

pub(crate) struct Findings {
    pub(crate) count: Count,
    pub(crate) is_complete: bool,
    pub(crate) listing: Listing,
}

impl Findings {
    pub(crate) fn none() -> Self {
        Self { count: Count::ZERO, is_complete: true, listing: Listing::default() }
    }
}

#[derive(Clone, Copy)]
struct Job<'a> {
    outline: &'a Outline,
    goal: Goal,
    /// Of each tiling's copies under these, only some need be found.
    symmetries: &'a [Motion],
    /// Only tilings that this takes to themselves are wanted.
    symmetry: Option<&'a Motion>,
    watch: &'a Watch,
    /// The most positions to search.
    budget: Option<u64>,
}

/// A target, measured for searching with some pieces.
struct Aim {
    /// `None` if the areas differ.
    outline: Option<Outline>,
    symmetries: Vec<Motion>,
    /// Those that the search skips copies under, in its own coordinates.
    skipped: Vec<Motion>,
}

impl Aim {
    fn new(shape: &Shape, kinds: &Kinds) -> Result<Self, SearchError> {
        let mut symmetries = shape.symmetries();
        if symmetries.len() > 1 && !kinds.allows_reflection() {
            symmetries.retain(|symmetry| !symmetry.is_mirroring());
        }
        let outline = (shape.area() == *kinds.area()).then(|| Outline::new(shape)).transpose()?;
        // Without flips a remembered region is never mirrored, so nor may its seats be.
        let usable = symmetries.iter().filter(|symmetry| kinds.flips() || !symmetry.is_mirroring());
        let skipped = usable.filter_map(|symmetry| Some(outline.as_ref()?.brought_home(symmetry))).collect();
        Ok(Self { outline, symmetries, skipped })
    }

    fn job<'a>(&'a self, goal: Goal, watch: &'a Watch) -> Option<Job<'a>> {
        let symmetries = if goal == Goal::First { &[] } else { self.skipped.as_slice() };
        Some(Job { outline: self.outline.as_ref()?, goal, symmetries, symmetry: None, watch, budget: None })
    }

    fn count(&self, kinds: &Kinds, watch: &Watch, mut run: impl FnMut(Job) -> Findings) -> Counts {
        let job = self.job(Goal::Count, watch);
        let Findings { count: tilings, is_complete: mut complete, .. } =
            job.map_or_else(Findings::none, &mut run);
        // Burnside's lemma: the distinct solutions are the mean, over the symmetries, of the tilings that each fixes.
        let mut fixed = tilings.clone();
        if let Some(job) = job.filter(|_| complete && !tilings.is_zero()) {
            for symmetry in self.symmetries[1..].iter().filter(|symmetry| kinds.may_tile_with(symmetry)) {
                let symmetry = job.outline.brought_home(symmetry);
                let findings = run(Job { symmetry: Some(&symmetry), symmetries: &[], ..job });
                fixed.add(&findings.count);
                complete &= findings.is_complete;
            }
        }
        Counts {
            distinct: fixed.div_ceil(self.symmetries.len()),
            labelled: tilings.times(kinds.members().flat_map(|members| 1..=members.len())),
            tilings,
            symmetries: self.symmetries.len(),
            complete,
        }
    }
}

/// A puzzle and a target, ready to be searched any number of times.
pub(crate) struct Search {
    pub(crate) kinds: Kinds,
    aim: Aim,
    /// `None` if the areas differ.
    engine: Option<Box<dyn AnyEngine>>,
}

impl Search {
    /// It will remember at most `memory` bytes.
    pub(crate) fn new(
        puzzle: &Puzzle,
        flips: bool,
        shape: &Shape,
        memory: usize,
    ) -> Result<Self, SearchError> {
        let kinds = Kinds::new(puzzle, flips, |_, _| true)?;
        let aim = Aim::new(shape, &kinds)?;
        let engine =
            aim.outline.as_ref().map(|outline| engine::new(&kinds, outline.extent, outline.diameter, memory));
        Ok(Self { engine: engine.transpose()?, kinds, aim })
    }

    /// The target's symmetries that take solutions to solutions, the identity first.
    pub(crate) fn symmetries(&self) -> &[Motion] {
        &self.aim.symmetries
    }

    fn perform(&self, job: Job) -> Findings {
        self.engine.as_ref().map_or_else(Findings::none, |engine| engine.run(job))
    }

    /// With a `budget` it uses one thread and stops after that many positions, so whether it ends is repeatable.
    pub(crate) fn run(&self, goal: Goal, watch: &Watch, budget: Option<u64>) -> Findings {
        watch.start_again();
        self.aim.job(goal, watch).map_or_else(Findings::none, |job| self.perform(Job { budget, ..job }))
    }

    pub(crate) fn count(&self, watch: &Watch) -> Counts {
        watch.start_again();
        self.aim.count(&self.kinds, watch, |job| self.perform(job))
    }

    /// What rules out every tiling of `shape`, the target, without any search.
    pub(crate) fn obstacle(&self, shape: &Shape) -> Option<Obstacle> {
        match &self.engine {
            Some(engine) => engine.obstacle(self.aim.job(Goal::First, &Watch::new())?, shape),
            None => Some(Obstacle::Area { target: shape.area(), pieces: self.kinds.area().clone() }),
        }
    }
}
