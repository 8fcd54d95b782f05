//! The program, end to end.

mod boards;
mod books;
mod cells;
mod check;
mod classes;
mod classics;
mod cut;
mod draw;
mod drawings;
mod dxf;
mod figures;
mod fit;
mod fixtures;
mod gallery;
mod games;
#[cfg(target_os = "linux")]
mod games_terminal;
mod hints;
mod languages;
mod lessons;
mod manual;
mod mathematics;
mod measure;
mod measured;
mod play;
mod print;
mod program;
mod questions;
#[cfg(unix)]
mod safety;
mod sandbox;
mod solids;
mod solving;
