//! `list`: the built-in piece sets and targets.

use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;
use stomakhion::sheets::{Figure, Gallery, Style};
use stomakhion::solver::{Counts, Difficulty, Grade, SearchError};
use stomakhion::{Puzzle, Target, catalogue};

use crate::args::search::SearchOptions;
use crate::exit::{Failure, Outcome, Status};
use crate::loading::inputs::PuzzleOption;
use crate::output::picture::{Format, PaperOption, PictureOptions};
use crate::output::terminal::{outln, print_json};
use crate::problem::Problem;
use stomakhion_text::{capitalised, counted, grouped};

/// List the built-in piece sets and targets, or draw their catalogue
#[derive(Args)]
#[command(before_help = "Examples:
  stomakhion list
  stomakhion list --puzzle pentominoes --json
  stomakhion list -o catalogue.png
  stomakhion list --solved --theme ivory --paper A3 -o answers.pdf")]
#[command(mut_arg("puzzle", |arg| arg.help("Only this built-in set and its targets [default: all; with -o, stomakhion]")))]
pub(crate) struct List {
    #[command(flatten)]
    puzzle: PuzzleOption,
    /// Draw the catalogue, as .svg, .png or .pdf
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Show a solution of each target in the catalogue, not its silhouette
    #[arg(long, requires = "output")]
    solved: bool,
    /// Print one JSON object for each set and each target
    #[arg(long, conflicts_with = "output")]
    json: bool,
    #[command(flatten)]
    picture: PictureOptions,
    #[command(flatten)]
    paper: PaperOption,
    #[command(flatten)]
    search: SearchOptions,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Puzzle,
    Shape,
    Figure,
}

#[derive(Serialize)]
struct PuzzleLine<'a> {
    kind: Kind,
    name: &'a str,
    description: Option<&'a str>,
    pieces: usize,
}

#[derive(Serialize)]
struct TargetLine<'a> {
    kind: Kind,
    name: &'a str,
    title: &'a str,
    puzzle: &'a str,
    difficulty: Grade,
    #[serde(flatten)]
    counts: Counts,
}

impl List {
    pub(crate) fn run(self) -> Outcome {
        let given = self.puzzle.given()?;
        if given.as_ref().is_some_and(|puzzle| !catalogue::is_built_in(puzzle)) {
            return Err(Failure::bad_input(
                "only built-in sets have built-in targets; `convex` finds targets for a set of your own",
            ));
        }
        if let Some(path) = &self.output {
            Format::required(path)?;
            self.draw(path, &given.unwrap_or_else(catalogue::stomakhion))?;
            return Ok(Status::Yes);
        }
        let all = || catalogue::puzzle_names().filter_map(catalogue::puzzle).collect();
        for puzzle in given.map_or_else(all, |puzzle| vec![puzzle]) {
            self.print(&puzzle)?;
        }
        if !self.json {
            outln!("Solutions are distinct ones. {}", self.search.rules())?;
        }
        Ok(Status::Yes)
    }

    fn describe<'a>(&self, problem: &'a Problem) -> Outcome<TargetLine<'a>> {
        let Problem { puzzle, target } = problem;
        let counts = self.search.solve(problem, |solver| {
            Some(solver.count()?).filter(|counts| counts.complete).ok_or(SearchError::Stopped)
        })?;
        Ok(TargetLine {
            kind: kind(target),
            name: target.name(),
            title: target.title(),
            puzzle: puzzle.name(),
            difficulty: Difficulty::of(puzzle, target).grade(),
            counts,
        })
    }

    fn print(&self, puzzle: &Puzzle) -> Outcome<()> {
        let (name, description, pieces) = (puzzle.name(), puzzle.description(), puzzle.pieces().len());
        if self.json {
            print_json(&PuzzleLine { kind: Kind::Puzzle, name, description, pieces })?;
            return problems(puzzle).try_for_each(|problem| print_json(&self.describe(&problem)?));
        }
        outln!("{name}: {}", description.unwrap_or_default())?;
        for problem in problems(puzzle) {
            let TargetLine { name, difficulty, counts, .. } = self.describe(&problem)?;
            let noun = if counts.distinct == 1 { "solution" } else { "solutions" };
            outln!("  {name:<20} {difficulty:<8} {:>7} {noun}", grouped(counts.distinct))?;
        }
        outln!()
    }

    fn draw(&self, path: &Path, puzzle: &Puzzle) -> Outcome<()> {
        let subtitle = format!("Each is made from all {}", counted(puzzle.pieces().len(), "piece"));
        let mut gallery = Gallery::new(self.picture.title_or(&capitalised(puzzle.name())), &subtitle);
        let mut problems: Vec<Problem> = problems(puzzle).collect();
        problems.sort_by_key(|problem| kind(&problem.target) == Kind::Shape);
        for problem in &problems {
            let TargetLine { name, difficulty, counts, .. } = self.describe(problem)?;
            let solution =
                if self.solved { self.search.solve(problem, |solver| solver.any())? } else { None };
            let shape = problem.target.shape();
            let figure =
                solution.map_or_else(|| Figure::silhouette(shape), |found| Figure::solved(shape, &found));
            gallery.push(figure, &format!("{name}\n{difficulty}, {}", counted(counts.distinct, "solution")));
        }
        let sheet = gallery.sheet(self.paper.paper, Style::new(self.picture.theme));
        self.picture.save_pages(path, &[sheet.map_err(|error| Failure::in_file(path, error))?])
    }
}

fn kind(target: &Target) -> Kind {
    if catalogue::figure_names().any(|name| name == target.name()) { Kind::Figure } else { Kind::Shape }
}

fn problems(puzzle: &Puzzle) -> impl Iterator<Item = Problem> {
    catalogue::targets_for(puzzle).map(|target| Problem { puzzle: puzzle.clone(), target })
}
