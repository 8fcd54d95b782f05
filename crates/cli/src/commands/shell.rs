//! `completions` and `man`: both come from the definition of the arguments.

use std::path::{Path, PathBuf};

use clap::{Args, Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::Cli;
use crate::exit::{Failure, Outcome, Status};
use crate::files;
use crate::output::terminal::{note, print_line};

#[derive(Args)]
#[command(before_help = "Examples:
  stomakhion completions bash > ~/.local/share/bash-completion/completions/stomakhion
  stomakhion completions fish > ~/.config/fish/completions/stomakhion.fish")]
pub(crate) struct Completions {
    /// Which shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self) -> Outcome {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "stomakhion", &mut script);
        print_line(String::from_utf8_lossy(&script).trim_end())?;
        Ok(Status::Yes)
    }
}

#[derive(Args)]
#[command(before_help = "Examples:
  stomakhion man > stomakhion.1
  stomakhion man -o ~/.local/share/man/man1")]
pub(crate) struct ManPages {
    /// Save every page into this folder
    #[arg(long, short, value_name = "FOLDER")]
    output: Option<PathBuf>,
}

impl ManPages {
    pub(crate) fn run(self) -> Outcome {
        let mut command = Cli::command().disable_help_subcommand(true);
        command.build();
        if let Some(folder) = &self.output {
            save_pages(folder, &command)?;
            note(format_args!("Wrote the man pages into {}", folder.display()));
        } else {
            print_line(String::from_utf8_lossy(&page(&command)?).trim_end())?;
        }
        Ok(Status::Yes)
    }
}

fn save_pages(folder: &Path, command: &Command) -> Outcome<()> {
    files::write(&folder.join(Man::new(command.clone()).get_filename()), &page(command)?)?;
    command.get_subcommands().try_for_each(|inner| save_pages(folder, inner))
}

fn page(command: &Command) -> Outcome<Vec<u8>> {
    let mut page = Vec::new();
    let source = concat!("stomakhion ", env!("CARGO_PKG_VERSION"));
    Man::new(command.clone()).source(source).render(&mut page).map_err(Failure::bad_input)?;
    // The generator leaves out the examples, which lead the help.
    if let Some(examples) = command.get_before_help() {
        page.extend(b".SH EXAMPLES\n.nf\n");
        for line in examples.to_string().lines().skip(1) {
            page.extend(format!("\\&{}\n", line.trim().replace('\\', "\\e").replace('-', "\\-")).bytes());
        }
        page.extend(b".fi\n");
    }
    Ok(page)
}
