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
use stomakhion_text::controls_shown;

fn main() -> ExitCode {
    let command = commands::Cli::try_parse().unwrap_or_else(|error| {
        // The message quotes the arguments, so it is made again from ones that a terminal will not obey.
        let shown = std::env::args_os().map(|arg| controls_shown(&arg.to_string_lossy()).into_owned());
        commands::Cli::try_parse_from(shown).err().unwrap_or(error).exit()
    });
    interrupt::install();
    exit::finish(command.run())
}
