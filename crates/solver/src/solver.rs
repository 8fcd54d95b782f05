//! The front of the search: counts, solutions, and reasons.

use std::fmt;
use std::sync::OnceLock;

use crate::search::{Findings, Goal, Search};
use crate::solutions::Names;
use crate::{
    Answer, Arrangement, Counts, Numbering, Obstacle, Puzzle, SearchError, Solutions, Target, Watch,
};

pub(crate) const DEFAULT_MEMORY: usize = 128 << 20;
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
    prepared: OnceLock<Result<Search, SearchError>>,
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

    fn prepare(&self) -> Result<Search, SearchError> {
        Search::new(self.puzzle, self.flips, self.target.shape(), self.memory)
    }

    fn search(&self) -> Result<&Search, SearchError> {
        self.prepared.get_or_init(|| self.prepare()).as_ref().map_err(Clone::clone)
    }

    fn run(&self, goal: Goal, budget: Option<u64>) -> Result<Findings, SearchError> {
        Ok(self.search()?.run(goal, &self.watch, budget))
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
        Ok(self.search()?.count(&self.watch))
    }

    /// The first solution that the search comes to, if there is one.
    ///
    /// # Errors
    ///
    /// As for [`count`](Self::count), or if the watch stops the search.
    pub fn any(&self) -> Result<Option<Arrangement>, SearchError> {
        let Findings { count, listing, .. } = self.finish(Goal::First)?;
        let names = Names::new(self.puzzle, &self.search()?.kinds);
        Ok((!count.is_zero())
            .then(|| names.give(listing.tilings.iter().map(|&piece| &listing.pieces[piece as usize]))))
    }

    /// Every solution, numbered.
    ///
    /// # Errors
    ///
    /// As for [`any`](Self::any), or if the tilings are too many to hold: more than 40 million pieces in all.
    pub fn solutions(&self) -> Result<Solutions, SearchError> {
        let search = self.search()?;
        let tilings = self.finish(Goal::Count)?.count;
        if tilings
            .to_u64()
            .is_none_or(|tilings| tilings > MAX_LISTED_PIECES / self.puzzle.pieces().len() as u64)
        {
            return Err(SearchError::TooManyTilings(tilings));
        }
        let listing = self.finish(Goal::List)?.listing;
        Ok(Solutions::new(
            listing,
            Names::new(self.puzzle, &search.kinds),
            self.target.shape(),
            search.symmetries(),
            self.flips,
        ))
    }

    /// Like [`solutions`](Self::solutions), but `None` if listing them would take more than a second or two.
    /// That is judged by work and not by the clock, so the answer is the same on any machine and any number of threads.
    ///
    /// # Errors
    ///
    /// As for [`any`](Self::any).
    pub fn prompt_solutions(&self) -> Result<Option<Solutions>, SearchError> {
        self.is_prompt()?.then(|| self.solutions()).transpose()
    }

    pub(crate) fn is_prompt(&self) -> Result<bool, SearchError> {
        // A memo that threads have filled would make the work depend on them, so then a new search measures it.
        let findings = match self.search()?.has_run_long() {
            true => self.prepare()?.run(Goal::Count, &self.watch, Some(PROMPT_POSITIONS)),
            false => self.run(Goal::Count, Some(PROMPT_POSITIONS))?,
        };
        if !findings.is_complete && self.watch.is_stopped() {
            return Err(SearchError::Stopped);
        }
        Ok(findings.is_complete && findings.count.to_u64().is_some_and(|tilings| tilings <= PROMPT_TILINGS))
    }

    /// The numbered solutions if `numbering` allows the work, else the first found, else the obstacle.
    ///
    /// # Errors
    ///
    /// As for [`any`](Self::any), and with [`Numbering::Always`] as for [`solutions`](Self::solutions).
    pub fn answer(&self, numbering: Numbering) -> Result<Answer, SearchError> {
        let Some(arrangement) = self.any()? else {
            return Ok(Answer::Impossible(self.obstacle()?.unwrap_or(Obstacle::Exhausted).into()));
        };
        let solutions = match numbering {
            Numbering::Always => Ok(Some(self.solutions()?)),
            Numbering::IfPrompt => self.prompt_solutions(),
            Numbering::Never => Ok(None),
        };
        match solutions {
            Ok(Some(solutions)) => Ok(Answer::Numbered(solutions.into())),
            Ok(None) => Ok(Answer::Unnumbered { arrangement, was_stopped: false }),
            Err(SearchError::Stopped) => Ok(Answer::Unnumbered { arrangement, was_stopped: true }),
            Err(error) => Err(error),
        }
    }

    /// Why there is no solution, or `None` if there is one.
    ///
    /// # Errors
    ///
    /// As for [`any`](Self::any).
    pub fn obstacle(&self) -> Result<Option<Obstacle>, SearchError> {
        if let Some(obstacle) = self.search()?.obstacle(self.target.shape()) {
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
