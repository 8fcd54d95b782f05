//! `board` and `cut`

use std::path::{Path, PathBuf};

use clap::Args;
use stomakhion::diagram::{Cutter, PageStyle};
use stomakhion::game::diagram::{View, board_pages, counter_plates, cut_sheets};

use super::catalogue::PlayableGame;
use super::setup::Setup;
use crate::args::language::LanguageOption;
use crate::args::lengths::{parse_allowance, parse_size};
use crate::exit::{Failure, Outcome, Status};
use crate::output::cutter::{Machine, MachineOptions, refuse_without_stl, save_plates, save_sheets};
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
            return cut(
                &self.setup,
                self.size,
                &Machine::Cutter(Cutter::default()),
                &self.language,
                &self.output,
            );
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

    /// Save as .svg or .dxf for a laser cutter, or the counters alone as .stl; .pdf and .png serve as proofs
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,

    /// The width of the board; the counters are to its scale [default: 280mm]
    #[arg(long, value_name = "LENGTH", value_parser = parse_size, allow_hyphen_values = true)]
    size: Option<f64>,

    /// In STL, make each counter narrower by this much
    #[arg(long, value_name = "LENGTH", value_parser = parse_allowance, allow_hyphen_values = true)]
    clearance: Option<f64>,

    #[command(flatten)]
    language: LanguageOption,

    #[command(flatten)]
    machine: MachineOptions,
}

impl<P: PlayableGame> Cut<P> {
    pub(super) fn run(self) -> Outcome {
        let machine = self.machine.machine(&self.output, self.clearance)?;
        if let Machine::Cutter(_) = machine {
            refuse_without_stl("--clearance", self.clearance)?;
        }
        cut(&self.setup, self.size, &machine, &self.language, &self.output)
    }
}

fn cut<P: PlayableGame>(
    setup: &Setup<P>,
    width: Option<f64>,
    machine: &Machine,
    language: &LanguageOption,
    path: &Path,
) -> Outcome {
    let (rules, width) = (setup.position()?.rules(), width.unwrap_or(CUT_WIDTH_MM));
    let failure = |error| Failure::in_file(path, error);
    match machine {
        Machine::Cutter(cutter) => {
            save_sheets(path, &cut_sheets::<P>(rules, width, cutter, &language.lang).map_err(failure)?)?
        }
        Machine::Printer(printer) => {
            save_plates(path, &counter_plates::<P>(rules, width, printer).map_err(failure)?)?
        }
    }
    language.warn_of_fallbacks();
    Ok(Status::Yes)
}
