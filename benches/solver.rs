//! Counting, against a plain grid search and against dancing links. Our times include reading and setting up.

use std::time::Duration;

use stomakhion::{Solver, catalogue};

use crate::measure::{best_time, on_one_and_two_threads, on_threads, report};
use crate::peers::grid::{CELL_CENTRE, Grid};
use crate::peers::{exact_cover, plain_grid};

fn count(puzzle: &str, target: &str, tilings: u64) {
    let puzzle = catalogue::puzzle(puzzle).expect("a built-in set");
    let target = catalogue::target(target).or_else(|| puzzle.square()).expect("a built-in target");
    assert_eq!(Solver::new(&puzzle, &target).count().expect("a count").tilings, tilings);
}

fn time_count(puzzle: &str, target: &str, tilings: u64) -> Duration {
    on_threads(1, || best_time(|| count(puzzle, target, tilings)))
}

pub(crate) fn run() {
    let set = |name| catalogue::puzzle(name).expect("a built-in set");
    report(
        "the square, one thread",
        time_count("stomakhion", "square", 4288),
        "plain grid search",
        plain_grid::time(),
        3.0,
    );

    let theirs = exact_cover::time(&plain_grid::SQUARE, &set("stomakhion-11"), 2144);
    report("stomakhion-11, one thread", time_count("stomakhion-11", "square", 2144), "xcov", theirs, 500.0);

    let grid = Grid { size: [6, 10], samples: CELL_CENTRE };
    let theirs = exact_cover::time(&grid, &set("pentominoes"), 2339);
    report(
        "pentominoes in 6 x 10, one thread",
        time_count("pentominoes", "box-6x10", 9356),
        "xcov",
        theirs,
        0.5,
    );

    let [one, two] = on_one_and_two_threads(|| count("stomakhion-wide", "wide-rectangle", 112_600));
    report("stomakhion-wide, two threads", two, "one thread", one, 1.7);
}
