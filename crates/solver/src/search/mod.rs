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
mod fit;
mod inventory;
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

use crate::{Count, Obstacle, Puzzle, SearchError, Watch};
use board::Board;
use choice::Misfit;
use fit::Tables;
use inventory::Inventory;
use measures::Measures;
use memory::Memory;
use outline::Outline;

/// Outside these sizes floats could overflow or underflow.
const SIZES: std::ops::Range<f64> = 1e-100..1e100;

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
    /// Use one thread and stop after this many positions, so that whether the search ends is repeatable.
    budget: Option<u64>,
}

/// What all threads share.
struct Engine<const W: usize> {
    inventory: Arc<Inventory>,
    measures: Measures,
    tables: Tables<W>,
    memory: Memory,
}

/// An `Engine` of any width.
trait AnyEngine: Send + Sync {
    fn run(&self, job: Job) -> Findings;
    fn obstacle(&self, job: Job, shape: &Shape) -> Option<Obstacle>;
}

impl<const W: usize> AnyEngine for Engine<W> {
    fn run(&self, job: Job) -> Findings {
        parallel::run(self, job)
    }

    fn obstacle(&self, job: Job, shape: &Shape) -> Option<Obstacle> {
        let mut board = Board::new(self, job);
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
}

/// The pieces, sorted into kinds under one rule for flipping.
pub(crate) struct Pieces {
    inventory: Arc<Inventory>,
    measures: Measures,
}

impl Pieces {
    pub(crate) fn new(puzzle: &Puzzle, flips: bool) -> Result<Self, SearchError> {
        let measures = Measures::default();
        Ok(Self { inventory: Inventory::new(puzzle, flips, &measures)?.into(), measures })
    }

    pub(crate) fn kinds(&self) -> Kinds {
        Kinds(self.inventory.clone())
    }

    /// Prepares to search `shape`, whose area must be that of the pieces, remembering at most `memory` bytes.
    pub(crate) fn into_search(self, shape: &Shape, symmetries: &[Motion], memory: usize) -> Result<Search, SearchError> {
        fn engine<const W: usize>(pieces: Pieces, longest: f64, memory: usize) -> Box<dyn AnyEngine> {
            let Pieces { inventory, measures } = pieces;
            let tables = Tables::new(&inventory, &measures, longest);
            Box::new(Engine::<W> { inventory, measures, tables, memory: Memory::new(memory) })
        }
        let outline = Outline::new(shape)?;
        if !(SIZES.contains(&outline.extent) && SIZES.contains(&self.inventory.reach)) {
            return Err(SearchError::Scale);
        }
        let engine = match self.inventory.poses.len() {
            0..=128 => engine::<2>,
            129..=256 => engine::<4>,
            257..=2048 => engine::<32>,
            _ => return Err(SearchError::TooManyCorners),
        };
        // Without flips a remembered region is never mirrored, so nor may its seats be.
        let usable = symmetries.iter().filter(|symmetry| self.inventory.flips || !symmetry.is_mirroring());
        let symmetries = usable.map(|symmetry| outline.brought_home(symmetry)).collect();
        Ok(Search { engine: engine(self, outline.diameter, memory), outline, symmetries })
    }
}

/// What is known of the pieces without searching.
#[derive(Clone)]
pub(crate) struct Kinds(Arc<Inventory>);

impl Kinds {
    /// For each kind, its pieces' places in the puzzle and whether each is mirrored.
    pub(crate) fn members(&self) -> impl Iterator<Item = &[(usize, bool)]> {
        self.0.kinds.iter().map(|kind| kind.members.as_slice())
    }

    /// The piece's kind, and whether it is mirrored.
    pub(crate) fn of(&self, laid: &Laid) -> (usize, bool) {
        let pose = &self.0.poses[laid.pose];
        (pose.kind, pose.is_mirrored)
    }

    /// The piece's copy under a symmetry, which may be a reflection only if that is allowed.
    pub(crate) fn moved(&self, laid: &Laid, symmetry: &Motion) -> Laid {
        let mirror = self.0.poses[laid.pose].mirror.filter(|_| symmetry.is_mirroring());
        Laid { outline: laid.outline.moved(symmetry).into(), pose: mirror.unwrap_or(laid.pose) }
    }

    pub(crate) fn allows_reflection(&self) -> bool {
        self.0.allows_reflection()
    }

    /// False if no tiling can be unchanged by `symmetry`, which is not the identity.
    pub(crate) fn may_tile_with(&self, symmetry: &Motion) -> bool {
        if symmetry.is_mirroring() {
            return self.0.may_tile_with_a_mirror_line();
        }
        let identity = Motion::identity();
        let powers = std::iter::successors(Some(symmetry.clone()), |power| Some(power.then(symmetry)));
        self.0.may_tile_with_a_turn(1 + powers.take_while(|power| *power != identity).count())
    }
}

/// A puzzle and a target, ready to be searched any number of times.
pub(crate) struct Search {
    engine: Box<dyn AnyEngine>,
    outline: Outline,
    symmetries: Vec<Motion>,
}

impl Search {
    fn job<'a>(&'a self, goal: Goal, watch: &'a Watch) -> Job<'a> {
        Job { outline: &self.outline, goal, symmetries: &[], symmetry: None, watch, budget: None }
    }

    pub(crate) fn run(&self, goal: Goal, watch: &Watch, budget: Option<u64>) -> Findings {
        watch.start_again();
        let symmetries = if goal == Goal::First { &[] } else { self.symmetries.as_slice() };
        self.engine.run(Job { budget, symmetries, ..self.job(goal, watch) })
    }

    /// Counts the tilings that `symmetry` takes to themselves.
    pub(crate) fn count_fixed(&self, symmetry: &Motion, watch: &Watch) -> Findings {
        let symmetry = self.outline.brought_home(symmetry);
        self.engine.run(Job { symmetry: Some(&symmetry), ..self.job(Goal::Count, watch) })
    }

    /// A corner, side or part of `shape`, the target, that rules out every tiling.
    pub(crate) fn obstacle(&self, shape: &Shape) -> Option<Obstacle> {
        self.engine.obstacle(self.job(Goal::Count, &Watch::new()), shape)
    }
}
