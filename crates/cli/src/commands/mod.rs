//! The commands, a file each.

mod check;
mod convex;
mod count;
mod cut;
mod draw;
mod fit;
mod games;
mod graph;
mod list;
mod messages;
mod play;
mod print;
mod shell;
mod solve;
mod verify;

use clap::{Parser, Subcommand};

use crate::exit::Outcome;

/// Count, solve, draw and print Archimedes' stomakhion and other dissection puzzles, exactly
#[derive(Parser)]
#[command(name = "stomakhion", version, max_term_width = 110)]
#[command(before_help = "Examples:
  stomakhion count                          How many ways make the square?
  stomakhion solve --all -o solutions.png   All of them on one sheet
  stomakhion solve elephant                 A figure from `stomakhion list`
  stomakhion check cat.svg                  Can the pieces make your drawing?
  stomakhion play                           Play it in your browser
  stomakhion print -o kit.pdf               Pieces, figures and answers to print
  stomakhion zatrikon play                  Byzantine chess against the computer")]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
}

// Only the chosen command's arguments are defined, which saves a fifth of a short run.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Count the solutions
    Count(count::Count),
    /// Show or save a solution, or all of them
    Solve(solve::Solve),
    /// Prove a saved arrangement right or wrong, and name its solution number
    Verify(verify::Verify),
    /// Judge silhouette designs: drawings, pictures or exact targets
    Check(check::Check),
    /// Find the figure that looks most like any silhouette
    Fit(fit::Fit),
    /// Play in a browser: solve the figures or lay your own, in one page that needs no network
    Play(play::Play),
    /// Draw a solution, a silhouette, some hints or the pieces
    Draw(draw::Draw),
    /// Print a kit at true size, a lesson, sets for a class, challenge cards or a poster
    Print(print::Print),
    /// Write the pieces, and perhaps a tray, for a laser cutter or a 3D printer
    Cut(cut::Cut),
    /// Find every convex shape that the pieces can make, at any angle or on their grid
    Convex(convex::Convex),
    /// Show how the solutions connect, by turning or mirroring groups of pieces
    Graph(graph::Graph),
    /// List the built-in piece sets and targets, or draw their catalogue
    List(list::List),
    #[command(flatten)]
    Games(games::Games),
    /// Write out the words of all pages as a Fluent file, to translate or to reword
    Messages(messages::Messages),
    /// Print completions for your shell
    Completions(shell::Completions),
    /// Print the man page, or save one for every command
    Man(shell::ManPages),
}

impl Cli {
    pub(crate) fn run(self) -> Outcome {
        match self.command {
            Command::Count(command) => command.run(),
            Command::Solve(command) => command.run(),
            Command::Verify(command) => command.run(),
            Command::Check(command) => command.run(),
            Command::Fit(command) => command.run(),
            Command::Play(command) => command.run(),
            Command::Draw(command) => command.run(),
            Command::Print(command) => command.run(),
            Command::Cut(command) => command.run(),
            Command::Convex(command) => command.run(),
            Command::Graph(command) => command.run(),
            Command::List(command) => command.run(),
            Command::Games(command) => command.run(),
            Command::Messages(command) => command.run(),
            Command::Completions(command) => command.run(),
            Command::Man(command) => command.run(),
        }
    }
}
