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

#[derive(Subcommand)]
enum Command {
    Count(count::Count),
    Solve(solve::Solve),
    Verify(verify::Verify),
    Check(check::Check),
    Fit(fit::Fit),
    Play(play::Play),
    Draw(draw::Draw),
    Print(print::Print),
    Cut(cut::Cut),
    Convex(convex::Convex),
    Graph(graph::Graph),
    List(list::List),
    #[command(flatten)]
    Games(games::Games),
    Messages(messages::Messages),
    Completions(shell::Completions),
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
