//! The front of the search: counts, solutions, and reasons.

use std::fmt;
use std::sync::OnceLock;

use stomakhion_exact::Motion;

use crate::search::{Findings, Goal, Kinds, Pieces, Search};
use crate::solutions::Names;
use crate::{Arrangement, Count, Counts, Obstacle, Puzzle, SearchError, Solutions, Target, Watch};

const DEFAULT_MEMORY: usize = 128 << 20;
/// The most pieces in all the tilings of one list.
const MAX_LISTED_PIECES: u64 = 40_000_000;
const PROMPT_POSITIONS: u64 = 600_000;
const PROMPT_TILINGS: u64 = 150_000;

/// Searches for the ways that a puzzle's pieces fill a target.
///
/// Long searches use the current rayon thread pool; no answer depends on its size. What one call works out, later
/// calls on the same solver reuse.
pub struct Solver<'a> {
    puzzle: &'a Puzzle,
    target: &'a Target,
    flips: bool,
    memory: usize,
    watch: Watch,
    prepared: OnceLock<Result<Prepared, SearchError>>,
}

struct Prepared {
    kinds: Kinds,
    symmetries: Vec<Motion>,
    /// `None` if the areas differ.
    search: Option<Search>,
}

impl<'a> Solver<'a> {
    /// A solver that may flip pieces and has no time limit.
    pub fn new(puzzle: &'a Puzzle, target: &'a Target) -> Self {
        Self {
            puzzle,
            target,
            flips: true,
            memory: DEFAULT_MEMORY,
            watch: Watch::new(),
            prepared: OnceLock::new(),
        }
    }

    /// Sets whether pieces may be turned over.
    #[must_use]
    pub fn flips(self, flips: bool) -> Self {
        Self { flips, prepared: OnceLock::new(), ..self }
    }

    /// Sets the most bytes to spend on remembered subproblems; the default is 128 MB. It affects only speed.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, prepared: OnceLock::new(), ..self }
    }

    /// Lets `watch` follow and stop the searches.
    #[must_use]
    pub fn watch(self, watch: &Watch) -> Self {
        Self { watch: watch.clone(), ..self }
    }

    fn prepared(&self) -> Result<&Prepared, SearchError> {
        let prepare = || {
            let pieces = Pieces::new(self.puzzle, self.flips)?;
            let (kinds, shape) = (pieces.kinds(), self.target.shape());
            let mut symmetries = shape.symmetries();
            if !kinds.allows_reflection() {
                symmetries.retain(|symmetry| !symmetry.is_mirroring());
            }
            let search = (shape.area() == self.puzzle.area()).then(|| pieces.into_search(shape, &symmetries, self.memory));
            Ok(Prepared { kinds, symmetries, search: search.transpose()? })
        };
        self.prepared.get_or_init(prepare).as_ref().map_err(Clone::clone)
    }

    fn run(&self, goal: Goal, budget: Option<u64>) -> Result<Findings, SearchError> {
        Ok(self
            .prepared()?
            .search
            .as_ref()
            .map_or_else(Findings::none, |search| search.run(goal, &self.watch, budget)))
    }

    fn finish(&self, goal: Goal) -> Result<Findings, SearchError> {
        Some(self.run(goal, None)?).filter(|findings| findings.is_complete).ok_or(SearchError::Stopped)
    }

    /// Counts the solutions. If the watch stops the search, the counts so far come back marked incomplete.
    ///
    /// # Errors
    ///
    /// If the pieces or the target are beyond the solver's numbers or limits.
    pub fn count(&self) -> Result<Counts, SearchError> {
        let Prepared { kinds, symmetries, search } = self.prepared()?;
        let Findings { count: tilings, is_complete: mut complete, .. } = self.run(Goal::Count, None)?;
        // Burnside's lemma: the distinct solutions are the mean, over the symmetries, of the tilings that each fixes.
        let mut fixed = tilings.clone();
        if let Some(search) = search.as_ref().filter(|_| complete && !tilings.is_zero()) {
            for symmetry in symmetries[1..].iter().filter(|symmetry| kinds.may_tile_with(symmetry)) {
                let findings = search.count_fixed(symmetry, &self.watch);
                fixed.add(&findings.count);
                complete &= findings.is_complete;
            }
        }
        Ok(Counts {
            distinct: fixed.div_ceil(symmetries.len()),
            labelled: tilings.times(kinds.members().flat_map(|members| 1..=members.len())),
            tilings,
            symmetries: symmetries.len(),
            complete,
        })
    }

    /// The first solution that the search comes to, if there is one.
    ///
    /// # Errors
    ///
    /// As for [`count`](Self::count), or if the watch stops the search.
    pub fn any(&self) -> Result<Option<Arrangement>, SearchError> {
        let Findings { count, listing, .. } = self.finish(Goal::First)?;
        let names = Names::new(self.puzzle, &self.prepared()?.kinds);
        Ok((!count.is_zero())
            .then(|| names.give(listing.tilings.iter().map(|&piece| &listing.pieces[piece as usize]))))
    }

    /// Every solution, numbered.
    ///
    /// # Errors
    ///
    /// As for [`any`](Self::any), or if the tilings are too many to hold: more than 40 million pieces in all.
    pub fn solutions(&self) -> Result<Solutions, SearchError> {
        let Prepared { kinds, symmetries, .. } = self.prepared()?;
        let tilings = self.finish(Goal::Count)?.count;
        if tilings > Count::from(MAX_LISTED_PIECES / self.puzzle.pieces().len() as u64) {
            return Err(SearchError::TooManyTilings(tilings));
        }
        let listing = self.finish(Goal::List)?.listing;
        Ok(Solutions::new(
            listing,
            Names::new(self.puzzle, kinds),
            self.target.shape(),
            symmetries,
            self.flips,
        ))
    }

    /// Like [`solutions`](Self::solutions), but `None` if listing them would take more than a second or two.
    /// That is judged by work and not by the clock, so a new solver always judges alike.
    ///
    /// # Errors
    ///
    /// As for [`any`](Self::any).
    pub fn prompt_solutions(&self) -> Result<Option<Solutions>, SearchError> {
        let findings = self.run(Goal::Count, Some(PROMPT_POSITIONS))?;
        if !findings.is_complete && self.watch.is_stopped() {
            return Err(SearchError::Stopped);
        }
        (findings.is_complete && findings.count <= PROMPT_TILINGS.into())
            .then(|| self.solutions())
            .transpose()
    }

    /// Why there is no solution, or `None` if there is one.
    ///
    /// # Errors
    ///
    /// As for [`any`](Self::any).
    pub fn obstacle(&self) -> Result<Option<Obstacle>, SearchError> {
        let Some(search) = &self.prepared()?.search else {
            return Ok(Some(Obstacle::Area {
                target: self.target.shape().area(),
                pieces: self.puzzle.area(),
            }));
        };
        if let Some(obstacle) = search.obstacle(self.target.shape()) {
            return Ok(Some(obstacle));
        }
        if !self.finish(Goal::First)?.count.is_zero() {
            return Ok(None);
        }
        let with_flips = || Solver::new(self.puzzle, self.target).memory(self.memory).watch(&self.watch);
        let flips_help = !self.flips
            && with_flips()
                .run(Goal::First, Some(PROMPT_POSITIONS))
                .is_ok_and(|findings| !findings.count.is_zero());
        Ok(Some(if flips_help { Obstacle::NeedsFlips } else { Obstacle::Exhausted }))
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Solver");
        fields.field("puzzle", &self.puzzle.name()).field("target", &self.target.name());
        fields.field("flips", &self.flips).finish_non_exhaustive()
    }
}
