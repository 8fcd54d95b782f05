//! Shares a search among threads. The result does not depend on how many there are.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::dfs::Dfs;
use super::job::{Findings, Goal, Job};
use super::state::{Move, State};
use super::tables::Tables;
use crate::hashing::lock;
use crate::sorting::Order;

/// A search of fewer positions takes some milliseconds. Each new thread would spend as long rebuilding the geometry.
const WARM_UP: u64 = 16_384;
const TASKS_PER_THREAD: usize = 32;

pub(super) fn run<const W: usize>(tables: &Tables<W>, job: Job) -> Findings {
    let mut state = State::new(tables);
    let first_try = Dfs::new(&mut state, Job { budget: job.budget.or(Some(WARM_UP)), ..job }).run();
    if first_try.is_complete || job.budget.is_some() || job.watch.is_stopped() {
        return first_try;
    }
    tables.has_run_long.store(true, Ordering::Relaxed);
    // What the first try finished is remembered, so starting again costs little.
    let threads = rayon::current_num_threads();
    if threads == 1 {
        return Dfs::new(&mut state, job).run();
    }
    state.start(job);
    let tasks = split(vec![Vec::new()], threads * TASKS_PER_THREAD, |task| successors(&mut state, task));

    // Neighbouring tasks share subproblems and geometry, so each thread has a run of its own, and then helps with the
    // others. But the first tiling is soonest found by all working from the front.
    let run_count = if job.goal == Goal::First { 1 } else { threads };
    let run =
        |index: usize| Mutex::new(index * tasks.len() / run_count..(index + 1) * tasks.len() / run_count);
    let runs: Vec<Mutex<Range<usize>>> = (0..run_count).map(run).collect();
    let earliest = AtomicUsize::new(usize::MAX);
    let warm = Mutex::new(Some(state));
    let share = |thread: usize| {
        let warm = lock(&warm).take();
        let mut state = warm.unwrap_or_else(|| State::new(tables));
        let mut dfs = Dfs::new(&mut state, job);
        let mut results = Vec::new();
        let next = || {
            let own = lock(&runs[thread % run_count]).next();
            own.or_else(|| runs.iter().find_map(|run| lock(run).next_back()))
        };
        for task in std::iter::from_fn(next).take_while(|&task| task <= earliest.load(Ordering::Relaxed)) {
            dfs.race = Some((task, &earliest));
            dfs.state.go_to(&tasks[task]);
            let found = dfs.run();
            if job.goal == Goal::First && !found.count.is_zero() {
                earliest.fetch_min(task, Ordering::Relaxed);
            }
            results.push((task, found));
        }
        results
    };
    let mut results: Vec<(usize, Findings)> = (0..threads).into_par_iter().flat_map_iter(share).collect();
    results.order_by_key(|&(task, _)| task);
    merge(results.into_iter().map(|(_, found)| found), job.goal)
}

/// Replaces all `tasks` by their successors, keeping the order of the search, until there are at least `wanted` or none
/// has any. `successors` gives `None` for a task that is a whole tiling, and that task stays.
pub(super) fn split<T>(
    mut tasks: Vec<T>,
    wanted: usize,
    mut successors: impl FnMut(&T) -> Option<Vec<T>>,
) -> Vec<T> {
    let mut has_deepened = true;
    while tasks.len() < wanted && std::mem::take(&mut has_deepened) {
        for task in std::mem::take(&mut tasks) {
            let deeper = successors(&task);
            has_deepened |= deeper.is_some();
            tasks.extend(deeper.unwrap_or_else(|| vec![task]));
        }
    }
    tasks
}

fn successors<const W: usize>(state: &mut State<W>, task: &[Move]) -> Option<Vec<Vec<Move>>> {
    state.go_to(task);
    if state.is_filled() {
        return None;
    }
    let mut deeper = Vec::new();
    if let Some(mut candidates) = state.candidates() {
        while state.play_next(&mut candidates) {
            deeper.push(state.moves().to_vec());
            state.undo();
        }
    }
    Some(deeper)
}

fn merge(results: impl Iterator<Item = Findings>, goal: Goal) -> Findings {
    let mut all = Findings::none();
    for found in results {
        if goal == Goal::First && !found.count.is_zero() {
            return found;
        }
        all.count.add(&found.count);
        all.subsets.merge(&found.subsets);
        all.is_complete &= found.is_complete;
        all.listing.append(found.listing);
    }
    all
}
