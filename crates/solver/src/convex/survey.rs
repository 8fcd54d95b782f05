//! The shapes that one rule allows, found and counted on all threads.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Mutex;

use rayon::prelude::*;

use super::growth::{Growth, Outcome, Worker};
use super::outline::{ConvexOutline, Form};
use super::pieces::{Pieces, Rule};
use super::position::Position;
use super::ring::Ring;
use super::sums::Sums;
use super::{Census, ConvexShape, listing};
use crate::SearchError;
use crate::hashing::lock;
use crate::search::{CountingWorker, ShapeCounter};

const TASKS_PER_THREAD: usize = 512;

/// A shape that has no name yet.
pub(super) type Found = (Form, ConvexShape);

/// Choices that change the work and never the result.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    /// Whether to list the outlines if they are few.
    pub(super) lists: bool,
    /// The kind that shapes are grown from. The largest is a good one, since it leaves the hull least room.
    pub(super) first_kind: usize,
    /// Whether to prune by sums and by the hull.
    pub(super) prunes: bool,
    /// The most bytes to spend on positions seen.
    pub(super) memory: usize,
}

impl Tuning {
    pub(super) const DEFAULT: Self = Self { lists: true, first_kind: 0, prunes: true, memory: 96 << 20 };
}

/// The shapes that are not `known`, in no order, and some perhaps in several poses. Each is counted as soon as it is
/// found, so that a stopped census has something to show. A stop before the search begins is an error.
pub(super) fn shapes(
    census: &Census,
    rule: Rule,
    tuning: Tuning,
    counter: &ShapeCounter,
    known: &[Found],
) -> Result<Vec<Found>, SearchError> {
    let pieces = Pieces::new(census.puzzle, rule, &census.watch)?;
    let survey = Survey {
        census,
        rule,
        tuning,
        counter,
        sums: if tuning.prunes { Sums::new(&pieces, &census.watch)? } else { Sums::unknown(&pieces) },
        pieces,
        known: known.iter().map(|(form, _)| form).collect(),
        found: Mutex::default(),
    };
    let list = || listing::outlines(&survey.pieces, &survey.sums, census.max_sides, &census.watch);
    let outcome = match tuning.lists.then(list).flatten() {
        Some(outlines) => survey.try_each(outlines),
        None => survey.grow(),
    };
    match outcome {
        Ok(()) | Err(SearchError::Stopped) => Ok(std::mem::take(&mut lock(&survey.found))),
        Err(error) => Err(error),
    }
}

struct Survey<'a> {
    census: &'a Census<'a>,
    rule: Rule,
    tuning: Tuning,
    counter: &'a ShapeCounter<'a>,
    pieces: Pieces,
    sums: Sums,
    known: BTreeSet<&'a Form>,
    found: Mutex<Vec<Found>>,
}

impl Survey<'_> {
    fn growth(&self) -> Growth<'_> {
        Growth::new(&self.pieces, &self.sums, self.census.max_sides, self.tuning.memory, &self.census.watch)
    }

    fn grow(&self) -> Outcome {
        let pose = self.pieces.poses.iter().find(|pose| pose.kind == self.tuning.first_kind);
        let area = if self.tuning.prunes { self.pieces.area } else { 1.0 };
        let Some(first) = pose.and_then(|pose| Position::first(pose, &self.pieces, area)) else {
            return Ok(());
        };
        let growth = self.growth();
        let wanted = rayon::current_num_threads() * TASKS_PER_THREAD;
        let tasks = Worker::new(&growth, &mut self.recorder()).split(first, wanted)?;
        on_all_threads(tasks, |tasks| {
            let mut record = self.recorder();
            let mut worker = Worker::new(&growth, &mut record);
            for mut task in tasks {
                worker.search(&mut task)?;
            }
            Ok(())
        })
    }

    /// Counts and keeps the outlines that growth finishes on one thread.
    fn recorder(&self) -> impl FnMut(&Ring) -> Outcome {
        let mut counter = self.counter.worker(&self.census.watch);
        move |ring| {
            self.count(ring, &mut counter)?.into_iter().for_each(|found| self.keep(found));
            Ok(())
        }
    }

    fn try_each(&self, outlines: Vec<Ring>) -> Outcome {
        // The solver lays pieces at any angle, so its solutions may all be off the grid. But with one class, all sides
        // of the pieces and of the outline are at right angles, and no piece can leave it.
        let may_leave_grid = self.rule == Rule::Grid && self.pieces.classes.len() > 1;
        on_all_threads(outlines.into(), |outlines| {
            let mut counter = self.counter.worker(&self.census.watch);
            for ring in outlines {
                self.census.watch.advance(1, 0);
                if let Some(found) = self.count(&ring, &mut counter)?
                    && !found.1.counts.tilings.is_zero()
                    && (!may_leave_grid || self.growth().fills(&ring)?)
                {
                    self.keep(found);
                }
            }
            Ok(())
        })
    }

    /// `None` if the shape is known, or the ring does not close.
    fn count(&self, ring: &Ring, counter: &mut CountingWorker) -> Result<Option<Found>, SearchError> {
        self.census.watch.check()?;
        let (outline, on_grid) = (ConvexOutline::new(ring, &self.pieces), self.rule == Rule::Grid);
        let form = outline.form();
        if self.known.contains(&form) || !outline.is_closed() {
            return Ok(None);
        }
        let outline = if on_grid { outline.on_grid() } else { outline.at_any_angle() };
        let counts = Some(counter.count(&(&outline).into())?).filter(|counts| counts.complete);
        let counts = counts.ok_or(SearchError::Stopped)?;
        Ok(Some((form, ConvexShape { outline, counts, name: String::new(), on_grid })))
    }

    fn keep(&self, found: Found) {
        self.census.watch.advance(0, 1);
        lock(&self.found).push(found);
    }
}

/// Runs `work` once on each thread. All take their tasks from one queue.
fn on_all_threads<T: Send>(
    tasks: VecDeque<T>,
    work: impl Fn(&mut dyn Iterator<Item = T>) -> Outcome + Sync,
) -> Outcome {
    let tasks = Mutex::new(tasks);
    let share = |_| work(&mut std::iter::from_fn(|| lock(&tasks).pop_front()));
    (0..rayon::current_num_threads()).into_par_iter().try_for_each(share)
}
