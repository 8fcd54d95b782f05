//! The program, end to end.

mod cut;
mod draw;
mod gallery;
mod hints;
mod measure;
mod print;
mod sandbox;
