//! `rules`

use clap::Args;
use stomakhion::game::RuleSet;

use super::catalogue::PlayableGame;
use super::screen;
use super::setup::Setup;
use crate::exit::{Outcome, Status};
use crate::output::terminal;

#[derive(Args)]
#[command(mut_arg("position", |position| position.hide(true)))]
pub(crate) struct Rules<P: PlayableGame> {
    #[command(flatten)]
    setup: Setup<P>,
}

impl<P: PlayableGame> Rules<P> {
    pub(super) fn run(self) -> Outcome {
        explained::<P>(self.setup.position()?.rules()).iter().try_for_each(terminal::print_line)?;
        Ok(Status::Yes)
    }
}

/// The words of the printed rule sheet, and how to type a move, as lines that fit the terminal.
pub(super) fn explained<P: PlayableGame>(rules: P::Rules) -> Vec<String> {
    let mut paragraphs = vec![format!("{}, {rules} rules", P::TITLE)];
    let typing = ("Typing a move", format!("Type {}.", P::SAMPLE_MOVES));
    let sections = rules.explain().into_iter().chain([typing]);
    paragraphs.extend(sections.map(|(heading, text)| format!("{}. {text}", heading.to_uppercase())));
    screen::wrapped(&paragraphs.join("\n\n"))
}
