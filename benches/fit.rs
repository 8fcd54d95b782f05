//! Fitting a figure to a sketch at the default effort, on two threads against one.

use stomakhion::catalogue;
use stomakhion::silhouette::{Drawing, Fitter};

use crate::measure::{best_time, on_threads, report};

pub(crate) fn run() {
    let puzzle = catalogue::stomakhion();
    let sketch = Drawing::read(include_bytes!("../puzzles/sketches/dog.svg")).expect("a readable sketch");
    let time = |threads| {
        let fit = || Fitter::new(&puzzle).fit(&sketch).expect("a figure").best().overlap();
        on_threads(threads, || best_time(|| assert!(fit() > 0.85)))
    };
    report("the dog's sketch, two threads", time(2), "one thread", time(1), 1.6);
}
