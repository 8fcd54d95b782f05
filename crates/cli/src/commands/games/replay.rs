//! `replay`

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;
use stomakhion::game::Game;
use stomakhion::game::diagram::game_sheet;

use super::catalogue::PlayableGame;
use super::diagram::{DiagramOptions, GameStatus};
use super::setup::{Setup, rewound};
use crate::exit::{Failure, Outcome, Status};
use crate::output::picture::PaperOption;
use crate::output::terminal::{self, outln};

#[derive(Args)]
#[command(mut_arg("paper", |paper| paper.requires("sheet")))]
pub(crate) struct Replay<P: PlayableGame> {
    /// The record
    file: PathBuf,

    #[command(flatten)]
    setup: Setup<P>,

    /// Show the position after this many turns, where 0 is the start [default: the last]
    #[arg(long, value_name = "N")]
    ply: Option<usize>,

    /// Draw the whole game, as pages of diagrams
    #[arg(long, requires = "output", conflicts_with_all = ["ply", "arrows", "marks", "size"])]
    sheet: bool,

    /// Print one JSON object, not the board
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    drawing: DiagramOptions<P>,

    #[command(flatten)]
    paper: PaperOption,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    end: GameStatus,
    /// The position that `--ply` asks for.
    shown: String,
    /// The seed that every throw was checked against.
    seed: Option<u64>,
}

impl<P: PlayableGame> Replay<P> {
    pub(super) fn run(self) -> Outcome {
        let game = self.setup.read_record(&self.file)?;
        let shown = rewound(game.clone(), self.ply, &self.file)?;
        let (length, plies, position) = (game.turns().len(), shown.turns().len(), shown.position());
        match &self.drawing.output {
            Some(path) if self.sheet => {
                let picture = &self.drawing.picture;
                let pages = game_sheet(
                    &game,
                    self.paper.or_a4(),
                    picture.theme,
                    picture.title_or(game.tag("Event").unwrap_or(P::TITLE)),
                );
                picture.save_pages(path, &pages.map_err(|error| Failure::in_file(path, error))?)?;
            }
            _ => self.drawing.show(
                position,
                game.annotations_after(plies),
                &caption(&game, plies),
                self.json,
            )?,
        }
        if self.json {
            terminal::print_json(&Report {
                end: GameStatus::of(&game),
                shown: position.to_string(),
                seed: game.seed(),
            })?;
            return Ok(Status::Yes);
        }
        let dice = game
            .seed()
            .map(|seed| format!(", and every throw is the one that seed {seed} gives"))
            .unwrap_or_default();
        let result = game
            .outcome()
            .map_or("* (unfinished)".into(), |outcome| format!("{} ({outcome})", outcome.score()));
        outln!("Every move is legal{dice}. Plies: {length}. Result: {result}.")?;
        Ok(Status::Yes)
    }
}

fn caption<P: PlayableGame>(game: &Game<P>, plies: usize) -> String {
    let last = plies.checked_sub(1).and_then(|last| game.describe_turn(last));
    last.map_or("The start".into(), |turn| format!("After {turn}"))
}
