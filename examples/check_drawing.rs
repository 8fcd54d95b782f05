//! Checks whether the stomakhion's pieces can make a drawing, and draws the report as `report.svg`.
//!
//! `cargo run --release --example check_drawing -- docs/examples/traced.svg`

use std::error::Error;
use std::fs;

use stomakhion::diagram::Theme;
use stomakhion::silhouette::{Checker, Drawing};
use stomakhion::{catalogue, report};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name a drawing or a picture")?;
    let drawing = Drawing::read(&fs::read(&path)?)?;
    let puzzle = catalogue::stomakhion();

    let checked = Checker::new(&puzzle).suggestions(3).check_drawing(&drawing)?;
    println!("{}: {}", checked.verdict, checked.reason);
    if let Some(figure) = &checked.figure {
        println!("Distinct solutions: {}", figure.counts.distinct);
    }

    fs::write("report.svg", report::of_check(&puzzle, &checked, &path, Theme::Colour).to_svg())?;
    println!("Wrote report.svg");
    Ok(())
}
