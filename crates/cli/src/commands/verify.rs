//! `verify`: proves a saved arrangement right or wrong.

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;
use stomakhion::solver::{Saved, SearchError};
use stomakhion::{Arrangement, Puzzle, catalogue};

use crate::args::search::SearchOptions;
use crate::exit::{Outcome, Status};
use crate::loading::drawings::DrawingOptions;
use crate::loading::inputs::{self, PuzzleOption};
use crate::output::terminal::{outln, print_json};
use crate::problem::Problem;
use crate::{files, interrupt};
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

#[derive(Serialize)]
struct Report {
    number: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    valid: bool,
}

impl Verify {
    pub(crate) fn run(mut self) -> Outcome {
        let saved = files::parse(&self.file, Saved::from_json)?;
        if !saved.flips {
            self.search.forbid_flips();
        }
        let problem = self.problem(&saved)?;
        let Problem { puzzle, target } = &problem;
        let flips = self.search.flips();
        // The whole arrangement may have been moved, turned or turned over.
        let arrangement = saved.arrangement.aligned_with(target.shape(), flips).unwrap_or(saved.arrangement);

        if let Err(fault) = arrangement.verify(puzzle, target, flips) {
            if self.json {
                print_json(&Report { number: None, reason: Some(fault.to_string()), valid: false })?;
            } else {
                outln!("Wrong: {fault}.")?;
            }
            return Ok(Status::No);
        }
        if self.json {
            let number = self.number(&problem, &arrangement)?.ok().map(|(number, _)| number);
            print_json(&Report { number, reason: None, valid: true })?;
            return Ok(interrupt::unless_interrupted(Status::Yes));
        }
        let rule = if flips { "" } else { ", with none flipped" };
        outln!(
            "Right: the {} pieces of {} fill {} exactly{rule}.",
            puzzle.pieces().len(),
            described(puzzle),
            target.name()
        )?;
        match self.number(&problem, &arrangement)? {
            Ok((number, of)) => outln!("It is solution {number} of {}.", grouped(of))?,
            Err(why) => outln!("Its number is not known: {why}.")?,
        }
        Ok(interrupt::unless_interrupted(Status::Yes))
    }

    fn problem(&self, saved: &Saved) -> Outcome<Problem> {
        let (name, search) = (self.target.as_deref(), &self.search);
        if saved.puzzle.is_none() && (name.is_some() || saved.target.is_none()) {
            return self.puzzle.problem(name, &DrawingOptions::default(), search);
        }
        let puzzle = self.puzzle.load_or(saved.puzzle.clone())?;
        let target = match (name, &saved.target) {
            (None, Some(target)) => target.clone(),
            _ => inputs::target_for(&puzzle, name, search)?,
        };
        Ok(Problem { puzzle, target })
    }

    /// The solution number and how many there are, or why they are not known.
    fn number(
        &self,
        problem: &Problem,
        arrangement: &Arrangement,
    ) -> Outcome<Result<(usize, usize), &'static str>> {
        const SLOW: &str = "listing all the solutions would be slow";
        self.search.solve(problem, |solver| {
            Ok(match solver.prompt_solutions() {
                Ok(Some(all)) => all.number_of(arrangement).map(|number| (number, all.len())).ok_or(SLOW),
                Err(SearchError::Stopped) => Err("the search was stopped"),
                _ => Err(SLOW),
            })
        })
    }
}

/// A file brings its own pieces, so a familiar name is no proof that they are the familiar ones.
fn described(puzzle: &Puzzle) -> String {
    let names = || puzzle.pieces().iter().map(|piece| piece.name());
    let is_impostor = catalogue::puzzle(puzzle.name()).is_some_and(|built_in| {
        !built_in.only(names()).is_ok_and(|chosen| chosen.pieces() == puzzle.pieces())
    });
    format!("{}{}", puzzle.name(), if is_impostor { " (not the built-in set)" } else { "" })
}
