//! `board`

use std::path::PathBuf;

use clap::Args;
use stomakhion::game::diagram::printable_kit;

use super::catalogue::PlayableGame;
use super::setup::Setup;
use crate::exit::{Failure, Outcome, Status};
use crate::output::picture::{self, PaperOption, PictureOptions};

#[derive(Args)]
pub(crate) struct Board<P: PlayableGame> {
    #[command(flatten)]
    setup: Setup<P>,

    /// A PDF file, or an SVG or PNG name to number for each page
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,

    /// The width of the board, tiled over pages if need be [default: as large as fits one page]
    #[arg(long, value_name = "LENGTH", value_parser = picture::parse_size, allow_hyphen_values = true)]
    size: Option<f64>,

    #[command(flatten)]
    paper: PaperOption,

    #[command(flatten)]
    picture: PictureOptions,
}

impl<P: PlayableGame> Board<P> {
    pub(super) fn run(self) -> Outcome {
        let (start, title) = (self.setup.position()?, self.picture.title_or(P::TITLE));
        let pages = printable_kit(&start, self.size, self.paper.or_a4(), self.picture.theme, title);
        self.picture.save_pages(&self.output, &pages.map_err(Failure::bad_input)?)?;
        Ok(Status::Yes)
    }
}
