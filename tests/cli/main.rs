//! The program, end to end.

mod boards;
mod check;
mod cut;
mod draw;
mod figures;
mod fit;
mod gallery;
mod games;
mod hints;
mod manual;
mod mathematics;
mod measure;
mod play;
mod print;
mod program;
mod questions;
mod sandbox;
mod solving;
