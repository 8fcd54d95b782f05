//! `replay`

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;
use stomakhion::game::diagram::game_pages;
use stomakhion::game::{Game, Side};
use stomakhion_game::Player;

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
    #[arg(long, requires = "output", conflicts_with_all = ["ply", "arrows", "marks", "size", "width", "no_caption"])]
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
                let (picture, view) = (&self.drawing.picture, self.drawing.view(persons_side(&game)));
                let title = game.tag("Event").map_or_else(|| view.title::<P>(), str::to_owned);
                let pages = game_pages(&game, self.paper.or_a4(), &view, picture.title_or(&title));
                picture.save_pages(path, &pages.map_err(|error| Failure::in_file(path, error))?)?;
                self.drawing.language.warn_of_fallbacks();
            }
            _ => self.drawing.show(
                position,
                game.annotations_after(plies),
                persons_side(&game),
                |view| view.caption_after(&game, plies),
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

/// Black's if a person played Black against the computer, and otherwise White's.
fn persons_side<P: PlayableGame>(game: &Game<P>) -> Side {
    let is_computer = |side: Side| game.player(side).is_some_and(|player| player != Player::Person);
    if is_computer(Side::White) && !is_computer(Side::Black) { Side::Black } else { Side::White }
}
