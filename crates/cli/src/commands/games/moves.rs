//! `moves`

use clap::Args;
use serde::Serialize;
use stomakhion::game::Game;

use super::catalogue::PlayableGame;
use super::setup::{DiceOption, Setup};
use crate::exit::{Outcome, Status};
use crate::output::terminal::{self, outln};

#[derive(Args)]
pub(crate) struct Moves<P: PlayableGame> {
    #[command(flatten)]
    setup: Setup<P>,

    #[command(flatten)]
    dice: DiceOption<P>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    moves: Vec<String>,
    /// The same moves as a record writes them.
    written: Vec<String>,
}

impl<P: PlayableGame> Moves<P> {
    pub(super) fn run(self) -> Outcome {
        let position = self.setup.position()?;
        let legal = position.moves_with(self.dice.required()?);
        let (moves, written) =
            legal.iter().map(|&legal| (legal.to_string(), position.write_move(legal))).unzip();
        let report = Report { moves, written };
        if self.json {
            terminal::print_json(&report)?;
            return Ok(Status::Yes);
        }
        report.written.iter().try_for_each(|legal| outln!("{legal}"))?;
        match Game::new(position).outcome() {
            Some(outcome) => terminal::note(format_args!("The game is over. {outcome}.")),
            None if legal.is_empty() => terminal::note("No number can be used, so the turn passes."),
            None => {}
        }
        Ok(Status::Yes)
    }
}
