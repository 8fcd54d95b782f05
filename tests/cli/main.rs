//! The program, end to end.

mod sandbox;
