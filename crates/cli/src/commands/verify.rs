//! `verify`: proves a saved arrangement right or wrong.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use stomakhion::solver::Saved;
use stomakhion::{Arrangement, Puzzle, Solver, catalogue};

use crate::args::search::SearchOptions;
use crate::exit::{Failure, Outcome, Status};
use crate::files;
use crate::loading::drawings::DrawingOptions;
use crate::loading::inputs::{self, PuzzleOption};
use crate::output::terminal::{outln, print_json};
use crate::problem::Problem;
use stomakhion_text::grouped;

/// Prove a saved arrangement right or wrong, and name its solution number
#[derive(Args)]
#[command(before_help = "Examples:
  stomakhion solve rhombus -o saved.json
  stomakhion verify saved.json
  stomakhion verify saved.json --target rhombus --puzzle stomakhion --no-flip")]
pub(crate) struct Verify {
    /// An arrangement, as `solve -o FILE.json` saves it
    file: PathBuf,
    /// The shape that it should fill [default: the one in the file]
    #[arg(long, value_name = "NAME|FILE")]
    target: Option<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleOption,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: SearchOptions,
}

impl Verify {
    pub(crate) fn run(self) -> Outcome {
        let saved = Saved::from_json(&files::read_text(&self.file)?)
            .map_err(|error| Failure::in_file(&self.file, error))?;
        let problem = self.problem(&saved)?;
        let Problem { puzzle, target } = &problem;
        let flips = saved.flips && self.search.flips();
        // The whole arrangement may have been moved, turned or turned over.
        let arrangement = saved.arrangement.aligned_with(target.shape(), flips).unwrap_or(saved.arrangement);

        if let Err(fault) = arrangement.verify(puzzle, target, flips) {
            if self.json {
                print_json(&json!({ "valid": false, "reason": fault.to_string(), "number": null }))?;
            } else {
                outln!("Wrong: {fault}.")?;
            }
            return Ok(Status::No);
        }
        if self.json {
            let number = self.number(&problem, &arrangement, flips)?.map(|(number, _)| number);
            print_json(&json!({ "valid": true, "number": number }))?;
            return Ok(Status::Yes);
        }
        let rule = if flips { "" } else { ", with none flipped" };
        outln!(
            "Right: the {} pieces of {} fill {} exactly{rule}.",
            puzzle.pieces().len(),
            described(puzzle),
            target.name()
        )?;
        match self.number(&problem, &arrangement, flips)? {
            Some((number, of)) => outln!("It is solution {number} of {}.", grouped(of))?,
            None => outln!("Its number is not known: listing all the solutions would be slow.")?,
        }
        Ok(Status::Yes)
    }

    fn problem(&self, saved: &Saved) -> Outcome<Problem> {
        let puzzle = self.puzzle.given()?.or_else(|| saved.puzzle.clone());
        let (name, effort) = (self.target.as_deref(), &self.search.effort);
        if let (None, Some(target)) = (name, &saved.target) {
            let puzzle = puzzle.unwrap_or_else(catalogue::stomakhion);
            return Ok(Problem { puzzle, target: target.clone() });
        }
        match puzzle {
            Some(puzzle) => Ok(Problem { target: inputs::target_for(&puzzle, name, effort)?, puzzle }),
            None => self.puzzle.problem(name, &DrawingOptions::default(), effort),
        }
    }

    /// The solution number and how many there are, if they can be had promptly.
    fn number(
        &self,
        problem: &Problem,
        arrangement: &Arrangement,
        flips: bool,
    ) -> Outcome<Option<(usize, usize)>> {
        self.search.effort.watched("tilings", |watch| {
            let solver = Solver::new(&problem.puzzle, &problem.target).flips(flips).watch(watch);
            let solutions = solver.prompt_solutions().ok()??;
            Some((solutions.number_of(arrangement)?, solutions.len()))
        })
    }
}

/// A file brings its own pieces, so a familiar name is no proof that they are the familiar ones.
fn described(puzzle: &Puzzle) -> String {
    let is_impostor = catalogue::puzzle(puzzle.name()).is_some() && !crate::problem::is_built_in(puzzle);
    format!("{}{}", puzzle.name(), if is_impostor { " (not the built-in set)" } else { "" })
}
