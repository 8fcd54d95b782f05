//! What `list` does: every built-in target of every set, read, graded and counted.

use stomakhion::catalogue;
use stomakhion::solver::Watch;

use crate::measure::{best_time, on_threads, report};
use crate::peers::plain_grid;

pub(crate) fn run() {
    let list = || {
        let puzzles = catalogue::puzzle_names().filter_map(catalogue::puzzle);
        let count = |puzzle| catalogue::count_targets(&puzzle, &Watch::new()).expect("a built-in set");
        let entries: Vec<_> = puzzles.flat_map(count).collect();
        assert!(entries.len() >= catalogue::target_names().count());
        assert!(entries[0].counts.distinct == 536);
        assert!(entries.iter().all(|entry| entry.counts.complete && entry.counts.distinct != 0));
    };
    let time = on_threads(2, || best_time(list));
    report("every built-in target, two threads", time, "plain grid search", plain_grid::time(), 1.0 / 5.0);
}
