//! `cut`: a file for a laser cutter or a 3D printer.

use std::path::PathBuf;

use clap::{ArgGroup, Args};
use stomakhion::sheets::CutFile;
use stomakhion::{Arrangement, Puzzle, Target};
use stomakhion_diagram::Text;

use crate::args::lengths::{parse_allowance, parse_size};
use crate::args::search::SearchOptions;
use crate::args::target::TargetOptions;
use crate::exit::{Failure, Outcome, Status};
use crate::loading::drawings::DrawingOptions;
use crate::loading::inputs::{self, PuzzleOption};
use crate::loading::subject::{Subject, no_solution};
use crate::output::cutter::{
    Machine, MachineOptions, refuse_for_stl, refuse_without_stl, save_plates, save_sheets,
};
use crate::output::picture::{parse_title, warn_of_missing_glyphs};
use crate::output::terminal::{note, warn};
use crate::problem::Problem;

const MOST_TIPS_NAMED: usize = 5;

#[derive(Args)]
#[command(before_help = "Examples:
  stomakhion cut -o set.svg
  stomakhion cut --size 15cm --kerf 0.15mm --tray -o set.dxf
  stomakhion cut --size 20cm --tray --notch --bed 600x400mm -o boxed.svg
  stomakhion cut --tray --thickness 5mm --clearance 0.2mm -o set.stl
  stomakhion cut --puzzle tangram --no-labels -o tangram.svg
  stomakhion cut rhombus --number 7 --tray --title \"Rhombus\" -o rhombus.svg")]
#[command(group = ArgGroup::new("trays").multiple(true))]
pub(crate) struct Cut {
    /// Lay the pieces as a solution of this target, or as a saved arrangement [default: as in their file]
    target: Option<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleOption,
    /// Lay the pieces as this solution
    #[arg(long, short, value_name = "N")]
    number: Option<usize>,
    /// Save as .svg or .dxf for a laser cutter, or .stl for a 3D printer; .pdf and .png serve as proofs
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// The side of the square that has the pieces' area, in mm, cm or in
    #[arg(long, value_name = "LENGTH", default_value = "120mm", value_parser = parse_size, allow_hyphen_values = true)]
    size: f64,
    /// Cut separate outlines, grown to make up for a cut this wide [default: cut each shared line once]
    #[arg(long, value_name = "LENGTH", value_parser = parse_allowance, allow_hyphen_values = true)]
    kerf: Option<f64>,
    #[arg(long, value_name = "LENGTH", value_parser = parse_allowance, allow_hyphen_values = true)]
    #[arg(help = format!(
        "The room to spare on each side in a tray, and in STL the gap between pieces too \
         [default: {}mm in a tray, and no gap]",
        CutFile::USUAL_CLEARANCE
    ))]
    clearance: Option<f64>,
    /// Do not engrave the pieces' names
    #[arg(long)]
    no_labels: bool,
    /// Add a frame and a base that hold the pieces as they are laid
    #[arg(long, group = "trays", help_heading = "Tray", conflicts_with = "tray_for")]
    tray: bool,
    /// Add a tray for another figure
    #[arg(long, value_name = "TARGET", group = "trays", help_heading = "Tray")]
    tray_for: Option<PathBuf>,
    /// Cut the tray and no pieces
    #[arg(long, group = "trays", help_heading = "Tray")]
    tray_only: bool,
    /// Cut a notch in the frame, where a finger can lift a piece
    #[arg(long, requires = "trays", help_heading = "Tray")]
    notch: bool,
    /// Engrave this on the tray
    #[arg(long, value_name = "TEXT", requires = "trays", value_parser = parse_title, help_heading = "Tray")]
    title: Option<String>,
    #[command(flatten)]
    machine: MachineOptions,
    #[command(flatten)]
    drawing: DrawingOptions,
    #[command(flatten)]
    target_flags: TargetOptions,
    #[command(flatten)]
    search: SearchOptions,
}

impl Cut {
    pub(crate) fn run(mut self) -> Outcome {
        self.puzzle.take_selection(&mut self.drawing.select, self.target.as_slice());
        self.search.target_flags =
            self.target_flags.for_targets(self.target.is_some() || self.tray_for.is_some())?;
        let machine = self.machine.machine(&self.output, self.clearance)?;
        match machine {
            Machine::Printer(_) => refuse_for_stl("--kerf", self.kerf)?,
            Machine::Cutter(_) if self.tray || self.tray_only || self.tray_for.is_some() => {}
            Machine::Cutter(_) => refuse_without_stl("--clearance without --tray", self.clearance)?,
        }
        let (puzzle, arrangement, laid_as) = self.laid_out()?;
        let mut file = CutFile::new(&arrangement, self.size)
            .labels(!self.no_labels)
            .pieces(!self.tray_only)
            .notch(self.notch);
        if let Some(kerf) = self.kerf {
            file = file.separate(kerf);
        }
        if let Some(target) = self.tray_target(&puzzle, laid_as)? {
            let clearance = self.clearance.unwrap_or(CutFile::USUAL_CLEARANCE);
            file = file.tray(target.shape(), clearance, self.title.as_deref().unwrap_or_default());
        }

        let tips = file.thin_tips();
        tips.iter().take(MOST_TIPS_NAMED).for_each(warn);
        if let Some(worst) = tips.first() {
            let harm = if matches!(machine, Machine::Cutter(_)) { "char or snap" } else { "snap" };
            note(format_args!("Such tips may {harm}; --size {}mm or more avoids them.", worst.least_size()));
        }
        warn_of_missing_glyphs(
            self.title.iter().flat_map(|title| Text::new(title, 1.0).missing_glyphs()).collect(),
        );
        let failure = |error| Failure::in_file(&self.output, error);
        match machine {
            Machine::Cutter(cutter) => save_sheets(&self.output, &file.sheets(&cutter).map_err(failure)?)?,
            Machine::Printer(printer) => save_plates(&self.output, &file.plates(&printer).map_err(failure)?)?,
        }
        Ok(Status::Yes)
    }

    /// The pieces in their places, and the shape that they make if they do not overlap.
    fn laid_out(&self) -> Outcome<(Puzzle, Arrangement, Option<Target>)> {
        if self.target.is_none() && self.number.is_none() {
            let puzzle = self.puzzle.load(&self.search)?;
            let (layout, home) = (puzzle.layout(), puzzle.home());
            return Ok((puzzle, layout, home));
        }
        let subject = Subject::load(&self.puzzle, &self.drawing, self.target.as_deref(), &self.search)?;
        let chosen = subject.choose(&self.search, self.number, None)?;
        Ok((subject.problem.puzzle, chosen.arrangement, Some(subject.problem.target)))
    }

    fn tray_target(&self, puzzle: &Puzzle, laid_as: Option<Target>) -> Outcome<Option<Target>> {
        let Some(name) = &self.tray_for else {
            let missing = || {
                Failure::bad_input(
                    "the pieces make no one shape in their file, so name the tray's shape with --tray-for",
                )
            };
            return (self.tray || self.tray_only).then(|| laid_as.ok_or_else(missing)).transpose();
        };
        // A tray that the pieces cannot fill would waste the material.
        let problem =
            Problem { puzzle: puzzle.clone(), target: inputs::target_for(puzzle, Some(name), &self.search)? };
        let problem = self.search.settled(problem)?;
        match self.search.solve(&problem, |solver| solver.obstacle())? {
            Some(obstacle) => Err(no_solution(&problem, &obstacle)),
            None => Ok(Some(problem.target)),
        }
    }
}
