//! The flags that describe a laser cutter or a 3D printer, and saving its sheets or plates.

use std::path::Path;

use clap::Args;
use stomakhion::diagram::{Bed, Cutter, Plate, Printer3d, Scene};

use crate::args::lengths::{parse_line_width, parse_thickness};
use crate::exit::{Failure, Outcome};
use crate::files;
use crate::output::picture::{Format, PageOptions, write_numbered};
use crate::output::terminal::note;

#[derive(Args)]
#[command(next_help_heading = "Cutter or 3D printer")]
pub(crate) struct MachineOptions {
    /// Pack the parts in numbered files for a bed of this size, such as 600x400mm [default: one file of any size]
    #[arg(long, value_name = "WIDTHxHEIGHT", allow_hyphen_values = true)]
    bed: Option<Bed>,
    /// The width of the lines; a cutter that needs hairlines takes 0.001in [default: 0.1mm]
    #[arg(long, value_name = "LENGTH", value_parser = parse_line_width, allow_hyphen_values = true)]
    line_width: Option<f64>,
    /// The thickness of the pieces in an STL file [default: 5mm]
    #[arg(long, value_name = "LENGTH", value_parser = parse_thickness, allow_hyphen_values = true)]
    thickness: Option<f64>,
}

pub(crate) enum Machine {
    Cutter(Cutter),
    Printer(Printer3d),
}

impl MachineOptions {
    /// The machine that takes a file of this name. A printer leaves `clearance` between the pieces.
    pub(crate) fn machine(&self, path: &Path, clearance: Option<f64>) -> Outcome<Machine> {
        if files::extension(path) == "stl" {
            refuse_for_stl("--line-width", self.line_width)?;
            let printer = self.bed.into_iter().fold(Printer3d::default(), Printer3d::bed);
            let printer = self.thickness.into_iter().fold(printer, Printer3d::thickness);
            return Ok(Machine::Printer(clearance.into_iter().fold(printer, Printer3d::clearance)));
        }
        if Format::of(path).is_none() {
            return Err(Failure::in_file(path, "end the name in .svg, .png, .pdf, .dxf or .stl"));
        }
        refuse_without_stl("--thickness", self.thickness)?;
        let cutter = self.bed.into_iter().fold(Cutter::default(), Cutter::bed);
        Ok(Machine::Cutter(self.line_width.into_iter().fold(cutter, Cutter::line_width)))
    }
}

/// Refuses a flag that was given and that only a cutter has a use for.
pub(crate) fn refuse_for_stl(flag: &str, value: Option<f64>) -> Outcome<()> {
    let message = format!("{flag} is for a laser cutter; leave it out, or end the name in .svg or .dxf");
    value.map_or(Ok(()), |_| Err(Failure::bad_input(message)))
}

/// Refuses a flag that was given and that only a 3D printer has a use for.
pub(crate) fn refuse_without_stl(flag: &str, value: Option<f64>) -> Outcome<()> {
    let message = format!("{flag} is for a 3D printer; leave it out, or end the name in .stl");
    value.map_or(Ok(()), |_| Err(Failure::bad_input(message)))
}

/// Saves one sheet under its own name, or several as numbered files, and says how large they are.
pub(crate) fn save_sheets(path: &Path, sheets: &[Scene]) -> Outcome<()> {
    let [width, height] = [sheets[0].width(), sheets[0].height()].map(whole_mm);
    if let [sheet] = sheets {
        PageOptions::default().save(path, sheet)?;
        note(format_args!("Wrote {}: a sheet of {width} × {height} mm", path.display()));
    } else {
        PageOptions::default().save_pages(path, sheets)?;
        note(format_args!("That is {} sheets of {width} × {height} mm.", sheets.len()));
    }
    Ok(())
}

/// As [`save_sheets`], for a 3D printer.
pub(crate) fn save_plates(path: &Path, plates: &[Plate]) -> Outcome<()> {
    let ([width, depth], count) = (plates[0].size().map(whole_mm), plates.len());
    if let [plate] = plates {
        files::write(path, &plate.to_stl())?;
        note(format_args!("Wrote {}: a plate of {width} × {depth} mm", path.display()));
    } else {
        let names = write_numbered(path, plates, |path, plate| files::write(path, &plate.to_stl()))?;
        note(format_args!("Wrote {names}"));
        note(format_args!("That is {count} plates of {width} × {depth} mm."));
    }
    Ok(())
}

/// Rounds up, but not for a mere error of rounding.
fn whole_mm(mm: f64) -> f64 {
    (mm - 1e-6).ceil()
}
