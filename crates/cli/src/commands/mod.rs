//! The commands, a file each.

mod check;
mod count;
mod cut;
mod draw;
mod fit;
mod games;
mod print;
mod solve;
mod verify;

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
enum Command {
    Count(count::Count),
    Solve(solve::Solve),
    Verify(verify::Verify),
    Check(check::Check),
    Fit(fit::Fit),
    Draw(draw::Draw),
    Print(print::Print),
    Cut(cut::Cut),
    #[command(flatten)]
    Games(games::Games),
}

impl Cli {
    pub(crate) fn run(self) -> Outcome {
        match self.command {
            Command::Count(command) => command.run(),
            Command::Solve(command) => command.run(),
            Command::Verify(command) => command.run(),
            Command::Check(command) => command.run(),
            Command::Fit(command) => command.run(),
            Command::Draw(command) => command.run(),
            Command::Print(command) => command.run(),
            Command::Cut(command) => command.run(),
            Command::Games(command) => command.run(),
        }
    }
}
