//! `solve`: one solution, or all of them.

use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;
use stomakhion::sheets::Figure;
use stomakhion::solver::{Answer, Numbering, PlacedPiece, Saved};

use crate::args::search::SearchOptions;
use crate::exit::{Failure, Outcome, Status};
use crate::loading::inputs::ProblemOptions;
use crate::loading::subject::no_such_solution;
use crate::output::figures::{FigureOptions, Found, SheetContents, check_destination, gathered};
use crate::output::picture::PaperOption;
use crate::output::terminal::{note, outln, print_json, to_json};
use crate::problem::Problem;
use crate::{files, interrupt};
use stomakhion_text::grouped;

/// Show or save a solution, or all of them
#[derive(Args)]
#[command(before_help = "Examples:
  stomakhion solve
  stomakhion solve --all -o solutions.png
  stomakhion solve rhombus --number 137 -o rhombus.svg
  stomakhion solve --puzzle tangram -o saved.json")]
pub(crate) struct Solve {
    #[command(flatten)]
    problem: ProblemOptions,
    /// Give this solution [default: 1]
    #[arg(long, short, value_name = "N", group = "which", value_parser = clap::value_parser!(u64).range(1..))]
    number: Option<u64>,
    /// Give every distinct solution
    #[arg(long, group = "which")]
    all: bool,
    /// Give the first solution found, without a number
    #[arg(long, group = "which")]
    any: bool,
    /// Keep turned and mirrored copies: of solution N, or else of all
    #[arg(long, conflicts_with = "any")]
    tilings: bool,
    /// Save as .json, .svg, .png or .pdf, or a file each: into a folder, or named like out/{}.png
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Print one JSON object for each solution
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    figure: FigureOptions,
    #[command(flatten)]
    paper: PaperOption,
    #[command(flatten)]
    search: SearchOptions,
}

#[derive(Serialize)]
struct Line<'a> {
    number: Option<usize>,
    pieces: &'a [PlacedPiece],
}

impl<'a> From<&'a Found> for Line<'a> {
    fn from((number, arrangement): &'a Found) -> Self {
        Self { number: *number, pieces: arrangement.pieces() }
    }
}

impl Solve {
    pub(crate) fn run(self) -> Outcome {
        if let Some(path) = self.output.as_deref().filter(|path| files::extension(path) != "json") {
            check_destination(path)?;
        }
        let problem = self.problem.load(&self.search)?;
        let answer = self.search.solve(&problem, |solver| solver.answer(self.numbering()))?;
        let mut found = self.chosen(&answer)?;
        if let Some(path) = &self.output {
            self.save(path, &problem, self.chosen(&answer)?)?;
        }
        if self.json {
            found.try_for_each(|found| print_json(&Line::from(&found)))?;
        } else if self.output.is_none() {
            found.try_for_each(|found| self.show(&problem, &answer, &found))?;
        }
        if let Answer::Unnumbered { was_stopped: true, .. } = answer {
            note("The search was stopped before it could number the solutions.");
        }
        Ok(interrupt::unless_interrupted(Status::Yes))
    }

    fn wants_several(&self) -> bool {
        self.all || self.tilings
    }

    fn numbering(&self) -> Numbering {
        if self.wants_several() || self.number.is_some() {
            Numbering::Always
        } else if self.any {
            Numbering::Never
        } else {
            Numbering::IfPrompt
        }
    }

    fn chosen<'a>(&self, answer: &'a Answer) -> Outcome<Box<dyn Iterator<Item = Found> + 'a>> {
        let solutions = match answer {
            Answer::Impossible(obstacle) => {
                return Err(Failure::Message(Status::No, format!("No solution: {obstacle}.")));
            }
            Answer::Unnumbered { arrangement, .. } => {
                return Ok(Box::new([(None, arrangement.clone())].into_iter()));
            }
            Answer::Numbered(solutions) => solutions,
        };
        let numbers = match self.number.map(|number| number as usize) {
            Some(number) if number > solutions.len() => return Err(no_such_solution(number, solutions)),
            Some(number) => number..=number,
            None if self.wants_several() => 1..=solutions.len(),
            None => 1..=1,
        };
        let tilings = self.tilings;
        Ok(Box::new(numbers.flat_map(move |number| {
            let copies =
                if tilings { solutions.copies(number) } else { solutions.get(number).into_iter().collect() };
            copies.into_iter().map(move |copy| (Some(number), copy))
        })))
    }

    fn show(&self, problem: &Problem, answer: &Answer, (number, arrangement): &Found) -> Outcome<()> {
        self.figure.show(&Figure::solved(problem.target.shape(), arrangement))?;
        let name = problem.target.name();
        match (number, answer) {
            (Some(number), Answer::Numbered(all)) => {
                outln!("{name}: solution {number} of {}", grouped(all.len()))
            }
            (_, Answer::Unnumbered { was_stopped, .. }) if self.any || *was_stopped => {
                outln!("{name}: the first solution found")
            }
            _ => {
                outln!("{name}: the first solution found (numbering them would be slow; --number 1 insists)")
            }
        }
    }

    fn save(&self, path: &Path, problem: &Problem, found: impl Iterator<Item = Found>) -> Outcome<()> {
        if files::extension(path) != "json" {
            let is_every_solution = self.wants_several() && self.number.is_none();
            let contents =
                SheetContents { flips: self.search.flips(), is_every_solution, keeps_copies: self.tilings };
            return self.figure.save_solutions(path, &self.paper, problem, &gathered(path, found)?, contents);
        }
        files::write(path, self.to_json(problem, &found.collect::<Vec<_>>())?.as_bytes())?;
        note(format_args!("Wrote {}", path.display()));
        Ok(())
    }

    /// One arrangement with all that `verify` needs, or several as `--json` prints them.
    fn to_json(&self, Problem { puzzle, target }: &Problem, found: &[Found]) -> Outcome<String> {
        if let [(number, arrangement)] = found {
            let mut saved = Saved::new(arrangement.clone(), puzzle, target, self.search.flips());
            saved.number = *number;
            let json = saved.to_json();
            // Turning a piece lengthens its numbers, perhaps past a limit.
            Saved::from_json(&json).map_err(|error| {
                Failure::bad_input(format_args!(
                    "the solution is not saved, since it would not open again: {error}"
                ))
            })?;
            return Ok(json);
        }
        let line = |found| Ok(to_json(&Line::from(found))? + "\n");
        found.iter().map(line).collect()
    }
}
