//! Writes `kit.pdf`: the pieces, three figures with two hints each, and their answers, at true size.
//!
//! `cargo run --release --example print_kit`

use std::error::Error;

use stomakhion::diagram::{Language, Paper, to_pdf};
use stomakhion::sheets::{Choice, Hints};
use stomakhion::{Solver, catalogue, kit};

fn main() -> Result<(), Box<dyn Error>> {
    let puzzle = catalogue::stomakhion();
    let choice = Choice::new().hints(Hints::Count(2));

    let mut challenges = Vec::new();
    for name in ["elephant", "goose", "ship"] {
        let target = catalogue::target(name).ok_or("no such figure")?;
        let answer = Solver::new(&puzzle, &target).answer(choice.numbering())?;
        challenges.push(choice.pick(&answer)?.challenge()?);
    }

    let with_answers = true;
    let pages = kit::of(&puzzle, challenges, &Language::default()).paper(Paper::A4).booklet(with_answers)?;
    std::fs::write("kit.pdf", to_pdf(&pages)?)?;
    println!("Wrote kit.pdf, of {} pages", pages.len());
    Ok(())
}
