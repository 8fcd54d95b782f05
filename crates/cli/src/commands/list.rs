//! `list`: the built-in piece sets and targets.

use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;
use stomakhion::catalogue::{CountedTarget, Group};
use stomakhion::sheets::{Figure, Gallery, Style};
use stomakhion::solver::{Counts, Grade, SearchError, Watch};
use stomakhion::{Puzzle, Target, catalogue};

use crate::args::search::{SearchOptions, search_failure};
use crate::exit::{Failure, Outcome, Status};
use crate::loading::inputs::PuzzleOption;
use crate::output::picture::{Format, PaperOption, PictureOptions};
use crate::output::terminal::{outln, print_json};
use crate::problem::Problem;
use stomakhion_text::{capitalised, counted, grouped};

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
    group: &'a str,
    difficulty: Grade,
    #[serde(flatten)]
    counts: &'a Counts,
}

impl List {
    pub(crate) fn run(self) -> Outcome {
        let given = self.puzzle.given(&self.search)?;
        if given.as_ref().is_some_and(|puzzle| !catalogue::is_built_in(puzzle)) {
            return Err(Failure::bad_input(
                "only built-in sets have built-in targets; `convex` finds targets for a set of your own",
            ));
        }
        if let Some(path) = &self.output {
            Format::required(path)?;
            self.draw(path, &self.puzzle.load(&self.search)?)?;
            return Ok(Status::Yes);
        }
        let all = || {
            catalogue::puzzle_names()
                .filter_map(catalogue::puzzle)
                .map(|set| self.search.ruled(set))
                .collect()
        };
        for puzzle in given.map_or_else(all, |puzzle| vec![puzzle]) {
            self.print(&puzzle)?;
        }
        if !self.json {
            outln!("Solutions are distinct ones. {}", self.search.rules())?;
        }
        Ok(Status::Yes)
    }

    fn count(&self, puzzle: &Puzzle) -> Outcome<Vec<CountedTarget>> {
        let count = |watch: &Watch| catalogue::count_targets(puzzle, watch);
        self.search.effort.watched("tilings", count)?.map_err(|error| search_failure(puzzle.name(), &error))
    }

    fn print(&self, puzzle: &Puzzle) -> Outcome<()> {
        let (name, description, pieces) = (puzzle.name(), puzzle.description(), puzzle.pieces().len());
        if self.json {
            print_json(&PuzzleLine { kind: Kind::Puzzle, name, description, pieces })?;
            return self.count(puzzle)?.iter().try_for_each(|entry| print_json(&describe(puzzle, entry)?));
        }
        outln!("{name}: {}", description.unwrap_or_default())?;
        for group in self.count(puzzle)?.chunk_by(|a, b| a.group == b.group) {
            outln!(" {}", capitalised(group[0].group.name()))?;
            for entry in group {
                let TargetLine { name, difficulty, counts, .. } = describe(puzzle, entry)?;
                let noun = if counts.distinct == 1 { "solution" } else { "solutions" };
                outln!("  {name:<20} {difficulty:<8} {:>7} {noun}", grouped(&counts.distinct))?;
            }
        }
        outln!()
    }

    fn draw(&self, path: &Path, puzzle: &Puzzle) -> Outcome<()> {
        let subtitle = format!("Each is made from all {}", counted(puzzle.pieces().len(), "piece"));
        let mut gallery = Gallery::new(self.picture.title_or(&capitalised(puzzle.name())), &subtitle);
        let mut entries = self.count(puzzle)?;
        entries.sort_by_key(|entry| entry.group == Group::Shapes);
        for group in entries.chunk_by(|a, b| a.group == b.group) {
            gallery.section(&capitalised(group[0].group.name()));
            for entry in group {
                let TargetLine { name, difficulty, counts, .. } = describe(puzzle, entry)?;
                let caption = format!("{name}\n{difficulty}, {}", counted(&counts.distinct, "solution"));
                gallery.push(self.figure(puzzle, &entry.target)?, &caption);
            }
        }
        let sheet = gallery.sheet(self.paper.paper, Style::new(self.picture.theme));
        self.picture.save_pages(path, &[sheet.map_err(|error| Failure::in_file(path, error))?])
    }

    fn figure(&self, puzzle: &Puzzle, target: &Target) -> Outcome<Figure> {
        let problem = Problem { puzzle: puzzle.clone(), target: target.clone() };
        let solution = if self.solved { self.search.solve(&problem, |solver| solver.any())? } else { None };
        let shape = target.shape();
        Ok(solution.map_or_else(|| Figure::silhouette(shape), |found| Figure::solved(shape, &found)))
    }
}

/// Fails if the count was cut short, so that no list shows part of a count.
fn describe<'a>(puzzle: &'a Puzzle, entry: &'a CountedTarget) -> Outcome<TargetLine<'a>> {
    let CountedTarget { target, group, difficulty, counts, .. } = entry;
    if !counts.complete {
        return Err(search_failure(target.name(), &SearchError::Stopped));
    }
    Ok(TargetLine {
        kind: if *group == Group::Shapes { Kind::Shape } else { Kind::Figure },
        name: target.name(),
        title: target.title(),
        puzzle: puzzle.name(),
        group: group.name(),
        difficulty: difficulty.grade(),
        counts,
    })
}
