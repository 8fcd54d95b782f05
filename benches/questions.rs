//! One search with some of the pieces, against a search for each subset that has the right area.

use stomakhion::exact::{Number, Shape};
use stomakhion::{Puzzle, Solver, Target, catalogue};

use crate::measure::{best_time, on_threads, report};

const HALF_SQUARE: &str = "[[region]]\noutline = [[0, 0], [12, 0], [0, 12]]";
const TILINGS: u64 = 132;

/// Each choice of pieces with this area. Of twins, only the first are chosen, so that none is searched twice.
fn subsets(puzzle: &Puzzle, area: &Number) -> Vec<Puzzle> {
    let pieces = puzzle.pieces();
    let shape = |index: usize| Shape::from(pieces[index].outline());
    let earlier_twin =
        |index| (0..index).rfind(|&other| !shape(other).motions_onto(&shape(index)).is_empty());
    let twins: Vec<Option<usize>> = (0..pieces.len()).map(earlier_twin).collect();
    let chosen = |bits: u32| (0..pieces.len()).filter(move |index| bits >> index & 1 == 1);
    (1..1 << pieces.len())
        .filter(|&bits| chosen(bits).filter_map(|index| twins[index]).all(|twin| bits >> twin & 1 == 1))
        .map(|bits| puzzle.only(chosen(bits).map(|index| pieces[index].name())).expect("its own names"))
        .filter(|subset| subset.area() == *area)
        .collect()
}

pub(crate) fn run() {
    let (puzzle, half) = (catalogue::stomakhion(), Target::from_toml(HALF_SQUARE).expect("a target"));
    let tilings = |solver: Solver| solver.count().expect("a count").tilings.to_u64().expect("a small count");
    let subsets = subsets(&puzzle, &half.shape().area());
    let at_once = || assert_eq!(tilings(Solver::new(&puzzle, &half).some(true)), TILINGS);
    let one_by_one =
        || assert_eq!(subsets.iter().map(|subset| tilings(Solver::new(subset, &half))).sum::<u64>(), TILINGS);
    report(
        "half the square from some of the pieces, one thread",
        on_threads(1, || best_time(at_once)),
        &format!("its {} subsets one by one", subsets.len()),
        on_threads(1, || best_time(one_by_one)),
        10.0,
    );
}
