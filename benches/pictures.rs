//! The poster against the solver's baseline, and how time grows with a booklet's pages.

use stomakhion::diagram::{Paper, Scene, to_pdf};
use stomakhion::sheets::{Challenge, Figure, Gallery, Kit, Style};
use stomakhion::{Puzzle, Solver, Target, catalogue};

use crate::measure::{best_time, on_threads, report};
use crate::peers::plain_grid;

const MAX_POSTER_BYTES: usize = 2_000_000;
/// What the program chooses for this sheet: about 16 million pixels.
const PNG_DPI: f64 = 124.0;

pub(crate) fn run() {
    let puzzle = catalogue::stomakhion();
    let square = puzzle.square().expect("the square has a whole side");

    let time = on_threads(1, || best_time(|| poster(&puzzle, &square)));
    report("poster of 536 as PDF, search included", time, "plain grid search", plain_grid::time(), 1.0 / 8.0);
    let bytes = poster(&puzzle, &square).len();
    println!("  poster of 536 as PDF: {bytes} bytes (goal under {MAX_POSTER_BYTES})");
    assert!(bytes < MAX_POSTER_BYTES);

    let as_png = || sheet(&puzzle, &square, None).to_png(PNG_DPI).expect("the sheet is within the limit");
    let time = on_threads(2, || best_time(as_png));
    report("sheet of 536 as PNG, two threads", time, "plain grid search", plain_grid::time(), 1.0 / 5.0);

    let challenge = Challenge::new(&puzzle, &square, &puzzle.layout()).expect("the pieces lie in a square");
    let time_a_page = |figures: usize| {
        let kit = Kit::new(&puzzle, "Stomakhion", vec![challenge.clone(); figures]);
        let pages = 2 + figures + figures / 6;
        let booklet = || kit.booklet(true).expect("the booklet is within the limit");
        assert_eq!(booklet().len(), pages);
        best_time(|| to_pdf(&booklet()).expect("the pages are A4")) / pages as u32
    };
    report("a page of a 702-page booklet", time_a_page(600), "of a 72-page one", time_a_page(60), 0.8);

    let time_a_set = |sets: u32| {
        let kit = Kit::new(&puzzle, "Stomakhion", Vec::new()).size(90.0).backs(true);
        let pages = || kit.sets(sets as usize).expect("the sets are within the limit");
        best_time(|| to_pdf(&pages()).expect("the pages are A4")) / sets
    };
    report("one of 400 class sets", time_a_set(400), "one of 40", time_a_set(40), 0.8);
}

fn poster(puzzle: &Puzzle, square: &Target) -> Vec<u8> {
    to_pdf(&[sheet(puzzle, square, Some(Paper::A2))]).expect("A2 is within the limit")
}

fn sheet(puzzle: &Puzzle, square: &Target, paper: Option<Paper>) -> Scene {
    let solutions = Solver::new(puzzle, square).solutions().expect("the square can be listed");
    assert_eq!(solutions.len(), 536);
    let mut gallery = Gallery::new("Stomakhion", "The 536 ways to make the square");
    for (number, solution) in (1..).zip(solutions.iter()) {
        gallery.push(Figure::solved(square.shape(), &solution), &format!("{number}"));
    }
    gallery.sheet(paper, Style::default()).expect("536 fit on a sheet")
}
