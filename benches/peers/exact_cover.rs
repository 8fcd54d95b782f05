//! Dancing links, from the xcov crate, on a grid's exact-cover matrix.

use std::time::{Duration, Instant};

use stomakhion::Puzzle;
use xcov::{DlxBuilder, ExactCoverProblem, MrvExactCoverSearch};

use super::grid::Grid;

/// How long it takes to find the `expected` covers, without building the matrix. Twins are told apart.
pub(crate) fn time(grid: &Grid, puzzle: &Puzzle, expected: usize) -> Duration {
    let mut matrix = DlxBuilder::new(grid.sample_count() + puzzle.pieces().len(), 0);
    let kinds = grid.kinds(puzzle);
    let pieces = kinds.iter().flat_map(|kind| std::iter::repeat_n(kind, kind.count));
    for (item, kind) in (grid.sample_count()..).zip(pieces) {
        for samples in &kind.placements {
            let from_one: Vec<usize> = samples.iter().chain([&item]).map(|item| item + 1).collect();
            matrix.add_option(&from_one);
        }
    }
    let mut search = MrvExactCoverSearch::new(matrix.build());
    let started = Instant::now();
    assert_eq!(std::iter::from_fn(|| search.search().then_some(())).count(), expected);
    started.elapsed()
}
