//! The convex shapes of the glued set with their counts, against the solver's baseline and on two threads.

use stomakhion::catalogue;
use stomakhion::solver::Census;

use crate::measure::{on_one_and_two_threads, report};
use crate::peers::plain_grid;

pub(crate) fn run() {
    let puzzle = catalogue::puzzle("stomakhion-11").expect("a built-in set");
    let census = || assert_eq!(Census::new(&puzzle).run().expect("a set on a grid").shapes.len(), 637);
    let [one, two] = on_one_and_two_threads(census);
    report("the 637 shapes, one thread", one, "plain grid search", plain_grid::time(), 1.0 / 25.0);
    report("the 637 shapes, two threads", two, "one thread", one, 1.8);
}
