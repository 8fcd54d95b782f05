//! The commands, a file each.

use clap::{Parser, Subcommand};

use crate::exit::Outcome;

/// Count, solve, draw and print Archimedes' stomakhion and other dissection puzzles, exactly
#[derive(Parser)]
#[command(name = "stomakhion", version)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {}

impl Cli {
    pub(crate) fn run(self) -> Outcome {
        match self.command {}
    }
}
