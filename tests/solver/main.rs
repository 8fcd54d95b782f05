//! The solver, through the library.

mod census;
mod counts;
mod files;
mod formats;
mod graph;
mod lattice;
mod laws;
mod mutation;
mod plain;
mod questions;
mod random;
mod verify;

use std::fs;

use stomakhion::exact::{Point, Polygon};
use stomakhion::{Puzzle, Target, catalogue};

fn read(path: &str) -> String {
    fs::read_to_string(format!("{}/tests/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn puzzle(name: &str) -> Puzzle {
    catalogue::puzzle(name)
        .unwrap_or_else(|| Puzzle::from_toml(&read(&format!("cases/pieces/{name}.toml"))).unwrap())
}

fn target(name: &str) -> Target {
    catalogue::target(name)
        .unwrap_or_else(|| Target::from_toml(&read(&format!("cases/targets/{name}.toml"))).unwrap())
}

fn polygon(corners: &[[i32; 2]]) -> Polygon {
    Polygon::new(corners.iter().map(|&[x, y]| Point::new(x, y))).unwrap()
}
