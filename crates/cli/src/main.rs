//! The `stomakhion` program: parse, call, print.

mod args;
mod commands;
mod exit;
mod files;
mod interrupt;
mod loading;
mod output;
mod problem;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    let command = commands::Cli::parse();
    interrupt::install();
    exit::finish(command.run())
}
