//! Shares a search among threads. The result does not depend on how many there are.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::board::Move;
use super::measures::lock;
use super::worker::{Tally, Worker};
use super::{Engine, Findings, Goal, Job};
use crate::Count;

/// A search of fewer positions is over before threads could help.
const WARM_UP: u64 = 512;
const TASKS_PER_THREAD: usize = 64;

pub(super) fn run<const W: usize>(engine: &Engine<W>, job: Job) -> Findings {
    let mut worker = Worker::new(engine, job);
    worker.budget = job.budget.unwrap_or(WARM_UP);
    let first_try = findings(worker.search_with_copies(), &mut worker, job);
    if first_try.is_complete || job.budget.is_some() || job.watch.is_stopped() {
        return first_try;
    }
    // What the first try finished is remembered, so starting again costs little.
    worker.budget = u64::MAX;
    let threads = rayon::current_num_threads();
    let tasks = if threads == 1 { vec![Vec::new()] } else { split(&mut worker, threads * TASKS_PER_THREAD) };

    let (next, earliest) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
    let warm = Mutex::new(Some(worker));
    let share = |_| {
        let mut worker = None;
        let mut results = Vec::new();
        loop {
            let task = next.fetch_add(1, Ordering::Relaxed);
            if task >= tasks.len() || task > earliest.load(Ordering::Relaxed) {
                return results;
            }
            let worker =
                worker.get_or_insert_with(|| lock(&warm).take().unwrap_or_else(|| Worker::new(engine, job)));
            worker.race = Some((task, &earliest));
            worker.board.go_to(&tasks[task]);
            let tally = if job.watch.is_stopped() { Tally::Break(Count::ZERO) } else { worker.search_with_copies() };
            let found = findings(tally, worker, job);
            if job.goal == Goal::First && !found.count.is_zero() {
                earliest.fetch_min(task, Ordering::Relaxed);
            }
            results.push((task, found));
        }
    };
    let mut results: Vec<(usize, Findings)> = (0..threads).into_par_iter().flat_map_iter(share).collect();
    results.sort_by_key(|&(task, _)| task);
    merge(results.into_iter().map(|(_, found)| found), job.goal)
}

fn findings<const W: usize>(tally: Tally, worker: &mut Worker<W>, job: Job) -> Findings {
    let listing = worker.take_listing();
    match tally {
        Tally::Continue(count) => Findings { count, is_complete: true, listing },
        Tally::Break(count) => {
            Findings { is_complete: job.goal == Goal::First && !count.is_zero(), count, listing }
        }
    }
}

/// About `wanted` positions that together hold every tiling, in the order of the search.
fn split<const W: usize>(worker: &mut Worker<W>, wanted: usize) -> Vec<Vec<Move>> {
    let mut tasks = vec![Vec::new()];
    while tasks.len() < wanted {
        let mut deeper = Vec::new();
        for task in &tasks {
            worker.board.go_to(task);
            worker.expand(&mut deeper);
        }
        if deeper == tasks {
            break;
        }
        tasks = deeper;
    }
    tasks
}

fn merge(results: impl Iterator<Item = Findings>, goal: Goal) -> Findings {
    let mut all = Findings::none();
    for found in results {
        if goal == Goal::First && !found.count.is_zero() {
            return found;
        }
        all.count.add(&found.count);
        all.is_complete &= found.is_complete;
        all.listing.append(found.listing);
    }
    all
}
