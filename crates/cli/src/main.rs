//! The `stomakhion` program: parse, call, print.

mod commands;
mod drawings;
mod exit;
mod figure_files;
mod files;
mod inputs;
mod interrupt;
mod picture;
mod search_options;
mod subject;
mod terminal;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    let command = commands::Cli::parse();
    interrupt::install();
    exit::finish(command.run())
}
