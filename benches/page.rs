//! Writing the default playing page, searches included, against the solver's baseline.

use stomakhion::diagram::Language;
use stomakhion::solver::Numbering;
use stomakhion::{Solver, Target, catalogue, play};

use crate::measure::{best_time, on_threads, report};
use crate::peers::plain_grid;

const MAX_BYTES: usize = 1_000_000;

pub(crate) fn run() {
    let time = on_threads(1, || best_time(page));
    report("default page, searches included", time, "plain grid search", plain_grid::time(), 1.0 / 20.0);
    let bytes = page().len();
    println!("  default page: {bytes} bytes (goal under {MAX_BYTES})");
    assert!(bytes < MAX_BYTES);
}

fn page() -> String {
    let (puzzle, language) = (catalogue::stomakhion(), Language::default());
    let answer = |target: &Target| Solver::new(&puzzle, target).answer(Numbering::IfPrompt);
    let entries = play::standard_entries(&puzzle, &language, answer).expect("nothing stops the searches");
    let html = play::of(&puzzle, entries, &language).to_html();
    assert!(html.contains(r#""count":536"#));
    html
}
