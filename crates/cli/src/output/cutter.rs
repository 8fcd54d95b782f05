//! The flags that describe a laser cutter, and saving its sheets.

use std::path::Path;

use clap::Args;
use stomakhion::diagram::{Bed, Cutter, Scene};

use crate::args::lengths::parse_line_width;
use crate::exit::Outcome;
use crate::output::picture::PageOptions;
use crate::output::terminal::note;

#[derive(Args)]
#[command(next_help_heading = "Cutter")]
pub(crate) struct CutterOptions {
    /// Pack the parts on numbered sheets of this size, such as 600x400mm [default: one sheet of any size]
    #[arg(long, value_name = "WIDTHxHEIGHT", allow_hyphen_values = true)]
    bed: Option<Bed>,
    /// The width of the lines; a cutter that needs hairlines takes 0.001in [default: 0.1mm]
    #[arg(long, value_name = "LENGTH", value_parser = parse_line_width, allow_hyphen_values = true)]
    line_width: Option<f64>,
}

impl CutterOptions {
    pub(crate) fn cutter(&self) -> Cutter {
        let cutter = self.bed.into_iter().fold(Cutter::default(), Cutter::bed);
        self.line_width.into_iter().fold(cutter, Cutter::line_width)
    }
}

/// Saves one sheet under its own name, or several as numbered files, and says how large they are.
pub(crate) fn save_sheets(path: &Path, sheets: &[Scene]) -> Outcome<()> {
    let [width, height] = [sheets[0].width(), sheets[0].height()].map(|mm| (mm - 1e-6).ceil());
    if let [sheet] = sheets {
        PageOptions::default().save(path, sheet)?;
        note(format_args!("Wrote {}: a sheet of {width} × {height} mm", path.display()));
    } else {
        PageOptions::default().save_pages(path, sheets)?;
        note(format_args!("That is {} sheets of {width} × {height} mm.", sheets.len()));
    }
    Ok(())
}
