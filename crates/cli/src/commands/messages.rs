//! `messages`: every word of the pages, to translate.

use std::path::PathBuf;

use clap::Args;
use stomakhion::messages;

use crate::exit::{Failure, Outcome, Status};
use crate::files;
use crate::output::terminal::{outln, wrote};

#[derive(Args)]
#[command(before_help = "Examples:
  stomakhion messages -o fr.ftl
  stomakhion print --lang fr.ftl -o livret.pdf")]
pub(crate) struct Messages {
    /// The built-in language to start from
    #[arg(long, value_name = "LANG", default_value = "en", value_parser = ["en", "el", "de"])]
    lang: String,
    /// Save in this file [default: print them]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Messages {
    pub(crate) fn run(self) -> Outcome {
        let text = messages::fluent_file(&self.lang).ok_or_else(|| Failure::bad_input("no such language"))?;
        match &self.output {
            Some(path) => {
                files::write(path, text.as_bytes())?;
                wrote(path);
            }
            None => outln!("{}", text.trim_end())?,
        }
        Ok(Status::Yes)
    }
}
