//! `board` and `cut`

use std::path::{Path, PathBuf};

use clap::Args;
use stomakhion::diagram::{Cutter, PageStyle};
use stomakhion::game::diagram::{View, board_pages, cut_sheets};

use super::catalogue::PlayableGame;
use super::setup::Setup;
use crate::args::language::LanguageOption;
use crate::args::lengths::parse_size;
use crate::exit::{Failure, Outcome, Status};
use crate::output::cutter::{CutterOptions, save_sheets};
use crate::output::picture::{Format, PageOptions, PaperOption};

/// It fits a sheet of 300 mm with a margin.
const CUT_WIDTH_MM: f64 = 280.0;

#[derive(Args)]
pub(crate) struct Board<P: PlayableGame> {
    #[command(flatten)]
    setup: Setup<P>,

    /// A PDF file, or an SVG or PNG name to number for each page; a DXF name gives what `cut` does
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,

    /// The width of the board, tiled over pages if need be [default: as large as fits one page]
    #[arg(long, value_name = "LENGTH", value_parser = parse_size, allow_hyphen_values = true)]
    size: Option<f64>,

    #[command(flatten)]
    language: LanguageOption,

    #[command(flatten)]
    paper: PaperOption,

    #[command(flatten)]
    picture: PageOptions,
}

impl<P: PlayableGame> Board<P> {
    pub(super) fn run(self) -> Outcome {
        if Format::required(&self.output)? == Format::Dxf {
            return cut(&self.setup, self.size, &Cutter::default(), &self.language, &self.output);
        }
        let style = PageStyle::new(self.paper.or_a4(), self.picture.theme, &self.language.lang);
        let title = View::new(style.theme).language(&style.language).title::<P>();
        let pages = board_pages(&self.setup.position()?, self.size, &style, self.picture.title_or(&title));
        self.picture.save_pages(&self.output, &pages.map_err(Failure::bad_input)?)?;
        self.language.warn_of_fallbacks();
        Ok(Status::Yes)
    }
}

#[derive(Args)]
#[command(mut_arg("position", |position| position.hide(true)))]
pub(crate) struct Cut<P: PlayableGame> {
    #[command(flatten)]
    setup: Setup<P>,

    /// Save as .svg or .dxf; .pdf and .png serve as proofs
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,

    /// The width of the board; the counters are to its scale [default: 280mm]
    #[arg(long, value_name = "LENGTH", value_parser = parse_size, allow_hyphen_values = true)]
    size: Option<f64>,

    #[command(flatten)]
    language: LanguageOption,

    #[command(flatten)]
    cutter: CutterOptions,
}

impl<P: PlayableGame> Cut<P> {
    pub(super) fn run(self) -> Outcome {
        Format::required(&self.output)?;
        cut(&self.setup, self.size, &self.cutter.cutter(), &self.language, &self.output)
    }
}

fn cut<P: PlayableGame>(
    setup: &Setup<P>,
    width: Option<f64>,
    cutter: &Cutter,
    language: &LanguageOption,
    path: &Path,
) -> Outcome {
    let sheets =
        cut_sheets::<P>(setup.position()?.rules(), width.unwrap_or(CUT_WIDTH_MM), cutter, &language.lang);
    save_sheets(path, &sheets.map_err(|error| Failure::in_file(path, error))?)?;
    language.warn_of_fallbacks();
    Ok(Status::Yes)
}
