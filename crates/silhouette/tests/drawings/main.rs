//! Reading drawings, and finding their figures.

mod checking;
mod clutter;
mod damaged;
mod fitting;
mod gluing;
mod limits;
mod matching;
mod pictures;
mod piece_sets;
mod rounding;
mod suggesting;
mod svg;

use stomakhion_solver::Puzzle;

fn stomakhion() -> Puzzle {
    Puzzle::from_toml(include_str!("../../../../puzzles/pieces/stomakhion.toml")).unwrap()
}

fn tangram() -> Puzzle {
    Puzzle::from_toml(include_str!("../../../../puzzles/pieces/tangram.toml")).unwrap()
}

/// `STOMAKHION_FUZZ_CASES` asks for a longer run.
fn case_count(usual: usize) -> usize {
    std::env::var("STOMAKHION_FUZZ_CASES").map_or(usual, |cases| cases.parse().unwrap())
}

/// An SVG file with a page of 100 by 100.
fn page(body: &str) -> Vec<u8> {
    let spaces = r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
        xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape""#;
    format!(r#"<svg {spaces} viewBox="0 0 100 100">{body}</svg>"#).into_bytes()
}
