//! The program, end to end.

mod cut;
mod draw;
mod gallery;
mod games;
mod hints;
mod measure;
mod print;
mod sandbox;
