//! Verdicts and reports.

use stomakhion_silhouette::{Checker, Drawing, Verdict};
use stomakhion_solver::{Puzzle, Target, Watch};

use crate::{page, tangram};

fn dominoes() -> Puzzle {
    Puzzle::from_toml("[[piece]]\nname = 'A'\noutline = [[0, 0], [2, 0], [2, 1], [0, 1]]\ncount = 2").unwrap()
}

fn target(outline: &str) -> Target {
    Target::from_toml(&format!("[[region]]\noutline = {outline}")).unwrap()
}

#[test]
fn a_drawing_is_solved_close_or_not_found_as_the_tolerance_says() {
    let puzzle = dominoes();
    let check = |corner: f64, tolerance| {
        let drawing = Drawing::read(&page(&format!("<path d='M10 10H50V50L10 {corner}Z'/>"))).unwrap();
        Checker::new(&puzzle).tolerance(tolerance).check_drawing(&drawing).unwrap()
    };
    let solved = check(50.0, 0.0);
    let figure = solved.figure.unwrap();
    assert_eq!((solved.verdict, figure.unique, figure.parts), (Verdict::Solved, Some(true), 1));
    assert_eq!(figure.counts.tilings, 2);
    let corners = figure.pieces.iter().flat_map(|piece| piece.points.concat());
    assert!(corners.map(f64::round).all(|at| [10.0, 30.0, 50.0].contains(&at)));

    assert_eq!(check(50.5, 0.03).verdict, Verdict::Close);
    let missed = check(50.5, 0.0);
    assert!(missed.verdict == Verdict::NotFound && missed.figure.is_none());
}

#[test]
fn an_exact_target_gets_its_forced_pieces_or_the_place_at_fault() {
    let puzzle = dominoes();
    let check = |outline| Checker::new(&puzzle).check_target(&target(outline)).unwrap();
    let bar = check("[[0, 0], [4, 0], [4, 1], [0, 1]]");
    assert_eq!((bar.verdict, bar.filling.len()), (Verdict::Solved, 2));
    assert_eq!(bar.figure.unwrap().forced.unwrap().len(), 2);

    let pointed = check("[[0, 1], [3, 1], [5, 2], [0, 2]]");
    assert_eq!(pointed.verdict, Verdict::Impossible);
    assert!(pointed.fault == [[3.0, -1.0]] || pointed.fault == [[5.0, -2.0]], "{:?}", pointed.fault);
}

#[test]
fn a_stopped_check_is_undecided() {
    let (puzzle, watch) = (tangram(), Watch::new());
    watch.stop();
    let (checker, square) = (Checker::new(&puzzle).watch(&watch), puzzle.square().unwrap());
    assert_eq!(checker.check_target(&square).unwrap().verdict, Verdict::Undecided);
    assert_eq!(
        checker.check_drawing(&Drawing::of_shape(square.shape())).unwrap().verdict,
        Verdict::Undecided
    );
}
