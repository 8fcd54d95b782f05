//! The flags that every search takes, the solver that they configure, and running it under them.

use std::time::{Duration, Instant};

use clap::Args;
use stomakhion::solver::{SearchError, Watch};
use stomakhion::{Puzzle, Solver, Target};

use crate::exit::{Failure, Outcome};
use crate::interrupt;
use crate::output::terminal::with_progress;
use crate::problem::Problem;
use stomakhion_text::grouped;

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub(crate) struct SearchOptions {
    /// Never turn a piece over
    #[arg(long)]
    no_flip: bool,
    #[command(flatten)]
    pub(crate) effort: EffortOptions,
}

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub(crate) struct EffortOptions {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Stop after this long, and report what is known
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(crate) time_limit: Option<Duration>,
    /// The time limit runs from here, so all the stages of a command share it.
    #[arg(skip = Instant::now())]
    started: Instant,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds =
        text.trim_end_matches('s').parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("give a number of seconds, such as 10 or 0.5")
}

impl SearchOptions {
    pub(crate) fn flips(&self) -> bool {
        !self.no_flip
    }

    /// As if `--no-flip` had been given.
    pub(crate) fn forbid_flips(&mut self) {
        self.no_flip = true;
    }

    /// The one place where flags become a solver.
    pub(crate) fn solver<'a>(&self, puzzle: &'a Puzzle, target: &'a Target) -> Solver<'a> {
        Solver::new(puzzle, target).flips(self.flips())
    }

    /// The rules in words.
    pub(crate) fn rules(&self) -> &'static str {
        if self.no_flip {
            "Pieces may be turned, but not flipped."
        } else {
            "Pieces may be turned and flipped."
        }
    }

    /// Runs `work` on a solver for `problem`, as [`EffortOptions::watched`] does.
    pub(crate) fn solve<T>(
        &self,
        problem: &Problem,
        work: impl FnOnce(&Solver) -> Result<T, SearchError>,
    ) -> Outcome<T> {
        let Problem { puzzle, target } = problem;
        let found =
            self.effort.watched("tilings", |watch| work(&self.solver(puzzle, target).watch(watch)))?;
        found.map_err(|error| search_failure(target.name(), &error))
    }
}

impl EffortOptions {
    /// What remains of the command's time limit, if it has one.
    pub(crate) fn time_left(&self) -> Option<Duration> {
        self.time_limit.map(|limit| limit.saturating_sub(self.started.elapsed()))
    }

    /// Sizes the thread pool. Only the first call has any effect.
    pub(crate) fn start_threads(&self) -> Outcome<()> {
        static STARTED: std::sync::Once = std::sync::Once::new();
        let mut started = Ok(());
        if let Some(threads) = self.threads {
            STARTED.call_once(|| {
                started = rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global()
            });
        }
        started.map_err(|error| {
            Failure::bad_input(format_args!("cannot start the threads ({error}); try fewer"))
        })
    }

    /// Runs `work` with a watch that the time limit and Ctrl-C stop, showing how many `things` it has found.
    pub(crate) fn watched<T>(&self, things: &str, work: impl FnOnce(&Watch) -> T) -> Outcome<T> {
        let describe = |watch: &Watch| {
            format!(
                "{} {things} found, {} positions searched",
                grouped(watch.found()),
                grouped(watch.positions())
            )
        };
        self.watched_showing(describe, work)
    }

    /// As [`Self::watched`], with progress in other words.
    pub(crate) fn watched_showing<T>(
        &self,
        describe: impl Fn(&Watch) -> String + Sync,
        work: impl FnOnce(&Watch) -> T,
    ) -> Outcome<T> {
        self.start_threads()?;
        let watch = self.time_left().map_or_else(Watch::new, |left| Watch::new().with_time_limit(left));
        let stopper = watch.clone();
        let _catch = interrupt::catch(move || stopper.stop());
        Ok(with_progress(|| describe(&watch), || work(&watch)))
    }
}

/// `subject` names the target or the puzzle.
pub(crate) fn search_failure(subject: &str, error: &SearchError) -> Failure {
    match error {
        SearchError::Stopped => Failure::Message(interrupt::cut_short(), format!("Undecided: {error}.")),
        SearchError::TooManyTilings(_) => Failure::bad_input(format_args!(
            "{subject}: {error}; `count` counts them, and `solve --any` gives one"
        )),
        _ => Failure::bad_input(format_args!("{subject}: {error}")),
    }
}
