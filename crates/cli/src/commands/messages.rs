//! `messages`: every word of the pages, to translate.

use std::path::PathBuf;

use clap::Args;
use stomakhion::catalogue::{self, Group};
use stomakhion::diagram::{self, Language};
use stomakhion::game::diagram::Drawable;
use stomakhion::{game, kit, names, page, sheets, tavla, triodion, zatrikon};

use crate::exit::{Outcome, Status};
use crate::files;
use crate::output::terminal::{note, outln};

const TAGS: [&str; 3] = ["en", "el", "de"];

/// Write out the words of all pages as a Fluent file, to translate or to reword
#[derive(Args)]
#[command(before_help = "Examples:
  stomakhion messages -o fr.ftl
  stomakhion print --lang fr.ftl -o livret.pdf")]
pub(crate) struct Messages {
    /// The built-in language to start from
    #[arg(long, value_name = "LANG", default_value = "en", value_parser = TAGS)]
    lang: String,
    /// Save in this file [default: print them]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Messages {
    pub(crate) fn run(self) -> Outcome {
        let sources = [
            diagram::MESSAGES,
            sheets::MESSAGES,
            kit::MESSAGES,
            game::diagram::MESSAGES,
            triodion::Position::MESSAGES,
            tavla::Position::MESSAGES,
            zatrikon::Position::MESSAGES,
            page::MESSAGES,
            names::MESSAGES,
        ];
        let index = TAGS.iter().position(|tag| *tag == self.lang).unwrap_or(0);
        let titles = if index == 0 { english_titles() } else { String::new() };
        let text = sources.map(|texts| texts[index]).join("\n") + &titles;
        match &self.output {
            Some(path) => {
                files::write(path, text.as_bytes())?;
                note(format_args!("Wrote {}", path.display()));
            }
            None => outln!("{}", text.trim_end())?,
        }
        Ok(Status::Yes)
    }
}

/// They are in the catalogue, and in no Fluent file.
fn english_titles() -> String {
    let english = &Language::default();
    let puzzles = Vec::from_iter(catalogue::puzzle_names().filter_map(catalogue::puzzle));
    let square = catalogue::stomakhion().home();
    let home = square.clone().map(|square| square.with_name("home"));
    let targets =
        square.into_iter().chain(home).chain(catalogue::target_names().filter_map(catalogue::target));
    let groups = [
        Group::Shapes,
        Group::Animals,
        Group::Birds,
        Group::People,
        Group::Things,
        Group::Symbols,
        Group::Letters,
    ];

    let line = |kind: &str, name: &str, title: String| format!("{kind}-{name} = {title}\n");
    let mut text = "## The titles of the piece sets, the groups and the targets\n\n".to_owned();
    text.extend(
        puzzles.iter().map(|puzzle| line("puzzle", puzzle.name(), names::of_puzzle(puzzle, english))),
    );
    text.extend(groups.into_iter().map(|group| line("group", group.name(), names::of_group(group, english))));
    text.extend(targets.map(|target| line("figure", target.name(), names::of_target(&target, english))));
    text
}
