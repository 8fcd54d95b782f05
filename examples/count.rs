//! Counts the solutions of a built-in target, with and without turning pieces over.
//!
//! `cargo run --release --example count -- rhombus`

use std::error::Error;

use stomakhion::{Solver, catalogue};

fn main() -> Result<(), Box<dyn Error>> {
    let name = std::env::args().nth(1).unwrap_or_else(|| "rhombus".to_owned());
    let target = catalogue::target(&name).ok_or("name a built-in target, such as rhombus or elephant")?;
    let puzzle = target.puzzle().and_then(catalogue::puzzle).unwrap_or_else(catalogue::stomakhion);

    let counts = Solver::new(&puzzle, &target).count()?;
    println!("{name}: {} distinct solutions, {} tilings", counts.distinct, counts.tilings);

    let unflipped = puzzle.with_flips(false);
    println!("With no piece turned over: {}", Solver::new(&unflipped, &target).count()?.distinct);
    Ok(())
}
