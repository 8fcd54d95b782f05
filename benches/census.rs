//! The convex shapes of the 14 pieces with their counts, on the grid and at any angle.

use std::time::{Duration, Instant};

use stomakhion::catalogue;
use stomakhion::solver::{Census, Count};

use crate::measure::{on_threads, peak_megabytes, report};
use crate::peers::plain_grid;

struct Row {
    any_angle: bool,
    shapes: usize,
    solutions: u64,
    most_searches: f64,
    most_megabytes: u64,
}

const ROWS: [Row; 2] = [
    Row { any_angle: false, shapes: 1458, solutions: 105_680, most_searches: 90.0, most_megabytes: 350 },
    Row { any_angle: true, shapes: 3030, solutions: 143_718, most_searches: 600.0, most_megabytes: 500 },
];

pub(crate) fn run() {
    let puzzle = catalogue::stomakhion();
    for Row { any_angle, shapes, solutions, most_searches, most_megabytes } in ROWS {
        let time = |threads| {
            let started = Instant::now();
            let found =
                on_threads(threads, || Census::new(&puzzle).any_angle(any_angle).run()).expect("a census");
            let total: Count = found.shapes.iter().map(|shape| &shape.counts.distinct).sum();
            assert_eq!((found.shapes.len(), total.to_u64()), (shapes, Some(solutions)));
            started.elapsed()
        };
        let megabytes = peak_megabytes(|| time(2));
        // The runs alternate, so that a slow spell of the machine falls on both.
        let [one, two] =
            (0..2).fold([Duration::MAX; 2], |[one, two], _| [one.min(time(1)), two.min(time(2))]);
        let work = format!("the {shapes} shapes, two threads");
        report(&work, two, "plain grid search", plain_grid::time(), 1.0 / most_searches);
        report(&work, two, "one thread", one, 1.8);
        if let Some(megabytes) = megabytes {
            let verdict = if megabytes <= most_megabytes { "met" } else { "MISSED" };
            println!("  {work}: peak memory {megabytes} MB (goal {most_megabytes}, {verdict})");
        }
    }
}
